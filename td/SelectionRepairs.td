// Legal instructions that stock's bank selection, selector or later passes
// mishandle. Each repair gives them another form of the same cost.

// si-peephole-sdwa folds this shift as if it extended the sign to 32 bits, but
// its readers count on zeros in the high half.
let Predicates = [Has<"Sdwa">] in
def short_signed_byte_to_extract : Repair<
  "x >>s 8 => trunc (sbfx x, 8, 8), for a 16-bit vector x",
  (defs root:$dst),
  (match (G_ASHR i16:$dst, $x, $n),
         [{ return C.constant(${n}) == 8 && C.inVGPR(${dst}); }]),
  (apply [{ C.replace(${dst}, buildSignedHighByte(C, ${x})); }])>;

// Stock's post-legalizer combiner scales an index so when it narrows the load
// of a vector to one element. Only gfx12 can select the product.
def wide_scaling_to_shift : Repair<
  "x * 2^n => x << n, for 64 bits after legalization",
  (defs root:$dst),
  (match (AnyOf<[G_MUL, G_AMDGPU_S_MUL_U64_U32, G_AMDGPU_S_MUL_I64_I32]>
             i64:$dst, $x, $k),
         [{ std::optional<APInt> Scale = C.constant(${k});
            return Scale && Scale->isPowerOf2(); }]),
  (apply [{ C.replace(${dst}, C.B.buildShl(S64, ${x},
                C.B.buildConstant(S32, C.constant(${k})->logBase2()))); }])>;

// Where pairs of floats are legal in a product, stock's post-legalizer combiner
// makes this of a factor of -1. It cannot be selected.
def pair_negation_to_elements : Repair<
  "-<x, y> => <-x, -y>, for 32-bit elements after legalization",
  (defs root:$dst),
  (match (G_FNEG $dst, $x):$negation,
         [{ return C.type(${dst}) == LLT::fixed_vector(2, S32); }]),
  (apply [{ splitIntoElements(C, *${negation}); }])>;

// The patterns for 16-bit and mixed-precision instructions fold a sign change
// through the copy to a VGPR, and do not count the SGPRs that they then read.
let Unproved = "it chooses banks, and changes no value" in
def scalar_sign_changes_to_vector : Repair<
  "f(vgpr -x, vgpr -y) => f(-(vgpr x), -(vgpr y)), past the constant bus limit",
  (defs root:$reader),
  (match (wip_match_opcode G_FMA, G_FMAD, G_FMUL, G_AMDGPU_FMED3,
                           G_INTRINSIC):$reader,
         [{ return foldsTooManyScalars(C, *${reader}); }]),
  (apply [{ moveSignChangesToVGPRs(C, *${reader}); }])>;

// Each half of a 64-bit xor may read an SGPR in place, and the pattern for
// v_xnor_b32 joins two such instructions.
let Unproved = "it chooses banks, and changes no value" in
def scalar_xnor_input_to_vector : Repair<
  "~x ^ y => ~x ^ (vgpr y), when a vector xor reads both from SGPRs",
  (defs root:$dst),
  (match (Commuted<[G_XOR]> $not, $x, $ones),
         (Commuted<[G_XOR]> i32:$dst, $not, $y),
         [{ return C.inVGPR(${dst}) && C.inSGPR(${x}) && C.inSGPR(${y}) &&
                   C.constant(${ones}) == UINT32_MAX; }]),
  (apply [{ C.redirect(${y}, C.toVGPR(${y})); }])>;

// Stock's last combiner folds two casts into one through the copy between them.
def cast_across_banks_to_copy : Repair<
  "vector cast of a scalar x => vgpr (scalar cast of x)",
  (defs root:$dst),
  (match (AnyOf<[G_ZEXT, G_SEXT, G_ANYEXT, G_TRUNC]> $dst, $x):$cast,
         [{ return C.inVGPR(${dst}) && C.inSGPR(${x}); }]),
  (apply [{ C.replace(${dst}, C.B.buildInstr(${cast}->getOpcode(),
                                             {C.type(${dst})}, {${x}})); }])>;

// For `x < 0.0 ? x : 0.0` and its like, stock builds a minimum, which orders
// the zeros and changes a NaN. The rule runs again once vectors are split.
let Predicates = [Has<"IeeeMinimumMaximumInsts">],
    Unproved = "it only adds a freeze" in
def selecting_compare_to_opaque : Repair<
  "x < y ? a : b => x < (opaque y) ? a : b",
  (defs root:$dst),
  (match (G_FCMP $dst, $predicate, $x, $y):$compare,
         [{ return mayBecomeMinimum(C, cast<GFCmp>(*${compare})); }]),
  (apply [{ C.setOperand(${y}, buildOpaque(C, ${y})); }])>;

// LLVM's scheduler moves a copy of SCC without looking at the other parts of
// the register it writes, and the machine verifier then rejects the function.
def condition_copy_to_select : Repair<
  "a copy of SCC into part of a wider register => s_cselect_b32 1, 0",
  (defs root:$dst),
  (match (COPY $dst, $flag),
         [{ return ${flag}.getReg() == AMDGPU::SCC &&
                   becomesPartOfSequence(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, C.buildSelected(AMDGPU::S_CSELECT_B32, S32,
                                              {int64_t(1), int64_t(0)})); }])>;

// The selector takes this for the high half of one register, whatever the size.
def wide_high_short_to_word : Repair<
  "trunc16 (x >> 16) => trunc16 ((trunc32 x) >> 16), for 64 bits",
  (defs root:$dst),
  (match (G_LSHR i64:$shifted, $x, $n),
         (G_TRUNC i16:$dst, $shifted),
         [{ return C.constant(${n}) == 16; }]),
  (apply [{ auto Low = C.B.buildTrunc(S32, ${x});
            C.replace(${dst}, C.B.buildTrunc(S16, C.B.buildLShr(S32, Low, ${n}))); }])>;

// The patterns for v_fma_mix would take in a scalar multiply-add, with all its
// SGPRs.
let Unproved = "it only adds a freeze" in
def scalar_half_element_to_opaque : Repair<
  "vector <x, fptrunc s> => <x, freeze (fptrunc s)>, for a scalar fptrunc",
  (defs root:$dst),
  (match (G_FPTRUNC $half, $s),
         (Commuted<[G_BUILD_VECTOR]> v2i16:$dst, $x, $half),
         [{ return C.inVGPR(${dst}) && C.inSGPR(C.source(${half})); }]),
  (apply [{ C.setOperand(${half}, buildOpaque(C, C.source(${half}))); }])>;

def selection_repairs : GICombineGroup<[
  wide_high_short_to_word, scalar_half_element_to_opaque,
  short_signed_byte_to_extract, scalar_sign_changes_to_vector,
  scalar_xnor_input_to_vector, cast_across_banks_to_copy]>;
