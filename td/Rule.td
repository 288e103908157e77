// The kinds of rule. A record's name is also that of its switch, its remark,
// its tests and its proof.

include "llvm/TableGen/SearchableTable.td"
include "llvm/Target/GlobalISel/Combine.td"
include "Forms.td"

// Anything that can be switched off and reports when it fires. Legalizer rules
// and whole-function analyses use this class directly.
class NamedRewrite<string identity, bit isRepair = false> {
  string Name = NAME;
  // What it does, in one line.
  string Identity = identity;
  // A repair also runs at -O0 and when optimizing rules are off.
  bit IsRepair = isRepair;
  // Why `burnish prove` cannot cover it. Such a rule needs an execution test.
  string Unproved = "";
}

class Variant<dag operands, dag matcher, dag applier, list<Predicate> needs>
    : GICombineRule<operands, matcher, applier> {
  let Predicates = needs;
}

// An optimizing rule: one GICombineRule for each form that its pattern allows.
// The condition added here is the one hook for switches and remarks.
class Rule<string identity, dag operands, dag matcher, dag applier>
    : NamedRewrite<identity>, GICombine {
  list<Predicate> Predicates = [];
  defvar admit = !dag(match, ["return C.admit(\"" # NAME # "\");"], ?);
  let Rules = !foreach(form, Expand<matcher>.Forms,
    Variant<operands, !con(form, admit), applier, Predicates>);
}

// A rule that keeps stock from miscompiling or failing.
let IsRepair = true in
class Repair<string identity, dag operands, dag matcher, dag applier>
    : Rule<identity, operands, matcher, applier>;

// A rule whose truth rests on the accuracy of a float approximation.
class FloatRule<string identity, dag operands, dag matcher, dag applier>
    : Rule<identity, operands, matcher, applier> {
  let Unproved = "Z3 does not finish on a chain of rounded steps";
}

// One of LLVM's own rules, run in a stage where stock does not run it.
class Reuse<string identity, GICombineRule rule>
    : Rule<identity, rule.Defs, rule.Action0, rule.Action1>;

def RuleTable : GenericTable {
  let FilterClass = "NamedRewrite";
  let CppTypeName = "RuleInfo";
  let Fields = ["Name", "IsRepair"];
}

class StageCombiner<string stage, list<GICombine> rules>
    : GICombiner<"StageCombiner", rules> {
  string Stage = stage;
  let CombineAllMethodName = "tryRules";
}
