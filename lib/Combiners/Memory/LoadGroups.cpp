#include "Combiners/Memory/LoadGroups.h"
#include "Core/Addresses.h"
#include "Hardware/LoadIntrinsics.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/CodeGen/MachinePostDominators.h"

using namespace burnish;

/// The most instructions that a load moves past. Its result is live for that
/// much longer.
static constexpr unsigned Reach = 128;

/// The nearest earlier instruction that \p IsAnchor, if an image load lies in
/// between, and nothing that could store, change EXEC or end the wave.
static MachineInstr *
findAnchor(MachineInstr &MI,
           function_ref<bool(const MachineInstr &)> IsAnchor) {
  bool PassesImage = false;
  unsigned Left = Reach;
  for (MachineInstr &Earlier : instructionsWithoutDebug(
           std::next(MI.getReverseIterator()), MI.getParent()->instr_rend())) {
    if (IsAnchor(Earlier))
      return PassesImage ? &Earlier : nullptr;
    std::optional<ImageLoad> Image = describeImageLoad(Earlier);
    if (Image && !Image->IsVolatile)
      PassesImage = true;
    else if (Earlier.isLoadFoldBarrier() ||
             !(Earlier.isPreISelOpcode() || Earlier.isCopy()))
      return nullptr;
    if (!--Left)
      break;
  }
  return nullptr;
}

static bool isInvariantScalarLoad(CombineContext &C, const MachineInstr &MI) {
  const auto *Load = dyn_cast<GLoad>(&MI);
  return Load && Load->isSimple() && Load->getMMO().isInvariant() &&
         C.inSGPR(Load->getDstReg());
}

bool burnish::findEarlierScalarLoad(CombineContext &C, MachineInstr &MI,
                                    MachineInstr *&Anchor) {
  if (!isInvariantScalarLoad(C, MI))
    return false;
  Register Base = splitDisplacement(C, MI.getOperand(1)).Base;
  Anchor = findAnchor(MI, [&](const MachineInstr &Earlier) {
    return isInvariantScalarLoad(C, Earlier) &&
           splitDisplacement(C, Earlier.getOperand(1)).Base == Base;
  });
  return Anchor && C.inSGPR(Base);
}

namespace {
/// A descriptor, a cache policy and a byte offset.
using BufferPlace = std::tuple<Register, int64_t, int64_t>;

/// The function's scalar loads of one dword at a constant offset.
struct BufferConstants {
  explicit BufferConstants(CombineContext &C);

  MachineDominatorTree Dominators;
  MachinePostDominatorTree PostDominators;
  /// The result of the first load of each place.
  DenseMap<BufferPlace, Register> Results;
  /// Each move holds an SGPR for longer.
  unsigned MovesLeft = 8;
};
} // namespace

static std::optional<BufferPlace> placeOf(CombineContext &C,
                                          const MachineInstr &MI) {
  std::optional<BufferLoad> Load = describeBufferLoad(MI);
  if (!Load || Load->Form != BufferLoad::Scalar ||
      C.size(MI.getOperand(0)) != 32 || isVolatile(MI, Load->CachePolicy))
    return std::nullopt;
  Displaced Parts = bufferOffset(C, MI, *Load);
  if (Parts.Base)
    return std::nullopt;
  return BufferPlace(MI.getOperand(Load->Descriptor).getReg(),
                     MI.getOperand(Load->CachePolicy).getImm(), Parts.Offset);
}

BufferConstants::BufferConstants(CombineContext &C)
    : Dominators(C.MF), PostDominators(C.MF) {
  for (const MachineBasicBlock &MBB : C.MF)
    for (const MachineInstr &MI : MBB)
      if (std::optional<BufferPlace> Place = placeOf(C, MI))
        Results.try_emplace(*Place, MI.getOperand(0).getReg());
}

/// The load of the dword \p Distance bytes from \p Place.
static MachineInstr *findLoad(CombineContext &C, BufferPlace Place,
                              int64_t Distance) {
  std::get<2>(Place) += Distance;
  Register Result = C.analysis<BufferConstants>().Results.lookup(Place);
  // Other rules may have changed or erased that load since.
  MachineInstr *Load = Result ? C.MRI.getVRegDef(Result) : nullptr;
  return Load && placeOf(C, *Load) == Place ? Load : nullptr;
}

bool burnish::findDominatingNeighbour(CombineContext &C, MachineInstr &MI,
                                      MachineInstr *&Anchor) {
  std::optional<BufferPlace> Place = placeOf(C, MI);
  if (!Place || MI.getParent()->isEntryBlock())
    return false;
  const auto &Known = C.analysis<BufferConstants>();
  auto IsEarlier = [&](const MachineInstr *Load) {
    return Load && Known.Dominators.properlyDominates(Load->getParent(),
                                                      MI.getParent());
  };
  auto FollowsAnchor = [&](const MachineInstr *Load) {
    return Load && Known.PostDominators.dominates(Load->getParent(),
                                                  Anchor->getParent());
  };
  // A load that repeats a dominating one is left to machine-cse.
  if (!Known.MovesLeft || IsEarlier(findLoad(C, *Place, 0)))
    return false;
  for (int64_t Step : {4, -4}) {
    Anchor = findLoad(C, *Place, -Step);
    if (!IsEarlier(Anchor))
      continue;
    // A dword between two that are read cannot be on an unmapped page.
    if (FollowsAnchor(&MI) || any_of(seq(4), [&](int Steps) {
          return FollowsAnchor(findLoad(C, *Place, Steps * Step));
        }))
      return true;
  }
  return false;
}

/// Leaves the builder before \p MI.
static void moveAfter(CombineContext &C, MachineInstr &MI,
                      MachineInstr &Anchor) {
  C.Observer.changingInstr(MI);
  // The anchor may end a block that falls through.
  Anchor.getParent()->splice(std::next(Anchor.getIterator()), MI.getParent(),
                             MI);
  C.Observer.changedInstr(MI);
  C.B.setInstr(MI);
}

void burnish::moveBufferConstant(CombineContext &C, MachineInstr &MI,
                                 MachineInstr &Anchor) {
  --C.analysis<BufferConstants>().MovesLeft;
  moveAfter(C, MI, Anchor);
  MachineOperand &Offset = MI.getOperand(3);
  C.setOperand(Offset,
               C.B.buildConstant(I32, splitDisplacement(C, Offset).Offset));
}

void burnish::moveScalarLoad(CombineContext &C, MachineInstr &MI,
                             MachineInstr &Anchor) {
  moveAfter(C, MI, Anchor);
  MachineOperand &Pointer = MI.getOperand(1);
  Displaced Parts = splitDisplacement(C, Pointer);
  if (!Parts.Offset) {
    C.setOperand(Pointer, Parts.Base);
    return;
  }
  auto Offset = C.B.buildConstant(integerType(C.size(Pointer)), Parts.Offset);
  C.setOperand(Pointer, C.B.buildPtrAdd(C.type(Pointer), Parts.Base, Offset,
                                        Parts.Flags));
}
