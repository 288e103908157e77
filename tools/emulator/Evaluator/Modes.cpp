#include "Evaluator/Modes.h"
#include "Evaluator/Execution.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;
using namespace llvm;

bool Modes::endsStrictMode(const Value &V) {
  return is_contained({"strict.wwm", "wwm", "strict.wqm"},
                      targetIntrinsicName(V));
}

static bool hasMeaningInInactiveLanes(const Instruction &I) {
  if (isa<PHINode, AllocaInst>(I) || I.mayReadOrWriteMemory() ||
      Modes::endsStrictMode(I) || (isa<CallBase>(I) && !isa<IntrinsicInst>(I)))
    return false;
  StringRef Name = targetIntrinsicName(I);
  return none_of(std::array{"workitem.", "interp.", "lds.", "s.buffer.",
                            "image.", "ps.live", "live.mask"},
                 [&](StringRef Prefix) { return Name.starts_with(Prefix); });
}

static bool takesDerivatives(StringRef Name) {
  if (Name.starts_with("image.sample") || Name.starts_with("image.gather4"))
    return none_of(std::array{".l.", ".lz.", ".d.", ".cd."},
                   [&](StringRef Level) { return Name.contains(Level); });
  return Name == "wqm" || Name.starts_with("image.getlod");
}

/// Adds what \p Root reads, and so on, as far as \p Follows lets it.
static void markOperands(const Instruction &Root, Modes::Set &Marked,
                         function_ref<bool(const Use &)> Follows) {
  SmallVector<const Instruction *> Left = {&Root};
  while (!Left.empty())
    for (const Use &U : Left.pop_back_val()->operands())
      if (isa<Instruction>(U) && Follows(U) && Marked.insert(U).second)
        Left.push_back(cast<Instruction>(U));
}

Modes::Modes(const Function &F) {
  auto IsStrict = [](const Use &U) {
    return U.getOperandNo() ||
           targetIntrinsicName(*U.getUser()) != "set.inactive";
  };
  for (const Instruction &I : instructions(F)) {
    StringRef Name = targetIntrinsicName(I);
    if (takesDerivatives(Name)) {
      WithHelpers.insert(&I);
      markOperands(I, WithHelpers, [](const Use &) { return true; });
    }
    // The value for inactive lanes is computed in them, whoever reads it.
    if (Name == "set.inactive")
      markOperands(I, MaybeStrict, IsStrict);
    if (!endsStrictMode(I))
      continue;
    markOperands(I, MaybeStrict, IsStrict);
    markOperands(I, Name == "strict.wqm" ? ForQuads : ForWave,
                 [&](const Use &U) {
                   return IsStrict(U) &&
                          hasMeaningInInactiveLanes(*cast<Instruction>(U));
                 });
  }
}
