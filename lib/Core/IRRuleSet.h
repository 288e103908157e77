// The base of the passes that apply several rules on IR in one sweep.

#ifndef BURNISH_CORE_IRRULESET_H
#define BURNISH_CORE_IRRULESET_H

#include "Hardware/AMDGPU.h"
#include "llvm/Analysis/SimplifyQuery.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/PatternMatch.h"
#include "llvm/Pass.h"

namespace burnish {

struct IRContext {
  const TargetSubtargetInfo &Target;
  /// Knows of dominators and assumptions only if the pass requires them.
  SimplifyQuery Query;
};

struct IRRule {
  /// That of a NamedRewrite record in td/.
  StringLiteral Name;
  bool (*Matches)(Instruction &, const IRContext &);
  /// Builds before the instruction, where the rules are then tried again, and
  /// may erase no other.
  void (*Apply)(Instruction &, const IRContext &);
};

/// Visits definitions before their uses, keeps the control flow, and leaves
/// alone the code that is meant for SelectionDAG.
class IRRuleSet : public FunctionPass {
public:
  void getAnalysisUsage(AnalysisUsage &AU) const override;
  bool runOnFunction(Function &F) final;

protected:
  IRRuleSet(char &ID, ArrayRef<IRRule> Rules)
      : FunctionPass(ID), Rules(Rules) {}

private:
  ArrayRef<IRRule> Rules;
};

/// The pass that needs nothing but its \p Table.
template <const auto &Table> struct IRRulesPass : IRRuleSet {
  static inline char ID = 0;
  IRRulesPass() : IRRuleSet(ID, Table) {}
};

void replaceAndErase(Instruction &I, Value *With);

/// A vector of type \p Ty whose elements \p Build makes from those of \p
/// Inputs. Scalars are passed to it as they are.
Value *buildByLane(IRBuilderBase &B, Type *Ty, ArrayRef<Value *> Inputs,
                   function_ref<Value *(ArrayRef<Value *>)> Build);

} // namespace burnish

#endif
