#include "Repairs/Generic/TruncationRepairs.h"

using namespace burnish;

namespace {
struct NarrowestElement {
  explicit NarrowestElement(CombineContext &C) {
    for (const MachineBasicBlock &MBB : C.MF)
      for (const MachineInstr &MI : MBB)
        // A compare gives narrow elements, but never by truncation.
        if (MI.getNumDefs() && !isa<GAnyCmp>(MI) &&
            C.type(MI.getOperand(0)).isVector())
          Bits = std::min(Bits, C.type(MI.getOperand(0)).getScalarSizeInBits());
  }

  unsigned Bits = std::numeric_limits<unsigned>::max();
};
} // namespace

bool burnish::mayBeTruncated(CombineContext &C, VReg Vector) {
  LLT Ty = C.type(Vector);
  return Ty.isVector() &&
         C.analysis<NarrowestElement>().Bits < Ty.getScalarSizeInBits();
}

Register burnish::buildFromExtracts(CombineContext &C, const MachineInstr &MI) {
  const auto &Shuffle = cast<GShuffleVector>(MI);
  LLT Source = C.type(Shuffle.getSrc1Reg()), Lane = Source.getElementType();
  int Count = Source.getNumElements();
  SmallVector<Register> Lanes;
  for (int Index : Shuffle.getMask())
    Lanes.push_back(Index < 0 ? C.B.buildUndef(Lane).getReg(0)
                              : C.B.buildExtractVectorElementConstant(
                                       Lane, Shuffle.getReg(1 + Index / Count),
                                       Index % Count)
                                    .getReg(0));
  return C.buildWhole(C.type(Shuffle.getReg(0)), Lanes);
}

bool burnish::givesTruncatableLanes(CombineContext &C, const MachineInstr &MI) {
  const auto &Split = cast<GUnmerge>(MI);
  return mayBeTruncated(C, Split.getSourceReg()) &&
         C.type(Split.getReg(0)) ==
             C.type(Split.getSourceReg()).getElementType();
}

void burnish::replaceWithExtracts(CombineContext &C, MachineInstr &MI) {
  const auto &Split = cast<GUnmerge>(MI);
  for (int Index : seq<int>(Split.getNumDefs()))
    C.B.buildExtractVectorElementConstant(Split.getReg(Index),
                                          Split.getSourceReg(), Index);
  MI.eraseFromParent();
}
