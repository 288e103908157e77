// Alternatives within a match pattern.
//
// Do not use GICombinePatFrag for these. LLVM 22 binds each ${operand} in a
// rule's C++ to its position in the first alternative, and keeps that position
// for all the others.

// (AnyOf<[G_LSHR, G_ASHR]> $dst, $x, $n) matches either opcode.
class AnyOf<list<Instruction> opcodes> {
  list<Instruction> Opcodes = opcodes;
}

// (Commuted<[G_AND]> $dst, $a, $b) also matches with the two named operands at
// positions `first` and `second` exchanged.
class Commuted<list<Instruction> opcodes, int first = 1, int second = 2>
    : AnyOf<opcodes> {
  int First = first;
  int Second = second;
}

// (either (match ...), (match ...)) matches any one of several patterns. Each may
// hold an (apply ...), whose instructions join the rule's result.
def either;

class WithOpcodes<dag instr, AnyOf choice> {
  list<dag> Forms = !foreach(opcode, choice.Opcodes, !setdagop(instr, opcode));
}

class Exchanged<dag instr, Commuted choice> {
  dag Form = !setdagname(
    !setdagname(instr, choice.First, !getdagname(instr, choice.Second)),
    choice.Second, !getdagname(instr, choice.First));
}

class InstructionForms<dag instr> {
  defvar op = !getdagop(instr);
  list<dag> Forms = !listconcat(
    !if(!isa<AnyOf>(op), WithOpcodes<instr, !cast<AnyOf>(op)>.Forms, [instr]),
    !if(!isa<Commuted>(op),
        WithOpcodes<Exchanged<instr, !cast<Commuted>(op)>.Form,
                    !cast<AnyOf>(op)>.Forms,
        []<dag>));
}

// LLVM 22 does not check that a pattern's use of an instruction's first result
// really reads that result and not another.
class Checked<dag instr, string name> {
  defvar op = !getdagop(instr);
  defvar results = !if(!isa<Instruction>(op),
                       !cast<Instruction>(op).OutOperandList, (outs));
  dag Form = !con(
    !dag(match, [instr], [name]),
    !if(!gt(!size(results), 1),
        !dag(match, ["return C.isFirstResult(${" # !getdagname(instr, 0) # "});"],
             ?),
        (match)));
}

// Every plain pattern that the first `count` parts of `matcher` stand for.
class Expand<dag matcher, int count = !size(matcher)> {
  list<dag> Forms;
  defvar last = !sub(count, 1);
  defvar part = !getdagarg<dag>(matcher, last);
  defvar endings =
    !if(!not(!initialized(part)),
        [!dag(match, [!getdagarg<string>(matcher, last)], ?)],
    !if(!eq(!getdagop(part), either),
        !listflatten(!foreach(i, !range(!size(part)),
                              Expand<!getdagarg<dag>(part, i)>.Forms)),
        !foreach(form, InstructionForms<part>.Forms,
                 Checked<form, !getdagname(matcher, last)>.Form)));
  let Forms = !listflatten(
    !foreach(start, !if(last, Expand<matcher, last>.Forms, [(match)]),
             !foreach(ending, endings, !con(start, ending))));
}
