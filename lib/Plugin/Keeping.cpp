// Machine passes skip a function whose linkage is available_externally. So a
// kept function has that linkage from just before the IR translator until
// GlobalISel is over, and SelectionDAG then finds it not yet selected.

#include "Plugin/Keeping.h"
#include "Core/RuleControl.h"
#include "Plugin/FallbackWarning.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Analysis/LoopInfo.h"
#include "llvm/Analysis/OptimizationRemarkEmitter.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/CodeGen/StackProtector.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/GlobPattern.h"
#include "llvm/Transforms/Utils/LoopUtils.h"

using namespace burnish;

static cl::list<std::string>
    KeptNames(StringRef(KeepAttribute), cl::CommaSeparated,
              cl::value_desc("pattern,..."), cl::cat(optionCategory()),
              cl::desc("Keep the functions with these names on SelectionDAG"));

static Expected<std::vector<GlobPattern>> parseKeptNames() {
  std::vector<GlobPattern> Patterns;
  for (const std::string &Text : KeptNames) {
    Expected<GlobPattern> Pattern = GlobPattern::create(Text);
    if (!Pattern)
      return createStringError("-" + KeptNames.ArgStr + ": '" + Text +
                               "': " + toString(Pattern.takeError()));
    if (Text.empty())
      return createStringError("-" + KeptNames.ArgStr + ": a name is empty");
    Patterns.push_back(std::move(*Pattern));
  }
  return Patterns;
}

Error burnish::checkFlags() {
  if (Error Fault = checkRuleFlags())
    return Fault;
  return parseKeptNames().takeError();
}

/// The symbol, and the name in the source with and without template arguments.
static SmallVector<std::string, 4> spellingsOf(const Function &F) {
  // ThinLTO renames local functions, and clang moves an OpenCL kernel's body.
  StringRef Plain = F.getName().split(".llvm.").first;
  Plain.consume_front("__clang_ocl_kern_imp_");
  SmallVector<std::string, 4> Names{F.getName().str(), Plain.str()};
  ItaniumPartialDemangler Demangler;
  if (!Demangler.partialDemangle(Names[1].c_str()) && Demangler.isFunction()) {
    char *Source = Demangler.getFunctionName(nullptr, nullptr);
    Names.emplace_back(Source);
    Names.emplace_back(StringRef(Source).split('<').first);
    std::free(Source);
  }
  return Names;
}

static bool matchesAny(ArrayRef<GlobPattern> Patterns, const Function &F) {
  return !Patterns.empty() && any_of(spellingsOf(F), [&](StringRef Name) {
    return any_of(Patterns,
                  [&](const GlobPattern &P) { return P.match(Name); });
  });
}

/// Clang lists each __attribute__((annotate(TEXT))) as {subject, TEXT, ...}.
static void markAnnotated(Module &M) {
  GlobalVariable *List = M.getNamedGlobal("llvm.global.annotations");
  if (!List || !List->hasInitializer())
    return;
  for (Value *Row : List->getInitializer()->operand_values()) {
    auto *Entry = dyn_cast<ConstantStruct>(Row);
    StringRef Text;
    if (!Entry || Entry->getNumOperands() < 2 ||
        !getConstantStringInfo(Entry->getOperand(1), Text) ||
        !Text.starts_with_insensitive("burnish"))
      continue;
    Value *Subject = Entry->getOperand(0)->stripPointerCasts();
    if (auto *F = dyn_cast<Function>(Subject); F && Text == KeepAttribute)
      F->addFnAttr(KeepAttribute);
    else
      M.getContext().emitError("'" + demangle(Subject->getName()) +
                               "' has the annotation \"" + Text +
                               "\"; Burnish knows only \"" + KeepAttribute +
                               "\", on a function");
  }
}

/// Stands for the attribute until the code generator has inlined.
static constexpr StringLiteral PostponedKeep = "burnish-selectiondag-later";

/// Whether inlining may copy \p F into a function that is not kept. A flag can
/// make the code generator inline every function that is not noinline.
static bool mayReachGlobalISel(const Function &F) {
  SetVector<const Function *> Holders;
  Holders.insert(&F);
  for (size_t Next = 0; Next < Holders.size(); ++Next) {
    const Function *Holder = Holders[Next];
    if (!isKeptOnSelectionDAG(*Holder))
      return true;
    for (const User *U : Holder->users())
      if (const auto *Call = dyn_cast<CallBase>(U);
          Call &&
          (!Call->isNoInline() || Call->hasFnAttr(Attribute::AlwaysInline)))
        Holders.insert(Call->getFunction());
  }
  return false;
}

static void renameAttribute(Function &F, StringRef From, StringRef To) {
  F.removeFnAttr(From);
  F.addFnAttr(To);
}

namespace {
struct AnnotationMarker : PassInfoMixin<AnnotationMarker> {
  static bool isRequired() { return true; }

  PreservedAnalyses run(Module &M, ModuleAnalysisManager &) {
    if (M.getTargetTriple().isAMDGCN())
      markAnnotated(M);
    return PreservedAnalyses::all();
  }
};

/// It exists only in a pipeline that will take the function back.
class KeptLinkage : public ImmutablePass {
public:
  static inline char ID = 0;
  KeptLinkage() : ImmutablePass(ID) {}

  DenseMap<const Function *, GlobalValue::LinkageTypes> Saved;
};

class KeepMarker : public ModulePass {
public:
  static inline char ID = 0;
  KeepMarker(const TargetMachine &TM, std::string Refusal)
      : ModulePass(ID), TM(TM), Refusal(std::move(Refusal)) {}

