// The entry point, and the one place that puts Burnish's passes into the
// code generator's pipeline.

#include "Hardware/AMDGPU.h"
#include "Hardware/Fingerprint.h"
#include "Legalizer/Bridge.h"
#include "Plugin/RuleControl.h"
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
struct Placement {
  StringLiteral After;
  StringLiteral Pass;
  /// Relies on what stock regbankselect produces, so it stays out of the
  /// -new-reg-bank-select pipeline.
  bool NeedsRegBankSelect;
};
} // namespace

// SelectionDAG sees no pass but the bridge: the others check for GlobalISel, or
// follow a pass that only it runs. Passes with one anchor run in this order.
static constexpr Placement Pipeline[] = {
#include "Plugin/GenericFaults.def"
#include "Plugin/MachineFaults.def"
#include "Plugin/TargetFaults.def"
    {"atomic-expand", "burnish-atomic-repair", false},
    // Promotion, and GVN after it, turn loads into the values that were stored,
    // and so complete the patterns that these repairs look for.
    {"amdgpu-promote-alloca", "burnish-index-repair", false},
    {"amdgpu-promote-alloca", "burnish-alias-repair", false},
    {"amdgpu-promote-alloca", "burnish-division-repair", false},
    {"amdgpu-promote-alloca", "burnish-select-repair", false},
    {"early-cse", "burnish-select-repair", false},
    {"amdgpu-lower-kernel-arguments", "burnish-alias-repair", false},
    {"amdgpu-lower-intrinsics", "burnish-bfloat-signature-repair", false},
    {"amdgpu-lower-intrinsics", "burnish-intrinsic-bridge", false},
    {"amdgpu-unify-divergent-exit-nodes", "burnish-irreducible-repair", false},
    {"unify-loop-exits", "burnish-bfloat-repair", false},
    {"unify-loop-exits", "burnish-insert-repair", false},
    {"unify-loop-exits", "burnish-tail-call-repair", false},
    // Last, since the others make casts.
    {"unify-loop-exits", "burnish-hoist-repair", false},
    {"structurizecfg", "burnish-reveal", false},
    {"amdgpu-rewrite-undef-for-phi", "burnish-branch-threading", false},
    {"irtranslator", "burnish-prelegalizer-combiner", false},
    {"localizer", "burnish-legalizer", false},
    {"localizer", "burnish-expansions", false},
    {"legalizer", "burnish-merge-repair", false},
    {"amdgpu-postlegalizer-combiner", "burnish-postlegalizer-combiner", false},
    {"amdgpu-global-isel-divergence-lowering", "burnish-bank-planner", true},
    {"amdgpu-global-isel-divergence-lowering", "burnish-hide-debug-values",
     true},
    {"regbankselect", "burnish-restore-debug-values", true},
    {"regbankselect", "burnish-bank-repair", true},
    {"regbankselect", "burnish-bank-verifier", true},
    {"amdgpu-regbank-combiner", "burnish-postregbank-combiner", false},
    {"instruction-select", "burnish-postselect-combiner", false},
    {"instruction-select", "burnish-prune-debug-values", true},
    {"si-load-store-opt", "burnish-sdwa-repair", false},
    {"detect-dead-lanes", "burnish-undef-repair", false},
    {"si-lower-sgpr-spills", "burnish-spill-repair", false},
};

static AnalysisID findPass(StringRef Name) {
  const PassInfo *Info = PassRegistry::getPassRegistry()->getPassInfo(Name);
  if (!Info)
    reportFatalUsageError("Burnish needs the pass " + Name +
                          ", which this LLVM does not have");
  return Info->getTypeInfo();
}

static void insertPasses(TargetMachine &TM, PassManagerBase &PM,
                         TargetPassConfig *Config) {
  PM.add(createIntrinsicCheck(TM));
  if (!TM.getTargetTriple().isAMDGCN())
    return;
  if (fingerprint(TM) != AMDGPU::Fingerprint)
    reportFatalUsageError(
        "Burnish was built against an LLVM " LLVM_VERSION_STRING
        " that numbers AMDGPU's opcodes differently from this one; rebuild "
        "Burnish against the LLVM that loads it");
  checkRuleFlags();
  // clang and lld register these anchors only when they create them.
  initializeEarlyCSELegacyPassPass(*PassRegistry::getPassRegistry());
  initializeNaryReassociateLegacyPassPass(*PassRegistry::getPassRegistry());
  initializeUnifyLoopExitsLegacyPassPass(*PassRegistry::getPassRegistry());
  initializeStructurizeCFGLegacyPassPass(*PassRegistry::getPassRegistry());
  for (const Placement &P : Pipeline)
    if (!P.NeedsRegBankSelect || !usesNewRegBankSelect())
      Config->insertPass(findPass(P.After), findPass(P.Pass));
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

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  unsigned Major = 0;
  LLVMGetVersion(&Major, nullptr, nullptr);
  if (Major != LLVM_VERSION_MAJOR)
    reportFatalUsageError("Burnish needs LLVM 22, but was loaded into LLVM " +
                          Twine(Major));
  static const RegisterTargetPassConfigCallback Callback(insertPasses);
  return {LLVM_PLUGIN_API_VERSION, "Burnish", BURNISH_VERSION,
          [](PassBuilder &) {}, beforeCodeGen};
}
