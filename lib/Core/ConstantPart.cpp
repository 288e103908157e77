#include "Core/ConstantPart.h"
#include "Core/OffsetOperands.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/SaveAndRestore.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

namespace {
struct FunctionBases : BaseBuilder {
  explicit FunctionBases(CombineContext &C) : BaseBuilder(C.MF, C.Observer) {}
};

/// One search. Its limits make it end on cycles of phis, and bound its cost.
class Finder {
public:
  explicit Finder(CombineContext &C) : C(C) {}

  ConstantPart find(Register Value, Sum Kind, unsigned Depth);

private:
  static constexpr unsigned MaxDepth = 12;

  void splitDefinition(ConstantPart &Part, unsigned Depth);
  void splitSum(ConstantPart &Part, const MachineInstr &MI, unsigned Depth);
  void splitChoice(ConstantPart &Part, const MachineInstr &MI, unsigned Depth);
  bool passesConstant(const MachineInstr &MI, Sum Kind);
  bool feedsOnlyOffsets(Register Value, unsigned Depth);

  CombineContext &C;
  int StepsLeft = 1024;
  /// Off while asking whether a user will be split too.
  bool WeighsUses = true;
};
} // namespace

BaseBuilder &burnish::baseBuilder(CombineContext &C) {
  return C.analysis<FunctionBases>();
}

static Register input(const MachineInstr &MI, unsigned I) {
  return MI.getOperand(I).getReg();
}

static std::optional<uint64_t> constantOf(CombineContext &C, Register Reg) {
  std::optional<APInt> Value = getIConstantVRegVal(Reg, C.MRI);
  return Value && C.type(Reg).isScalar() ? Value->tryZExtValue() : std::nullopt;
}

static bool isPlainCopy(CombineContext &C, const MachineInstr &MI) {
  return MI.isCopy() && isWholeCopy(MI, C.MRI);
}

/// What LLVM's IR passes make of a divergent multiply of small numbers.
static bool isMultiply24(const MachineInstr &MI) {
  const auto *Call = dyn_cast<GIntrinsic>(&MI);
  return Call && Call->is(Intrinsic::amdgcn_mul_u24);
}

/// The values among which a phi or a select chooses.
static SmallVector<Register, 2> arms(const MachineInstr &MI) {
  if (MI.getOpcode() == G_SELECT)
    return {input(MI, 2), input(MI, 3)};
  SmallVector<Register, 2> Arms;
  for (unsigned I = 1; I < MI.getNumOperands(); I += 2)
    Arms.push_back(input(MI, I));
  return Arms;
}

bool burnish::cannotWrap(CombineContext &C, const MachineInstr &MI) {
  if (MI.getFlag(MachineInstr::NoUWrap) || MI.getFlag(MachineInstr::Disjoint))
    return true;
  Register A = input(MI, 1), B = input(MI, 2);
  auto Max = [&](Register Reg) { return C.Facts.range(Reg).getUnsignedMax(); };
  auto AreDisjoint = [&] {
    return KnownBits::haveNoCommonBitsSet(C.Facts.knownBits(A),
                                          C.Facts.knownBits(B));
  };
  bool Wraps = true;
  switch (MI.getOpcode()) {
  case G_PTR_ADD:
    if (MI.getFlag(MachineInstr::NoUSWrap) && Max(B).isNonNegative())
      return true;
    [[fallthrough]];
  case G_ADD:
    (void)Max(A).uadd_ov(Max(B), Wraps);
    return !Wraps || AreDisjoint();
  case G_OR:
    return AreDisjoint();
  case G_MUL:
    (void)Max(A).umul_ov(Max(B), Wraps);
    return !Wraps;
  case G_SHL:
    return Max(B).ule(Max(A).countl_zero());
  default:
    return false;
  }
}

static bool isExactMultiply24(CombineContext &C, Register A, Register B,
                              unsigned Size) {
  unsigned BitsA = C.Facts.unsignedBits(A), BitsB = C.Facts.unsignedBits(B);
  return BitsA <= 24 && BitsB <= 24 && BitsA + BitsB <= Size;
}

