// The entry point, and the one place that puts Burnish's passes into the
// code generator's pipeline.

#include "Plugin/Plugin.h"
#include "Core/RuleControl.h"
#include "Hardware/AMDGPU.h"
#include "Hardware/Fingerprint.h"
#include "Legalizer/Bridge.h"
#include "Plugin/FallbackWarning.h"
#include "Plugin/Keeping.h"
#include "llvm-c/Core.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/InitializePasses.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Plugins/PassPlugin.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/RegisterTargetPassConfigCallback.h"

using namespace burnish;

namespace {
/// The pipelines that have a pass.
enum PipelineKind : uint8_t {
  InEvery,
  InUnoptimized,
  /// The pass relies on what stock regbankselect produces.
  WithRegBankSelect,
  FromLLVM23
};

struct PassPlace {
  StringLiteral After;
  StringLiteral Pass;
  PipelineKind In = InEvery;
};
} // namespace

static constexpr StringLiteral PrologEpilog =
    LLVM_VERSION_MAJOR == 22 ? StringLiteral("prologepilog")
                             : StringLiteral("prolog-epilog");

// SelectionDAG sees no pass but the bridge: the others check for GlobalISel, or
// follow a pass that only it runs. Passes with one anchor run in this order.
static constexpr PassPlace Pipeline[] = {
    {"pre-isel-intrinsic-lowering", "burnish-postpone-keeping"},
    {"pre-isel-intrinsic-lowering", "burnish-strict-floats"},
    {"pre-isel-intrinsic-lowering", "burnish-input-repair"},
    {"amdgpu-printf-runtime-binding", "burnish-sample-repair"},
    {"amdgpu-printf-runtime-binding", "burnish-expert-mode-repair"},
    {"amdgpu-printf-runtime-binding", "burnish-exit-repair"},
    {"amdgpu-printf-runtime-binding", "burnish-ballot-repair"},
    {"amdgpu-printf-runtime-binding", "burnish-uniformity-repair"},
    {"amdgpu-printf-runtime-binding", "burnish-reduction-repair"},
    {"amdgpu-printf-runtime-binding", "burnish-helper-lane-repair"},
    {"amdgpu-export-kernel-runtime-handles", "burnish-resume-keeping"},
    {"amdgpu-export-kernel-runtime-handles", "burnish-input-repair"},
    {"atomic-expand", "burnish-atomic-repair"},
    // In a strict function, the passes on atomics build constrained operations.
    {"atomic-expand", "burnish-strict-floats"},
    {"atomic-expand", "burnish-kill-repair"},
    // The atomic optimizer has made its ballots and queries by now.
    {"atomic-expand", "burnish-demote-repair"},
    {"atomic-expand", "burnish-twin-repair"},
    // Promotion, and GVN after it, turn loads into the values that were stored,
    // and so complete the patterns that these repairs look for.
    {"amdgpu-promote-alloca", "burnish-fract-repair"},
    {"amdgpu-promote-alloca", "burnish-index-repair"},
    {"amdgpu-promote-alloca", "burnish-alias-repair"},
    {"amdgpu-promote-alloca", "burnish-division-repair"},
    {"amdgpu-promote-alloca", "burnish-select-repair"},
    {"separate-const-offset-from-gep", "burnish-stride-repair"},
    // GVN has joined the blocks again.
    {"nary-reassociate", "burnish-kill-repair"},
    // amdgpu-codegenprepare follows promotion at -O1, and this anchor above it.
    {"early-cse", "burnish-fract-repair"},
    {"early-cse", "burnish-division-repair"},
    {"early-cse", "burnish-select-repair"},
    {"amdgpu-lower-kernel-arguments", "burnish-fat-pointer-repair"},
    {"amdgpu-lower-kernel-arguments", "burnish-alias-repair"},
    {"amdgpu-lower-kernel-arguments", "burnish-scalar-inputs"},
    {"codegenprepare", "burnish-dead-block-repair"},
    {"codegenprepare", "burnish-neighbour-repair"},
    {"amdgpu-lower-buffer-fat-pointers", "burnish-buffer-policy-repair"},
    {"amdgpu-lower-intrinsics", "burnish-bfloat-signature-repair"},
    {"amdgpu-lower-intrinsics", "burnish-intrinsic-bridge"},
    // By now more operands have turned out to be uniform.
    {"amdgpu-late-codegenprepare", "burnish-uniformity-repair"},
    {"amdgpu-late-codegenprepare", "burnish-input-repair"},
    {"amdgpu-unify-divergent-exit-nodes", "burnish-irreducible-repair"},
    {"unify-loop-exits", "burnish-asm-constraints"},
    {"unify-loop-exits", "burnish-asm-operands"},
    {"unify-loop-exits", "burnish-rare-intrinsics"},
    {"unify-loop-exits", "burnish-rare-types"},
    {"unify-loop-exits", "burnish-bfloat-repair"},
    {"unify-loop-exits", "burnish-insert-repair"},
    {"unify-loop-exits", "burnish-tail-call-repair"},
    // Last, since the others make casts.
    {"unify-loop-exits", "burnish-hoist-repair"},
    {"structurizecfg", "burnish-reveal"},
    // Burnish's own llvm.* names are gone by now.
    {"structurizecfg", "burnish-symbols"},
    {"amdgpu-annotate-uniform", "burnish-acquire-repair"},
    {"amdgpu-rewrite-undef-for-phi", "burnish-branch-threading"},
    {"amdgpu-rewrite-undef-for-phi", "burnish-constant-branches"},
    // The rules count on a phi to stop them at the exit of a divergent loop.
    {"amdgpu-rewrite-undef-for-phi", "lcssa", FromLLVM23},

    {"irtranslator", "burnish-bfloat-undisguise"},
    {"irtranslator", "burnish-erase-types", FromLLVM23},
    {"irtranslator", "burnish-prelegalizer-combiner"},
    {"irtranslator", "burnish-early-folds"},
    {"irtranslator", "burnish-flag-repair", FromLLVM23},
    {"irtranslator", "burnish-infer-types", FromLLVM23},
    {"localizer", "burnish-erase-types", FromLLVM23},
    {"localizer", "burnish-expansions"},
    // amdgpu-prelegalizer-combiner and the expansions both make odd sizes.
    {"localizer", "burnish-legalizer"},
    {"localizer", "burnish-infer-copied-types", FromLLVM23},
    {"legalizer", "burnish-erase-types", FromLLVM23},
    {"legalizer", "burnish-merge-repair"},
    {"legalizer", "burnish-flag-repair", FromLLVM23},
    {"legalizer", "burnish-infer-types", FromLLVM23},
    {"amdgpu-postlegalizer-combiner", "burnish-erase-types", FromLLVM23},
    {"amdgpu-postlegalizer-combiner", "burnish-postlegalizer-combiner"},
    {"amdgpu-postlegalizer-combiner", "burnish-infer-copied-types", FromLLVM23},
    {"amdgpu-global-isel-divergence-lowering", "burnish-bank-planner",
     WithRegBankSelect},
    {"amdgpu-global-isel-divergence-lowering", "burnish-hide-debug-values",
     WithRegBankSelect},
    {"regbankselect", "burnish-restore-debug-values", WithRegBankSelect},
    {"regbankselect", "burnish-bank-repair", WithRegBankSelect},
    {"regbankselect", "burnish-bank-verifier", WithRegBankSelect},
    {"amdgpu-global-isel-divergence-lowering", "burnish-bank-planner",
     FromLLVM23},
    {"amdgpu-regbankselect", "burnish-hide-unmapped", FromLLVM23},
    {"amdgpu-regbanklegalize", "burnish-map-unmapped", FromLLVM23},
    {"amdgpu-regbanklegalize", "burnish-bankless-repair", FromLLVM23},
    {"amdgpu-regbanklegalize", "burnish-erase-types", FromLLVM23},
    {"amdgpu-regbanklegalize", "burnish-bank-repair", FromLLVM23},
    {"amdgpu-regbanklegalize", "burnish-infer-copied-types", FromLLVM23},
    {"amdgpu-regbank-combiner", "burnish-bankless-repair", FromLLVM23},
    {"amdgpu-regbank-combiner", "burnish-erase-types", FromLLVM23},
    {"amdgpu-regbank-combiner", "burnish-postregbank-combiner"},
    {"burnish-postregbank-combiner", "burnish-preselect-combiner"},
    {"amdgpu-regbank-combiner", "burnish-infer-copied-types", FromLLVM23},
    {"amdgpu-regbank-combiner", "burnish-resume-verifying", FromLLVM23},
    {"instruction-select", "burnish-postselect-combiner"},
    {"instruction-select", "burnish-prune-debug-values"},

    {"instruction-select", "burnish-gather-repair"},
    {"instruction-select", "burnish-convergence-repair"},
    {"instruction-select", "burnish-helper-input-repair"},
    {"instruction-select", "burnish-whole-wave-repair", InUnoptimized},
    // It has expanded the reductions.
    {"finalize-isel", "burnish-mask-read-repair"},
    {"peephole-opt", "burnish-peephole-repair"},
    {"si-fold-operands", "burnish-fold-repair"},
    {"gcn-dpp-combine", "burnish-image-merge-repair"},
    {"gcn-dpp-combine", "burnish-direct-load-repair"},
    {"si-load-store-opt", "burnish-guard-waits"},
    {"si-load-store-opt", "burnish-replay-repair"},
    {"si-load-store-opt", "burnish-sdwa-repair"},
    {"si-load-store-opt", "burnish-peephole-repair"},
    {"amdgpu-prepare-agpr-alloc", "burnish-float-pairs"},
    {"amdgpu-prepare-agpr-alloc", "burnish-accumulators"},
    {"detect-dead-lanes", "burnish-undef-repair"},
    {"detect-dead-lanes", "burnish-whole-wave-repair"},
    {"detect-dead-lanes", "burnish-immediate-repair"},
    {"detect-dead-lanes", "burnish-mask-fold-repair"},
    {"finalize-isel", "burnish-mask-fold-repair", InUnoptimized},
    {"machine-scheduler", "burnish-load-order"},
    {"machine-scheduler", "burnish-strict-class-repair"},
    {"machine-scheduler", "burnish-debug-run-repair"},
    {"twoaddressinstruction", "burnish-debug-run-repair", InUnoptimized},
    {"si-wqm", "burnish-debug-run-cleanup"},
    {"si-wqm", "burnish-else-repair"},
    {"si-wqm", "burnish-half-save-repair"},
    {"si-wqm", "burnish-saved-mask-repair"},
    {"si-wqm", "burnish-waterfall-repair"},
    {"si-wqm", "burnish-reload-repair"},
    {"si-lower-sgpr-spills", "burnish-spill-repair"},
    {"amdgpu-rewrite-agpr-copy-mfma", "burnish-reassign"},
    {"si-fix-vgpr-copies", "burnish-strict-reload-repair"},
    {PrologEpilog, "burnish-prologue-repair"},
    {PrologEpilog, "burnish-tail-merge-repair"},
    {PrologEpilog, "burnish-quad-mode"},
    {PrologEpilog, "burnish-scalar-copies"},
    {"postmisched", "burnish-late-load-order"},
    {"xray-instrumentation", "burnish-issue-order"},
    {"xray-instrumentation", "burnish-dual-issue-repair"},
    {"gcn-create-vopd", "burnish-dual-issue-cleanup"},
    {"si-memory-legalizer", "burnish-exec-saves"},
    {"si-memory-legalizer", "burnish-exec-choices"},
    {"si-memory-legalizer", "burnish-branch-mask-repair"},
    {"si-memory-legalizer", "burnish-wait-repair"},
    {"si-memory-legalizer", "burnish-write-back-repair"},
    {"si-insert-waitcnts", "burnish-shared-waits"},
    {"post-RA-hazard-rec", "burnish-hazard-repair"},
    {"amdgpu-insert-delay-alu", "burnish-delay-hints"},
};

