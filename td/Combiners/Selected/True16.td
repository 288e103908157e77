// Copies between 16-bit and 32-bit registers.

let Predicates = [Has<"RealTrue16">] in {
let Unproved = "the prover has no 16-bit registers" in {
// These two save the move that a copy between sizes would become.
def shifted_half_to_high_half : Rule<
  "low half (x >> 16) => high half x",
  (defs root:$dst, register_matchinfo:$word),
  (match (COPY $dst, $shifted),
         [{ return matchHighHalf(C, ${dst}, ${shifted}, ${word}); }]),
  (apply [{ readHalf(C, ${shifted}, ${word}, AMDGPU::hi16); }])>;

def widening_copy_to_sequence : Rule<
  "32-bit copy of a 16-bit register => that register beside an undefined half",
  (defs root:$dst),
  (match (COPY $dst, $half),
         [{ return isWideningCopy(C, ${dst}, ${half}); }]),
  (apply [{ C.replace(${dst}, buildWidened(C, ${dst}, ${half})); }])>;
}
}

def true16_copies : GICombineGroup<[
  shifted_half_to_high_half, widening_copy_to_sequence]>;
