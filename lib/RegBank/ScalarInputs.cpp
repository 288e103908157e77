// The pass of td/RegBank/ScalarInputs.td. It runs after the last GVN, and
// before amdgpu-annotate-uniform adds marks of its own.

#include "Core/IRRulePass.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/CFG.h"
#include "llvm/Analysis/CycleAnalysis.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/Analysis/UniformityAnalysis.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PassInstrumentation.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Transforms/Utils/Local.h"

using namespace burnish;

/// The most instructions that are repeated for one value.
static constexpr unsigned MaxRepeatedSteps = 8;

namespace {
/// The analyses of a function, each run when it is first asked.
class LaneFacts {
public:
  LaneFacts(Function &F, const TargetMachine &TM) : F(F) {
    Analyses.registerPass([] { return PassInstrumentationAnalysis(); });
    Analyses.registerPass([&] { return TM.getTargetIRAnalysis(); });
    Analyses.registerPass([] { return DominatorTreeAnalysis(); });
    Analyses.registerPass([] { return CycleAnalysis(); });
    Analyses.registerPass([] { return UniformityInfoAnalysis(); });
  }

  /// A value made after the first question counts as uniform.
  bool isDivergent(const Value *V) {
    return isDivergentAtDef(Analyses.getResult<UniformityInfoAnalysis>(F), V);
  }
  const DominatorTree &dominators() {
    return Analyses.getResult<DominatorTreeAnalysis>(F);
  }
  /// Whether \p Reader is outside a loop in which \p V is computed.
  bool leavesLoop(const Value *V, const BasicBlock *Reader) {
    const auto *Def = dyn_cast<Instruction>(V);
    const Cycle *Loop =
        Def ? Analyses.getResult<CycleAnalysis>(F).getCycle(Def->getParent())
            : nullptr;
    return Loop && !Loop->contains(Reader);
  }
  void forget() { Analyses.clear(); }

private:
  Function &F;
  FunctionAnalysisManager Analyses;
};

class ScalarInputs : public FunctionPass {
public:
  static inline char ID = 0;
  ScalarInputs() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<TargetPassConfig>();
    AU.setPreservesCFG();
  }

  bool runOnFunction(Function &F) override;
};

/// Instructions that were replaced. They stay until the analyses are dropped.
using Replaced = SmallVector<WeakTrackingVH>;
} // namespace

/// Whether \p I gives the same result again later, on the scalar unit.
static bool canRepeat(const Instruction &I) {
  if (const auto *Load = dyn_cast<LoadInst>(&I))
    return Load->isSimple() &&
           AMDGPU::isConstantAddressSpace(Load->getPointerAddressSpace());
  if (const auto *Call = dyn_cast<IntrinsicInst>(&I))
    return Call->getIntrinsicID() == Intrinsic::amdgcn_make_buffer_rsrc;
  if (isa<BinaryOperator>(I))
    return I.getType()->isIntegerTy() && !I.isIntDivRem();
  return isa<GetElementPtrInst, BitCastInst, IntToPtrInst, PtrToIntInst,
             ZExtInst, SExtInst, TruncInst, InsertElementInst,
             ExtractElementInst, ShuffleVectorInst>(I);
}

namespace {
/// The expression that all the inputs of a phi compute.
struct CommonExpression {
  bool match(ArrayRef<Value *> Twins);

  /// Those of the first input, each after its operands.
  SmallVector<Instruction *> Steps;
  SmallVector<Value *> Leaves;
  unsigned Seen = 0;
};
} // namespace

bool CommonExpression::match(ArrayRef<Value *> Twins) {
  if (all_equal(Twins)) {
    Leaves.push_back(Twins.front());
    return true;
  }
  auto *First = dyn_cast<Instruction>(Twins.front());
  if (!First || ++Seen > MaxRepeatedSteps || !canRepeat(*First) ||
      !all_of(Twins, [&](const Value *Twin) {
        const auto *I = dyn_cast<Instruction>(Twin);
        return I && I->isSameOperationAs(First);
      }))
    return false;
  for (const Use &Operand : First->operands()) {
    SmallVector<Value *> Inputs;
    for (Value *Twin : Twins)
      Inputs.push_back(cast<User>(Twin)->getOperand(Operand.getOperandNo()));
    if (!match(Inputs))
      return false;
  }
  Steps.push_back(First);
  return true;
}

