#include "Repairs/Selection/TruthTableRepairs.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static Register buildLogicWord(CombineContext &C, VReg Pair) {
  const MachineInstr *Cast = C.MRI.getVRegDef(Pair);
  if (Cast->getOpcode() == G_BITCAST && C.type(Cast->getOperand(1)) == S32)
    return Cast->getOperand(1).getReg();
  return C.B.buildBitcast(I32, Register(Pair)).getReg(0);
}

Register burnish::buildLogicOnWords(CombineContext &C,
                                    const MachineInstr &Logic) {
  Register X = buildLogicWord(C, Logic.getOperand(1));
  Register Y = buildLogicWord(C, Logic.getOperand(2));
  return C.B
      .buildBitcast(C.type(Logic.getOperand(0)),
                    C.B.buildInstr(Logic.getOpcode(), {I32}, {X, Y}))
      .getReg(0);
}

static constexpr unsigned MaxLogicTerms = 24;

/// Looks through every copy, as the selector does.
static const MachineInstr *findLogicTerm(CombineContext &C, VReg Reg) {
  return dyn_cast_or_null<GLogicalBinOp>(getDefIgnoringCopies(Reg, C.MRI));
}

bool burnish::mayShareTerm(CombineContext &C, const MachineInstr &Root) {
  SmallSetVector<const MachineInstr *, MaxLogicTerms> Terms;
  Terms.insert(&Root);
  for (unsigned I = 0; I < Terms.size(); ++I)
    for (const MachineOperand &Input : Terms[I]->uses())
      if (const MachineInstr *Term = findLogicTerm(C, Input))
        if (!Terms.insert(Term) || Terms.size() > MaxLogicTerms)
          return true;
  return false;
}

namespace {
/// Some logic, and the values that it reads from outside.
struct LogicCut {
  SmallVector<Register> Terms;
  SmallVector<Register> Inputs;
};
} // namespace

/// The table of a constant whose bits are all alike.
static std::optional<uint8_t> constantTable(CombineContext &C, Register Reg) {
  if (isAllOnesOrAllOnesSplat(*C.def(Reg), C.MRI))
    return UINT8_MAX;
  if (isNullOrNullSplat(*C.def(Reg), C.MRI))
    return 0;
  return std::nullopt;
}

static LogicCut withTerm(CombineContext &C, LogicCut Cut, Register Term) {
  erase(Cut.Inputs, Term);
  Cut.Terms.push_back(Term);
  for (const MachineOperand &Use : C.def(Term)->uses()) {
    Register Input = C.source(Use);
    if (!constantTable(C, Input) && !is_contained(Cut.Terms, Input) &&
        !is_contained(Cut.Inputs, Input))
      Cut.Inputs.push_back(Input);
  }
  return Cut;
}

/// A cut may have more than three inputs on the way to one that has three.
static LogicCut findLogicCut(CombineContext &C, const MachineInstr &Root) {
  LogicCut Cut = withTerm(C, {}, Root.getOperand(0).getReg()), Best = Cut;
  while (Cut.Terms.size() < MaxLogicTerms) {
    std::optional<LogicCut> Next;
    for (Register Input : Cut.Inputs) {
      // A term in another block may read a scalar that a loop has since
      // changed.
      const MachineInstr *Term = C.def(Input);
      if (!isa<GLogicalBinOp>(Term) || !C.inVGPR(Input) ||
          Term->getParent() != Root.getParent())
        continue;
      LogicCut Wider = withTerm(C, Cut, Input);
      if (!Next || Wider.Inputs.size() < Next->Inputs.size())
        Next = std::move(Wider);
    }
    if (!Next)
      break;
    Cut = std::move(*Next);
    if (Cut.Inputs.size() <= 3)
      Best = Cut;
  }
  return Best;
}

static uint8_t evaluateLogic(CombineContext &C, Register Reg,
                             SmallDenseMap<Register, uint8_t> &Tables) {
  if (auto Known = Tables.find(Reg); Known != Tables.end())
    return Known->second;
  if (std::optional<uint8_t> Table = constantTable(C, Reg))
    return *Table;
  const auto &Term = cast<GLogicalBinOp>(*C.def(Reg));
  uint8_t X = evaluateLogic(C, C.source(Term.getLHSReg()), Tables);
  uint8_t Y = evaluateLogic(C, C.source(Term.getRHSReg()), Tables);
  if (Term.getOpcode() == G_AND)
    return Tables[Reg] = X & Y;
  return Tables[Reg] = Term.getOpcode() == G_OR ? X | Y : X ^ Y;
}

Register burnish::buildTruthTable(CombineContext &C, const MachineInstr &Root) {
  static constexpr std::array<uint8_t, 3> InputTables = {0xf0, 0xcc, 0xaa};
  Register Result = Root.getOperand(0).getReg();
  LLT Ty = C.type(Result);
  LogicCut Cut = findLogicCut(C, Root);
  SmallDenseMap<Register, uint8_t> Tables;
  SmallVector<SrcOp, 4> Operands;
  for (auto [Input, Table] : zip(Cut.Inputs, InputTables)) {
    Tables[Input] = Table;
    Register Word =
        C.size(Input) == 32 ? Input : C.B.buildAnyExt(I32, Input).getReg(0);
    Operands.push_back(C.toVGPR(Word));
  }
  Operands.append(3 - Operands.size(), int64_t(0));
  Operands.push_back(int64_t(evaluateLogic(C, Result, Tables)));
  if (C.size(Result) == 32)
    return C.buildSelected(AMDGPU::V_BITOP3_B32_e64, Ty, Operands);
  return C.B
      .buildTrunc(Ty, C.buildSelected(AMDGPU::V_BITOP3_B32_e64, I32, Operands))
      .getReg(0);
}
