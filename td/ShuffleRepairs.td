// In a wave of 64 lanes on gfx11, ds_bpermute_b32 stays within each half.

// selectWaveShuffleIntrin chooses the half by the byte address, not the lane.
let Predicates = [Has<"Gfx11">, Has<"Wavefrontsize64">],
    Unproved = "the prover has no lanes" in
def wave_shuffle_to_half_permutes : Repair<
  "wave.shuffle x, i => bpermute of x or of permlane64 x, by the half of lane i",
  (defs root:$call),
  (match (wip_match_opcode G_INTRINSIC_CONVERGENT):$call,
         [{ return cast<GIntrinsic>(${call})->is(Intrinsic::amdgcn_wave_shuffle) &&
                   C.size(${call}->getOperand(0)) == 32; }]),
  (apply [{ C.replace(${call}->getOperand(0),
                      buildWaveShuffle(C, cast<GIntrinsic>(*${call}))); }])>;
