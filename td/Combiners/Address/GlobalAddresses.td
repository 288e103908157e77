// 64-bit addresses. A global access adds a scalar base, a 32-bit vector offset
// and an immediate for free, so the scalar terms of an address are gathered in
// its base. Any other scaled index takes a mad64, or shifts that arrays share.
//
// s marks a scalar value below, and v a vector one. The sums wrap, so any order
// is right; the new ones carry no flags.

// Leaves one 64-bit vector add, and shows the next rule its scalar term.
def scalar_terms_to_sum : Rule<
  "(v + s) + t => v + (s + t); (v + s) + w => (v + w) + s, for 64 bits",
  (defs root:$dst),
  (match (Commuted<[G_ADD]> $inner, $v, $s),
         (Commuted<[G_ADD]> i64:$dst, $inner, $other),
         [{ return C.hasOneUse(${inner}) && !C.constant(${other}) &&
                   isVectorPlusScalar(C, ${v}, ${s}); }],
         (either (match [{ return willBeScalar(C, ${other}); }],
                        (apply (G_ADD i64:$sum, $s, $other), (G_ADD $dst, $v, $sum))),
                 (match [{ return !willBeScalar(C, ${other}); }],
                        (apply (G_ADD i64:$sum, $v, $other), (G_ADD $dst, $sum, $s))))),
  (apply)>;

def scaling : AnyOf<[G_MUL, G_SHL]>;

// The optimizer joins the scalings of an index, and the element's size adds one.
defvar scaled_sum = (either
  (match (G_PTR_ADD $dst, $base, i64:$sum),
         [{ ${scale} = APInt(64, 1); return true; }]),
  (match (scaling $offset, $sum, $j),
         (G_PTR_ADD $dst, $base, i64:$offset),
         [{ return matchScale(C, {${offset}}, ${scale}); }]),
  (match (scaling $index, $sum, $j),
         (scaling $offset, $index, $k),
         (G_PTR_ADD $dst, $base, i64:$offset),
         [{ return matchScale(C, {${offset}, ${index}}, ${scale}); }]));

let Predicates = [Has<"FlatGlobalInsts">] in {
def scalar_index_to_base : Rule<
  "p + (v + s) * c => (p + s * c) + v * c, when v has at most 32 bits",
  (defs root:$dst, apint_matchinfo:$scale),
  (match (Commuted<[G_ADD]> $sum, $v, $s),
         scaled_sum,
         [{ return isScalarGlobal(C, ${base}) && isMixedIndex(C, ${v}, ${s}); }],
         [{ return isCheaperSplit(C, ${sum}, ${v}, ${scale}); }]),
  (apply [{ C.replace(${dst}, buildSplitIndex(C, ${base}, ${v}, ${s}, ${scale})); }])>;

def scalar_offset_to_base : Rule<
  "(p + v) + s => (p + s) + v",
  (defs root:$dst),
  (match (G_PTR_ADD $inner, $base, i64:$v),
         (G_PTR_ADD $dst, $inner, i64:$s),
         [{ return isScalarGlobal(C, ${base}) && isVectorPlusScalar(C, ${v}, ${s}) &&
                   (C.hasOneUse(${inner}) || C.Facts.unsignedBits(${v}) <= 32); }]),
  (apply (G_PTR_ADD GITypeOf<"$base">:$scalar, $base, $s),
         (G_PTR_ADD $dst, $scalar, $v))>;

def vector_offsets_to_offset : Rule<
  "(p + v) + w => p + (v + w), when v + w has at most 32 bits",
  (defs root:$dst),
  (match (G_PTR_ADD $inner, $base, i64:$v),
         (G_PTR_ADD $dst, $inner, i64:$w),
         [{ return isScalarGlobal(C, ${base}) && joinAsOffset(C, ${v}, ${w}); }]),
  (apply (G_ADD i64:$offset, $v, $w),
         (G_PTR_ADD $dst, $base, $offset))>;
}

// The result's $sum is an address, and its $addend is $base.
defvar address_as_addend =
  (apply (Uncopied<"base"> GITypeOf<"$dst">:$pointer),
         (G_PTRTOINT i64:$addend, $pointer),
         (G_INTTOPTR $dst, $sum));

// One instruction for two shifts and two adds, but on most GPUs as slow as all
// four. SelectionDAG does it only for a factor that is no power of two.
let Predicates = [Has<"CiInsts">] in
def scaled_index_to_mad64 : Rule<
  "p + ((ext v) << n) => mad64 v, 2^n, p",
  (defs root:$dst, unsigned_matchinfo:$shift, signedness_matchinfo:$signed),
  (match (either
           // The factor must be positive as a signed 32-bit number.
           (match (G_SHL $offset, $v, $n),
                  (G_PTR_ADD $dst, $base, i64:$offset),
                  [{ ${shift} = C.constantBelow(${n}, 31).value_or(31);
                     return ${shift} < 31 && isVectorOffset(C, ${offset}); }]),
           (match (G_PTR_ADD $dst, $base, i64:$v),
                  [{ return !C.def(${v}, TargetOpcode::G_SHL) &&
                            isVectorOffset(C, ${v}); }])),
         [{ return isExtendedIndex(C, ${v}, ${signed}); }],
         [{ return isCheaperAsMad64(C, ${v}, ${shift}); }],
         BySign<(G_AMDGPU_MAD_I64_I32 i64:$sum, i1:$carry, $low, $factor, $addend),
                (G_AMDGPU_MAD_U64_U32 i64:$sum, i1:$carry, $low, $factor, $addend)>.Either),
  !con((apply (LowHalf<"v"> i32:$low),
              (IConstant<[{ int64_t(1) << ${shift} }]> i32:$factor)),
       address_as_addend)>;

