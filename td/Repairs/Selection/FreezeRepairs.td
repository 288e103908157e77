// The selector makes a copy of a freeze.

// Each reader of a copy of undef may then take any register.
def frozen_undef_to_zero : Workaround<
  "freeze undef => freeze 0; so too for an undefined part",
  Avoids<"AMDGPUInstructionSelector::select">,
  (defs root:$dst),
  (match (G_FREEZE $dst, $x), [{ return findUndefinedPart(C, ${x}).isValid(); }]),
  (apply [{ replaceWithZeros(C, findUndefinedPart(C, ${x})); }])>;
