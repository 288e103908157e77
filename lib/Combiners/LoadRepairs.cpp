#include "Combiners/LoadRepairs.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The operand whose bits \p MI only moves, extends or masks.
static MachineOperand *findCarriedInput(CombineContext &C, MachineInstr &MI) {
  if (is_contained({G_AND, G_MUL}, MI.getOpcode()))
    return &MI.getOperand(C.constant(MI.getOperand(1)) ? 2 : 1);
  bool Carries = is_contained(
      {G_SHL, G_ZEXT, G_SEXT, G_ANYEXT, G_TRUNC, G_SEXT_INREG, G_BITCAST},
      MI.getOpcode());
  return Carries ? &MI.getOperand(1) : nullptr;
}

static bool isPartOfVector(CombineContext &C, VReg Reg) {
  while (MachineInstr *Def = C.def(Reg)) {
    if (Def->getOpcode() == G_BITCAST)
      return true;
    MachineOperand *Input = findCarriedInput(C, *Def);
    if (!Input)
      break;
    Reg = *Input;
  }
  return false;
}

static constexpr unsigned MaxRepeatDistance = 256;

static bool canRepeatAt(const GAnyLoad &Load, const MachineInstr &Place) {
  if (!Load.isSimple() || Load.getParent() != Place.getParent())
    return false;
  unsigned Distance = 0;
  for (const MachineInstr &MI :
       instructionsWithoutDebug(Load.getIterator(), Place.getIterator()))
    if (MI.mayStore() || MI.isCall() || MI.hasUnmodeledSideEffects() ||
        MI.hasOrderedMemoryRef() || ++Distance > MaxRepeatDistance)
      return false;
  return true;
}

MachineOperand *burnish::findDistantHalfLoad(CombineContext &C,
                                             MachineInstr &Pair, VReg Kept,
                                             MachineOperand &Loaded) {
  for (MachineOperand *Use = &Loaded; Use && C.def(*Use);
       Use = findCarriedInput(C, *C.def(*Use)))
    if (const auto *Load = dyn_cast<GAnyLoad>(C.def(*Use)))
      return Load->getMemSizeInBits().getValue() <= 16 &&
                     isPartOfVector(C, Kept) && !canRepeatAt(*Load, Pair)
                 ? Use
                 : nullptr;
  return nullptr;
}

bool burnish::isUnalignedPiece(CombineContext &C, VReg Piece) {
  if (!C.type(Piece).isScalar())
    return false;
  unsigned Whole = C.size(Piece);
  bool IsMasked = false;
  while (MachineInstr *Def = C.def(Piece)) {
    // Stock narrows a load that is masked.
    if (const auto *Load = dyn_cast<GAnyLoad>(Def)) {
      uint64_t Bits = Load->getMemSizeInBits().getValue();
      return Load->getAlign() == 1 && Bits > 8 && (Bits < Whole || IsMasked);
    }
    MachineOperand *Input = findCarriedInput(C, *Def);
    if (!Input)
      break;
    IsMasked |= Def->getOpcode() != G_SHL;
    Piece = *Input;
  }
  return false;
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

Register burnish::buildVectorBufferLoad(CombineContext &C,
                                        const MachineInstr &Load) {
  static constexpr unsigned MaxBytes = 16;
  LLT Ty = C.type(Load.getOperand(0));
  unsigned Bytes = Ty.getSizeInBytes(), Step = std::min(Bytes, MaxBytes);
  LLT Part = Bytes == Step ? Ty : LLT::fixed_vector(MaxBytes / 4, S32);
  const MachineMemOperand *Whole = *Load.memoperands_begin();
  auto Zero = C.B.buildConstant(S32, 0);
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
    Parts = {C.buildWhole(LLT::fixed_vector(Bytes / 4, S32), Parts)};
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
  Register Sum = C.MRI.createGenericVirtualRegister(S64);
  C.MRI.setRegBank(Sum,
                   *C.ST.getRegBankInfo()->getRegBank(Address, C.MRI, C.TRI));
  C.B.buildAdd(Sum, C.B.buildPtrToInt(S64, Register(Base)), Register(Offset));
  return C.B.buildIntToPtr(C.type(Address), Sum).getReg(0);
}
