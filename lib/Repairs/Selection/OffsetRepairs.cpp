#include "Repairs/Selection/OffsetRepairs.h"
#include "Analysis/ScalarGuess.h"
#include "Core/Addresses.h"
#include "Core/ConstantPart.h"
#include "Hardware/Banks.h"
#include "Hardware/Offsets.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

bool burnish::isUnsafeToSplit(CombineContext &C, MachineOperand &Offset) {
  const MachineInstr &Load = *Offset.getParent();
  const MachineInstr &Add = *C.def(Offset);
  std::optional<APInt> Addend = C.constant(Add.getOperand(2));
  if (!Addend)
    return !cannotWrap(C, Add);
  if (Addend->isNegative())
    return false;
  uint64_t Bytes = (*Load.memoperands_begin())->getSize().getValue();
  uint32_t Constant = Addend->getZExtValue();
  if (Add.getFlag(MachineInstr::NoUWrap))
    return Constant % offsetGranule(Bytes) != 0;
  if (cannotWrap(C, Add))
    return false;
  // Stock folds any add into the VGPR offset and immediate of a buffer access.
  return hasWideBufferOffsetSum(C.ST) ||
         !divergentOffsetField(C.ST, Bytes, Constant).holds(Constant) ||
         !C.analysis<Uniformity>().isDivergent(Add.getOperand(1));
}

static unsigned vectorBufferOpcode(unsigned Scalar) {
  switch (Scalar) {
  case AMDGPU::G_AMDGPU_S_BUFFER_LOAD_UBYTE:
    return AMDGPU::G_AMDGPU_BUFFER_LOAD_UBYTE;
  case AMDGPU::G_AMDGPU_S_BUFFER_LOAD_SBYTE:
    return AMDGPU::G_AMDGPU_BUFFER_LOAD_SBYTE;
  case AMDGPU::G_AMDGPU_S_BUFFER_LOAD_USHORT:
    return AMDGPU::G_AMDGPU_BUFFER_LOAD_USHORT;
  case AMDGPU::G_AMDGPU_S_BUFFER_LOAD_SSHORT:
    return AMDGPU::G_AMDGPU_BUFFER_LOAD_SSHORT;
  default:
    return AMDGPU::G_AMDGPU_BUFFER_LOAD;
  }
}

static constexpr unsigned MaxScalarOffsetDepth = 6;

/// A uniform value is not enough: floats and funnel shifts get VGPRs.
static bool getsSGPR(CombineContext &C, Register Reg,
                     const MachineInstr &Reader, unsigned Depth = 0) {
  if (!Reg.isVirtual())
    return isScalar(C.MF, Reg);
  const MachineInstr &Def = *C.MRI.getVRegDef(Reg);
  if (const auto *Call = dyn_cast<GIntrinsic>(&Def))
    return Call->is(Intrinsic::amdgcn_readfirstlane) &&
           Def.getParent() == Reader.getParent();
  return Depth < MaxScalarOffsetDepth &&
         is_contained({COPY, G_FREEZE, G_BUILD_VECTOR, G_CONSTANT, G_ADD, G_SUB,
                       G_MUL, G_SHL, G_LSHR, G_AND, G_OR},
                      Def.getOpcode()) &&
         all_of(
             Def.all_uses(),
             [&](const MachineOperand &Use) {
               return getsSGPR(C, Use.getReg(), Reader, Depth + 1);
             });
}

bool burnish::mayDiverge(CombineContext &C, VReg Reg) {
  // The analysis does not know the registers that this stage has made.
  return !C.analysis<ScalarGuess>().isScalar(Reg) ||
         C.analysis<Uniformity>().isDivergent(Reg);
}

MachineOperand *burnish::findUnsureScalar(CombineContext &C,
                                          MachineInstr &Load) {
  MachineOperand *Found = nullptr;
  for (MachineOperand &Input : Load.all_uses()) {
    if (mayDiverge(C, Input))
      return nullptr;
    if (!getsSGPR(C, Input.getReg(), Load))
      Found = &Input;
  }
  return Found;
}