static AnalysisID findPass(StringRef Name) {
  const PassInfo *Info = PassRegistry::getPassRegistry()->getPassInfo(Name);
  return Info ? Info->getTypeInfo() : nullptr;
}

/// The last pass before the IR translator. Clang leaves out the verifier.
static StringRef lastPassOnIR(const TargetPassConfig &Config) {
  struct Access : TargetPassConfig {
    using TargetPassConfig::DisableVerify;
  };
  return Config.*&Access::DisableVerify ? "stack-protector" : "verify";
}

static bool belongsInPipeline(const PassPlace &P, const TargetMachine &TM) {
  switch (P.In) {
  case InEvery:
    return true;
  case InUnoptimized:
    return TM.getOptLevel() == CodeGenOptLevel::None;
  case WithRegBankSelect:
    return HasRegBankSelect && !usesNewRegBankSelect();
  case FromLLVM23:
    return LLVM_VERSION_MAJOR >= 23;
  }
  llvm_unreachable("every kind returns");
}

static Error checkNumbering(const TargetMachine &TM) {
  if (fingerprint(TM) != AMDGPU::Fingerprint)
    return createStringError(
        "Burnish was built against an LLVM " LLVM_VERSION_STRING
        " that numbers AMDGPU's opcodes differently from this one; rebuild "
        "Burnish against the LLVM that loads it");
  return Error::success();
}

