// Phis that stock's passes get wrong.

// Such a phi counts as uniform, but nothing keeps its SGPR through the arm that
// some lanes skip. LLVM mends the IR's phis, and not the pieces of a split one.
let Unproved = "control flow" in
def skipped_undefined_arm_to_value : Workaround<
  "phi x, undef => x, for a uniform x from before a divergent branch",
  Avoids<"AMDGPURewriteUndefForPHI">,
  (defs root:$dst, register_matchinfo:$x),
  (match (G_PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return matchValueAroundArm(C, *${phi}, ${x}); }]),
  (apply [{ C.replace(${dst}, ${x}); }])>;
