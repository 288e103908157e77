#include "Scheduling/IssueOrderWaits.h"
#include "Core/LateRulePass.h"
#include "Hardware/Costs.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace burnish;

namespace {
struct StepNode {
  struct Edge {
    unsigned To, Clocks;
  };
  SmallVector<Edge, 4> Followers;
  /// The edges from steps that have not started, and the clock that the others
  /// allow.
  unsigned Leaders = 0, Earliest = 0;
  /// The clocks until the wave can start another instruction.
  unsigned Issue = 0;
  /// The longest way from its start to the end of the region.
  unsigned Height = 0;
};

using StepGraph = SmallVector<StepNode, 0>;
} // namespace

static Cost vectorRow(StringRef Name) {
  auto Has = [&](std::initializer_list<StringLiteral> Parts) {
    return any_of(Parts, [&](StringRef Part) { return Name.contains(Part); });
  };
  if (Name.contains("F64"))
    return Cost::DoubleAdd;
  if (isTranscendental(Name))
    return Cost::Transcendental;
  if (Has({"MAD_U64", "MAD_I64"}))
    return Cost::MultiplyAdd64;
  if (Has({"MUL_LO_U32", "MUL_HI_U32_e", "MUL_HI_I32_e"}))
    return Cost::Multiply32;
  return Name.contains("64_") ? Cost::Shift64 : Cost::Plain;
}

/// The clocks until the next instruction can start, and until the result can be
/// read.
static std::pair<unsigned, unsigned> clocksOf(const MachineInstr &Head) {
  const TargetSubtargetInfo &ST = Head.getMF()->getSubtarget();
  // A bundle of copies that were all deleted is empty.
  const MachineInstr &MI =
      Head.isBundledWithSucc() ? *Head.getNextNode() : Head;
  StringRef Name = opcodeName(MI);
  bool ReadsLDS = Name.starts_with("DS_") || Name.starts_with("LDS_");
  if (MI.mayLoad())
    return {1, costOf(Name.starts_with("S_") ? Cost::ScalarMemory
                      : ReadsLDS             ? Cost::LocalMemory
                                             : Cost::VectorMemory,
                      ST)};
  if (!Name.starts_with("V_"))
    return {1, costOf(Cost::ScalarResult, ST)};
  Cost Row = vectorRow(Name);
  unsigned Busy = costOf(
      Row == Cost::Transcendental ? Cost::TranscendentalSideUnit : Row, ST);
  return {costOf(Row, ST), Busy - 1 + costOf(Cost::VectorResult, ST)};
}

/// Only arithmetic can move, and only down past anything else, so that no wait
/// comes before an access that it followed.
static StepGraph buildGraph(ArrayRef<Step> Steps) {
  StepGraph Graph(Steps.size());
  SmallVector<unsigned, 0> Latencies(Steps.size());
  struct Touches {
    std::optional<unsigned> Writer;
    SmallVector<unsigned, 4> Readers;
  };
  DenseMap<unsigned, Touches> Last;
  std::optional<unsigned> Barrier;
  for (unsigned Index = 0; Index < Steps.size(); ++Index) {
    const Step &S = Steps[Index];
    std::tie(Graph[Index].Issue, Latencies[Index]) =
        clocksOf(*S.Instructions[0]);
    auto Follow = [&](std::optional<unsigned> Leader, bool Reads) {
      if (!Leader || Leader == Index)
        return;
      Graph[*Leader].Followers.push_back(
          {Index, Reads ? Latencies[*Leader] : 0});
      ++Graph[Index].Leaders;
    };
    Follow(Barrier, /*Reads=*/false);
    if (!isArithmetic(*S.Instructions[0]) || S.Instructions[0]->isConvergent())
      Barrier = Index;
    for (unsigned Resource : S.Reads) {
      Touches &Before = Last[Resource];
      Follow(Before.Writer, /*Reads=*/true);
      Before.Readers.push_back(Index);
    }
    for (unsigned Resource : S.Writes) {
      Touches &Before = Last[Resource];
      Follow(Before.Writer, /*Reads=*/false);
      for (unsigned Reader : Before.Readers)
        Follow(Reader, /*Reads=*/false);
      Before = {Index, {}};
    }
  }
  for (auto [Node, Latency] : zip(reverse(Graph), reverse(Latencies))) {
    Node.Height = Latency;
    for (auto [To, Clocks] : Node.Followers)
      Node.Height = std::max(Node.Height, Clocks + Graph[To].Height);
  }
  return Graph;
}

/// Starts step \p Index at \p Now or as soon after as it can, and gives the
/// clock for the next.
static unsigned start(StepGraph &Graph, unsigned Index, unsigned Now) {
  Now = std::max(Now, Graph[Index].Earliest);
  for (auto [To, Clocks] : Graph[Index].Followers) {
    --Graph[To].Leaders;
    Graph[To].Earliest = std::max(Graph[To].Earliest, Now + Clocks);
  }
  return Now + Graph[Index].Issue;
}

bool burnish::hideWaits(Schedule &Plan, unsigned Window) {
  StepGraph Graph = buildGraph(Plan.Steps), AsItStands = Graph;
  auto Pending = to_vector<0>(seq<unsigned>(Graph.size()));
  unsigned Before = 0, Now = 0;
  for (unsigned Index : Pending)
    Before = start(AsItStands, Index, Before);

  SmallVector<unsigned, 0> Order;
  // Of the steps that can start soonest, the one with the longest way to go.
  auto Rank = [&](unsigned Index) {
    const StepNode &Node = Graph[Index];
    return std::tuple(Node.Leaders != 0, std::max(Now, Node.Earliest),
                      -static_cast<int>(Node.Height));
  };
  while (!Pending.empty()) {
    auto *Best =
        min_element(MutableArrayRef(Pending).take_front(Window),
                    [&](unsigned A, unsigned B) { return Rank(A) < Rank(B); });
    Now = start(Graph, *Best, Now);
    Order.push_back(*Best);
    Pending.erase(Best);
  }
  if (Now >= Before)
    return false;
  Plan.Steps = map_to_vector<0>(
      Order, [&](unsigned Index) { return std::move(Plan.Steps[Index]); });
  return true;
}