/// What one path knows of a step may not hold on the others.
static Instruction *repeatBefore(const Instruction &Step,
                                 BasicBlock::iterator Place) {
  Instruction *Copy = Step.clone();
  Copy->insertBefore(Place);
  Copy->dropPoisonGeneratingAnnotations();
  Copy->dropUBImplyingAttrsAndUnknownMetadata(LLVMContext::MD_invariant_load);
  Copy->setDebugLoc(Place->getDebugLoc());
  return Copy;
}

static void repeatEqualInputs(Function &F, LaneFacts &Facts, Replaced &Old) {
  for (BasicBlock *Join : ReversePostOrderTraversal<Function *>(&F))
    for (PHINode &Phi : Join->phis()) {
      CommonExpression Common;
      auto IsUniformHere = [&](const Value *Leaf) {
        const auto *Def = dyn_cast<Instruction>(Leaf);
        return !Facts.isDivergent(Leaf) && !Facts.leavesLoop(Leaf, Join) &&
               (!Def ||
                Facts.dominators().properlyDominates(Def->getParent(), Join));
      };
      if (Phi.getNumIncomingValues() < 2 ||
          !Common.match(to_vector(Phi.operand_values())) ||
          Common.Steps.empty() || !Facts.isDivergent(&Phi) ||
          !all_of(Common.Leaves, IsUniformHere))
        continue;
      reportRule("equal_inputs_phi_to_value", Phi);
      BasicBlock::iterator Place = Join->getFirstInsertionPt();
      SmallDenseMap<Value *, Value *, 8> Copies;
      for (Instruction *Step : Common.Steps) {
        Instruction *Copy = repeatBefore(*Step, Place);
        for (Use &Operand : Copy->operands())
          if (Value *Input = Copies.lookup(Operand))
            Operand = Input;
        Copies[Step] = Copy;
      }
      Phi.replaceAllUsesWith(Copies[Common.Steps.back()]);
      Old.emplace_back(&Phi);
    }
}

/// The branches whose first edge is taken only where \p Condition holds.
static void findGuards(Value &Condition, SmallVectorImpl<CondBrInst *> &Guards,
                       unsigned Depth = 0) {
  using namespace PatternMatch;
  for (User *Reader : Condition.users())
    if (auto *Branch = dyn_cast<CondBrInst>(Reader))
      Guards.push_back(Branch);
    else if (Depth < MaxRepeatedSteps && match(Reader, m_LogicalAnd()))
      findGuards(*Reader, Guards, Depth + 1);
}

/// Such a call may also read lanes in which a compare has failed.
static bool mayReadOtherLanes(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  return Call && Call->isConvergent() &&
         Call->getIntrinsicID() != Intrinsic::amdgcn_readfirstlane;
}

namespace {
/// Where a compare has found a vector value equal to a scalar.
struct EqualRegion {
  bool contains(const Use &Reader) const {
    const auto *User = cast<Instruction>(Reader.getUser());
    return !isa<PHINode>(User) && !mayReadOtherLanes(*User) &&
           Facts.dominators().isReachableFromEntry(User->getParent()) &&
           Facts.dominators().dominates(Edge, Reader) &&
           !Facts.leavesLoop(Scalar, User->getParent());
  }
  void replace(Value &Vector, SmallVectorImpl<const Use *> &Steps);

  BasicBlockEdge Edge;
  Value *Scalar;
  LaneFacts &Facts;
  Replaced &Old;
};
} // namespace

