#include "Combiners/Integer/Shuffles.h"
#include "Hardware/LaneMasks.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

namespace {
/// A value for each lane, or none at all.
using LaneTable = SmallVector<uint32_t, 0>;

/// Works out the values that follow from constants and the lane's number.
class LaneEvaluator {
public:
  explicit LaneEvaluator(CombineContext &C) : C(C), Lanes(waveSize(C.ST)) {}

  LaneTable evaluate(VReg Reg);
  bool readsLane() const { return ReadsLane; }

private:
  static constexpr unsigned MaxLaneSteps = 48;

  std::optional<uint32_t> step(const MachineInstr &MI, unsigned Lane,
                               ArrayRef<LaneTable> Inputs);

  CombineContext &C;
  unsigned Lanes, Steps = 0;
  bool ReadsLane = false;
};
} // namespace

static bool countsLowerLanes(const MachineInstr &MI) {
  const auto *Call = dyn_cast<GIntrinsic>(&MI);
  return Call && (Call->is(Intrinsic::amdgcn_mbcnt_lo) ||
                  Call->is(Intrinsic::amdgcn_mbcnt_hi));
}

std::optional<uint32_t> LaneEvaluator::step(const MachineInstr &MI,
                                            unsigned Lane,
                                            ArrayRef<LaneTable> Inputs) {
  uint32_t X = Inputs[0][Lane], Y = Inputs[1][Lane];
  switch (MI.getOpcode()) {
  case G_ADD:
    return X + Y;
  case G_SUB:
    return X - Y;
  case G_AND:
    return X & Y;
  case G_OR:
    return X | Y;
  case G_XOR:
    return X ^ Y;
  case G_SHL:
    return Y < 32 ? std::optional(X << Y) : std::nullopt;
  case G_LSHR:
    return Y < 32 ? std::optional(X >> Y) : std::nullopt;
  case G_SELECT:
    return X ? Y : Inputs[2][Lane];
  case G_ICMP:
    return ICmpInst::compare(APInt(32, X), APInt(32, Y),
                             cast<GICmp>(MI).getCond());
  default: {
    ReadsLane = true;
    uint64_t Below = maskTrailingOnes<uint64_t>(Lane);
    bool IsLow = cast<GIntrinsic>(MI).is(Intrinsic::amdgcn_mbcnt_lo);
    return popcount(X & (IsLow ? Lo_32(Below) : Hi_32(Below))) + Y;
  }
  }
}

LaneTable LaneEvaluator::evaluate(VReg Reg) {
  const MachineInstr *Def = C.def(Reg);
  if (!Def || ++Steps > MaxLaneSteps ||
      C.type(Reg) != (isa<GICmp>(Def) ? S1 : S32))
    return {};
  if (std::optional<APInt> Value = C.constant(Reg))
    return LaneTable(Lanes, Value->getZExtValue());
  if (!countsLowerLanes(*Def) &&
      !is_contained<unsigned>(
          {G_ADD, G_SUB, G_AND, G_OR, G_XOR, G_SHL, G_LSHR, G_SELECT, G_ICMP},
          Def->getOpcode()))
    return {};
  SmallVector<LaneTable, 3> Inputs;
  for (const MachineOperand &Input : Def->all_uses())
    if (Inputs.emplace_back(evaluate(Input)).empty())
      return {};
  LaneTable Table;
  for (unsigned Lane = 0; Lane < Lanes; ++Lane) {
    std::optional<uint32_t> Value = step(*Def, Lane, Inputs);
    if (!Value)
      return {};
    Table.push_back(*Value);
  }
  return Table;
}

bool burnish::matchLaneTest(CombineContext &C, const MachineInstr &Compare,
                            bool &Holds) {
  LaneEvaluator Evaluator(C);
  LaneTable Table = Evaluator.evaluate(Compare.getOperand(0));
  if (Table.empty() || !Evaluator.readsLane() || !all_equal(Table))
    return false;
  Holds = Table.front();
  return true;
}

