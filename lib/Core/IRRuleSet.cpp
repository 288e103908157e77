#include "Core/IRRuleSet.h"
#include "Core/IRRulePass.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/AssumptionCache.h"
#include "llvm/IR/Dominators.h"

using namespace burnish;

void IRRuleSet::getAnalysisUsage(AnalysisUsage &AU) const {
  AU.addRequired<TargetPassConfig>();
  AU.setPreservesCFG();
}

static bool applyFirstMatch(ArrayRef<IRRule> Rules, Instruction &I,
                            const IRContext &C, const TargetMachine &TM) {
  const Function &F = *I.getFunction();
  for (const IRRule &Rule : Rules) {
    if (!Rule.Matches(I, C) || !appliesOnIR(Rule.Name, F, TM))
      continue;
    reportRule(Rule.Name, I);
    Rule.Apply(I, C);
    return true;
  }
  return false;
}

static bool sweepWithRules(ArrayRef<IRRule> Rules, Function &F, IRContext &C,
                           const TargetMachine &TM) {
  bool Changed = false;
  for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F)) {
    Instruction *Done = nullptr;
    while (Instruction *I = Done ? Done->getNextNode() : &Block->front()) {
      C.Query.CxtI = I;
      if (applyFirstMatch(Rules, *I, C, TM))
        Changed = true;
      else
        Done = I;
    }
  }
  return Changed;
}

bool IRRuleSet::runOnFunction(Function &F) {
  auto &TM = getAnalysis<TargetPassConfig>().getTM<TargetMachine>();
  IRContext C{*TM.getSubtargetImpl(F), F.getDataLayout()};
  if (auto *Dominators = getAnalysisIfAvailable<DominatorTreeWrapperPass>())
    C.Query.DT = &Dominators->getDomTree();
  if (auto *Assumptions = getAnalysisIfAvailable<AssumptionCacheTracker>())
    C.Query.AC = &Assumptions->getAssumptionCache(F);

  // In a loop, one rewrite can complete a match that the sweep has passed.
  bool Changed = false;
  while (sweepWithRules(Rules, F, C, TM))
    Changed = true;
  return Changed;
}

void burnish::replaceAndErase(Instruction &I, Value *With) {
  I.replaceAllUsesWith(With);
  I.eraseFromParent();
}

Value *burnish::buildByLane(IRBuilderBase &B, Type *Ty,
                            ArrayRef<Value *> Inputs,
                            function_ref<Value *(ArrayRef<Value *>)> Build) {
  auto *Vector = dyn_cast<FixedVectorType>(Ty);
  if (!Vector)
    return Build(Inputs);
  Value *Result = PoisonValue::get(Ty);
  for (unsigned Lane = 0; Lane < Vector->getNumElements(); ++Lane) {
    SmallVector<Value *, 2> Elements;
    for (Value *Input : Inputs)
      Elements.push_back(B.CreateExtractElement(Input, Lane));
    Result = B.CreateInsertElement(Result, Build(Elements), Lane);
  }
  return Result;
}
