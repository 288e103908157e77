#include "Combiners/Address/LocalAddresses.h"
#include "Core/SelectedValues.h"
#include "Hardware/LoadWidths.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Target/TargetMachine.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr unsigned OffsetFieldBits = 16;

bool burnish::knowsStaticSize(CombineContext &C) {
  // For other systems the linker places LDS.
  return is_contained({Triple::AMDHSA, Triple::AMDPAL},
                      C.MF.getTarget().getTargetTriple().getOS());
}

Register burnish::buildStaticSize(CombineContext &C) {
  // Only the target has the size. It tells it by turning this into a move.
  Register Asked =
      C.MRI.createVirtualRegister(C.TRI.getRegClass(AMDGPU::SReg_32RegClassID));
  MachineInstr *Question =
      BuildMI(C.B.getMBB(), C.B.getInsertPt(), DebugLoc(),
              C.TII.get(AMDGPU::GET_GROUPSTATICSIZE), Asked);
  C.ST.getTargetLowering()->EmitInstrWithCustomInserter(*Question,
                                                        &C.B.getMBB());
  MachineInstr &Answer = *C.MRI.getVRegDef(Asked);
  int64_t Size = Answer.getOperand(1).getImm();
  Answer.eraseFromParent();
  return C.B.buildConstant(I32, Size).getReg(0);
}

bool burnish::isVectorLocal(CombineContext &C, VReg Pointer) {
  return C.type(Pointer) == LLT::pointer(AMDGPUAS::LOCAL_ADDRESS, 32) &&
         C.inVGPR(Pointer);
}

bool burnish::matchLocalOffset(CombineContext &C, VReg Reg, unsigned Shift,
                               int64_t &Offset) {
  KnownBits Known = C.Facts.knownBits(Reg);
  if (!Known.isConstant())
    return false;
  Offset = Known.getConstant().shl(Shift).getSExtValue();
  return isUInt<OffsetFieldBits>(Offset);
}

bool burnish::matchFarLocalOffset(CombineContext &C, VReg Address, VReg Offset,
                                  int64_t &Near) {
  constexpr unsigned MaxLocalBytes = 1 << 20, MaxLocalAccesses = 8;
  unsigned Value = C.constantBelow(Offset, MaxLocalBytes).value_or(0);
  Near = Value % (1 << OffsetFieldBits);
  return Near && Near != Value && hasLoadOffset(C.ST, LoadUnit::LDS, Near) &&
         C.MRI.hasAtMostUserInstrs(Address, MaxLocalAccesses) &&
         all_of(C.MRI.use_nodbg_operands(Address),
                [](const MachineOperand &Use) {
                  return isa<GLoadStore>(Use.getParent()) &&
                         Use.getOperandNo() == 1;
                });
}

bool burnish::isOffsetFromZero(CombineContext &C, VReg Pointer) {
  const MachineInstr *Sum = C.def(Pointer, G_PTR_ADD);
  return Sum && C.Facts.knownBits(Sum->getOperand(1)).isZero();
}

bool burnish::addsOperands(CombineContext &C, const MachineInstr &Sum) {
  return Sum.getOpcode() == G_ADD ||
         KnownBits::haveNoCommonBitsSet(C.Facts.knownBits(Sum.getOperand(1)),
                                        C.Facts.knownBits(Sum.getOperand(2)));
}

Register burnish::buildOffsetPointer(CombineContext &C, VReg Pointer,
                                     int64_t Offset) {
  if (!Offset)
    return Pointer;
  return C.B
      .buildPtrAdd(C.type(Pointer), Pointer, C.B.buildConstant(I32, Offset))
      .getReg(0);
}

Register burnish::buildOffsetSum(CombineContext &C, VReg Pointer, VReg X,
                                 int64_t Offset) {
  if (std::optional<APInt> More = C.constant(X))
    return buildOffsetPointer(C, Pointer, (*More + Offset).getSExtValue());
  return buildOffsetPointer(C, C.B.buildPtrAdd(C.type(Pointer), Pointer, X),
                            Offset);
}

Register burnish::buildScaledSum(CombineContext &C, VReg Pointer, VReg X,
                                 unsigned Shift, int64_t Offset) {
  if (Shift)
    X = C.B.buildShl(I32, X, C.B.buildConstant(I32, Shift));
  return buildOffsetSum(C, Pointer, X, Offset);
}

bool burnish::isHiddenScratchOffset(CombineContext &C, VReg Pointer) {
  if (C.type(Pointer).getAddressSpace() != AMDGPUAS::PRIVATE_ADDRESS ||
      usesFlatScratch(C.ST) || !C.inVGPR(Pointer) ||
      C.MRI.getVRegDef(Pointer)->getOpcode() == G_CONSTANT)
    return false;
  std::optional<APInt> Value = C.constant(Pointer);
  return Value && hasLoadOffset(C.ST, LoadUnit::Buffer, Value->getSExtValue());
}

static constexpr unsigned MaxAddressDistance = 32;

bool burnish::matchEarlierAddress(CombineContext &C, const MachineInstr &Access,
                                  Register &First) {
  unsigned Index = Access.getNumExplicitDefs(), Distance = 0;
  const MachineOperand &Address = Access.getOperand(Index);
  if (!isWholeRegister(Address) || !C.inSGPR(C.source(Address)))
    return false;
  std::optional<int64_t> Constant = C.immediate(Address);
  for (const MachineInstr &MI :
       instructionsWithoutDebug(std::next(Access.getReverseIterator()),
                                Access.getParent()->instr_rend())) {
    // The copy fills only the lanes that are on.
    if (++Distance > MaxAddressDistance || MI.isCall() ||
        MI.modifiesRegister(AMDGPU::EXEC, &C.TRI))
      break;
    if (MI.getOpcode() != Access.getOpcode())
      continue;
    const MachineOperand &Other = MI.getOperand(Index);
    if (isSameValue(C, Address, Other) ||
        (Constant && C.immediate(Other) == Constant)) {
      First = Other.getReg();
      return First != Address.getReg() &&
             C.MRI.getRegClass(First) == C.MRI.getRegClass(Address.getReg());
    }
  }
  return false;
}
