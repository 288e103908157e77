#include "Scheduling/LoadOrderProducts.h"
#include "Core/RuleControl.h"
#include "Hardware/Costs.h"
#include "Hardware/Matrix.h"
#include "Scheduling/LoadOrderSlice.h"

using namespace burnish;

/// The most instructions that a product moves past.
static constexpr unsigned MaxProductReach = 64;

static bool hoistProducts(MachineBasicBlock &MBB, const RuleControl &Rules) {
  const TargetSubtargetInfo &ST = MBB.getParent()->getSubtarget();
  // The slots since the last load, with a guess for each product.
  unsigned Elapsed = 0,
           Latency = costOf(Cost::VectorMemory, ST) / costOf(Cost::Slot, ST);
  // What has been loaded and not yet read, and what the stall is for.
  DenseSet<Cell> Awaited, Arriving;
  // From the first instruction that waits for a load.
  Slice Stalled;
  bool Changed = false;
  for (MachineInstr &MI : make_early_inc_range(MBB)) {
    if (MI.isDebugInstr())
      continue;
    if (Stalled.members().empty())
      Arriving.clear();
    bool Waits = false;
    forEachCell(MI, [&](Cell Part, const MachineOperand &) {
      if (Awaited.erase(Part))
        Arriving.insert(Part);
      Waits |= Arriving.contains(Part);
    });
    if (memoryOf(MI) == VectorMemory) {
      forEachCell(MI, [&](Cell Part, const MachineOperand &Op) {
        if (Op.isDef())
          Awaited.insert(Part);
      });
      Elapsed = 0;
      Stalled = Slice();
    } else if (isBoundary(MI) || Stalled.members().size() > MaxProductReach) {
      Stalled = Slice();
    } else if (!Waits && Stalled.members().empty()) {
      Elapsed += multipliesMatrices(MI) ? costOf(Cost::Matrix16, ST) : 1;
    } else if (!Waits && Elapsed < Latency && multipliesMatrices(MI) &&
               !Stalled.sharesRegister(MI) &&
               Rules.fires("product_to_before_wait", MI)) {
      MBB.splice(Stalled.members().front(), &MBB, MI);
      MI.clearKillInfo();
      Elapsed += costOf(Cost::Matrix16, ST);
      Changed = true;
    } else {
      Stalled.add(MI);
    }
  }
  return Changed;
}

bool burnish::hoistProductsAboveWaits(MachineFunction &MF) {
  RuleControl Rules(MF);
  if (!Rules.isEnabled("product_to_before_wait"))
    return false;
  bool Changed = false;
  for (MachineBasicBlock &MBB : MF)
    if (any_of(MBB, multipliesMatrices) && !isScheduledByHand(MBB))
      Changed |= hoistProducts(MBB, Rules);
  return Changed;
}
