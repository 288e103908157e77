// The kinds of rule. A record's name is also that of its switch, its remark,
// its tests and its proof.

include "llvm/TableGen/SearchableTable.td"
include "llvm/Target/GlobalISel/Combine.td"
include "Core/Forms.td"
include "Core/Results.td"

// A name that the flags take.
class RuleName {
  string Name = NAME;
  // The rule that it switches.
  string Switches = NAME;
  bit IsRepair = false;
}

// The name of a released rule whose work another now does.
class Alias<RuleName target> : RuleName {
  let Switches = target.Name;
}

// The name of a released rule that is no longer needed. It switches nothing.
class Retired<string why> : RuleName {
  string Why = why;
}

// Anything that can be switched off and reports when it fires. Legalizer rules
// and whole-function rewrites use this class and the Named ones below.
class NamedRewrite<string identity> : RuleName {
  // What it does, in one line.
  string Identity = identity;
  string Kind = "optimization";
  // A rule of any other kind also runs at -O0 and when optimizations are off.
  let IsRepair = !ne(Kind, "optimization");
  // Why `burnish prove` cannot cover it. Such a rule needs an execution test.
  string Unproved = "";
  // For that same reason the prover tells its two sides apart.
  bit DiffersInModel = false;
}

// The function or combine of LLVM 22 that is at fault, and the numbers of the
// pull requests to llvm-project that mend it.
class Avoids<string culprit, list<int> fixes = []> {
  string Culprit = culprit;
  list<int> Fixes = fixes;
}

class Variant<dag operands, dag matcher, dag applier, list<Predicate> needs>
    : GICombineRule<operands, matcher, applier> {
  let Predicates = needs;
}

// An optimization: one GICombineRule for each form that its pattern allows.
// The condition added here is the one hook for switches and remarks.
class Rule<string identity, dag operands, dag matcher, dag applier>
    : NamedRewrite<identity>, GICombine {
  list<Predicate> Predicates = [];
  defvar admit = !dag(match, ["return C.admit(\"" # NAME # "\");"], ?);
  defvar forms = Expand<matcher>.Forms;
  defvar stated =
    !if(!empty(applier), true, !initialized(!getdagarg<dag>(applier, 0)));
  // Whether the result is a pattern, and not C++.
  bit StatesResult = stated;
  let Rules = !if(stated,
    !foreach(form, !foreach(i, !range(forms),
                            StatedForm<NAME, i, operands, forms[i], applier>),
             Variant<form.Defs, form.Match, form.Apply, Predicates>),
    !foreach(form, forms,
             Variant<operands, !con(form, admit), applier, Predicates>));
}

// Keeps away from code of LLVM's that gives a wrong result, crashes or hangs.
let Kind = "workaround" in {
class Workaround<string identity, Avoids fault, dag operands, dag matcher,
                 dag applier> : Rule<identity, operands, matcher, applier> {
  Avoids Fault = fault;
}
class NamedWorkaround<string identity, Avoids fault> : NamedRewrite<identity> {
  Avoids Fault = fault;
}
}

// Compiles what stock GlobalISel has no code for.
let Kind = "lowering" in {
class Lowering<string identity, dag operands, dag matcher, dag applier>
    : Rule<identity, operands, matcher, applier>;
class NamedLowering<string identity> : NamedRewrite<identity>;
}

// Serves only Burnish's own passes and its intrinsic.
let Kind = "plumbing" in {
class Plumbing<string identity, dag operands, dag matcher, dag applier>
    : Rule<identity, operands, matcher, applier>;
class NamedPlumbing<string identity> : NamedRewrite<identity>;
}

// A rule whose truth rests on the accuracy of a float approximation.
class FloatRule<string identity, dag operands, dag matcher, dag applier>
    : Rule<identity, operands, matcher, applier> {
  let Unproved = "Z3 does not finish on a chain of rounded steps";
}

def RuleTable : GenericTable {
  let FilterClass = "RuleName";
  let CppTypeName = "RuleRow";
  let Fields = ["Name", "Switches", "IsRepair"];
}

class StageTable<string stage, list<GICombine> rules>
    : GICombiner<"MatchTable", rules> {
  string Stage = stage;
  let CombineAllMethodName = "tryRules";
}

class RepairTable<string stage, list<Rule> rules> : StageTable<stage, rules> {
  assert !empty(!filter(rule, rules, !not(rule.IsRepair))),
         "an optimization belongs in OptimizationTables.td";
}

class OptimizationTable<string stage, list<GICombine> rules>
    : StageTable<stage, rules>;
