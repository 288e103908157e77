// Constants that expansions expose, conversions, and scaling for denormals.

def byte_matchinfo : GIDefMatchData<"SourceByte">;

// Fast division becomes a reciprocal even when the divisor is a constant.
def constant_reciprocal_to_constant : Rule<
  "rcp k => 1 / k, when both are normal",
  (defs root:$dst, float_matchinfo:$value),
  (match (int_amdgcn_rcp $dst, $k),
         [{ return matchReciprocal(C, ${k}, ${value}); }]),
  (apply (FConstant<[{ *${value} }]> $dst))>;

def scaled_product_to_product : Rule<
  "(x * j) * k => x * (j * k), also within an fma, given reassoc",
  (defs root:$dst, float_matchinfo:$factor),
  (match (G_FMUL $scaled, $x, $j, (MIFlags FmReassoc)),
         !dag(either, !listconcat(
           [(match (Commuted<[G_FMUL]> $dst, $scaled, $k, (MIFlags FmReassoc)):$old,
                   (apply (G_FMUL $dst, $x, $joint, (MIFlags $old))))],
           !foreach(op, [G_FMA, G_FMAD],
             (match (Commuted<[op]> $dst, $scaled, $k, $y, (MIFlags FmReassoc)):$old,
                    (apply (op $dst, $x, $joint, $y, (MIFlags $old)))))), ?),
         [{ return matchJointFactor(C, ${j}, ${k}, ${factor}); }],
         [{ return isOnlyRescaled(C, ${scaled}); }]),
  (apply (FConstant<[{ *${factor} }]> GITypeOf<"$x">:$joint))>;

// Colour code weighs a pixel by (r, g, b, 0). Once the vector is split, these
// free all the work on its last lane, as they do in SelectionDAG. An infinite x
// would give a NaN, which nnan rules out.
def zero_factor_to_zero : Rule<
  "x * 0 => 0, given nnan and nsz",
  (defs root:$dst),
  (match (Commuted<[G_FMUL]> $dst, $x, $zero, (MIFlags FmNoNans, FmNsz)),
         [{ return isScalarZero(C, ${zero}); }]),
  (apply (COPY $dst, $zero))>;

def zero_product_to_addend : Rule<
  "x * 0 + y => y, given nnan and nsz, where denormals agree",
  (defs root:$dst),
  (match (Commuted<[G_FMA, G_FMAD]> $dst, $x, $zero, $y,
                                   (MIFlags FmNoNans, FmNsz)),
         [{ return isScalarZero(C, ${zero}) &&
                   needsNoCanonicalizing(C, *C.def(${dst}), ${y}); }]),
  (apply (COPY $dst, $y))>;

// Splitting a vector leaves these behind, from lanes that hold 0 or nothing.
def zero_term_to_other_term : Rule<
  "x + 0, x - 0 => x, where NaNs, zeros and denormals agree",
  (defs root:$dst),
  (match (either (match (Commuted<[G_FADD]> $dst, $x, $zero, (MIFlags FmNsz))),
                 (match (G_FSUB $dst, $x, $zero, (MIFlags FmNsz)))),
         [{ return isFloatZero(C, ${zero}) &&
                   needsNoCanonicalizing(C, *C.def(${dst}), ${x}); }]),
  (apply (COPY $dst, $x))>;

// The undefined input may be a NaN, which the flag makes poison.
def undefined_input_to_undefined : Rule<
  "x op undef => undef, given nnan",
  (defs root:$dst),
  (match (G_IMPLICIT_DEF $undefined),
         (either
           (match (Commuted<[G_FADD, G_FSUB, G_FMUL]> $dst, $undefined, $x)),
           (match (Commuted<[G_FMA, G_FMAD]> $dst, $undefined, $x, $y)),
           (match (AnyOf<[G_FMA, G_FMAD]> $dst, $x, $y, $undefined))),
         [{ return C.def(${dst})->getFlag(MachineInstr::FmNoNans); }]),
  (apply (COPY $dst, $undefined))>;