/// \p Steps lead from the compared value to \p Vector. Other passes have taken
/// them out of the loop, so those of an address are repeated.
void EqualRegion::replace(Value &Vector, SmallVectorImpl<const Use *> &Steps) {
  auto IsDivergent = [&](const Value *V) { return Facts.isDivergent(V); };
  for (Use *Reader : to_vector(make_pointer_range(Vector.uses()))) {
    auto *User = cast<Instruction>(Reader->getUser());
    if (!contains(*Reader)) {
      if (Steps.size() == MaxRepeatedSteps || isa<LoadInst>(User) ||
          !canRepeat(*User) ||
          count_if(User->operand_values(), IsDivergent) != 1)
        continue;
      Steps.push_back(Reader);
      replace(*User, Steps);
      Steps.pop_back();
    } else if (Steps.empty() || Vector.getType()->isPointerTy()) {
      reportRule("compared_value_to_read_lane", *User);
      Value *Input = Scalar;
      for (const Use *Step : Steps) {
        Instruction *Copy = repeatBefore(*cast<Instruction>(Step->getUser()),
                                         User->getIterator());
        Copy->setOperand(Step->getOperandNo(), Input);
        Input = Copy;
      }
      Reader->set(Input);
      Old.emplace_back(&Vector);
    }
  }
}

static void useComparedLanes(Function &F, LaneFacts &Facts, Replaced &Old) {
  using namespace PatternMatch;
  for (Instruction &Compare : instructions(F)) {
    Value *Vector = nullptr, *Scalar = nullptr;
    if (!match(&Compare,
               m_c_SpecificICmp(
                   ICmpInst::ICMP_EQ, m_Value(Vector),
                   m_CombineAnd(m_Intrinsic<Intrinsic::amdgcn_readfirstlane>(),
                                m_Value(Scalar)))) ||
        !Vector->getType()->isIntegerTy() || !Facts.isDivergent(Vector))
      continue;
    SmallVector<CondBrInst *> Guards;
    findGuards(Compare, Guards);
    for (CondBrInst *Guard : Guards) {
      BasicBlockEdge Edge(Guard->getParent(), Guard->getSuccessor(0));
      SmallVector<const Use *> Steps;
      if (Guard->getSuccessor(0) != Guard->getSuccessor(1))
        EqualRegion{Edge, Scalar, Facts, Old}.replace(*Vector, Steps);
    }
  }
}

/// Code that has moved to another block may have left the lanes of its mark.
static bool hasMarkedAddress(const LoadInst &Load) {
  const auto *Address = dyn_cast<Instruction>(Load.getPointerOperand());
  return Address && Address->getParent() == Load.getParent() &&
         Address->hasMetadata("amdgpu.uniform") && canRepeat(Load) &&
         Load.getAlign() >= 4 &&
         Load.getDataLayout().getTypeStoreSize(Load.getType()) >= 4;
}

/// Whether the first lane that is on at \p Load may be none that runs it: some
/// calls turn other lanes on, and some may leave none on.
static bool mayLackLane(const LoadInst &Load,
                        ArrayRef<const IntrinsicInst *> Switches) {
  return any_of(Switches, [&](const IntrinsicInst *Call) {
    if (!is_contained({Intrinsic::amdgcn_kill, Intrinsic::amdgcn_wqm_demote},
                      Call->getIntrinsicID()))
      return true;
    // With all lanes together, a kill of the last pixel ends the wave.
    bool EndsWave =
        Call->getParent()->isEntryBlock() &&
        Call->getFunction()->getCallingConv() == CallingConv::AMDGPU_PS;
    return !EndsWave && isPotentiallyReachable(Call, &Load);
  });
}

static bool switchesLanes(const IntrinsicInst &Call) {
  using namespace Intrinsic;
  return is_contained({amdgcn_kill, amdgcn_wqm_demote, amdgcn_wwm,
                       amdgcn_strict_wwm, amdgcn_strict_wqm,
                       amdgcn_set_inactive, amdgcn_set_inactive_chain_arg,
                       amdgcn_init_whole_wave, amdgcn_init_exec_from_input},
                      Call.getIntrinsicID());
}

