#include "Repairs/Generic/CombineRepairs.h"
#include "Core/Hiding.h"
#include "Hardware/FloatMode.h"
#include "Repairs/Generic/CombineRepairsFolds.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

void burnish::expandSaturatingShift(CombineContext &C, MachineInstr &Shift) {
  LegalizerHelper(C.MF, C.Observer, C.B).lowerShlSat(Shift);
}

void burnish::divideAsBytes(CombineContext &C, MachineInstr &Division) {
  LegalizerHelper(C.MF, C.Observer, C.B)
      .widenScalar(Division, 0,
                   C.type(Division.getOperand(0)).changeElementSize(8));
}

static bool isOversized(CombineContext &C, VReg Shifted, VReg Amount) {
  std::optional<APInt> Bits = C.constant(Amount);
  return Bits ? Bits->uge(C.type(Shifted).getScalarSizeInBits())
              : C.def(Amount, G_IMPLICIT_DEF) != nullptr;
}

bool burnish::hasOversizedLane(CombineContext &C, VReg Shifted, VReg Amounts) {
  const MachineInstr *Lanes = C.def(Amounts, G_BUILD_VECTOR);
  return Lanes && any_of(Lanes->uses(), [&](const MachineOperand &Amount) {
           return isOversized(C, Shifted, Amount);
         });
}

bool burnish::areUnfoldedAmounts(CombineContext &C, VReg Amounts) {
  return C.type(Amounts).isVector() &&
         !isConstantOrConstantVector(*C.def(Amounts), C.MRI) &&
         mayFoldToConstantLanes(C, Amounts);
}

Register burnish::buildBoundedAmounts(CombineContext &C, VReg Shifted,
                                      VReg Amounts) {
  SmallVector<Register> Lanes;
  for (const MachineOperand &Amount : C.def(Amounts)->uses())
    Lanes.push_back(isOversized(C, Shifted, Amount)
                        ? C.B.buildConstant(C.type(Amount), 0).getReg(0)
                        : Amount.getReg());
  return C.B.buildBuildVector(C.type(Amounts), Lanes).getReg(0);
}

/// Whether stock's fusions look through \p MI, or may remove it first.
static bool isPassedByFusions(const MachineInstr &MI) {
  return is_contained({G_FNEG, G_FPEXT, G_FCANONICALIZE}, MI.getOpcode());
}

/// Whether a sum that reads \p Inner is \p Wanted, given whether it reads it
/// through an extension.
static bool hasSum(CombineContext &C, const MachineInstr &Inner,
                   function_ref<bool(const MachineInstr &, bool)> Wanted) {
  SmallVector<std::pair<Register, bool>> Values = {
      {Inner.getOperand(0).getReg(), false}};
  while (!Values.empty()) {
    auto [Value, IsExtended] = Values.pop_back_val();
    for (const MachineInstr &Reader : C.MRI.use_nodbg_instructions(Value)) {
      unsigned Opcode = Reader.getOpcode();
      if (isPassedByFusions(Reader))
        Values.emplace_back(Reader.getOperand(0).getReg(),
                            IsExtended || Opcode == G_FPEXT);
      else if ((Opcode == G_FADD || Opcode == G_FSUB) &&
               Wanted(Reader, IsExtended))
        return true;
    }
  }
  return false;
}

bool burnish::hasLooserSum(CombineContext &C, const MachineInstr &FMA) {
  return hasSum(C, FMA, [&](const MachineInstr &Sum, bool IsExtended) {
    auto Flag = IsExtended ? MachineInstr::FmContract : MachineInstr::FmReassoc;
    return Sum.getFlag(Flag) && !FMA.getFlag(Flag);
  });
}

bool burnish::isOrderedMixedSum(CombineContext &C, const MachineInstr &Inner) {
  // Stock makes no mixed instruction then.
  if (keepsDenormals(C.MF, 32))
    return false;
  bool IsMixed = false;
  bool IsFused = is_contained({G_FMA, G_FMAD}, Inner.getOpcode());
  for (const MachineOperand &Addend : drop_begin(Inner.uses(), 2 * IsFused)) {
    const MachineInstr *Def = C.def(Addend);
    for (; isPassedByFusions(*Def); Def = C.def(Def->getOperand(1)))
      IsMixed |= Def->getOpcode() == G_FPEXT;
    if (!is_contained({G_FMUL, G_FDIV}, Def->getOpcode()))
      return false;
  }
  return hasSum(C, Inner, [&](const MachineInstr &Sum, bool IsExtended) {
    return (IsMixed || IsExtended) && !(Sum.getFlag(MachineInstr::FmReassoc) &&
                                        Inner.getFlag(MachineInstr::FmReassoc));
  });
}

bool burnish::matchSiblingInput(CombineContext &C, MachineInstr &Phi,
                                MachineOperand *&Sibling) {
  Register Result = Phi.getOperand(0).getReg(), First;
  if (!C.type(Result).isScalar())
    return false;
  for (MachineOperand &Input : Phi.all_uses()) {
    if (Input.getReg() == First || !mayFoldToOneOfResults(C, Input))
      continue;
    Sibling = &Input;
    if (First)
      return mayBeAnyExtended(C, Result);
    First = Input.getReg();
  }
  return false;
}

