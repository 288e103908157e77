// Arithmetic that stock lowers wrongly, or not at all.

// The intrinsics count the width modulo 32, as the vector instruction does.
// Stock hands the scalar instruction seven bits of it.
let Unproved = "both sides mean the same until they are selected" in
def extract_width_to_masked_width : Repair<
  "amdgcn.bfe x, n, w => amdgcn.bfe x, n, w & 31",
  (defs root:$dst),
  (match (either (match (int_amdgcn_ubfe i32:$dst, $x, $n, $w)),
                 (match (int_amdgcn_sbfe i32:$dst, $x, $n, $w))),
         [{ return C.Facts.unsignedBits(${w}) > 5; }]),
  (apply [{ C.setOperand(${w},
                         C.B.buildAnd(S32, ${w}, C.B.buildConstant(S32, 31))); }])>;

// On both units stock takes the sign from the low half.
def wide_sign_extension_to_high_half : Repair<
  "sext_inreg x, w => (low x, sext_inreg (high x), w - 32), for w > 32",
  (defs root:$dst),
  (match (G_SEXT_INREG i64:$dst, $x, $w),
         [{ return ${w}.getImm() > 32; }]),
  (apply [{ C.replace(${dst}, buildHighSignExtension(C, ${x}, ${w}.getImm())); }])>;

// On these GPUs the legalizer sums odd and even columns apart, and leaves an
// operand empty when it knows a column to be zero.
let Predicates = [Has<"FullRate64Ops">],
    Unproved = "Z3 does not finish on 128-bit products" in
def wide_multiply_to_limbs : Repair<
  "x * y => long multiplication in 32-bit digits, above 64 bits",
  (defs root:$dst),
  (match (G_MUL $dst, $x, $y),
         [{ return C.type(${dst}).getScalarSizeInBits() > 64; }]),
  (apply [{ C.replace(${dst}, buildLongMultiplication(C, ${x}, ${y})); }])>;

// Stock has no legalizer rule for the next three.
let Unproved = "floating point" in
def saturating_conversion_to_clamp : Repair<
  "fptosi_sat x, fptoui_sat x => a plain conversion, and selects for its limits",
  (defs root:$dst),
  (match (AnyOf<[G_FPTOSI_SAT, G_FPTOUI_SAT]> $dst, $x):$conversion),
  (apply [{ C.replace(${dst}, buildSaturatingConversion(C, *${conversion})); }])>;

def three_way_compare_to_compares : Repair<
  "scmp x, y, ucmp x, y => two compares",
  (defs root:$dst),
  (match (AnyOf<[G_SCMP, G_UCMP]> $dst, $x, $y):$compare),
  (apply [{ lowerInPlace(C, *${compare}); }])>;

// The GPU raises no exceptions, which is all that tells the two apart.
let Unproved = "floating point" in
def nearbyint_to_roundeven : Repair<
  "nearbyint x => roundeven x",
  (defs root:$dst),
  (match (G_FNEARBYINT $dst, $x):$old),
  (apply (G_INTRINSIC_ROUNDEVEN $dst, $x, (MIFlags $old)))>;

// Stock's post-legalizer combiner builds shifts with amounts of a type that it
// cannot select.
def wide_amount_to_narrow_amount : Repair<
  "shift x, n => shift x, (trunc n), when the instruction takes fewer bits",
  (defs root:$dst),
  (match (either
           (match (AnyOf<[G_SHL, G_LSHR, G_ASHR]> $dst, $x, i64:$n):$shift),
           (match (AnyOf<[G_SHL, G_LSHR, G_ASHR]> i16:$dst, $x, i32:$n):$shift))),
  (apply [{ VReg Amount = C.B.buildTrunc(C.type(${dst}) == S16 ? S16 : S32, ${n});
            C.replace(${dst}, C.B.buildInstr(${shift}->getOpcode(),
                                             {C.type(${dst})}, {${x}, Amount})); }])>;