/// The lane that each reads. A pixel shader's helper lanes are on for only some
/// kinds of shuffle.
static LaneTable sourceLanes(CombineContext &C, VReg Address) {
  if (C.MF.getFunction().getCallingConv() == CallingConv::AMDGPU_PS)
    return {};
  LaneTable Table = LaneEvaluator(C).evaluate(Address);
  for (uint32_t &Source : Table)
    Source = Source / 4 % Table.size();
  return Table;
}

/// Whether each lane reads the lane \p Source of its own group of \p Size.
static bool shufflesGroups(ArrayRef<uint32_t> Table, unsigned Size,
                           function_ref<unsigned(unsigned)> Source) {
  return all_of(enumerate(Table), [&](const auto &Lane) {
    unsigned Within = Lane.index() % Size;
    return Lane.value() == Lane.index() - Within + Source(Within) % Size;
  });
}

static std::optional<unsigned> dppControl(CombineContext &C,
                                          ArrayRef<uint32_t> Table) {
  enum : unsigned {
    RowRotateRight = 0x120,
    RowMirror = 0x140,
    RowHalfMirror = 0x141,
    RowShare = 0x150,
    RowExclusiveOr = 0x160
  };
  unsigned First = Table.front();
  if (!C.has(AMDGPU::FeatureDpp) || First >= 16)
    return std::nullopt;
  if (shufflesGroups(Table, 4, [&](unsigned I) { return Table[I]; }))
    return Table[0] | Table[1] << 2 | Table[2] << 4 | Table[3] << 6;
  if (shufflesGroups(Table, 16, [&](unsigned I) { return I + First; }))
    return RowRotateRight + 16 - First;
  bool IsRDNA = C.has(AMDGPU::FeatureGfx10Insts);
  if (shufflesGroups(Table, 16, [&](unsigned I) { return I ^ First; })) {
    if (First == 7 || First == 15)
      return First == 7 ? RowHalfMirror : RowMirror;
    if (IsRDNA)
      return RowExclusiveOr + First;
  }
  if (IsRDNA && shufflesGroups(Table, 16, [&](unsigned) { return First; }))
    return RowShare + First;
  return std::nullopt;
}

bool burnish::matchDppShuffle(CombineContext &C, VReg Address,
                              unsigned &Control) {
  LaneTable Table = sourceLanes(C, Address);
  std::optional<unsigned> Found =
      Table.empty() ? std::nullopt : dppControl(C, Table);
  Control = Found.value_or(0);
  return Found.has_value();
}

Register burnish::buildDppShuffle(CombineContext &C, VReg X, unsigned Control) {
  constexpr unsigned AllRows = 15, AllBanks = 15;
  Register Old = C.B.buildUndef(I32).getReg(0);
  // With bound_ctrl a lane that is off gives 0, as it does to ds_bpermute.
  return C.B.buildIntrinsic(Intrinsic::amdgcn_update_dpp, {I32})
      .addUse(Old)
      .addUse(X)
      .addImm(Control)
      .addImm(AllRows)
      .addImm(AllBanks)
      .addImm(/*bound_ctrl=*/-1)
      .getReg(0);
}

bool burnish::matchSwizzle(CombineContext &C, VReg Address, unsigned &Pattern) {
  LaneTable Table = sourceLanes(C, Address);
  if (Table.empty() || dppControl(C, Table))
    return false;
  unsigned Flipped = Table[0] % 32, Kept = (Table[0] ^ Table[31]) % 32;
  Pattern = Flipped << 10 | Kept;
  return shufflesGroups(Table, 32,
                        [&](unsigned I) { return (I & Kept) ^ Flipped; });
}

Register burnish::buildSwizzle(CombineContext &C, VReg X, unsigned Pattern) {
  return C.B.buildIntrinsic(Intrinsic::amdgcn_ds_swizzle, {I32})
      .addUse(X)
      .addImm(Pattern)
      .getReg(0);
}
