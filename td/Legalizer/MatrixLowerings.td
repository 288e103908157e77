// Matrix products that stock GlobalISel cannot legalize or select.

let Unproved = "the prover has no model of these intrinsics" in {
// The legalizer would extend it to 32 bits.
def wide_sparse_index_to_word : Lowering<
  "swmmac a, b, c, i => swmmac a, b, c, (trunc i), if the instruction reads only a word of i",
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_CONVERGENT):$call,
         [{ return findWideSparseIndex(C, cast<GIntrinsic>(*${call})); }]),
  (apply [{ truncateSparseIndex(C, cast<GIntrinsic>(*${call})); }])>;

// These have no twin on halves.
let Predicates = [Has<"Gfx1250Insts">] in
def rounding_product_to_instruction : Lowering<
  "wmma.bf16f32, swmmac.bf16f32 => its instruction",
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_CONVERGENT):$call,
         [{ return isRoundingProduct(cast<GIntrinsic>(*${call})); }]),
  (apply [{ C.replace(${call}->getOperand(0),
                      buildRoundingProduct(C, cast<GIntrinsic>(*${call}))); }])>;
}