void burnish::hidePhiInput(CombineContext &C, MachineOperand &Input) {
  MachineBasicBlock &From = incomingBlock(Input);
  C.B.setInsertPt(From, From.getFirstTerminatorForward());
  C.redirect(Input, buildOpaque(C, Input));
}

bool burnish::hasPlainReader(CombineContext &C, VReg Reg) {
  return any_of(C.MRI.use_nodbg_instructions(Reg), [&](const MachineInstr &MI) {
    return MI.getOpcode() != G_ASSERT_ALIGN &&
           !(isa<GFreeze>(MI) && isOpaque(C, MI.getOperand(0)));
  });
}

void burnish::hideResult(CombineContext &C, MachineInstr &MI) {
  Register Result = MI.getOperand(0).getReg();
  auto Uses = to_vector(make_pointer_range(C.MRI.use_nodbg_operands(Result)));
  C.B.setInsertPt(*MI.getParent(), std::next(MI.getIterator()));
  Register Hidden = buildOpaque(C, Result);
  for (MachineOperand *Use : Uses)
    C.redirect(*Use, Hidden);
  // Another repair may be waiting for the same instruction.
  C.Observer.changingInstr(MI);
  C.Observer.changedInstr(MI);
}

static constexpr unsigned MaxTwinCandidates = 256;

bool burnish::hasTwin(CombineContext &C, const MachineInstr &Call) {
  const auto *Named = dyn_cast<GIntrinsic>(&Call);
  // The lowering of branches needs to see where their masks come from.
  if (!Call.getNumExplicitDefs() ||
      (Named && Named->is(Intrinsic::amdgcn_if_break)))
    return false;
  auto Inputs = Call.all_uses();
  // Each allocation rounds its own size, and the combiner may fold those to
  // one.
  if (Inputs.empty() || Call.getOpcode() == G_DYN_STACKALLOC)
    return true;
  // A constant may have many other readers.
  auto Variable = find_if(
      Inputs, [&](const MachineOperand &Input) { return !C.constant(Input); });
  Register Shared =
      (Variable == Inputs.end() ? Inputs.begin() : Variable)->getReg();
  unsigned Candidates = 0;
  return any_of(
      C.MRI.use_nodbg_instructions(Shared), [&](const MachineInstr &Other) {
        return ++Candidates > MaxTwinCandidates ||
               (&Other != &Call &&
                Other.isIdenticalTo(Call, MachineInstr::IgnoreVRegDefs));
      });
}

/// Whether \p Reg is a value that no fold replaces with another.
static bool isSettled(CombineContext &C, VReg Reg) {
  const MachineInstr *Def = C.def(Reg);
  return !Def || Def->mayLoad() ||
         is_contained({COPY, G_CONSTANT, G_FCONSTANT}, Def->getOpcode());
}

static bool mayBecomeEqual(CombineContext &C, const MachineOperand &A,
                           const MachineOperand &B) {
  if (!A.isReg() || !B.isReg() || !isSettled(C, A) || !isSettled(C, B))
    return true;
  const MachineInstr *DefA = C.def(A), *DefB = C.def(B);
  return !DefA || !DefB ||
         DefA->isIdenticalTo(*DefB, MachineInstr::IgnoreVRegDefs);
}

bool burnish::mayBeTwinWithMoreFlags(CombineContext &C, VReg A, VReg B) {
  const MachineInstr *DefA = C.def(A), *DefB = C.def(B);
  if (!DefA || !DefB || DefA->getOpcode() != DefB->getOpcode() ||
      !(DefA->getFlags() & ~DefB->getFlags()))
    return false;
  // Stock may yet exchange the operands of either.
  return all_of(DefA->uses(), [&](const MachineOperand &Input) {
    return any_of(DefB->uses(), [&](const MachineOperand &Other) {
      return mayBecomeEqual(C, Input, Other);
    });
  });
}

void burnish::keepCommonFlags(CombineContext &C, VReg A, VReg B) {
  MachineInstr &Def = *C.def(A);
  C.Observer.changingInstr(Def);
  Def.setFlags(Def.getFlags() & C.def(B)->getFlags());
  C.Observer.changedInstr(Def);
}

namespace {
struct OpenBlocks : SmallVector<MachineBasicBlock *> {
  explicit OpenBlocks(MachineFunction &MF) {
    for (MachineBasicBlock &MBB : MF)
      if (MBB.succ_size() == 1 && MBB.getFirstTerminatorForward() == MBB.end())
        push_back(&MBB);
  }
};
} // namespace

bool burnish::fallsThrough(CombineContext &C) {
  return !C.analysis<OpenBlocks>().empty();
}

void burnish::endBlocksWithBranches(CombineContext &C) {
  for (OpenBlocks &Open = C.analysis<OpenBlocks>(); !Open.empty();) {
    MachineBasicBlock &MBB = *Open.pop_back_val();
    C.B.setInsertPt(MBB, MBB.end());
    C.B.buildBr(**MBB.succ_begin());
  }
}
