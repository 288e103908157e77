// Casts and freezes that stock selects for the wrong bank or size.

// amdgpu-regbank-combiner folds two casts into one through the copy between
// them.
def cast_across_banks_to_copy : Workaround<
  "vector cast of a scalar x => vgpr (scalar cast of x)",
  Avoids<"CombinerHelper::matchExtOfExt">,
  (defs root:$dst),
  (match !dag(either, !foreach(op, [G_ZEXT, G_SEXT, G_ANYEXT, G_TRUNC],
                               (match (op $dst, $x), (apply (op $dst, $x)))), ?),
         [{ return C.inVGPR(${dst}) && C.inSGPR(${x}); }]),
  // The new cast takes the bank of its input.
  (apply)>;

// The selector takes this for the high half of one register, whatever the size.
def wide_high_short_to_word : Workaround<
  "trunc16 (x >> 16) => trunc16 ((trunc32 x) >> 16), for 64 bits",
  Avoids<"isExtractHiElt">,
  (defs root:$dst),
  (match (G_LSHR i64:$shifted, $x, $n),
         (G_TRUNC i16:$dst, $shifted),
         [{ return C.constant(${n}) == 16; }]),
  (apply (G_TRUNC i32:$low, $x),
         (G_LSHR i32:$high, $low, $n),
         (G_TRUNC $dst, $high))>;

// The selector takes any boolean in an SGPR for a lane mask, unless a truncation
// defines it. Its readers would then get the bit of lane 0, which may be off.
def scalar_boolean_freeze_to_word : Workaround<
  "freeze c => trunc (freeze (anyext c)), for a scalar boolean",
  Avoids<"AMDGPUInstructionSelector::isVCC">,
  (defs root:$dst),
  (match (G_FREEZE i1:$dst, $c), [{ return C.inSGPR(${dst}); }]),
  (apply [{ C.replace(${dst}, buildFrozenWord(C, ${c})); }])>;