/// Most passes are registered only once there is a TargetPassConfig.
static Error checkLLVM(const TargetMachine &TM) {
  // clang and lld register these anchors only when they create them.
  PassRegistry &Registry = *PassRegistry::getPassRegistry();
  initializeEarlyCSELegacyPassPass(Registry);
  initializeLCSSAWrapperPassPass(Registry);
  initializeNaryReassociateLegacyPassPass(Registry);
  initializeResetMachineFunctionPass(Registry);
  initializeSeparateConstOffsetFromGEPLegacyPassPass(Registry);
  initializeStackProtectorPass(Registry);
  initializeStructurizeCFGLegacyPassPass(Registry);
  initializeUnifyLoopExitsLegacyPassPass(Registry);
  initializeVerifierLegacyPassPass(Registry);
  if (Error Fault = checkNumbering(TM))
    return Fault;
  for (const PassPlace &P : Pipeline)
    for (StringRef Name : {P.After, P.Pass})
      if (belongsInPipeline(P, TM) && !findPass(Name))
        return createStringError("Burnish needs the pass " + Name +
                                 ", which this LLVM does not have");
  return Error::success();
}

static void insertPasses(TargetMachine &TM, PassManagerBase &PM,
                         TargetPassConfig *Config) {
  if (!TM.getTargetTriple().isAMDGCN()) {
    PM.add(createIntrinsicCheck(TM));
    return;
  }
  auto Insert = [&](StringRef After, StringRef Pass) {
    Config->insertPass(findPass(After), findPass(Pass));
  };
  std::string Refusal = toString(checkLLVM(TM));
  PM.add(createFallbackWarning(TM));
  PM.add(createKeepMarker(TM, Refusal));
  PM.add(createIntrinsicCheck(TM));
  // After -start-before or -start-after, the input may be selected already.
  bool StartsWithIR =
      !StringRef(TargetPassConfig::getLimitedCodeGenPipelineReason())
           .contains("start");
  if (StartsWithIR) {
    Insert(lastPassOnIR(*Config), "burnish-set-aside");
    Insert("reset-machine-function", "burnish-take-back");
  }
  if (!Refusal.empty()) {
    Insert("stack-protector", "burnish-intrinsic-bridge");
    return;
  }
  // No pass comes before the one whose input this mends.
  if (StartsWithIR)
    PM.add(Pass::createPass(findPass("burnish-length-repair")));
  Insert(lastPassOnIR(*Config), "burnish-bfloat-disguise");
  for (const PassPlace &P : Pipeline)
    if (belongsInPipeline(P, TM))
      Insert(P.After, P.Pass);
}

