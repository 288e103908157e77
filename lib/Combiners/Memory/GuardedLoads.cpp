#include "Combiners/Memory/GuardedLoads.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"

using namespace burnish;

/// Also the most inserts that are looked through.
static constexpr unsigned MaxElements = 32;

namespace {
struct KnownElements {
  /// Empty if they are not known.
  SmallVector<Register> Values;
  /// Holds those that have no register. Without it they are undefined.
  Register Rest;
};
} // namespace

static KnownElements findElements(CombineContext &C, Register Vector) {
  unsigned Count = C.type(Vector).getNumElements();
  SmallVector<Register> Elements(Count);
  auto Set = [&](unsigned Index, Register Value) {
    if (!Elements[Index])
      Elements[Index] = Value;
  };
  for (unsigned Depth = 0; Depth <= MaxElements; ++Depth) {
    const MachineInstr *Def = C.def(Vector);
    if (const auto *Gathered = dyn_cast<GBuildVector>(Def))
      for (unsigned Index : seq(Count))
        Set(Index, Gathered->getSourceReg(Index));
    if (isa<GBuildVector, GImplicitDef>(Def))
      return {Elements, {}};
    const auto *Insert = dyn_cast<GInsertVectorElement>(Def);
    std::optional<unsigned> Index =
        Insert ? C.constantBelow(Insert->getIndexReg(), Count) : std::nullopt;
    if (!Index)
      return {Elements, C.source(Vector)};
    Set(*Index, Insert->getElementReg());
    Vector = Insert->getVectorReg();
  }
  return {};
}

/// A longer vector of halves gets a phi for each pair, and a load can fill half
/// of that. With ECC it would clear the other half.
static bool needsPacking(CombineContext &C, LLT Ty) {
  return Ty.getElementType() == LLT::scalar(8) ||
         (Ty.getElementType() == S16 &&
          (Ty.getNumElements() <= 4 || C.has(AMDGPU::FeatureSrameccSupport)));
}

bool burnish::differsInLoadedElements(CombineContext &C,
                                      const MachineInstr &MI) {
  const auto &Phi = cast<GPhi>(MI);
  LLT Ty = C.type(Phi.getReg(0));
  if (!Ty.isVector() || !needsPacking(C, Ty) ||
      Ty.getNumElements() > MaxElements || Phi.getNumIncomingValues() != 2)
    return false;
  KnownElements A = findElements(C, Phi.getIncomingValue(0));
  KnownElements B = findElements(C, Phi.getIncomingValue(1));
  ArrayRef<Register> First = A.Values, Second = B.Values;
  auto IsLoadedIn = [&](Register Element, unsigned Way) {
    const MachineInstr *Def = Element ? C.def(Element) : nullptr;
    return Def && Def->mayLoad() &&
           Def->getParent() == Phi.getIncomingBlock(Way);
  };
  return A.Rest == B.Rest && !First.empty() && !Second.empty() &&
         First != Second && all_of(seq(First.size()), [&](unsigned Index) {
           return First[Index] == Second[Index] ||
                  IsLoadedIn(First[Index], 0) || IsLoadedIn(Second[Index], 1);
         });
}

void burnish::replaceWithElementPhis(CombineContext &C, MachineInstr &MI) {
  const auto &Phi = cast<GPhi>(MI);
  LLT Ty = C.type(Phi.getReg(0)), ElementTy = Ty.getElementType();
  KnownElements First = findElements(C, Phi.getIncomingValue(0));
  auto Defined = [&](Register Element, int Index) {
    if (Element)
      return Element;
    return First.Rest ? C.B.buildExtractVectorElementConstant(ElementTy,
                                                              First.Rest, Index)
                            .getReg(0)
                      : C.B.buildUndef(ElementTy).getReg(0);
  };
  std::array Inputs = {First.Values,
                       findElements(C, Phi.getIncomingValue(1)).Values};
  // An element that arrives both ways is defined above both.
  SmallVector<Register> Elements = Inputs[0];
  for (auto [Index, Element] : enumerate(Elements)) {
    if (Inputs[0][Index] == Inputs[1][Index])
      continue;
    C.B.setInstr(MI);
    Element = C.MRI.createGenericVirtualRegister(ElementTy);
    auto Joined = C.B.buildInstr(TargetOpcode::G_PHI).addDef(Element);
    for (unsigned Way : {0, 1}) {
      MachineBasicBlock &From = *Phi.getIncomingBlock(Way);
      C.B.setInsertPt(From, From.getFirstTerminatorForward());
      Joined.addUse(Defined(Inputs[Way][Index], Index)).addMBB(&From);
    }
  }
  C.B.setInsertPt(*MI.getParent(), MI.getParent()->getFirstNonPHI());
  for (auto [Index, Element] : enumerate(Elements))
    Element = Defined(Element, Index);
  C.replace(Phi.getReg(0), C.B.buildBuildVector(Ty, Elements));
}
