#include "Combiners/Memory/Forwarding.h"
#include "Core/Addresses.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;

/// How many instructions before a load its store may be. The value stays in
/// registers meanwhile.
static constexpr unsigned MaxStoreDistance = 48;
/// How many constants of an address are added up.
static constexpr unsigned MaxOffsetSteps = 4;

namespace {
/// The bytes of an access, counted from a base.
struct ByteRange {
  Register Base;
  int64_t Begin, End;
};
} // namespace

static ByteRange bytesOf(CombineContext &C, const GLoadStore &Access) {
  Register Base = C.source(Access.getPointerReg());
  int64_t Offset = 0;
  for (unsigned Step = 0; Step < MaxOffsetSteps; ++Step) {
    Displaced Parts = splitDisplacement(C, Base);
    // Small offsets that differ cannot wrap round to one address.
    if (!isInt<24>(Parts.Offset))
      break;
    Base = Parts.Base;
    Offset += Parts.Offset;
  }
  return {Base, Offset, Offset + int64_t(Access.getMemSize().getValue())};
}

/// No two of these address spaces share a byte.
static bool isSeparateMemory(unsigned Space) {
  return is_contained({AMDGPUAS::GLOBAL_ADDRESS, AMDGPUAS::LOCAL_ADDRESS,
                       AMDGPUAS::PRIVATE_ADDRESS},
                      Space);
}

static bool movesWholeValue(CombineContext &C, const GLoadStore &Access) {
  LLT Ty = C.type(Access.getReg(0));
  return Ty.getScalarSizeInBits() % 8 == 0 &&
         Access.getMemSizeInBits() == LocationSize::precise(Ty.getSizeInBits());
}

/// Branches and banks may count on a load from shared memory to be uniform,
/// though what the lanes stored there was not known to be.
static bool mayTurnDivergent(CombineContext &C, const GLoad &Load) {
  return Load.getMMO().getAddrSpace() == AMDGPUAS::PRIVATE_ADDRESS ||
         all_of(C.MRI.use_nodbg_operands(Load.getDstReg()),
                [](const MachineOperand &Use) {
                  return isa<GStore>(Use.getParent()) && !Use.getOperandNo();
                });
}

bool burnish::matchStoredValue(CombineContext &C, const GLoad &Load,
                               Register &Stored) {
  if (!Load.isSimple() || !movesWholeValue(C, Load) ||
      !mayTurnDivergent(C, Load))
    return false;
  ByteRange Read = bytesOf(C, Load);
  unsigned Space = Load.getMMO().getAddrSpace(), Distance = 0;
  for (const MachineInstr &MI :
       instructionsWithoutDebug(std::next(Load.getReverseIterator()),
                                Load.getParent()->instr_rend())) {
    if (++Distance > MaxStoreDistance || MI.isCall() ||
        MI.hasUnmodeledSideEffects() || MI.hasOrderedMemoryRef() ||
        MI.isLifetimeMarker())
      return false;
    if (!MI.mayStore())
      continue;
    const auto *Store = dyn_cast<GStore>(&MI);
    if (!Store)
      return false;
    unsigned Other = Store->getMMO().getAddrSpace();
    if (Other != Space && isSeparateMemory(Space) && isSeparateMemory(Other))
      continue;
    ByteRange Written = bytesOf(C, *Store);
    if (Written.Base != Read.Base)
      return false;
    if (Written.End <= Read.Begin || Read.End <= Written.Begin)
      continue;
    Stored = Store->getValueReg();
    return Written.Begin == Read.Begin && movesWholeValue(C, *Store) &&
           C.type(Stored) == C.type(Load.getDstReg());
  }
  return false;
}
