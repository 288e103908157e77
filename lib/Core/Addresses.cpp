#include "Core/Addresses.h"
#include "Core/OffsetOperands.h"
#include "Hardware/LoadIntrinsics.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

uint64_t burnish::immediateOf(const MachineInstr &Load) {
  return hasImmediateOffset(Load) ? Load.getOperand(sbuffer::Immediate).getImm()
                                  : 0;
}

void burnish::moveToImmediate(CombineContext &C, MachineOperand &Offset,
                              VReg Base, uint64_t Constant) {
  MachineInstr &Load = *Offset.getParent();
  Constant += immediateOf(Load);
  C.setOperand(Offset, Base);
  C.Observer.changingInstr(Load);
  if (hasImmediateOffset(Load))
    Load.removeOperand(sbuffer::Immediate);
  Load.addOperand(MachineOperand::CreateImm(Constant));
  C.Observer.changedInstr(Load);
}

Displaced burnish::splitDisplacement(CombineContext &C, VReg Address) {
  if (!C.type(Address).isPointer())
    if (std::optional<APInt> Whole = C.constant(Address))
      return {Register(), int64_t(Whole->getZExtValue())};
  const MachineInstr *Sum = C.def(Address);
  if (Sum && is_contained({TargetOpcode::G_ADD, TargetOpcode::G_PTR_ADD},
                          Sum->getOpcode()))
    if (std::optional<APInt> Offset = C.constant(Sum->getOperand(2)))
      return {C.source(Sum->getOperand(1)), Offset->getSExtValue(),
              Sum->getFlags()};
  return {C.source(Address), 0, MachineInstr::NoUWrap | MachineInstr::InBounds};
}

uint32_t burnish::immediateOf(const MachineInstr &MI, const BufferLoad &Load) {
  return Load.Immediate ? MI.getOperand(*Load.Immediate).getImm() : 0;
}

Displaced burnish::bufferOffset(CombineContext &C, const MachineInstr &MI,
                                const BufferLoad &Load) {
  Displaced Parts = splitDisplacement(C, MI.getOperand(Load.Offset));
  Parts.Offset += immediateOf(MI, Load);
  return Parts;
}

bool burnish::isSelectedAsPart(CombineContext &C, VReg Offset) {
  if (const MachineInstr *Extension = C.def(Offset, G_ZEXT))
    if (C.size(Extension->getOperand(1)) == 32)
      return true;
  if (const MachineInstr *Merge = C.def(Offset, G_MERGE_VALUES))
    return C.constant(Merge->getOperand(2)) == 0;
  return C.constant(Offset).has_value();
}

bool burnish::isScalarLoad(CombineContext &C, const MachineInstr &MI) {
  return isa<GAnyLoad>(MI) && C.inSGPR(MI.getOperand(0));
}
