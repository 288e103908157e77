// Phis that stock's passes get wrong.

// Both of stock's first combiners move an extension from a phi to its inputs,
// and make one for each defining instruction, however many results it has.
let Unproved = "control flow" in
def sibling_phi_input_to_opaque : Workaround<
  "phi x, y => phi x, (opaque y), if one instruction may come to give both",
  Avoids<"CombinerHelper::applyExtendThroughPhis">,
  (defs root:$dst, hidden_use_matchinfo:$y),
  (match (G_PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return matchSiblingInput(C, *${phi}, ${y}); }]),
  (apply [{ hidePhiInput(C, *${y}); }])>;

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
