// What is left of the G_ASSERT_ALIGNs and freezes of Hiding.h and
// BaseBuilder.h, once the combiners that they hide from have run.

// It would keep constants and modifiers out of the instructions that read it.
let Unproved = "it removes a freeze that the source did not have",
    DiffersInModel = true in
def opaque_to_source : Plumbing<
  "freeze (assert_align x, 1) => x",
  (defs root:$dst),
  (match (G_FREEZE $dst, $x), [{ return isTrivialAssertAlign(C, ${x}); }]),
  (apply [{ C.replace(${dst}, C.MRI.getVRegDef(${x}.getReg())->getOperand(1)); }])>;

// BaseBuilder's G_ASSERT_ALIGN has seen the sum past stock's combiners by now,
// and the new bank selection has no rule for it. A constant base keeps it, or
// the sum would be folded.
def empty_hint_to_source : Plumbing<
  "assert_align x, 1 => x",
  (defs root:$dst),
  (match (G_ASSERT_ALIGN $dst, $x, $align),
         [{ return ${align}.getImm() == 1 && !C.constant(${x}) &&
                   !isFrozen(C, ${dst}); }]),
  (apply (COPY $dst, $x))>;