/// The new pass manager's code generator never calls insertPasses.
static bool beforeCodeGen(Module &M, TargetMachine &TM, CodeGenFileType,
                          raw_pwrite_stream &) {
  const auto *Flag = static_cast<const cl::opt<bool> *>(
      cl::getRegisteredOptions().lookup("enable-new-pm"));
  if (Flag && Flag->getValue())
    lowerIntrinsicNow(M, TM);
  return /*generated the code itself=*/false;
}

static unsigned hostMajorVersion() {
  unsigned Major = 0;
  LLVMGetVersion(&Major, nullptr, nullptr);
  return Major;
}

// Loading the library is enough: a program that opens it by itself would
// otherwise get stock GlobalISel, and no word of it.
static const auto PipelineCallback =
    hostMajorVersion() == LLVM_VERSION_MAJOR
        ? std::make_unique<RegisterTargetPassConfigCallback>(insertPasses)
        : nullptr;

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  constexpr const char *Version =
      BURNISH_VERSION " for LLVM " LLVM_VERSION_STRING;
  if (!PipelineCallback) {
    errs() << "Burnish needs LLVM " << LLVM_VERSION_MAJOR
           << ", but was loaded into LLVM " << hostMajorVersion() << "\n";
    // No host accepts this version of the interface.
    return {0, "Burnish", Version, nullptr, nullptr};
  }
  return {LLVM_PLUGIN_API_VERSION, "Burnish", Version, markBeforeSplitting,
          beforeCodeGen};
}

LLVMErrorRef burnishPluginCheckLLVM(const TargetMachine *TM) {
  return wrap(checkNumbering(*TM));
}

LLVMErrorRef burnishPluginCheckFlags() { return wrap(checkFlags()); }
