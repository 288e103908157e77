#include "Core/RuleControl.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Target/TargetMachine.h"
#include <atomic>

using namespace burnish;

cl::OptionCategory &burnish::optionCategory() {
  static cl::OptionCategory Category("Burnish options");
  return Category;
}

static cl::list<std::string>
    DisabledRules("burnish-disable-rule", cl::CommaSeparated,
                  cl::value_desc("name,..."), cl::cat(optionCategory()),
                  cl::desc("Switch these rules off, in every stage"));
static cl::list<std::string>
    OnlyRules("burnish-only-rule", cl::CommaSeparated,
              cl::value_desc("name,..."), cl::cat(optionCategory()),
              cl::desc("Switch off every optimizing rule but these"));
static cl::opt<bool> DisableOptimizations(
    "burnish-disable-optimizations", cl::cat(optionCategory()),
    cl::desc("Switch off every optimizing rule; repairs stay on"));

namespace {
struct RuleRow {
  TableString Name, Switches;
  bool IsRepair;
};

struct RegBankSelectRule {
  TableString Name;
};

struct VersionRow {
  TableString Name;
  int Major;
};

#define GET_VersionTable_IMPL
#define GET_RuleTable_IMPL
#define GET_RegBankSelectRuleTable_IMPL
#include "Rules.inc"

struct RuleInfo {
  StringRef Name, Switches;
  bool IsRepair;
  bool IsForThisLLVM = true;
};
} // namespace

static const StringMap<RuleInfo> &allRules() {
  static const auto ByName = [] {
    StringMap<RuleInfo> Map(std::size(RuleTable));
    for (const RuleRow &Row : RuleTable) {
      StringRef Name = BURNISH_TABLE_TEXT(RuleTable, Row.Name);
      Map[Name] = {Name, BURNISH_TABLE_TEXT(RuleTable, Row.Switches),
                   Row.IsRepair};
    }
    for (const VersionRow &Row : VersionTable)
      Map[BURNISH_TABLE_TEXT(VersionTable, Row.Name)].IsForThisLLVM =
          Row.Major == LLVM_VERSION_MAJOR;
    return Map;
  }();
  return ByName;
}

static const RuleInfo *findRule(StringRef Name) {
  auto Found = allRules().find(Name);
  return Found == allRules().end() ? nullptr : &Found->second;
}

static bool namesRule(const cl::list<std::string> &Flag, StringRef Rule) {
  return any_of(Flag, [&](StringRef Name) {
    const RuleInfo *Named = findRule(Name);
    return Named && Rule == Named->Switches;
  });
}

static Error checkRuleNames(const cl::list<std::string> &Flag) {
  for (StringRef Name : Flag) {
    if (findRule(Name))
      continue;
    StringRef Nearest =
        *min_element(allRules().keys(), [&](StringRef A, StringRef B) {
          return std::pair(Name.edit_distance(A), A) <
                 std::pair(Name.edit_distance(B), B);
        });
    return createStringError("-" + Flag.ArgStr + ": there is no rule '" + Name +
                             "'; did you mean '" + Nearest + "'?");
  }
  return Error::success();
}

static std::atomic<bool> HasCheckedFlags;

Error burnish::checkRuleFlags() {
  HasCheckedFlags = true;
  return joinErrors(checkRuleNames(DisabledRules), checkRuleNames(OnlyRules));
}

bool burnish::isRepair(StringRef Rule) { return findRule(Rule)->IsRepair; }

bool burnish::usesNewRegBankSelect() {
  static const auto *Flag = static_cast<const cl::opt<bool> *>(
      cl::getRegisteredOptions().lookup("new-reg-bank-select"));
  return Flag && Flag->getValue();
}

static bool optimizes(const Function &F, const TargetMachine &TM) {
  return !DisableOptimizations && !F.hasOptNone() &&
         TM.getOptLevel() != CodeGenOptLevel::None &&
         !isUnknownGPU(*TM.getSubtargetImpl(F));
}

static bool needsRegBankSelect(StringRef Name) {
  return any_of(RegBankSelectRuleTable, [&](const RegBankSelectRule &Rule) {
    return Name == BURNISH_TABLE_TEXT(RegBankSelectRuleTable, Rule.Name);
  });
}

static bool isSwitchedOn(StringRef Name, const Function &F, bool Optimizing) {
  const RuleInfo *Rule = findRule(Name);
  if (!Rule) {
    F.getContext().emitError("Burnish has no record for rule " + Name);
    return false;
  }
  if (!Rule->IsForThisLLVM || namesRule(DisabledRules, Name) ||
      (usesNewRegBankSelect() && needsRegBankSelect(Name)))
    return false;
  return Rule->IsRepair ||
         (Optimizing && (OnlyRules.empty() || namesRule(OnlyRules, Name)));
}

bool burnish::isEnabled(StringRef Rule, const Function &F,
                        const TargetMachine &TM) {
  return !isKeptOnSelectionDAG(F) && isSwitchedOn(Rule, F, optimizes(F, TM));
}

RuleControl::RuleControl(MachineFunction &MF)
    : MF(MF), Optimizing(optimizes(MF.getFunction(), MF.getTarget())) {
  // -run-pass builds no pipeline, so the flags may still be unchecked.
  if (!HasCheckedFlags)
    if (Error Fault = checkRuleFlags())
      MF.getFunction().getContext().emitError(toString(std::move(Fault)));
}

bool RuleControl::isEnabled(StringRef Name) const {
  return isSwitchedOn(Name, MF.getFunction(), Optimizing);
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
