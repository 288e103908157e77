// The entry point, and the one place that puts Burnish's passes into the
// code generator's pipeline.

#include "Hardware/AMDGPU.h"
#include "Hardware/Fingerprint.h"
#include "Plugin/RuleControl.h"
#include "llvm-c/Core.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/PassInfo.h"
#include "llvm/PassRegistry.h"
#include "llvm/Plugins/PassPlugin.h"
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

// Only GlobalISel runs the anchors, so SelectionDAG never sees these passes.
// Passes with one anchor run in this order.
static constexpr Placement Pipeline[] = {
    {"irtranslator", "burnish-prelegalizer-combiner", false},
    {"localizer", "burnish-legalizer", false},
    {"legalizer", "burnish-merge-repair", false},
    {"amdgpu-postlegalizer-combiner", "burnish-postlegalizer-combiner", false},
    {"amdgpu-global-isel-divergence-lowering", "burnish-bank-planner", true},
    {"regbankselect", "burnish-bank-repair", true},
    {"amdgpu-regbank-combiner", "burnish-postregbank-combiner", false},
    {"instruction-select", "burnish-postselect-combiner", false},
};

static AnalysisID findPass(StringRef Name) {
  const PassInfo *Info = PassRegistry::getPassRegistry()->getPassInfo(Name);
  return Info ? Info->getTypeInfo() : nullptr;
}

static void insertPasses(TargetMachine &TM, PassManagerBase &,
                         TargetPassConfig *Config) {
  if (!TM.getTargetTriple().isAMDGCN())
    return;
  if (fingerprint(TM) != AMDGPU::Fingerprint)
    reportFatalUsageError(
        "Burnish was built against an LLVM " LLVM_VERSION_STRING
        " that numbers AMDGPU's opcodes differently from this one; rebuild "
        "Burnish against the LLVM that loads it");
  checkRuleFlags();
  for (const Placement &P : Pipeline)
    if (findPass(P.Pass) && (!P.NeedsRegBankSelect || !usesNewRegBankSelect()))
      Config->insertPass(findPass(P.After), findPass(P.Pass));
}

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  unsigned Major = 0;
  LLVMGetVersion(&Major, nullptr, nullptr);
  if (Major != LLVM_VERSION_MAJOR)
    reportFatalUsageError("Burnish needs LLVM 22, but was loaded into LLVM " +
                          Twine(Major));
  static const RegisterTargetPassConfigCallback Callback(insertPasses);
  return {LLVM_PLUGIN_API_VERSION, "Burnish", BURNISH_VERSION,
          [](PassBuilder &) {}};
}
