// Negation, absolute value and copysign touch only the sign bit.

// The legalizer would mask all 64 bits. The rules below go first.
def wide_copysign_to_high_half : Rule<
  "copysign x, y => {low x, copysign (high x), (high y)}, for 64 bits",
  (defs root:$dst),
  (match (G_FCOPYSIGN f64:$dst, f64:$x, f64:$y),
         [{ return !hasSimplerInputs(C, ${x}, ${y}); }]),
  (apply (G_UNMERGE_VALUES i32:$low, i32:$magnitude, $x),
         (G_UNMERGE_VALUES i32:$unread, i32:$sign, $y),
         (G_FCOPYSIGN f32:$high, $magnitude, $sign),
         (G_MERGE_VALUES $dst, $low, $high))>;

// Bank selection splits a 64-bit select, and v_cndmask_b32 has modifiers.
def split_sign_change_to_high_half : Rule<
  "halves (-x) => low x, -(high x); so too |x|",
  (defs root:$split),
  (match (AnyOf<[G_FNEG, G_FABS]> f64:$changed, $x),
         (G_UNMERGE_VALUES i32:$low, $high, $changed):$split,
         [{ return C.inVGPR(${changed}); }]),
  (apply [{ changeSignOfHighHalf(C, *${split}, ${changed}); }])>;

// This is what the legalizer makes of copysign.
def masked_merge_to_bfi : Rule<
  "(x & k) | (y & ~k) => bfi k, x, y, for a constant k",
  (defs root:$dst),
  (match (Commuted<[V_AND_B32_e64]> $rest, $y, $others),
         (Commuted<[V_AND_OR_B32_e64]> $dst, $x, $mask, $rest),
         [{ return isMaskedMerge(C, ${x}, ${mask}, ${y}, ${others}, ${rest}); }]),
  (apply (V_BFI_B32_e64 $dst, $mask, $x, $y))>;

// The same for halves, whose logic has no three-input form to start from.
def short_masked_merge_to_bfi : Rule<
  "(x & k) | (y & ~k) => bfi k, x, y, for a constant k of 16 bits or a pair of one",
  (defs root:$dst),
  (match (G_AND $kept, $x, $mask),
         (G_AND $rest, $y, $others),
         (either (match (G_OR i16:$dst, $kept, $rest),
                        (apply (G_ANYEXT i32:$a, $x), (G_ANYEXT i32:$b, $y),
                               (G_TRUNC $dst, $word))),
                 (match (G_OR v2i16:$dst, $kept, $rest),
                        (apply (G_BITCAST i32:$a, $x), (G_BITCAST i32:$b, $y),
                               (G_BITCAST $dst, $word)))),
         [{ return areOppositeMasks(C, ${mask}, ${others}); }],
         [{ return isPrivateVectorLogic(C, ${kept}, ${dst}) &&
                   isPrivateVectorLogic(C, ${rest}, ${dst}); }]),
  (apply (IConstant<[{ maskAsWord(C, ${mask}) }]> i32:$k),
         (V_BFI_B32_e64 i32:$word, $k, $a, $b))>;

// A conversion keeps the sign of a number, and may keep that of a NaN.
def converted_sign_to_top_bits : Rule<
  "copysign x, (fpext y) => copysign x, (the top bits of y); so too fptrunc",
  (defs root:$dst),
  (match (AnyOf<[G_FPEXT, G_FPTRUNC]> $sign, $y),
         (G_FCOPYSIGN $dst, $x, $sign),
         [{ return C.type(${dst}).isScalar() && C.hasOneUse(${sign}); }]),
  (apply (Computed<[{ buildTopBits(C, Ty, ${y}) }]> GITypeOf<"$dst">:$top),
         (G_FCOPYSIGN $dst, $x, $top))>;

def changed_magnitude_to_magnitude : Rule<
  "copysign (-x), y => copysign x, y; so too |x|",
  (defs root:$dst),
  (match (AnyOf<[G_FNEG, G_FABS]> $changed, $x),
         (G_FCOPYSIGN $dst, $changed, $y)),
  (apply (G_FCOPYSIGN $dst, $x, $y))>;

// The legalizer would build masks of 64 bits.
def vector_copysign_to_elements : Rule<
  "copysign x, y => the same for each element, if those have 32 bits or more",
  (defs root:$dst),
  (match (G_FCOPYSIGN $dst, $x, $y),
         [{ LLT Ty = C.type(${dst});
            return Ty.isVector() && Ty.getScalarSizeInBits() >= 32 &&
                   C.type(${y}) == Ty; }]),
  (apply [{ C.replace(${dst}, buildCopiedSigns(C, ${x}, ${y})); }])>;

def copied_signs : GICombineGroup<[
  converted_sign_to_top_bits, changed_magnitude_to_magnitude,
  vector_copysign_to_elements]>;