Register burnish::buildVectorBufferLoad(CombineContext &C,
                                        const MachineInstr &Load) {
  static constexpr unsigned MaxBytes = 16;
  LLT Ty = C.type(Load.getOperand(0));
  unsigned Bytes = Ty.getSizeInBytes(), Step = std::min(Bytes, MaxBytes);
  LLT Part = Bytes == Step ? Ty : LLT::fixed_vector(MaxBytes / 4, I32);
  const MachineMemOperand *Whole = *Load.memoperands_begin();
  auto Zero = C.B.buildConstant(I32, 0);
  SmallVector<Register> Parts;
  for (int64_t At = 0; At < Bytes; At += Step)
    Parts.push_back(
        C.B.buildInstr(vectorBufferOpcode(Load.getOpcode()), {Part},
                       {Load.getOperand(1), /*index=*/Zero, Load.getOperand(2),
                        /*scalar offset=*/Zero, At, Load.getOperand(3).getImm(),
                        /*indexed=*/int64_t(0)})
            .addMemOperand(Bytes == Step
                               ? *Load.memoperands_begin()
                               : C.MF.getMachineMemOperand(Whole, At, Part))
            .getReg(0));
  if (Bytes > Step)
    Parts = {C.buildWhole(LLT::fixed_vector(Bytes / 4, I32), Parts)};
  return C.buildWhole(Ty, Parts);
}

bool burnish::mayPassForSignedOffset(CombineContext &C, VReg Address, VReg Base,
                                     VReg Offset) {
  if (!is_contained({AMDGPUAS::FLAT_ADDRESS, AMDGPUAS::GLOBAL_ADDRESS,
                     AMDGPUAS::CONSTANT_ADDRESS},
                    C.type(Address).getAddressSpace()) ||
      !C.inSGPR(C.source(Base)) || C.constant(Offset))
    return false;
  // The instruction may scale the offset, too.
  unsigned Bits = C.Facts.unsignedBits(Offset);
  auto IsScalarLoad = [&](const MachineInstr &User) {
    return isa<GAnyLoad>(User) && C.inSGPR(User.getOperand(0));
  };
  return Bits >= 32 && Bits < 64 &&
         !all_of(C.MRI.use_nodbg_instructions(Address), IsScalarLoad);
}

Register burnish::buildIntegerAddress(CombineContext &C, VReg Address,
                                      VReg Base, VReg Offset) {
  // This GPU has a scalar add of 64 bits, of which BankAssigner does not know.
  Register Sum = C.MRI.createGenericVirtualRegister(I64);
  C.MRI.setRegBank(Sum,
                   *C.ST.getRegBankInfo()->getRegBank(Address, C.MRI, C.TRI));
  C.B.buildAdd(Sum, C.B.buildPtrToInt(I64, Register(Base)), Register(Offset));
  return C.B.buildIntToPtr(C.type(Address), Sum).getReg(0);
}

bool burnish::mayLoseLowBits(CombineContext &C, VReg Address, VReg Base,
                             VReg Offset) {
  if (!isSelectedAsPart(C, Offset) && !C.def(Offset, G_SEXT))
    return false;
  // The sum is aligned, so if one part is, both are.
  unsigned Zeros = std::max(C.Facts.knownBits(Base).countMinTrailingZeros(),
                            C.Facts.knownBits(Offset).countMinTrailingZeros());
  auto NeedsMore = [&](const MachineInstr &MI) {
    return isScalarLoad(C, MI) &&
           Zeros < Log2_32(offsetGranule(
                       cast<GAnyLoad>(MI).getMemSize().getValue()));
  };
  auto Users = [&](VReg Reg) { return C.MRI.use_nodbg_instructions(Reg); };
  return any_of(Users(Address), [&](const MachineInstr &User) {
    if (isa<GPtrAdd>(User) && C.constant(User.getOperand(2)))
      return any_of(Users(User.getOperand(0)), NeedsMore);
    return NeedsMore(User);
  });
}
