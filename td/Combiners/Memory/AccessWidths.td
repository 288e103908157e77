// The width of memory accesses.

// Stock copies 8 bytes at a time, and nothing joins scratch accesses later.
def fixed_copy_to_wide_accesses : Rule<
  "memcpy to, from, n => 16-byte loads and stores, for whole dwords",
  (defs root:$copy),
  (match (G_MEMCPY $to, $from, $size, $tail):$copy,
         [{ return allowsWideAccesses(C, *${copy}) &&
                   C.constant(${size})->urem(4) == 0; }]),
  (apply [{ replaceWithWideAccesses(C, *${copy}); }])>;

let Unproved = "the prover cannot tell that a byte is stored twice alike",
    DiffersInModel = true in
def ragged_copy_to_wide_accesses : Rule<
  "memcpy to, from, n => 16-byte loads and stores, and a last one that may overlap",
  (defs root:$copy),
  (match (G_MEMCPY $to, $from, $size, $tail):$copy,
         [{ return allowsWideAccesses(C, *${copy}) &&
                   C.constant(${size})->urem(4) != 0; }]),
  (apply [{ replaceWithWideAccesses(C, *${copy}); }])>;

// Stock would move one byte at a time.
let Unproved = "the prover compares a copy only with accesses of dwords" in
def even_copy_to_halves : Rule<
  "memcpy to, from, n => 2-byte loads and stores, where the alignment allows no more",
  (defs root:$copy),
  (match (G_MEMCPY $to, $from, $size, $tail):$copy,
         [{ return copiesHalves(C, *${copy}); }]),
  (apply [{ replaceWithWideAccesses(C, *${copy}); }])>;

// Stock also spreads the byte with a 64-bit multiply.
let Unproved = "the prover has no model of memset" in
def fixed_fill_to_wide_stores : Rule<
  "memset to, x, n => wide stores of x * 0x01010101",
  (defs root:$fill),
  (match (G_MEMSET $to, i8:$x, $size, $tail):$fill,
         [{ return allowsWideAccesses(C, *${fill}); }]),
  (apply [{ replaceWithWideStores(C, *${fill}); }])>;

// Stock moves each element alone.
def ragged_vector_access_to_dwords : Rule<
  "a load or store of bytes or halves that ends inside a dword => one of the dwords, and the rest",
  (defs root:$access),
  (match (AnyOf<[G_LOAD, G_STORE]> $value, $address):$access,
         [{ return isRaggedVectorAccess(C, cast<GLoadStore>(*${access})); }]),
  (apply [{ accessInDwords(C, cast<GLoadStore>(*${access})); }])>;

// Stock narrows this load too, but forgets that nothing has stored to it and how
// it is aligned, and so makes it a vector load.
def loaded_element_to_scalar_load : Rule<
  "(scalar load p)[i] => a scalar load of the dwords that hold the element",
  (defs root:$dst),
  (match (G_LOAD $v, $address):$load,
         (G_EXTRACT_VECTOR_ELT $dst, $v, i32:$index):$extract,
         [{ return canLoadElementAsScalar(C, cast<GLoad>(*${load}), *${extract}); }]),
  (apply [{ C.replace(${dst}, buildElementLoad(C, cast<GLoad>(*${load}), ${index})); }])>;

// Stock loads the element alone, which takes a 64-bit add where the load has no
// offset field.
def loaded_element_to_dword_load : Rule<
  "(load p)[k] => (load p) >> n, for the bytes or halves of one dword",
  (defs root:$dst),
  (match (G_LOAD $v, $address):$load,
         (G_EXTRACT_VECTOR_ELT $dst, $v, i32:$index),
         [{ return isCheaperAsDword(C, cast<GLoad>(*${load}), ${index}); }]),
  (apply [{ C.replace(${dst}, buildElementLoad(C, cast<GLoad>(*${load}), ${index})); }])>;

// Before gfx12 the scalar unit has no load of three dwords. Stock widens one only
// if it is aligned to 16.
def three_dword_load_to_four : Rule<
  "a scalar load of three dwords => one of four, where the fourth can be read",
  (defs root:$dst),
  (match (G_LOAD v3i32:$dst, $address):$load,
         [{ return canLoadFourthDword(C, cast<GLoad>(*${load})); }]),
  (apply [{ C.replace(${dst}, buildFromFourDwords(C, cast<GLoad>(*${load}))); }])>;

// A wide LDS access that may be unaligned is read in two parts, whose offsets
// reach less far. SelectionDAG infers the alignment too.
def aligned_address_to_access : Rule<
  "an LDS access at a multiple of its size => the same, marked as aligned",
  (defs root:$access),
  (match (AnyOf<[G_LOAD, G_STORE]> $value, $address):$access,
         [{ return isBetterAligned(C, *${access}); }]),
  (apply [{ markAligned(C, *${access}); }])>;

def access_widths : GICombineGroup<[
  fixed_copy_to_wide_accesses, ragged_copy_to_wide_accesses,
  even_copy_to_halves, fixed_fill_to_wide_stores,
  ragged_vector_access_to_dwords,
  loaded_element_to_scalar_load, loaded_element_to_dword_load,
  three_dword_load_to_four]>;
