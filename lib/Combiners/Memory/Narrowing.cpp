// What the narrowing of images, buffers and plain loads has in common.

#include "Combiners/Memory/Narrowing.h"
#include "Core/Vectors.h"
#include "Hardware/Banks.h"
#include "Hardware/LoadIntrinsics.h"

using namespace burnish;

bool burnish::isUnusedLoad(CombineContext &C, const MachineInstr &MI) {
  std::optional<ImageLoad> Image = describeImageLoad(MI);
  std::optional<BufferLoad> Buffer = describeBufferLoad(MI);
  return ((Image && !Image->IsVolatile) ||
          (Buffer && !isVolatile(MI, Buffer->CachePolicy))) &&
         all_of(MI.defs(), [&](const MachineOperand &Def) {
           return demandedLanes(C, Def, C.size(Def)).isZero();
         });
}

void burnish::replaceWithUndef(CombineContext &C, MachineInstr &MI) {
  for (const MachineOperand &Def : MI.defs())
    C.B.buildUndef(Def.getReg());
  MI.eraseFromParent();
}

bool burnish::findShortestRun(const APInt &Used,
                              function_ref<bool(unsigned, unsigned)> Allows,
                              APInt &Run) {
  if (Used.isZero())
    return false;
  unsigned Lanes = Used.getBitWidth();
  unsigned Begin = Used.countr_zero(), End = Used.getActiveBits();
  for (unsigned Count = End - Begin; Count < Lanes; ++Count)
    for (unsigned First : {0U, std::min(Begin, Lanes - Count)})
      if (First + Count >= End && Allows(First, Count)) {
        Run = APInt::getBitsSet(Lanes, First, First + Count);
        return true;
      }
  return false;
}

bool burnish::hasNeighbour(const MachineInstr &MI,
                           function_ref<bool(const MachineInstr &)> Test) {
  // How many instructions to look at on each side.
  constexpr unsigned Reach = 64;
  auto Search = [&](auto From, auto End) {
    unsigned Left = Reach;
    for (const MachineInstr &Other : instructionsWithoutDebug(++From, End)) {
      if (Test(Other))
        return true;
      if (!--Left)
        break;
    }
    return false;
  };
  const MachineBasicBlock &MBB = *MI.getParent();
  return Search(MI.getIterator(), MBB.instr_end()) ||
         Search(MI.getReverseIterator(), MBB.instr_rend());
}

bool burnish::joinIntoOneLoad(CombineContext &C, LoadUnit Unit,
                              const MachineInstr &A, const Displaced &AtA,
                              const MachineInstr &B, const Displaced &AtB) {
  int64_t BytesA = C.size(A.getOperand(0)) / 8;
  int64_t BytesB = C.size(B.getOperand(0)) / 8;
  if (AtA.Base != AtB.Base || BytesB < 4)
    return false;
  // ds_read2 takes two offsets, so these need not touch.
  if (Unit == LoadUnit::LDS)
    return BytesA == 8 && BytesB == 8;
  return is_contained({BytesA, -BytesB}, AtB.Offset - AtA.Offset) &&
         hasLoadWidth(C.ST, Unit, (BytesA + BytesB) / 4);
}

void burnish::shrinkResult(CombineContext &C, MachineInstr &MI,
                           const KeptLanes &Kept, unsigned SkippedBytes) {
  Register Old = MI.getOperand(0).getReg();
  auto Create = [&](LLT Ty) {
    Register Reg = C.MRI.createGenericVirtualRegister(Ty);
    if (C.Current == Stage::PostRegBank)
      C.MRI.setRegBank(Reg, bank(C.MF, C.inSGPR(Old) ? AMDGPU::SGPRRegBankID
                                                     : AMDGPU::VGPRRegBankID));
    return Reg;
  };
  LLT LaneTy = integerType(Kept.LaneBits);
  unsigned Count = Kept.Mask.popcount();
  LLT NarrowTy = LLT::scalarOrVector(ElementCount::getFixed(Count), LaneTy);
  Register Narrow = Create(NarrowTy);

  C.Observer.changingInstr(MI);
  MI.getOperand(0).setReg(Narrow);
  if (MI.hasOneMemOperand())
    MI.setMemRefs(C.MF, C.MF.getMachineMemOperand(MI.memoperands().front(),
                                                  SkippedBytes, NarrowTy));
  C.Observer.changedInstr(MI);

  C.B.setInsertPt(*MI.getParent(), std::next(MI.getIterator()));
  SmallVector<Register> Loaded;
  for (unsigned I = 0; I < Count; ++I)
    Loaded.push_back(Count == 1 ? Narrow : Create(LaneTy));
  if (Count > 1)
    C.B.buildUnmerge(Loaded, Narrow);

  SmallVector<Register> Lanes;
  Register Undef = C.B.buildUndef(Create(LaneTy)).getReg(0);
  for (unsigned I = 0, Next = 0; I < Kept.Mask.getBitWidth(); ++I)
    Lanes.push_back(Kept.Mask[I] ? Loaded[Next++] : Undef);
  LLT OldTy = C.type(Old), WideTy = LLT::fixed_vector(Lanes.size(), LaneTy);
  if (OldTy.isVector() && OldTy != WideTy)
    C.B.buildBitcast(Old, C.B.buildBuildVector(Create(WideTy), Lanes));
  else
    C.B.buildMergeLikeInstr(Old, Lanes);
}
