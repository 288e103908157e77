#include "Repairs/Selection/True16Repairs.h"
#include "Core/SelectedValues.h"
#include "Hardware/Banks.h"

using namespace burnish;

Register burnish::buildWordLoad(CombineContext &C, const GAnyLoad &Load) {
  MachineMemOperand &Memory = Load.getMMO();
  Register Word =
      C.MRI.createVirtualRegister({&bank(C.MF, AMDGPU::SGPRRegBankID), I32});
  // Bank selection makes a load scalar only if it is aligned to a whole word,
  // which is then safe to read, or if the GPU has narrow scalar loads.
  if (Memory.getAlign() < Align(4)) {
    C.B.buildLoadInstr(Load.getOpcode(), Word, Load.getPointerReg(), Memory);
    return C.B.buildTrunc(I16, Word).getReg(0);
  }
  C.B.buildLoad(Word, Load.getPointerReg(),
                *C.MF.getMachineMemOperand(&Memory, 0, I32));
  int64_t Bits = Memory.getMemoryType().getSizeInBits();
  if (isa<GSExtLoad>(Load))
    Word = C.B.buildSExtInReg(I32, Word, Bits).getReg(0);
  else if (isa<GZExtLoad>(Load))
    Word = C.B.buildZExtInReg(I32, Word, Bits).getReg(0);
  return C.B.buildTrunc(I16, Word).getReg(0);
}

void burnish::moveToHalfRegister(CombineContext &C, VReg Reg) {
  MachineInstr &Trunc = *C.MRI.getVRegDef(Reg);
  MachineOperand &Source = Trunc.getOperand(1);
  C.Observer.changingInstr(Trunc);
  C.MRI.setRegClass(Reg, halfClass(C));
  // Stock names the low half only of a single register.
  if (C.size(Source) > 32)
    Source.setReg(C.B.buildTrunc(I32, Source.getReg()).getReg(0));
  // Another reader may want a 16-bit input in a whole register.
  else if (C.size(Source) == 16)
    Source.setReg(C.B.buildCopy(I16, Source.getReg()).getReg(0));
  C.Observer.changedInstr(Trunc);
}

void burnish::splitIntoShorts(CombineContext &C, GUnmerge &Split) {
  MachineIRBuilder &B = C.B;
  Register Source = Split.getSourceReg();
  LLT Padded = integerType(alignTo(C.size(Source), 32));
  if (!C.type(Source).isScalar())
    Source = B.buildCast(integerType(C.size(Source)), Source).getReg(0);
  if (C.type(Source) != Padded)
    Source = B.buildAnyExt(Padded, Source).getReg(0);
  SmallVector<Register> Words = C.buildPieces(Source, I32);
  SmallVector<std::pair<Register, Register>> Pieces;
  for (unsigned I = 0; I < Split.getNumDefs(); ++I) {
    if (C.MRI.use_nodbg_empty(Split.getReg(I)))
      continue;
    Register Word = Words[I / 2];
    if (I % 2)
      Word = B.buildLShr(I32, Word, B.buildConstant(I32, 16)).getReg(0);
    Pieces.emplace_back(Split.getReg(I), B.buildTrunc(I16, Word).getReg(0));
  }
  for (auto [Old, New] : Pieces)
    C.replace(Old, New);
}

Register burnish::buildFromPairs(CombineContext &C, const GMerge &Merge) {
  SmallVector<Register> Words;
  for (unsigned I = 0; I < Merge.getNumSources(); I += 2) {
    auto Pair = C.B.buildBuildVector(
        LLT::fixed_vector(2, I16),
        {Merge.getSourceReg(I), Merge.getSourceReg(I + 1)});
    Words.push_back(C.B.buildBitcast(I32, Pair).getReg(0));
  }
  if (Words.size() == 1)
    return Words[0];
  return C.B.buildMergeValues(C.type(Merge.getReg(0)), Words).getReg(0);
}
