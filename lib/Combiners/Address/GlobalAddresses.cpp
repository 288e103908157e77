#include "Combiners/Address/GlobalAddresses.h"
#include "Analysis/ScalarGuess.h"
#include "Core/WideIntegers.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many users of an offset are looked at.
static constexpr unsigned MaxUsers = 8;

/// v_lshl_add_u64 shifts by at most four.
static constexpr unsigned MaxLshlAddScale = 16;

bool burnish::willBeScalar(CombineContext &C, VReg Reg) {
  return C.analysis<ScalarGuess>().isScalar(Reg);
}

static bool isGlobal(LLT Ty) {
  return Ty.isPointer() && (Ty.getAddressSpace() == AMDGPUAS::GLOBAL_ADDRESS ||
                            Ty.getAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS);
}

bool burnish::isScalarGlobal(CombineContext &C, VReg Pointer) {
  return isGlobal(C.type(Pointer)) && willBeScalar(C, Pointer);
}

bool burnish::isVectorPlusScalar(CombineContext &C, VReg Vector, VReg Scalar) {
  return !C.constant(Scalar) && willBeScalar(C, Scalar) &&
         !willBeScalar(C, Vector);
}

bool burnish::matchScale(CombineContext &C, std::initializer_list<VReg> Steps,
                         APInt &Scale) {
  Scale = APInt(64, 1);
  for (VReg Step : Steps) {
    const MachineInstr &MI = *C.def(Step);
    std::optional<APInt> Amount = C.constant(MI.getOperand(2));
    if (!Amount || (MI.getOpcode() == G_SHL && Amount->uge(64)))
      return false;
    Scale = MI.getOpcode() == G_SHL ? Scale << *Amount : Scale * *Amount;
  }
  return true;
}

bool burnish::isExtendedIndex(CombineContext &C, VReg Index, bool &Signed) {
  Signed = C.Facts.unsignedBits(Index) > 32;
  return !Signed || C.Facts.signedBits(Index) <= 32;
}

bool burnish::isMixedIndex(CombineContext &C, VReg Vector, VReg Scalar) {
  bool Signed = false;
  return isVectorPlusScalar(C, Vector, Scalar) &&
         isExtendedIndex(C, Vector, Signed);
}

bool burnish::isCheaperSplit(CombineContext &C, VReg Sum, VReg Vector,
                             const APInt &Scale) {
  // Left whole, any other scale takes a full 64-bit multiply.
  if (!Scale.isPowerOf2())
    return true;
  if (C.has(AMDGPU::FeatureLshlAddU64Inst) && Scale.ule(MaxLshlAddScale))
    return false;
  if (C.Facts.range(Vector).multiply(Scale).getActiveBits() <= 32)
    return true;
  // A mad64 and the scalar work pay only if the vector sum then dies.
  return C.hasAtMostUses(Sum, MaxUsers) &&
         all_of(
             C.MRI.use_nodbg_instructions(Sum), [](const MachineInstr &User) {
               return is_contained({G_PTR_ADD, G_SHL, G_MUL}, User.getOpcode());
             });
}

Register burnish::buildSplitIndex(CombineContext &C, VReg Base, VReg Vector,
                                  VReg Scalar, const APInt &Scale) {
  auto Advance = [&](Register Pointer, Register Term) {
    if (!Scale.isOne())
      Term = C.B.buildMul(I64, Term, C.B.buildConstant(I64, Scale)).getReg(0);
    return C.B.buildPtrAdd(C.type(Base), Pointer, Term).getReg(0);
  };
  return Advance(Advance(Base, Scalar), Vector);
}

bool burnish::joinAsOffset(CombineContext &C, VReg V, VReg W) {
  return C.Facts.range(V).add(C.Facts.range(W)).getActiveBits() <= 32 &&
         !willBeScalar(C, V) && !willBeScalar(C, W);
}

bool burnish::isVectorOffset(CombineContext &C, VReg Offset) {
  return C.inVGPR(C.source(Offset)) && !C.constant(Offset);
}

bool burnish::isOnlyAnOffset(CombineContext &C, VReg Value) {
  return C.hasAtMostUses(Value, MaxUsers) &&
         all_of(C.MRI.use_nodbg_instructions(C.source(Value)),
                [](const MachineInstr &User) { return isa<GPtrAdd>(User); });
}
