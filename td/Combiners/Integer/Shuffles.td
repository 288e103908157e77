// Shuffles whose source lane depends only on the lane's own number, as those of
// HIP's __shfl_xor do. See docs/hardware/lanes.md.

let Unproved = "the prover has one lane" in {
// __shfl_xor checks that the other lane is in the same group, and it always is.
def lane_test_to_constant : Rule<
  "f(lane) < g(lane) ? a : b => a or b, when every lane decides alike",
  (defs root:$dst, GIDefMatchData<"bool">:$holds),
  (match (G_ICMP i1:$test, $predicate, $x, $y):$compare,
         (G_SELECT $dst, $test, $a, $b),
         [{ return matchLaneTest(C, *${compare}, ${holds}); }],
         (either (match [{ return ${holds}; }], (apply (COPY $dst, $a))),
                 (match [{ return !${holds}; }], (apply (COPY $dst, $b))))),
  (apply)>;

// No address, no trip through LDS and no wait. The move then often folds into
// the instruction that reads it.
let Predicates = [Has<"Dpp">] in
def fixed_shuffle_to_dpp : Rule<
  "ds_bpermute f(lane), x => dpp x, for a permutation within rows that DPP has",
  (defs root:$dst, unsigned_matchinfo:$control),
  (match (int_amdgcn_ds_bpermute $dst, $address, $x),
         [{ return matchDppShuffle(C, ${address}, ${control}); }]),
  (apply [{ C.replace(${dst}, buildDppShuffle(C, ${x}, ${control})); }])>;

def fixed_shuffle_to_swizzle : Rule<
  "ds_bpermute f(lane), x => ds_swizzle x, when f keeps, sets, clears or flips each of five bits",
  (defs root:$dst, unsigned_matchinfo:$pattern),
  (match (int_amdgcn_ds_bpermute $dst, $address, $x),
         [{ return matchSwizzle(C, ${address}, ${pattern}); }]),
  (apply [{ C.replace(${dst}, buildSwizzle(C, ${x}, ${pattern})); }])>;
}

def shuffles : GICombineGroup<[
  lane_test_to_constant, fixed_shuffle_to_dpp, fixed_shuffle_to_swizzle]>;
