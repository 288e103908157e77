// What is left of lib/Combiners/Hiding.h's device once stock's combiners for
// generic instructions have run.

// It would keep constants and modifiers out of the instructions that read it.
let Unproved = "it removes a freeze that the source did not have" in
def opaque_to_source : Repair<
  "freeze (assert_align x, 1) => x",
  (defs root:$dst),
  (match (G_FREEZE $dst, $x), [{ return isEmptyHint(C, ${x}); }]),
  (apply [{ C.replace(${dst}, C.MRI.getVRegDef(${x}.getReg())->getOperand(1)); }])>;
