#include "Combiners/Vector/Phis.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many users of a phi are looked at.
static constexpr unsigned MaxPhiUsers = 64;

bool burnish::isCheaperInDwords(CombineContext &C, const MachineInstr &Phi) {
  LLT Ty = C.type(Phi.getOperand(0));
  return Ty.isVector() && Ty.getElementType() == S16 &&
         Ty.getNumElements() > 4 && Ty.getNumElements() % 2 == 0;
}

bool burnish::isCheaperByLanes(CombineContext &C, const MachineInstr &Phi) {
  VReg Result = Phi.getOperand(0);
  LLT Ty = C.type(Result);
  if (!Ty.isVector() || Ty.getElementType() != S32 ||
      !C.hasAtMostUses(Result, MaxPhiUsers))
    return false;
  // Any other user wants a register tuple, as a matrix instruction does.
  auto ReadsLanes = [](const MachineInstr &User) {
    return isa<GUnmerge, GPhi>(User) || User.isCopy() || User.mayStore();
  };
  return any_of(Phi.all_uses(),
                [&](VReg Input) { return C.def(Input, G_BUILD_VECTOR); }) &&
         all_of(C.MRI.use_nodbg_instructions(Result), ReadsLanes);
}

void burnish::replaceWithDwordPhis(CombineContext &C, MachineInstr &Phi) {
  VReg Result = Phi.getOperand(0);
  LLT Ty = C.type(Result);
  LLT Piece = Ty.getElementType() == S16 ? LLT::fixed_vector(2, I16) : I32;
  unsigned Count = Ty.getSizeInBits() / 32;
  SmallVector<MachineInstrBuilder> Phis;
  SmallVector<Register> Pieces;
  for (unsigned I = 0; I < Count; ++I) {
    Pieces.push_back(C.MRI.createVirtualRegister(
        {C.MRI.getRegClassOrRegBank(Result), Piece}));
    Phis.push_back(C.B.buildInstr(G_PHI).addDef(Pieces.back()));
  }
  for (const MachineOperand &Whole : Phi.all_uses()) {
    MachineBasicBlock &From = incomingBlock(Whole);
    C.B.setInsertPt(From, From.getFirstTerminatorForward());
    SmallVector<Register> Inputs = C.buildPieces(Whole, Piece);
    for (auto [Part, Input] : zip_equal(Phis, Inputs))
      Part.addUse(Input).addMBB(&From);
  }
  MachineBasicBlock &MBB = *Phi.getParent();
  C.B.setInsertPt(MBB, MBB.getFirstNonPHI());
  C.replace(Result, C.buildWhole(Ty, Pieces));
}

bool burnish::splitsGatheredLanes(CombineContext &C,
                                  const MachineInstr &Split) {
  const MachineInstr *Vector = C.def(cast<GUnmerge>(Split).getSourceReg());
  return isa_and_nonnull<GBuildVector, GImplicitDef>(Vector) &&
         C.size(Split.getOperand(0)) >= 32 &&
         C.type(Split.getOperand(0)) ==
             C.type(Vector->getOperand(0)).getScalarType();
}

void burnish::replaceWithLanes(CombineContext &C, MachineInstr &Split) {
  const MachineInstr &Vector = *C.def(cast<GUnmerge>(Split).getSourceReg());
  SmallVector<std::pair<Register, Register>> Lanes;
  for (const MachineOperand &Lane : Split.defs())
    if (!C.MRI.use_nodbg_empty(Lane.getReg()))
      Lanes.emplace_back(
          Lane.getReg(),
          isa<GImplicitDef>(Vector)
              ? C.B.buildUndef(C.MRI.cloneVirtualRegister(Lane.getReg()))
                    .getReg(0)
              : Vector.getOperand(1 + Lane.getOperandNo()).getReg());
  for (auto [Old, New] : Lanes)
    C.replace(Old, New);
}