  StringRef getPassName() const override { return "Burnish keep marker"; }

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
  }

  bool runOnModule(Module &M) override {
    std::string Fault = toString(checkFlags());
    if (Fault.empty() && TM.Options.EnableGlobalISel)
      Fault = Refusal;
    if (!Fault.empty())
      M.getContext().emitError(Fault);
    if (!getAnalysisIfAvailable<KeptLinkage>()) {
      // Whatever GlobalISel gets needs the repairs.
      for (Function &F : M)
        F.removeFnAttr(KeepAttribute);
      return true;
    }
    markAnnotated(M);
    std::vector<GlobPattern> Patterns;
    if (Fault.empty())
      Patterns = cantFail(parseKeptNames());
    for (Function &F : M)
      if (!F.isDeclaration() && (!Fault.empty() || matchesAny(Patterns, F)))
        F.addFnAttr(KeepAttribute);
    return true;
  }

private:
  const TargetMachine &TM;
  std::string Refusal;
};

/// Some repairs come before the inliner, and an inlined copy needs them.
class PostponeKeeping : public FunctionPass {
public:
  static inline char ID = 0;
  PostponeKeeping() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
  }

  bool runOnFunction(Function &F) override {
    if (!isKeptOnSelectionDAG(F) || !mayReachGlobalISel(F))
      return false;
    renameAttribute(F, KeepAttribute, PostponedKeep);
    return true;
  }
};

class ResumeKeeping : public FunctionPass {
public:
  static inline char ID = 0;
  ResumeKeeping() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
  }

  bool runOnFunction(Function &F) override {
    if (!F.hasFnAttribute(PostponedKeep))
      return false;
    renameAttribute(F, PostponedKeep, KeepAttribute);
    return true;
  }
};

class SetAside : public FunctionPass {
public:
  static inline char ID = 0;
  SetAside() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addUsedIfAvailable<StackProtector>();
    AU.setPreservesAll();
  }

  bool runOnFunction(Function &F) override {
    auto *Linkage = getAnalysisIfAvailable<KeptLinkage>();
    // A verifier also runs, and this pass with it, long before the translator.
    if (!isKeptOnSelectionDAG(F) || !Linkage ||
        !getAnalysisIfAvailable<StackProtector>())
      return false;
    OptimizationRemarkEmitter(&F, nullptr).emit([&] {
      return OptimizationRemark("burnish", "kept", &F)
             << "kept " << F.getName() << " on SelectionDAG";
    });
    // The command and the Triton package ask. A flag would fail with an older
    // plugin, and remarks would spoil the measure of compile time.
    if (getenv("BURNISH_WARN_KEPT"))
      warnOfFallback(F, "it is kept there by " + KeepAttribute.str());
    // SelectionDAG needs LCSSA for the values that leave a divergent loop, and
    // that pipeline may leave it out.
    if (usesNewRegBankSelect()) {
      DominatorTree Dominators(F);
      LoopInfo Loops(Dominators);
      for (Loop *Outermost : Loops)
        formLCSSARecursively(*Outermost, Dominators, &Loops, nullptr);
    }
    Linkage->Saved[&F] = F.getLinkage();
    F.setLinkage(GlobalValue::AvailableExternallyLinkage);
    return true;
  }
};

class TakeBack : public FunctionPass {
public:
  static inline char ID = 0;
  TakeBack() : FunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.addRequired<KeptLinkage>();
    AU.setPreservesAll();
  }

  /// Under -global-isel-abort=1 LLVM leaves SelectionDAG out. This is called as
  /// the pipeline has grown to the place where it belongs.
  void assignPassManager(PMStack &Stack, PassManagerType Kind) override {
    FunctionPass::assignPassManager(Stack, Kind);
    auto *Config = getAnalysisIfAvailable<TargetPassConfig>();
    if (Config && Config->isGlobalISelAbortEnabled())
      Config->addInstSelector();
  }

  bool runOnFunction(Function &F) override {
    auto &Saved = getAnalysis<KeptLinkage>().Saved;
    auto Entry = Saved.find(&F);
    if (Entry == Saved.end())
      return false;
    F.setLinkage(Entry->second);
    Saved.erase(Entry);
    return true;
  }
};
} // namespace

static const RegisterPass<KeptLinkage>
    RegisterKeptLinkage("burnish-kept-linkage", "Burnish kept linkage",
                        /*CFGOnly=*/false, /*is_analysis=*/true);
static const RegisterPass<PostponeKeeping>
    RegisterPostponeKeeping("burnish-postpone-keeping",
                            "Burnish postpone keeping");
static const RegisterPass<ResumeKeeping>
    RegisterResumeKeeping("burnish-resume-keeping", "Burnish resume keeping");
static const RegisterPass<SetAside>
    RegisterSetAside("burnish-set-aside", "Burnish set kept functions aside");
static const RegisterPass<TakeBack>
    RegisterTakeBack("burnish-take-back", "Burnish take kept functions back");

void burnish::markBeforeSplitting(PassBuilder &Builder) {
  Builder.registerFullLinkTimeOptimizationLastEPCallback(
      [](ModulePassManager &Passes, OptimizationLevel) {
        Passes.addPass(AnnotationMarker());
      });
}

Pass *burnish::createKeepMarker(const TargetMachine &TM, std::string Refusal) {
  return new KeepMarker(TM, std::move(Refusal));
}