// Out of range the conversion is poison. Between -1 and 0 it gives +0.
def integer_round_trip_to_trunc : Rule<
  "float (int x) => trunc x, where the sign of zero does not matter",
  (defs root:$dst),
  (match (either (match (G_FPTOSI $whole, $x), (G_SITOFP $dst, $whole)),
                 (match (G_FPTOUI $whole, $x), (G_UITOFP $dst, $whole))),
         [{ return C.type(${dst}) == C.type(${x}) &&
                   ignoresSignedZeros(C.MF); }]),
  (apply (G_INTRINSIC_TRUNC $dst, $x))>;

def isolated_byte_to_conversion : Rule<
  "cvt_f32_ubyte0 ((x >> 8n) & 255) => cvt_f32_ubyte<n> x",
  (defs root:$dst, byte_matchinfo:$byte),
  (match (AnyOf<[G_AMDGPU_CVT_F32_UBYTE0, G_AMDGPU_CVT_F32_UBYTE1,
                 G_AMDGPU_CVT_F32_UBYTE2, G_AMDGPU_CVT_F32_UBYTE3]> $dst, $x),
         [{ return matchSourceByte(C, *C.def(${dst}), ${byte}); }]),
  (apply [{ C.replace(${dst}, buildByteConversion(C, ${byte})); }])>;

// v_log_f32 flushes denormals, so both stock selectors scale them first and
// correct the result, with a select for each. One select can serve both, but an
// infinite x would be multiplied by zero.
def finite_log2_to_fused_scaling : Rule<
  "log2 x => log (x * s + x) - s / 2^27, for s = x < 2^-126 ? 2^32 : 0",
  (defs root:$dst),
  (match (G_FLOG2 $dst, $x, (MIFlags FmNoInfs)),
         [{ return canFuseScaling(C, ${x}); }]),
  (apply [{ C.replace(${dst}, buildScaledLog2(C, ${dst}, ${x})); }])>;

// v_exp_f32 gives no denormal, so the legalizer scales by 2^64 below a bound.
// Taking out the whole part needs no compare and no constant: the conversion
// saturates, and leaves an infinity or a NaN in the rest.
def scaled_exp2_to_reduced : FloatRule<
  "ldexp (exp (x + (c ? 64 : 0))), (c ? -64 : 0) => ldexp (exp (x - n)), n, for c = x < -126 and n = int x",
  (defs root:$dst),
  (match (G_FCMP $tiny, $predicate, $x, $bound):$compare,
         (G_SELECT $shift, $tiny, $large, $zero):$select,
         (G_FADD $raised, $again, $shift),
         (int_amdgcn_exp2 $power, $raised),
         (G_FLDEXP i32:$dst, $power, $back),
         [{ return C.source(${again}) == C.source(${x}) &&
                   isExp2Scaling(C, *${compare}, *${select}, ${back}); }],
         [{ return C.hasOneUse(${power}) && C.hasOneUse(${raised}); }]),
  (apply (Computed<[{ buildWholePart(C, ${x}) }]> i32:$n),
         (G_SITOFP i32:$whole, $n),
         (G_FSUB i32:$rest, $x, $whole),
         (int_amdgcn_exp2 i32:$scaled, $rest),
         (G_FLDEXP $dst, $scaled, $n))>;

def float_arithmetic_pre_legalizer : GICombineGroup<[
  constant_reciprocal_to_constant, integer_round_trip_to_trunc,
  finite_log2_to_fused_scaling]>;

def float_arithmetic_post_legalizer : GICombineGroup<[
  zero_factor_to_zero, zero_product_to_addend, constant_reciprocal_to_constant,
  scaled_product_to_product, zero_term_to_other_term,
  undefined_input_to_undefined, isolated_byte_to_conversion]>;
