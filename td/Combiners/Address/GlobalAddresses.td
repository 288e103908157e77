// 64-bit addresses. A global access adds a scalar base, a 32-bit vector offset
// and an immediate for free, so the scalar terms of an address are gathered in
// its base. Any other scaled index takes one mad64.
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
                   isVectorPlusScalar(C, ${v}, ${s}); }]),
  (apply [{ C.replace(${dst}, buildGatheredSum(C, ${v}, ${s}, ${other})); }])>;

def index_matchinfo : GIDefMatchData<"MixedIndex">;

let Predicates = [Has<"FlatGlobalInsts">] in {
def scalar_index_to_base : Rule<
  "p + (v + s) * c => (p + s * c) + v * c, when v has at most 32 bits",
  (defs root:$dst, index_matchinfo:$index),
  (match (G_PTR_ADD $dst, $base, i64:$offset),
         [{ return isScalarGlobal(C, ${base}) &&
                   matchMixedIndex(C, ${offset}, ${index}); }],
         [{ return isCheaperSplit(C, ${index}); }]),
  (apply [{ C.replace(${dst}, buildSplitIndex(C, ${base}, ${index})); }])>;

def scalar_offset_to_base : Rule<
  "(p + v) + s => (p + s) + v",
  (defs root:$dst),
  (match (G_PTR_ADD $inner, $base, i64:$v),
         (G_PTR_ADD $dst, $inner, i64:$s),
         [{ return isScalarGlobal(C, ${base}) && isVectorPlusScalar(C, ${v}, ${s}) &&
                   (C.hasOneUse(${inner}) || C.Facts.unsignedBits(${v}) <= 32); }]),
  (apply [{ LLT Ty = C.type(${dst});
            C.replace(${dst}, C.B.buildPtrAdd(
                Ty, C.B.buildPtrAdd(Ty, ${base}, ${s}), ${v})); }])>;

def vector_offsets_to_offset : Rule<
  "(p + v) + w => p + (v + w), when v + w has at most 32 bits",
  (defs root:$dst),
  (match (G_PTR_ADD $inner, $base, i64:$v),
         (G_PTR_ADD $dst, $inner, i64:$w),
         [{ return isScalarGlobal(C, ${base}) && joinAsOffset(C, ${v}, ${w}); }]),
  (apply [{ C.replace(${dst}, C.B.buildPtrAdd(
                C.type(${dst}), ${base}, C.B.buildAdd(S64, ${v}, ${w}))); }])>;
}

def scaled_matchinfo : GIDefMatchData<"ScaledIndex">;

// One instruction for an extension, a 64-bit shift and two adds. SelectionDAG
// does it only for a factor that is no power of two.
let Predicates = [Has<"CiInsts">] in
def scaled_index_to_mad64 : Rule<
  "p + ((ext v) << n) => mad64 v, 2^n, p",
  (defs root:$dst, scaled_matchinfo:$index),
  (match (G_PTR_ADD $dst, $base, i64:$offset),
         [{ return matchScaledIndex(C, ${offset}, ${index}); }],
         [{ return isCheaperAsMad64(C, ${base}, ${offset}, ${index}); }]),
  (apply [{ C.replace(${dst}, buildScaledAddress(C, ${base}, ${index})); }])>;

def offset_product_to_mad64 : Rule<
  "p + (mad64 a, b, 0) => mad64 a, b, p",
  (defs root:$dst),
  (match (mad64 $product, $carry, $a, $b, 0):$mad,
         (G_PTR_ADD $dst, $base, $product),
         [{ return isOnlyAnOffset(C, ${product}); }]),
  (apply [{ C.replace(${dst}, buildAddressMad64(C, isSignedMad64(*${mad}), ${a},
                                                ${b}, ${base})); }])>;

def global_addresses_pre_legalizer : GICombineGroup<[
  scalar_terms_to_sum, scalar_index_to_base, scalar_offset_to_base,
  vector_offsets_to_offset]>;

def global_addresses_post_regbank : GICombineGroup<[
  scaled_index_to_mad64, offset_product_to_mad64]>;
