// Stock's post-legalizer combiner has faulty folds, which merge instructions that
// must stay apart. These repairs run before it, and change what it would match.

// Stock folds this to a copy of x, even of another type.
let Unproved = "it only adds a cast" in
def rejoined_pieces_to_cast : Repair<
  "merge (unmerge x) => cast (merge (unmerge (cast x to an integer)))",
  (defs root:$dst),
  (match (G_MERGE_VALUES $dst, $first, GIVariadic<>:$rest):$merge,
         [{ return rejoinsAsOtherType(C, cast<GMerge>(*${merge})); }]),
  (apply [{ rejoinAsIntegers(C, cast<GMerge>(*${merge})); }])>;

// Where one side is merged and the other split, stock converts piece by piece
// with ptrtoint or inttoptr, even between pieces of different shapes.
let Unproved = "it only adds a cast" in
def pointer_vector_cast_to_elements : Repair<
  "bitcast from or to a vector of pointers => one of integers, converted an element at a time",
  (defs root:$dst),
  (match (G_BITCAST $dst, $x),
         [{ return isAddressVector(C, ${dst}) || isAddressVector(C, ${x}); }]),
  (apply [{ C.replace(${dst}, buildCastThroughIntegers(C, C.type(${dst}), ${x})); }])>;

// Stock folds this to trunc x, whichever elements i and j are.
let Unproved = "it only adds a freeze" in
def reordered_truncations_to_opaque : Repair<
  "<trunc x[i], trunc x[j]> => <trunc x[i], opaque (trunc x[j])>",
  (defs root:$dst),
  (match (G_BUILD_VECTOR v2i16:$dst, $low, $high),
         [{ return areReorderedElements(C, ${low}, ${high}); }]),
  (apply [{ C.setOperand(${high}, buildOpaque(C, ${high})); }])>;

// Where v_mad_f32 exists, stock fuses the product into a sum unasked, and so
// neither rounds it to 16 bits nor lets it overflow.
let Predicates = [Has<"MadMacF32Insts">], Unproved = "it only adds a freeze" in
def extended_product_to_opaque : Repair<
  "fpext (x * y) => fpext (opaque (x * y)), unless it may be contracted",
  (defs root:$dst),
  (match (G_FPEXT $dst, i16:$product),
         [{ return isUncontractedProduct(C, ${product}, ${dst}); }]),
  (apply [{ C.setOperand(${product}, buildOpaque(C, ${product})); }])>;

def merge_repairs : GICombineGroup<[
  rejoined_pieces_to_cast, pointer_vector_cast_to_elements,
  reordered_truncations_to_opaque, extended_product_to_opaque]>;
