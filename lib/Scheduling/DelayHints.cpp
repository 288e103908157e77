// The pass of td/Scheduling/DelayHints.td. It unpacks the hints of a block,
// follows one wave through it, and packs again those that delay something.
// docs/hardware/delays.md has the encoding.

#include "Core/LateRulePass.h"
#include "Hardware/Costs.h"
#include "llvm/CodeGen/MachineInstrBuilder.h"
#include "llvm/CodeGen/TargetSchedule.h"

using namespace burnish;

static constexpr unsigned SkipShift = 4, SecondDelayShift = 7, MaxSkip = 5;
/// Delays 1 to 4 name a vector instruction by counting back.
static constexpr unsigned LastVectorDelay = 4;
/// The wait_exp of an interpolation that waits for no parameter.
static constexpr int64_t NoParameterWait = 7;

namespace {
struct Delayed {
  MachineInstr *MI;
  SmallVector<unsigned, 2> Delays;
};

/// When the results of the last vector instructions are ready.
class VectorPipeline {
public:
  explicit VectorPipeline(const TargetSubtargetInfo &ST) : ST(ST) {
    Model.init(&ST);
  }

  /// Returns false if \p MI would not have to wait.
  bool wait(const MachineInstr &MI, unsigned Delay);
  void issue(const MachineInstr &MI);

private:
  struct Result {
    const MachineInstr *MI;
    /// Nothing for an instruction that is slower than most.
    std::optional<int> Ready;
    unsigned Run;
  };

  const TargetSubtargetInfo &ST;
  TargetSchedModel Model;
  SmallVector<Result, LastVectorDelay + 1> Results;
  /// Counts instructions. A delay makes the results earlier instead.
  int Now = 0;
  /// Counts the stalls of unknown length. Waiting for one result tells nothing
  /// of those in a later run.
  unsigned Run = 0;
};

class DelayHints : public LateRulePass {
public:
  static inline char ID = 0;
  DelayHints() : LateRulePass(ID, "covered_delay_to_nothing") {}

private:
  void repair(MachineFunction &MF) override;
};
} // namespace

bool VectorPipeline::wait(const MachineInstr &MI, unsigned Delay) {
  const Result *Awaited =
      Delay <= std::min<size_t>(Results.size(), LastVectorDelay)
          ? &Results[Results.size() - Delay]
          : nullptr;
  auto IsRead = [&](const MachineOperand &Def) {
    return MI.readsRegister(Def.getReg(), ST.getRegisterInfo());
  };
  if (!Awaited || !Awaited->Ready || none_of(Awaited->MI->all_defs(), IsRead)) {
    ++Run;
    return true;
  }
  int Stall = *Awaited->Ready - Now;
  if (Stall <= 0)
    return false;
  unsigned Known = Awaited->Run;
  for (Result &Other : Results)
    if (Other.Ready && Other.Run <= Known)
      *Other.Ready -= Stall;
  Run += Known != Run;
  return true;
}

void VectorPipeline::issue(const MachineInstr &MI) {
  StringRef Name = opcodeName(MI);
  bool IsVector = Name.starts_with("V_");
  if (Name.starts_with("S_WAIT") || Name == "S_NOP" ||
      (!IsVector && !Name.starts_with("S_")) || MI.hasUnmodeledSideEffects() ||
      (Name.starts_with("V_INTERP") &&
       MI.getOperand(MI.getNumExplicitOperands() - 1).getImm() !=
           NoParameterWait))
    ++Run;
  if (IsVector && !isTranscendental(Name)) {
    unsigned Latency = costOf(Cost::VectorResult, ST);
    bool IsPlain = Model.computeInstrLatency(&MI) <= Latency;
    Results.push_back(
        {&MI, IsPlain ? std::optional<int>(Now + Latency) : std::nullopt, Run});
    if (Results.size() > LastVectorDelay)
      Results.erase(Results.begin());
    Run += !IsPlain;
  }
  ++Now;
}

/// The instructions that a hint counts, with their delays.
static SmallVector<Delayed, 0>
unpackHints(MachineBasicBlock &MBB, SmallVectorImpl<MachineInstr *> &Hints) {
  SmallVector<Delayed, 0> Code;
  SmallVector<std::pair<size_t, unsigned>> Delays;
  for (MachineInstr &MI : MBB.instrs()) {
    if (MI.getOpcode() == AMDGPU::S_DELAY_ALU) {
      unsigned Bits = MI.getOperand(0).getImm();
      Hints.push_back(&MI);
      Delays.emplace_back(Code.size(), Bits & 15);
      Delays.emplace_back(Code.size() + (Bits >> SkipShift & 7),
                          Bits >> SecondDelayShift & 15);
    } else if (!MI.isBundle() && !MI.isMetaInstruction()) {
      Code.push_back({&MI, {}});
    }
  }
  for (auto [Place, Delay] : Delays)
    if (Delay && Place < Code.size())
      Code[Place].Delays.push_back(Delay);
  return Code;
}

/// Each hint, and the instruction before which it goes.
static SmallVector<std::pair<MachineInstr *, unsigned>>
packHints(ArrayRef<Delayed> Code) {
  SmallVector<std::pair<MachineInstr *, unsigned>> Hints;
  // The place of the last hint, while it has room.
  std::optional<size_t> Open;
  for (auto [Place, Step] : enumerate(Code)) {
    if (Step.Delays.empty())
      continue;
    unsigned First = Step.Delays.front();
    if (Step.Delays.size() > 1) {
      Hints.emplace_back(Step.MI, First | Step.Delays[1] << SecondDelayShift);
      Open.reset();
    } else if (Open && Place - *Open <= MaxSkip) {
      Hints.back().second |=
          (Place - *Open) << SkipShift | First << SecondDelayShift;
      Open.reset();
    } else {
      Hints.emplace_back(Step.MI, First);
      Open = Place;
    }
  }
  return Hints;
}

void DelayHints::repair(MachineFunction &MF) {
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  // On gfx1250 a hint must not reach past a change of the VGPRs' high bits.
  if (!ST.hasFeature(AMDGPU::FeatureGfx11Insts) ||
      ST.hasFeature(AMDGPU::FeatureGfx1250Insts))
    return;
  for (MachineBasicBlock &MBB : MF) {
    SmallVector<MachineInstr *> Old;
    SmallVector<Delayed, 0> Code = unpackHints(MBB, Old);
    if (Old.empty())
      continue;
    VectorPipeline Pipeline(ST);
    for (Delayed &Step : Code) {
      erase_if(Step.Delays,
               [&](unsigned Delay) { return !Pipeline.wait(*Step.MI, Delay); });
      Pipeline.issue(*Step.MI);
    }
    auto New = packHints(Code);
    if (New.size() >= Old.size())
      continue;
    report(*Old.front());
    for (MachineInstr *Hint : Old)
      Hint->eraseFromBundle();
    for (auto [Before, Bits] : New)
      BuildMI(MBB, *Before, DebugLoc(),
              ST.getInstrInfo()->get(AMDGPU::S_DELAY_ALU))
          .addImm(Bits);
  }
}

static const RegisterPass<DelayHints> RegisterDelayHints("burnish-delay-hints",
                                                         "Burnish delay hints");
