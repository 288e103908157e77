// Results that are stated as patterns. CombineContext::applyPattern builds them.

// (Computed<[{ C++ }]> i32:$name) in a result is a register that C++ finds or
// builds. It may read ${operands} and match data, and Ty is the type of $name.
// It is meant for the leaves of a result.
class Computed<code value> {
  code Value = value;
}

class IConstant<code value> : Computed<"C.B.buildConstant(Ty, " # value # ")">;
class FConstant<code value> : Computed<"C.B.buildFConstant(Ty, " # value # ")">;

// An operand as it was before any copy, and so in its own bank.
class Uncopied<string name> : Computed<"C.source(${" # name # "})">;

// A truncation to 32 bits that sees through constants, merges and extensions.
class LowHalf<string name> : Computed<"buildHalf(C, ${" # name # "}, 0)">;

// The parts of `whole` at these positions, with their names.
class Parts<dag whole, list<int> positions> {
  dag Dag = !dag(!getdagop(whole),
                 !foreach(i, positions, !getdagarg<dag>(whole, i)),
                 !foreach(i, positions, !getdagname(whole, i)));
}

// One form of a rule with a stated result, as LLVM's emitter takes it. That
// allows no match data beside a pattern, so here they are local variables.
class StatedForm<string rule, int number, dag operands, dag form, dag applier> {
  defvar positions = !range(!size(form));
  defvar conditions =
    !filter(i, positions, !not(!initialized(!getdagarg<dag>(form, i))));
  defvar patterns = !listremove(positions, conditions);
  // An alternative may hold its own piece of the result.
  defvar pieces =
    !filter(i, patterns, !eq(!getdagop(!getdagarg<dag>(form, i)), apply));
  defvar result =
    !foldl(applier, pieces, all, i, !con(all, !getdagarg<dag>(form, i)));
  defvar steps = !range(!size(result));
  defvar computed =
    !filter(i, steps, !isa<Computed>(!getdagop(!getdagarg<dag>(result, i))));
  defvar data = !filter(i, !range(!size(operands)),
                        !initialized(!getdagarg<GIDefMatchData>(operands, i)));

  defvar compute = !if(!empty(computed), "",
    ", [=](int64_t Step, [[maybe_unused]] LLT Ty) -> VReg {" #
    !interleave(!foreach(i, computed, " if (Step == " # i # ") return " #
      !cast<Computed>(!getdagop(!getdagarg<dag>(result, i))).Value # ";"), "") #
    " return {}; }");

  // One condition that no other form has. The emitter would move a shared one
  // ahead of the checks on the instructions that it reads.
  defvar condition = "/* " # number # " */" #
    !interleave(!foreach(i, data,
      !getdagarg<GIDefMatchData>(operands, i).Type # " ${" #
      !getdagname(operands, i) # "}{};"), "") #
    " return " #
    !interleave(!foreach(i, conditions,
      "[&] {" # !getdagarg<string>(form, i) # "}() && "), "") #
    "C.admit(\"" # rule # "\"" # compute # ");";

  dag Defs = !dag(defs, [root], [!getdagname(operands, 0)]);
  dag Match = !con(
    Parts<form, !listremove(patterns, pieces)>.Dag,
    !dag(match, [!foldl(condition, data, text, i,
                        !subst("${" # !getdagname(operands, i) # "}",
                               "Data_" # !getdagname(operands, i), text))], ?));
  // AMDGPU has no jump tables, so that opcode can stand for a computed value.
  dag Apply = !foldl(result, computed, all, i, !setdagarg(all, i,
    !con(!setdagop(!getdagarg<dag>(result, i), G_JUMP_TABLE), (G_JUMP_TABLE i))));

  assert !empty(!filter(i, steps,
                        !eq(!getdagop(!getdagarg<dag>(result, i)), GIReplaceReg))),
         rule # ": GIReplaceReg needs equal banks; write (COPY $dst, $x)";
}
