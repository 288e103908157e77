#include "Analysis/TupleWords.h"
#include "Hardware/Banks.h"

using namespace burnish;

TupleWords::TupleWords(MachineFunction &MF)
    : MRI(MF.getRegInfo()), TRI(*MRI.getTargetRegisterInfo()), Constants(*this),
      MF(MF) {}

bool TupleWords::isVector(Register Reg) const {
  return Reg.isVirtual() && (isInBank(MF, Reg, AMDGPU::VGPRRegBankID) ||
                             isInBank(MF, Reg, AMDGPU::AGPRRegBankID));
}

TupleWord TupleWords::wordOf(const MachineOperand &MO, unsigned Index) const {
  unsigned Sub = MO.getSubReg();
  return {MO.getReg(), Index + (Sub ? TRI.getSubRegIdxOffset(Sub) / 32 : 0)};
}

TupleWord TupleWords::origin(const MachineOperand &MO, unsigned Index) const {
  return follow(wordOf(MO, Index), [&](const MachineOperand &From) {
    return isVector(From.getReg());
  });
}

TupleWord TupleWords::scalarOrigin(const MachineOperand &MO,
                                   unsigned Index) const {
  return follow(wordOf(MO, Index), [&](const MachineOperand &From) {
    const MachineInstr &Reader = *From.getParent();
    return From.getReg().isVirtual() &&
           isInBank(MF, From.getReg(), AMDGPU::SGPRRegBankID) &&
           Reader.getParent() == MO.getParent()->getParent() &&
           Reader.implicit_operands().empty();
  });
}

TupleWord
TupleWords::follow(TupleWord Word,
                   function_ref<bool(const MachineOperand &)> MayRead) const {
  for (unsigned Step = 0; Step < MaxCopies && Word.Reg.isVirtual(); ++Step) {
    const MachineInstr *Def = MRI.getUniqueVRegDef(Word.Reg);
    const MachineOperand *From = nullptr;
    unsigned Within = Word.Index;
    if (Def && Def->isCopy()) {
      From = &Def->getOperand(1);
    } else if (Def && Def->isRegSequence()) {
      for (unsigned I = 1; I < Def->getNumOperands(); I += 2) {
        unsigned Part = Def->getOperand(I + 1).getImm();
        unsigned Offset = TRI.getSubRegIdxOffset(Part);
        if (Offset % 32 == 0 && Offset <= 32 * Word.Index &&
            32 * (Word.Index + 1) <= Offset + TRI.getSubRegIdxSize(Part)) {
          From = &Def->getOperand(I);
          Within = Word.Index - Offset / 32;
        }
      }
    }
    if (!From || From->isUndef() || !MayRead(*From) || count(*From) <= Within)
      break;
    Word = wordOf(*From, Within);
  }
  return Word;
}

unsigned TupleWords::subRegister(unsigned First, unsigned Count) {
  if (SubRegisters.empty())
    for (unsigned Index = 1; Index < TRI.getNumSubRegIndices(); ++Index)
      SubRegisters.try_emplace(
          {TRI.getSubRegIdxOffset(Index), TRI.getSubRegIdxSize(Index)}, Index);
  return SubRegisters.lookup({32 * First, 32 * Count});
}
