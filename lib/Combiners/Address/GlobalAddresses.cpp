#include "Combiners/Address/GlobalAddresses.h"
#include "Analysis/ScalarGuess.h"
#include "Core/WideIntegers.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many shifts and multiplies may scale an index.
static constexpr unsigned MaxScalings = 4;
/// How many users of an offset are looked at.
static constexpr unsigned MaxUsers = 8;

/// v_lshl_add_u64 shifts by at most four.
static constexpr unsigned MaxLshlAddScale = 16;

static bool willBeScalar(CombineContext &C, VReg Reg) {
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

Register burnish::buildGatheredSum(CombineContext &C, VReg Vector, VReg Scalar,
                                   VReg Other) {
  VReg &Alike = willBeScalar(C, Other) ? Scalar : Vector;
  Alike = C.B.buildAdd(S64, Alike, Other);
  return C.B.buildAdd(S64, Vector, Scalar).getReg(0);
}

/// \p Offset without its constant factors, which go into \p Scale.
static Register unscaled(CombineContext &C, Register Offset, APInt &Scale) {
  Scale = APInt(64, 1);
  for (unsigned Step = 0; Step < MaxScalings; ++Step) {
    const MachineInstr *Mul = C.def(Offset, G_MUL), *Shl = C.def(Offset, G_SHL);
    if (auto Factor = Mul ? C.constant(Mul->getOperand(2)) : std::nullopt)
      Scale *= *Factor;
    else if (auto N =
                 Shl ? C.constantBelow(Shl->getOperand(2), 64) : std::nullopt)
      Scale <<= *N;
    else
      break;
    Offset = C.def(Offset)->getOperand(1).getReg();
  }
  return Offset;
}

bool burnish::matchMixedIndex(CombineContext &C, VReg Offset,
                              MixedIndex &Index) {
  Index.Sum = unscaled(C, Offset, Index.Scale);
  const MachineInstr *Sum = C.def(Index.Sum, G_ADD);
  if (!Sum)
    return false;
  Index.Vector = Sum->getOperand(1).getReg();
  Index.Scalar = Sum->getOperand(2).getReg();
  if (willBeScalar(C, Index.Vector))
    std::swap(Index.Vector, Index.Scalar);
  return isVectorPlusScalar(C, Index.Vector, Index.Scalar) &&
         (C.Facts.unsignedBits(Index.Vector) <= 32 ||
          C.Facts.signedBits(Index.Vector) <= 32);
}

bool burnish::isCheaperSplit(CombineContext &C, const MixedIndex &Index) {
  // Left whole, any other scale takes a full 64-bit multiply.
  if (!Index.Scale.isPowerOf2())
    return true;
  if (C.has(AMDGPU::FeatureLshlAddU64Inst) && Index.Scale.ule(MaxLshlAddScale))
    return false;
  if (C.Facts.range(Index.Vector).multiply(Index.Scale).getActiveBits() <= 32)
    return true;
  // A mad64 and the scalar work pay only if the vector sum then dies.
  return C.hasAtMostUses(Index.Sum, MaxUsers) &&
         all_of(C.MRI.use_nodbg_instructions(Index.Sum),
                [](const MachineInstr &User) {
                  return is_contained({G_PTR_ADD, G_SHL, G_MUL},
                                      User.getOpcode());
                });
}

Register burnish::buildSplitIndex(CombineContext &C, VReg Base,
                                  const MixedIndex &Index) {
  auto Advance = [&](Register Pointer, Register Term) {
    if (!Index.Scale.isOne())
      Term = C.B.buildMul(S64, Term, C.B.buildConstant(S64, Index.Scale))
                 .getReg(0);
    return C.B.buildPtrAdd(C.type(Base), Pointer, Term).getReg(0);
  };
  return Advance(Advance(Base, Index.Scalar), Index.Vector);
}

bool burnish::joinAsOffset(CombineContext &C, VReg V, VReg W) {
  return C.Facts.range(V).add(C.Facts.range(W)).getActiveBits() <= 32 &&
         !willBeScalar(C, V) && !willBeScalar(C, W);
}

bool burnish::matchScaledIndex(CombineContext &C, VReg Offset,
                               ScaledIndex &Index) {
  Index = {Offset};
  if (const MachineInstr *Shl = C.def(Offset, G_SHL)) {
    // The factor must be positive as a signed 32-bit number.
    std::optional<unsigned> N = C.constantBelow(Shl->getOperand(2), 31);
    if (!N)
      return false;
    Index = {Shl->getOperand(1).getReg(), *N};
  }
  Index.Signed = C.Facts.unsignedBits(Index.Value) > 32;
  return !Index.Signed || C.Facts.signedBits(Index.Value) <= 32;
}

bool burnish::isCheaperAsMad64(CombineContext &C, VReg Base, VReg Offset,
                               const ScaledIndex &Index) {
  if (!C.inVGPR(C.source(Offset)) || C.constant(Offset))
    return false;
  // Unscaled, two full-rate adds or the access itself do as well.
  return Index.Shift > 0 || Index.Signed;
}

Register burnish::buildAddressMad64(CombineContext &C, bool Signed, VReg A,
                                    VReg B, VReg Base) {
  Register Sum =
      buildMad64(C, Signed, A, B, C.B.buildPtrToInt(S64, C.source(Base)));
  return C.B.buildIntToPtr(C.type(Base), Sum).getReg(0);
}

Register burnish::buildScaledAddress(CombineContext &C, VReg Base,
                                     const ScaledIndex &Index) {
  Register Value = buildHalf(C, Index.Value, 0);
  return buildAddressMad64(C, Index.Signed, Value,
                           C.B.buildConstant(S32, int64_t(1) << Index.Shift),
                           Base);
}

bool burnish::isOnlyAnOffset(CombineContext &C, VReg Value) {
  return C.hasAtMostUses(Value, MaxUsers) &&
         all_of(C.MRI.use_nodbg_instructions(C.source(Value)),
                [](const MachineInstr &User) { return isa<GPtrAdd>(User); });
}