// Saves the extension, and no shift waits for another.
def extended_shift_to_halves : Rule<
  "(ext v) << n => (v << n, v >> (32 - n)), for a constant n",
  (defs root:$dst, signedness_matchinfo:$signed),
  (match (G_SHL i64:$dst, $v, $n),
         [{ return C.constantBelow(${n}, 32).value_or(0) &&
                   isVectorOffset(C, ${dst}) &&
                   isExtendedIndex(C, ${v}, ${signed}); }],
         [{ return isCheaperInHalves(C, ${dst}, ${v},
                                     *C.constantBelow(${n}, 32)); }],
         BySign<(G_ASHR i32:$high, $x, $rest),
                (G_LSHR i32:$high, $x, $rest)>.Either),
  (apply (LowHalf<"v"> i32:$x),
         (IConstant<[{ 32 - *C.constantBelow(${n}, 32) }]> i32:$rest),
         (G_SHL i32:$low, $x, $n),
         (G_MERGE_VALUES $dst, $low, $high))>;

def offset_product_to_mad64 : Rule<
  "p + (mad64 a, b, 0) => mad64 a, b, p",
  (defs root:$dst),
  (match product_with_addend,
         (G_PTR_ADD $dst, $base, $product),
         [{ return isOnlyAnOffset(C, ${product}); }]),
  address_as_addend>;

// Stock gives each such access a 64-bit vector add of its own. Neighbours can
// share one, and a scalar base leaves it to the scalar unit.
let Predicates = [Has<"FlatGlobalInsts">] in
def far_offset_to_base : Rule<
  "p + c => (p + far) + near; (s + v) + c => ((s + far) + v) + near, where near fits the access",
  (defs root:$dst, int64_matchinfo:$part),
  (match (either
           (match (G_PTR_ADD $p, $s, $v),
                  (G_PTR_ADD $dst, $p, i64:$c),
                  [{ return matchFarOffset(C, ${dst}, ${c}, ${part}) &&
                            isBaseAndOffset(C, ${p}); }],
                  (apply (Computed<[{ shareFarBase(C, ${s}, ${c}, ${part}) }]>
                             GITypeOf<"$dst">:$moved),
                         (G_PTR_ADD GITypeOf<"$dst">:$base, $moved, $v))),
           (match (G_PTR_ADD $dst, $p, i64:$c),
                  [{ return matchFarOffset(C, ${dst}, ${c}, ${part}) && ${part} &&
                            C.inVGPR(C.source(${p})); }],
                  (apply (Computed<[{ shareFarBase(C, ${p}, ${c}, ${part}) }]>
                             GITypeOf<"$dst">:$base)))),
         (either (match [{ return !${part}; }], (apply (COPY $dst, $base))),
                 (match [{ return ${part}; }],
                        (apply (IConstant<[{ ${part} }]> i64:$near),
                               (G_PTR_ADD $dst, $base, $near))))),
  (apply)>;

// The legalizer makes a bitcast of a cast between flat, global and constant
// pointers, and the selector looks for no offset behind that.
def cast_offset_to_outer : Rule<
  "bitcast (p + c) => (bitcast p) + c, for pointers",
  (defs root:$dst),
  (match (G_PTR_ADD $sum, $p, i64:$c):$add,
         (G_BITCAST $dst, $sum),
         [{ return C.type(${dst}).isPointer() && C.constant(${c}) &&
                   C.hasOneUse(${sum}); }]),
  (apply (G_BITCAST GITypeOf<"$dst">:$base, $p),
         (G_PTR_ADD $dst, $base, $c, (MIFlags $add)))>;

// The selector gives up on the scalar base when it cannot split such a constant,
// and moves both halves of the sum to VGPRs. It does not look through a freeze.
let Predicates = [Has<"FlatGlobalInsts">] in
def far_scalar_address_to_base : Rule<
  "access (s + c) => access (freeze (s + c)), for a scalar s and a c that no offset holds",
  (defs root:$access),
  (match (G_PTR_ADD $address, $s, i64:$c),
         (AnyOf<[G_LOAD, G_SEXTLOAD, G_ZEXTLOAD, G_STORE]> $value, $address):$access,
         [{ return isFarScalarAddress(C, ${value}, ${address}, ${c}); }]),
  (apply [{ C.setOperand(${address}, buildOpaque(C, C.source(${address}))); }])>;

def global_addresses_pre_legalizer : GICombineGroup<[
  scalar_terms_to_sum, scalar_index_to_base, scalar_offset_to_base,
  vector_offsets_to_offset]>;

def global_addresses_post_regbank : GICombineGroup<[
  scaled_index_to_mad64, extended_shift_to_halves, offset_product_to_mad64,
  far_offset_to_base, far_scalar_address_to_base]>;
