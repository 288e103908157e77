// Negation, absolute value and copysign touch only the sign bit.

// The legalizer would mask all 64 bits.
def wide_copysign_to_high_half : Rule<
  "copysign x, y => {low x, copysign (high x), (high y)}, for 64 bits",
  (defs root:$dst),
  (match (G_FCOPYSIGN f64:$dst, f64:$x, f64:$y)),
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
