// The accumulators of MFMA, SMFMAC, WMMA and SWMMAC. These rewrites look at the
// whole life of each, through all its phis.

let Unproved = "control flow" in {
// Triton carries every element in a phi of its own.
def accumulator_phis_to_tuple : NamedRewrite<
  "product ..., {phi a, phi b, ...} => product ..., phi {a, b, ...}">;

// With "amdgpu-agpr-alloc"="0" the selector takes the VGPR form. The allocator
// then spills to AGPRs, and moves whole tiles back and forth in every trip.
def accumulator_to_agprs : NamedRewrite<
  "an accumulator for which the VGPRs have no room => AGPRs, with the AGPR form of its products">;

// Without "amdgpu-agpr-alloc"="0" the selector takes the AGPR form, even where
// all would fit in VGPRs. Each word that arithmetic reads then costs a move.
def accumulators_to_vgprs : NamedRewrite<
  "all that is in AGPRs => VGPRs, with the VGPR form of the products, where there is room">;

// Stock copies one zero to each register, for the loop and again for the edge
// round it.
def constant_accumulator_to_moves : NamedRewrite<
  "the constants with which an accumulator starts => one tuple of the widest moves">;
}