/// The steps from the address of \p Load back to the value that is cheapest to
/// read: each is the one divergent operand of the instruction before.
static SmallVector<Use *> findDivergentSteps(LoadInst &Load, LaneFacts &Facts) {
  SmallVector<Use *> Steps = {&Load.getOperandUse(0)};
  size_t Readable = 1;
  auto IsDivergent = [&](const Use &U) { return Facts.isDivergent(U.get()); };
  while (Steps.size() < MaxRepeatedSteps) {
    auto *I = dyn_cast<Instruction>(Steps.back()->get());
    if (!I || isa<LoadInst>(I) || !canRepeat(*I) ||
        count_if(I->operands(), IsDivergent) != 1)
      break;
    Steps.push_back(find_if(I->operands(), IsDivergent));
    if (Steps.back()->get()->getType()->isIntegerTy(32))
      Readable = Steps.size();
  }
  Steps.truncate(Readable);
  return Steps;
}

/// Lanes that leave a loop at different times differ in what was uniform in it.
static bool comesFromLoop(const Value *V, const BasicBlock *Reader,
                          LaneFacts &Facts) {
  auto Leaves = [&](const Value *X) { return Facts.leavesLoop(X, Reader); };
  const auto *I = dyn_cast<Instruction>(V);
  return Leaves(V) || (I && any_of(I->operand_values(), Leaves));
}

static void readMarkedAddresses(Function &F, LaneFacts &Facts, Replaced &Old) {
  SmallVector<std::pair<LoadInst *, /*SwitchesBefore=*/size_t>> Loads;
  SmallVector<const IntrinsicInst *> Switches;
  for (Instruction &I : instructions(F))
    if (auto *Load = dyn_cast<LoadInst>(&I); Load && hasMarkedAddress(*Load))
      Loads.emplace_back(Load, Switches.size());
    else if (auto *Call = dyn_cast<IntrinsicInst>(&I);
             Call && switchesLanes(*Call))
      Switches.push_back(Call);

  // The loads of one block share what they can, until a kill may have taken
  // the lane that was read.
  DenseMap<std::tuple<Value *, BasicBlock *, size_t>, Value *> Scalars;
  for (auto [Load, SwitchesBefore] : Loads) {
    BasicBlock *Block = Load->getParent();
    if (!Facts.isDivergent(Load->getPointerOperand()) ||
        mayLackLane(*Load, Switches))
      continue;
    SmallVector<Use *> Steps = findDivergentSteps(*Load, Facts);
    if (any_of(Steps, [&](const Use *Step) {
          return comesFromLoop(Step->get(), Block, Facts);
        }))
      continue;
    reportRule("marked_address_to_first_lane", *Load);
    Value *Scalar = nullptr;
    const Use *Input = nullptr;
    for (const Use *Step : reverse(Steps)) {
      Value *Vector = Step->get();
      Value *&Shared = Scalars[{Vector, Block, SwitchesBefore}];
      if (!Shared && Input) {
        Instruction *Copy = cast<Instruction>(Vector)->clone();
        Copy->insertBefore(Load->getIterator());
        Copy->setOperand(Input->getOperandNo(), Scalar);
        Shared = Copy;
      } else if (!Shared) {
        Shared = IRBuilder<>(Load).CreateIntrinsic(
            Vector->getType(), Intrinsic::amdgcn_readfirstlane, {Vector});
      }
      Scalar = Shared;
      Input = Step;
    }
    Old.emplace_back(Load->getPointerOperand());
    Load->setOperand(0, Scalar);
  }
}

bool ScalarInputs::runOnFunction(Function &F) {
  auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  LaneFacts Facts(F, TM);
  bool Changed = false;
  auto Apply = [&](StringRef Rule, auto Rewrite) {
    Replaced Old;
    if (appliesOnIR(Rule, F, TM))
      Rewrite(F, Facts, Old);
    if (Old.empty())
      return;
    Changed = true;
    Facts.forget();
    RecursivelyDeleteTriviallyDeadInstructionsPermissive(Old);
  };
  Apply("equal_inputs_phi_to_value", repeatEqualInputs);
  Apply("compared_value_to_read_lane", useComparedLanes);
  Apply("marked_address_to_first_lane", readMarkedAddresses);
  return Changed;
}

static const RegisterPass<ScalarInputs>
    RegisterScalarInputs("burnish-scalar-inputs", "Burnish scalar inputs");