/// Whether a constant in an input of \p MI is also one in its result.
bool Finder::passesConstant(const MachineInstr &MI, Sum Kind) {
  auto IsLinear = [&] { return Kind == Sum::Modular || cannotWrap(C, MI); };
  if (!MI.getNumExplicitDefs() || !input(MI, 0).isVirtual() ||
      C.type(input(MI, 0)).isVector() || C.size(input(MI, 0)) > 64)
    return false;
  unsigned Size = C.size(input(MI, 0));
  switch (MI.getOpcode()) {
  case G_ADD:
  case G_PTR_ADD:
    return IsLinear();
  case G_OR:
    return cannotWrap(C, MI);
  case G_MUL:
    return constantOf(C, input(MI, 2)) && IsLinear();
  case G_SHL:
    return constantOf(C, input(MI, 2)).value_or(Size) < Size && IsLinear();
  case G_INTRINSIC:
    return isMultiply24(MI) && constantOf(C, input(MI, 3)) &&
           isExactMultiply24(C, input(MI, 2), input(MI, 3), Size);
  case G_ZEXT:
    return true;
  case G_SEXT:
    return C.Facts.range(input(MI, 1)).isAllNonNegative();
  case G_TRUNC:
    return C.Facts.unsignedBits(input(MI, 1)) <= Size;
  case G_INTTOPTR:
    return C.size(input(MI, 1)) == Size;
  default:
    return false;
  }
}

bool Finder::feedsOnlyOffsets(Register Value, unsigned Depth) {
  return all_of(C.MRI.use_nodbg_operands(Value), [&](MachineOperand &Use) {
    if (--StepsLeft < 0 || Depth > MaxDepth)
      return false;
    if (isOffsetOperand(Use))
      return true;
    const MachineInstr &User = *Use.getParent();
    if (isPlainCopy(C, User))
      return feedsOnlyOffsets(input(User, 0), Depth + 1);
    if (!User.isPreISelOpcode() || User.getNumExplicitDefs() != 1)
      return false;
    Register Result = input(User, 0);
    if (C.MRI.use_nodbg_empty(Result))
      return isTriviallyDead(User, C.MRI);
    SaveAndRestore Restore(WeighsUses, false);
    Sum Kind = C.size(Result) == 64 ? Sum::Modular : Sum::Exact;
    return (passesConstant(User, Kind) || find(Result, Kind, 0).Constant) &&
           feedsOnlyOffsets(Result, Depth + 1);
  });
}

void Finder::splitSum(ConstantPart &Part, const MachineInstr &MI,
                      unsigned Depth) {
  std::optional<uint64_t> Addend = constantOf(C, input(MI, 2));
  bool Subtracts = MI.getOpcode() == G_SUB;
  bool Passes = passesConstant(MI, Part.Kind);
  if (!Passes && (!Addend || MI.getOpcode() == G_OR))
    return;
  Sum Kind = Part.Kind;
  for (Register Input : {input(MI, 1), input(MI, 2)})
    if (std::optional<uint64_t> Value = constantOf(C, Input))
      Part.Inputs.push_back({Input, Kind, *Value, {}});
    else
      Part.Inputs.push_back(find(Input, Kind, Depth));
  uint64_t Left = Part.Inputs[0].Constant, Right = Part.Inputs[1].Constant;
  uint64_t Total = (Subtracts ? Left - Right : Left + Right) &
                   maskTrailingOnes<uint64_t>(C.size(Part.Value));
  // Taking back some of a constant that was safe to add cannot wrap either.
  if (Passes || Kind == Sum::Modular || Total <= Left)
    Part.Constant = Total;
}

void Finder::splitChoice(ConstantPart &Part, const MachineInstr &MI,
                         unsigned Depth) {
  // A constant arm can give any part of itself, and an undefined one anything.
  auto IsFlexible = [&](Register Arm) {
    return constantOf(C, Arm) || C.def(Arm, G_IMPLICIT_DEF);
  };
  uint64_t Shared = 0;
  for (Register Arm : arms(MI)) {
    if (IsFlexible(Arm)) {
      Part.Inputs.push_back({Arm, Part.Kind, 0, {}});
      continue;
    }
    Part.Inputs.push_back(find(Arm, Part.Kind, Depth));
    uint64_t Constant = Part.Inputs.back().Constant;
    if (!Constant || (Shared && Shared != Constant))
      return;
    Shared = Constant;
  }
  for (ConstantPart &Arm : Part.Inputs) {
    if (constantOf(C, Arm.Value).value_or(Shared) < Shared)
      return;
    Arm.Constant = Shared;
  }
  Part.Constant = Shared;
}

