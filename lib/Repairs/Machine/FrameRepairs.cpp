#include "Repairs/Machine/FrameRepairs.h"
#include "llvm/CodeGen/MachineFrameInfo.h"

using namespace burnish;

bool burnish::mayBeOddSlot(CombineContext &C, const MachineInstr &Frame) {
  const MachineFrameInfo &Slots = C.MF.getFrameInfo();
  int Slot = Frame.getOperand(1).getIndex();
  return isCallableCC(C.MF.getFunction().getCallingConv()) &&
         !Slots.isFixedObjectIndex(Slot) && Slots.getObjectAlign(Slot) == 1;
}

void burnish::alignSlot(CombineContext &C, const MachineInstr &Frame) {
  C.MF.getFrameInfo().setObjectAlignment(Frame.getOperand(1).getIndex(),
                                         Align(2));
}

MachineOperand *burnish::findUnguardedStackAddress(CombineContext &C,
                                                   MachineInstr &Reader) {
  auto *Address =
      find_if(Reader.operands(), std::mem_fn(&MachineOperand::isFI));
  bool IsGuarded = Reader.definesRegister(AMDGPU::SCC, nullptr) &&
                   !Reader.readsRegister(AMDGPU::SCC, nullptr);
  return Address != Reader.operands_end() && !IsGuarded &&
                 isCallableCC(C.MF.getFunction().getCallingConv())
             ? Address
             : nullptr;
}

void burnish::moveWhereSCCIsFree(CombineContext &C, MachineOperand &Address) {
  MachineInstr &Reader = *Address.getParent();
  MachineBasicBlock *MBB = Reader.getParent();
  MachineBasicBlock::iterator Place = Reader;
  while (MBB->computeRegisterLiveness(&C.TRI, AMDGPU::SCC, Place, ~0U) !=
         MachineBasicBlock::LQR_Dead) {
    if (Place == MBB->getFirstNonPHI()) {
      MBB = &C.MF.front();
      Place = MBB->begin();
      break;
    }
    --Place;
  }
  C.B.setInsertPt(*MBB, Place);
  // A move that is known to write SCC stays out of its live ranges.
  Register Moved =
      C.MRI.createVirtualRegister(C.TRI.getRegClass(AMDGPU::SReg_32RegClassID));
  C.B.buildInstr(AMDGPU::S_MOV_B32)
      .addDef(Moved)
      .add(Address)
      .addReg(AMDGPU::SCC, RegState::ImplicitDefine | RegState::Dead);
  if (Reader.getOpcode() == AMDGPU::S_MOV_B32) {
    C.replace(Reader.getOperand(0), Moved);
    return;
  }
  C.Observer.changingInstr(Reader);
  Address.ChangeToRegister(Moved, /*isDef=*/false);
  C.Observer.changedInstr(Reader);
}
