// Makes a RuleTable of the generated file that BURNISH_TABLE names. TableGen
// gives the parts of every table the same names, so each needs a namespace.

#define GET_GICOMBINER_TYPES
#include BURNISH_TABLE
#undef GET_GICOMBINER_TYPES

class MatchTable : public RuleTable, public GIMatchTableExecutor {
public:
  explicit MatchTable(CombineContext &C);

  /// Whether a pattern rooted at \p Root may include \p Inner.
  bool canMatchThrough(MachineInstr &Inner, MachineInstr &Root) const {
    if (Inner.isPreISelOpcode())
      return isObviouslySafeToFold(Inner, Root);
    return !Inner.mayLoadOrStore() && !Inner.hasUnmodeledSideEffects() &&
           !Inner.isConvergent();
  }

  void applyPattern(MachineInstr &Root,
                    ArrayRef<MachineInstrBuilder> Steps) const {
    C.applyPattern(Root, Steps);
  }

private:
  bool tryRules(MachineInstr &I) const override;

  // The generated code asks for these by name.
  CombineContext &C;
  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  MachineIRBuilder &B;
  const CombinerHelper &Helper;
  const TargetSubtargetInfo &STI;
  MatchTableRuleConfig RuleConfig;

#define GET_GICOMBINER_CLASS_MEMBERS
#include BURNISH_TABLE
#undef GET_GICOMBINER_CLASS_MEMBERS
};

#define GET_GICOMBINER_IMPL
#include BURNISH_TABLE
#undef GET_GICOMBINER_IMPL

MatchTable::MatchTable(CombineContext &C)
    : C(C), MF(C.MF), MRI(C.MRI), B(C.B), Helper(C.Helper), STI(C.ST),
#define GET_GICOMBINER_CONSTRUCTOR_INITS
#include BURNISH_TABLE
#undef GET_GICOMBINER_CONSTRUCTOR_INITS
{
  if (!RuleConfig.parseCommandLineOption())
    MF.getFunction().getContext().emitError(
        "this flag takes rule numbers; to name a rule, use "
        "-burnish-disable-rule or -burnish-only-rule");
  setupMF(MF, /*vt=*/nullptr);
  indexRoots(MatchTable::getMatchTable());
}

std::unique_ptr<RuleTable> create(CombineContext &C) {
  return std::make_unique<MatchTable>(C);
}

#undef BURNISH_TABLE