void Finder::splitDefinition(ConstantPart &Part, unsigned Depth) {
  const MachineInstr &MI = *C.MRI.getVRegDef(Part.Value);
  unsigned Opcode = MI.getOpcode();
  if (is_contained({G_ADD, G_PTR_ADD, G_OR, G_SUB}, Opcode))
    return splitSum(Part, MI, Depth);
  if (Opcode == G_PHI || Opcode == G_SELECT)
    return splitChoice(Part, MI, Depth);
  if (!passesConstant(MI, Part.Kind))
    return;
  if (isMultiply24(MI)) {
    Part.Inputs = {find(input(MI, 2), Sum::Exact, Depth)};
    Part.Constant = Part.Inputs[0].Constant * *constantOf(C, input(MI, 3));
    return;
  }
  bool KeepsSize = C.size(input(MI, 1)) == C.size(Part.Value);
  Part.Inputs = {find(input(MI, 1), KeepsSize ? Part.Kind : Sum::Exact, Depth)};
  uint64_t Constant = Part.Inputs[0].Constant;
  if (Opcode == G_MUL)
    Constant *= *constantOf(C, input(MI, 2));
  else if (Opcode == G_SHL)
    Constant <<= *constantOf(C, input(MI, 2));
  Part.Constant = Constant & maskTrailingOnes<uint64_t>(C.size(Part.Value));
}

ConstantPart Finder::find(Register Value, Sum Kind, unsigned Depth) {
  // A G_ASSERT_ALIGN ends the search: BaseBuilder puts one before a finished
  // base.
  while (isPlainCopy(C, *C.MRI.getVRegDef(Value)))
    Value = input(*C.MRI.getVRegDef(Value), 1);
  ConstantPart Part = {Value, Kind, 0, {}};
  if (--StepsLeft > 0 && Depth < MaxDepth && !C.type(Value).isVector() &&
      C.size(Value) <= 64)
    splitDefinition(Part, Depth + 1);
  if (!Part.Constant || (WeighsUses && !feedsOnlyOffsets(Value, 0)))
    return {Value, Kind, 0, {}};
  return Part;
}

ConstantPart burnish::findConstantPart(CombineContext &C, VReg Value,
                                       Sum Kind) {
  return Finder(C).find(Value, Kind, 0);
}

bool burnish::isPlainSum(CombineContext &C, const ConstantPart &Part) {
  unsigned Opcode = C.MRI.getVRegDef(Part.Value)->getOpcode();
  return (Opcode == G_ADD || Opcode == G_PTR_ADD) &&
         constantOf(C, Part.Inputs[1].Value) == Part.Constant &&
         !Part.Inputs[0].Constant;
}

// Each piece of the base goes where its original is, so a value still leaves a
// loop through a phi.
Register burnish::buildBase(CombineContext &C, const ConstantPart &Part) {
  BaseBuilder &Bases = baseBuilder(C);
  LLT Ty = C.type(Part.Value);
  if (!Part.Constant)
    return Part.Value;
  if (std::optional<uint64_t> Value = constantOf(C, Part.Value))
    return Bases.constant(Ty, *Value - Part.Constant);
  // An undefined arm, which must not make the sum wrap.
  if (Part.Inputs.empty())
    return Bases.constant(Ty, 0);

  MachineInstr &MI = *C.MRI.getVRegDef(Part.Value);
  SmallVector<Register, 3> Inputs;
  for (const ConstantPart &Input : Part.Inputs)
    Inputs.push_back(buildBase(C, Input));
  uint32_t Flags = Part.Kind == Sum::Exact ? MachineInstr::NoUWrap : 0;
  unsigned Opcode = MI.getOpcode();
  switch (Opcode) {
  case G_PHI:
    return Bases.sharePhi(cast<GPhi>(MI), Inputs);
  case G_SELECT:
    if (Inputs[0] == Inputs[1])
      return Inputs[0];
    return Bases.share(Opcode, Ty, {input(MI, 1), Inputs[0], Inputs[1]}, MI);
  case G_INTRINSIC:
    return Bases.share({Opcode, Intrinsic::amdgcn_mul_u24}, Ty,
                       {Inputs[0], input(MI, 3)}, MI);
  case G_MUL:
  case G_SHL:
    return Bases.share(Opcode, Ty, {Inputs[0], input(MI, 2)}, MI, Flags);
  case G_ADD:
  case G_OR:
  case G_SUB:
  case G_PTR_ADD:
    if (constantOf(C, Inputs[1]) == 0U)
      return Inputs[0];
    if (constantOf(C, Inputs[0]) == 0U)
      return Inputs[1];
    return Bases.share(Opcode == G_PTR_ADD ? G_PTR_ADD : G_ADD, Ty, Inputs, MI,
                       Flags);
  default:
    return Bases.share(Opcode, Ty, Inputs, MI);
  }
}
