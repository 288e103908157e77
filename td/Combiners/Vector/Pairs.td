// A register that is put together from two 16-bit values. Where both are made in
// the same way, one instruction makes the whole register. Front ends such as
// Triton write each element apart, and the legalizer takes many vectors apart.

defvar short_pair = (match (G_BUILD_VECTOR v2i16:$dst, $low, $high));

def rejoined_halves_to_source : Rule<
  "{low x, high x} => x",
  (defs root:$dst, register_matchinfo:$word),
  !con(short_pair, (match [{ return matchRejoinedHalves(C, ${dst}, ${word}); }])),
  (apply [{ C.replace(${dst}, buildAsPair(C, ${word})); }])>;

def lone_high_half_to_source : Rule<
  "{undef, high x} => x",
  (defs root:$dst, register_matchinfo:$word),
  !con(short_pair, (match [{ return isUndefinedValue(C, ${low}) &&
                                    matchHighHalfOfWord(C, ${dst}, ${word}); }])),
  (apply [{ C.replace(${dst}, buildAsPair(C, ${word})); }])>;

let Predicates = [Has<"Vop3p">] in {
def paired_operations_to_packed : Rule<
  "{a op b, c op d} => {a, c} op {b, d}, when that is fewer instructions",
  (defs root:$dst),
  !con(short_pair, (match [{ return isCheaperAsOneOperation(C, ${dst}); }])),
  (apply [{ C.replace(${dst}, buildPackedOperation(C, ${dst})); }])>;

let Unproved = "control flow" in
def paired_phis_to_phi : Rule<
  "{phi (low x, ...), phi (high x, ...)} => phi (x, ...)",
  (defs root:$dst),
  !con(short_pair, (match [{ return arePhisOfWords(C, ${low}, ${high}); }])),
  (apply [{ replaceWithPairPhi(C, ${low}, ${high}); }])>;

// The half 1024 + n has n for its low bits. Weights of 4 and 8 bits are widened
// this way.
def paired_small_integers_to_packed_sum : Rule<
  "{half (a + j), half (b + k)} => ({a, b} | 1024.0) + {j - 1024, k - 1024}, for fields of bytes",
  (defs root:$dst, GIDefMatchData<"SmallIntegers">:$integers),
  !con(short_pair,
       (match [{ return matchSmallIntegers(C, ${dst}, ${integers}); }])),
  (apply [{ C.replace(${dst}, buildSmallIntegers(C, ${integers})); }])>;
}

let Predicates = [Has<"16BitInsts">] in
def short_integer_to_short_conversion : Rule<
  "half (i32 x) => half (i16 x), when x fits",
  (defs root:$dst),
  (match (either (match (G_SITOFP f16:$dst, i32:$x),
                        [{ return C.Facts.signedBits(${x}) <= 16; }],
                        (apply (G_TRUNC i16:$short, $x), (G_SITOFP $dst, $short))),
                 (match (G_UITOFP f16:$dst, i32:$x),
                        [{ return C.Facts.unsignedBits(${x}) <= 16; }],
                        (apply (G_TRUNC i16:$short, $x), (G_UITOFP $dst, $short)))),
         [{ return C.inVGPR(${dst}); }]),
  (apply)>;

// Stock folds a constant into a mixed multiply-add only as a half.
class TimesUnit<string sign> {
  dag Steps = (apply (FConstant<sign # "1.0"> f16:$unit),
                     (G_FPEXT f32:$factor, $unit));
}

// v_fma_mixhi_f16 rounds straight into the high half, which saves the v_pack.
let Predicates = [Has<"FmaMixInsts">] in
def rounded_high_half_to_mix : Rule<
  "{a, fptrunc x} => {a, fptrunc (fma x, 1, -0)}; a product gives both factors",
  (defs root:$dst),
  (match (either
           (match (G_FMUL $wide, $x, $y),
                  [{ return C.hasOneUse(${wide}); }],
                  (G_FPTRUNC $high, f32:$wide),
                  (apply (G_FMA f32:$same, $x, $y, $minus_zero))),
           (match (G_FPTRUNC $high, f32:$x),
                  !con(TimesUnit<"">.Steps,
                       (apply (G_FMA f32:$same, $x, $factor, $minus_zero))))),
         (G_BUILD_VECTOR v2i16:$dst, $low, $high),
         [{ return isCheaperAsMix(C, ${dst}); }]),
  (apply (FConstant<"0.0"> f32:$zero),
         (G_FNEG f32:$minus_zero, $zero),
         (G_FPTRUNC f16:$rounded, $same),
         (G_BUILD_VECTOR $dst, $low, $rounded))>;

let Predicates = [Has<"CvtPkF16F32Inst">] in
def paired_roundings_to_packed : Rule<
  "{fptrunc x, fptrunc y} => fptrunc {x, y}",
  (defs root:$dst),
  (match (G_FPTRUNC $low, f32:$x),
         (G_FPTRUNC $high, f32:$y),
         (G_BUILD_VECTOR v2i16:$dst, $low, $high),
         [{ return isCheaperRoundedTogether(C, ${dst}); }]),
  (apply (G_BUILD_VECTOR v2f32:$both, $x, $y),
         (G_FPTRUNC $dst, $both))>;

// A store can read either half of a register.
let Predicates = [Has<"CvtPkF16F32Inst">] in
def stored_roundings_to_packed : Rule<
  "store (fptrunc x); store (fptrunc y) => both halves of fptrunc {x, y}",
  (defs root:$dst, register_matchinfo:$earlier),
  (match (G_FPTRUNC f16:$dst, f32:$x),
         [{ return findRoundingToShare(C, ${dst}, ${earlier}); }]),
  (apply [{ roundTogether(C, ${earlier}, ${dst}); }])>;

// v_fma_mix_f32 reads either half of a register as a float.
let Predicates = [Has<"FmaMixInsts">] in
def widened_half_to_mix : Rule<
  "(fpext h) + y => fma (fpext h), 1, y; so too - and *",
  (defs root:$dst),
  (match (G_FPEXT f32:$wide, f16:$half),
         (either
           (match (Commuted<[G_FADD]> $dst, $wide, $y):$old,
                  !con(TimesUnit<"">.Steps,
                       (apply (G_FMA $dst, $wide, $factor, $y, (MIFlags $old))))),
           (match (G_FSUB $dst, $y, $wide):$old,
                  !con(TimesUnit<"-">.Steps,
                       (apply (G_FMA $dst, $wide, $factor, $y, (MIFlags $old))))),
           (match (G_FSUB $dst, $wide, $y):$old,
                  !con(TimesUnit<"">.Steps,
                       (apply (G_FNEG f32:$minus, $y),
                              (G_FMA $dst, $wide, $factor, $minus, (MIFlags $old))))),
           (match (Commuted<[G_FMUL]> $dst, $wide, $y):$old,
                  (apply (FConstant<"0.0"> f32:$zero), (G_FNEG f32:$minus, $zero),
                         (G_FMA $dst, $wide, $y, $minus, (MIFlags $old))))),
         [{ return isCheaperWidenedByMix(C, ${dst}, ${wide}, ${y}); }]),
  (apply)>;

def pairs : GICombineGroup<[
  rejoined_halves_to_source, lone_high_half_to_source,
  paired_small_integers_to_packed_sum,
  paired_operations_to_packed, paired_phis_to_phi,
  short_integer_to_short_conversion, rounded_high_half_to_mix,
  paired_roundings_to_packed, stored_roundings_to_packed, widened_half_to_mix]>;
