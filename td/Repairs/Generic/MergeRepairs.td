// amdgpu-postlegalizer-combiner has faulty folds, which merge instructions that
// must stay apart. These repairs run before it, and change what it would match.

// Stock folds this to a copy of x, even of another type.
def rejoined_pieces_to_cast : Workaround<
  "merge (unmerge x) => cast (merge (unmerge (cast x to an integer)))",
  Avoids<"CombinerHelper::matchCombineMergeUnmerge">,
  (defs root:$dst),
  (match (G_UNMERGE_VALUES $first, GIVariadic<>:$others):$split,
         (G_MERGE_VALUES $dst, $first, GIVariadic<>:$rest):$merge,
         [{ return rejoinsAsOtherType(C, cast<GUnmerge>(*${split}),
                                      cast<GMerge>(*${merge})); }]),
  (apply [{ rejoinAsIntegers(C, cast<GMerge>(*${merge})); }])>;

// Where one side is merged and the other split, stock converts piece by piece
// with ptrtoint or inttoptr, even between pieces of different shapes.
def pointer_vector_cast_to_elements : Workaround<
  "bitcast from or to a vector of pointers => one of integers, converted an element at a time",
  Avoids<"LegalizerHelper::lowerBitcast">,
  (defs root:$dst),
  (match (G_BITCAST $dst, $x),
         [{ return isAddressVector(C, ${dst}) || isAddressVector(C, ${x}); }]),
  (apply [{ C.replace(${dst}, buildCastThroughIntegers(C, C.type(${dst}), ${x})); }])>;

// Stock folds this to trunc x, whichever elements i and j are.
def reordered_truncations_to_opaque : Workaround<
  "<trunc x[i], trunc x[j]> => <trunc x[i], opaque (trunc x[j])>",
  Avoids<"CombinerHelper::matchUseVectorTruncate">,
  (defs root:$dst),
  (match (G_BUILD_VECTOR v2i16:$dst, $low, $high),
         [{ return areReorderedElements(C, ${low}, ${high}); }]),
  (apply [{ C.setOperand(${high}, buildOpaque(C, ${high})); }])>;

// Where v_mad_f32 exists, stock fuses the product into a sum unasked, and so
// neither rounds it to 16 bits nor lets it overflow.
let Predicates = [Has<"MadMacF32Insts">] in
def extended_product_to_opaque : Workaround<
  "fpext (x * y) => fpext (opaque (x * y)), unless it may be contracted",
  Avoids<"CombinerHelper::matchCombineFAddFpExtFMulToFMadOrFMA", [189093]>,
  (defs root:$dst),
  (match (G_FPEXT $dst, f16:$product),
         [{ return isUncontractedProduct(C, ${product}, ${dst}); }]),
  (apply [{ C.setOperand(${product}, buildOpaque(C, ${product})); }])>;

// Stock's rsq reads the first result of whatever defines x. It is also made of
// sqrt (rcp x), which differs for -0. Wider roots are expanded by now.
def contracted_root_input_to_opaque : Workaround<
  "sqrt contract x => sqrt contract (opaque x), for a half",
  Avoids<"AMDGPUPostLegalizerCombinerImpl::matchRcpSqrtToRsq">,
  (defs root:$dst),
  (match (G_FSQRT f16:$dst, $x, (MIFlags FmContract)),
         [{ return !isOpaque(C, ${x}); }]),
  (apply [{ C.setOperand(${x}, buildOpaque(C, ${x})); }])>;

// amdgpu-postlegalizer-combiner builds shifts with amounts of a type that it
// cannot select.
def wide_amount_to_narrow_amount : Workaround<
  "shift x, n => shift x, (trunc n), when the instruction takes fewer bits",
  Avoids<"CombinerHelper::applyCombineMulToShl">,
  (defs root:$dst),
  (match !dag(either, !listflatten(!foreach(op, [G_SHL, G_LSHR, G_ASHR], [
           (match (op $dst, $x, i64:$n), [{ return C.type(${dst}) != S16; }],
                  (apply (G_TRUNC i32:$amount, $n), (op $dst, $x, $amount))),
           (match (op i16:$dst, $x, $n),
                  [{ return C.type(${n}) == S32 || C.type(${n}) == S64; }],
                  (apply (G_TRUNC i16:$amount, $n), (op $dst, $x, $amount)))])), ?)),
  (apply)>;

// amdgpu-postlegalizer-combiner scales an index so when it narrows the load of
// a vector to one element. Only gfx12 can select the product.
def wide_scaling_to_shift : Workaround<
  "x * 2^n => x << n, for 64 bits after legalization",
  Avoids<"CombinerHelper::matchCombineExtractedVectorLoad">,
  (defs root:$dst),
  (match (AnyOf<[G_MUL, G_AMDGPU_S_MUL_U64_U32, G_AMDGPU_S_MUL_I64_I32]>
             i64:$dst, $x, $k),
         [{ std::optional<APInt> Scale = C.constant(${k});
            return Scale && Scale->isPowerOf2(); }]),
  (apply (IConstant<[{ C.constant(${k})->logBase2() }]> i32:$n),
         (G_SHL $dst, $x, $n))>;

// Where pairs of floats are legal in a product, amdgpu-postlegalizer-combiner
// makes this of a factor of -1. It cannot be selected.
def pair_negation_to_elements : Workaround<
  "-<x, y> => <-x, -y>, for 32-bit elements after legalization",
  Avoids<"right_identity_neg_one_fp">,
  (defs root:$dst),
  (match (G_FNEG $dst, $x):$negation,
         [{ return C.type(${dst}) == AnyVector{2, 32}; }]),
  (apply [{ splitIntoElements(C, *${negation}); }])>;
