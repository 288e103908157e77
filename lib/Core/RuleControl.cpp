#include "Core/RuleControl.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/Threading.h"
#include "llvm/Target/TargetMachine.h"

using namespace burnish;

static cl::OptionCategory Category("Burnish options");
static cl::list<std::string>
    DisabledRules("burnish-disable-rule", cl::CommaSeparated,
                  cl::value_desc("name,..."), cl::cat(Category),
                  cl::desc("Switch these rules off, in every stage"));
static cl::list<std::string>
    OnlyRules("burnish-only-rule", cl::CommaSeparated,
              cl::value_desc("name,..."), cl::cat(Category),
              cl::desc("Switch off every optimizing rule but these"));
static cl::opt<bool> DisableOptimizations(
    "burnish-disable-optimizations", cl::cat(Category),
    cl::desc("Switch off every optimizing rule; repairs stay on"));

namespace {
struct RuleInfo {
  const char *Name;
  bool IsRepair;
};

#define GET_RuleTable_IMPL
#include "Rules.inc"
} // namespace

static const RuleInfo *findRule(StringRef Name) {
  static const auto ByName = [] {
    StringMap<const RuleInfo *> Map;
    for (const RuleInfo &Rule : RuleTable)
      Map[Rule.Name] = &Rule;
    return Map;
  }();
  return ByName.lookup(Name);
}

static void checkRuleNames(const cl::list<std::string> &Flag) {
  for (StringRef Name : Flag) {
    if (findRule(Name))
      continue;
    const RuleInfo *Nearest =
        min_element(RuleTable, [&](const RuleInfo &A, const RuleInfo &B) {
          return Name.edit_distance(A.Name) < Name.edit_distance(B.Name);
        });
    reportFatalUsageError("-" + Flag.ArgStr + ": there is no rule '" + Name +
                          "'; did you mean '" + Nearest->Name + "'?");
  }
}

void burnish::checkRuleFlags() {
  checkRuleNames(DisabledRules);
  checkRuleNames(OnlyRules);
}

bool burnish::isRepair(StringRef Rule) { return findRule(Rule)->IsRepair; }

bool burnish::usesNewRegBankSelect() {
  const auto *Flag = static_cast<const cl::opt<bool> *>(
      cl::getRegisteredOptions().lookup("new-reg-bank-select"));
  return Flag->getValue();
}

// -new-reg-bank-select rejects many instructions that rules build, and does not
// lead values out of loops through phis, which rules after it rely on.
static bool optimizes(const Function &F, const TargetMachine &TM) {
  return !DisableOptimizations && !F.hasOptNone() &&
         TM.getOptLevel() != CodeGenOptLevel::None && !usesNewRegBankSelect();
}

static bool isSwitchedOn(StringRef Name, bool Optimizing) {
  const RuleInfo *Rule = findRule(Name);
  if (!Rule)
    reportFatalInternalError("Burnish has no record for rule " + Name);
  if (is_contained(DisabledRules, Name))
    return false;
  return Rule->IsRepair ||
         (Optimizing && (OnlyRules.empty() || is_contained(OnlyRules, Name)));
}

bool burnish::isEnabled(StringRef Rule, const Function &F,
                        const TargetMachine &TM) {
  return isSwitchedOn(Rule, optimizes(F, TM));
}

RuleControl::RuleControl(MachineFunction &MF)
    : MF(MF), Optimizing(optimizes(MF.getFunction(), MF.getTarget())) {
  // -run-pass builds no pipeline, so the flags may still be unchecked.
  static once_flag Checked;
  llvm::call_once(Checked, checkRuleFlags);
}

bool RuleControl::isEnabled(StringRef Name) const {
  return isSwitchedOn(Name, Optimizing);
}

void RuleControl::report(StringRef Name, const DebugLoc &Loc,
                         const MachineBasicBlock &MBB) const {
  MachineOptimizationRemarkEmitter(MF, nullptr).emit([&] {
    return MachineOptimizationRemark("burnish", Name, Loc, &MBB)
           << "applied " << Name << " in " << MF.getName();
  });
}

bool RuleControl::fires(StringRef Name, const MachineInstr &MI) const {
  if (!isEnabled(Name))
    return false;
  report(Name, MI.getDebugLoc(), *MI.getParent());
  return true;
}
