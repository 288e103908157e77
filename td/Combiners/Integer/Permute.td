// A tree of masks, shifts and ors that only moves whole bytes. Legalization
// builds one for every small vector that it packs.

def shuffle_matchinfo : GIDefMatchData<"ByteShuffle">;

def repacked_bytes_to_source : Rule<
  "the bytes of x, taken apart and put together again => x",
  (defs root:$dst, shuffle_matchinfo:$shuffle),
  (match (G_OR i32:$dst, $x, $y),
         [{ return matchRepackedBytes(C, ${dst}, ${shuffle}); }]),
  (apply [{ C.replace(${dst}, buildWord(C, ${shuffle}.Sources[0])); }])>;

// SelectionDAG does this too.
let Predicates = [Has<"Gfx8Insts">] in
def moved_bytes_to_perm : Rule<
  "bytes of x, bytes of y and zeros, joined => v_perm_b32 y, x, selector; one more for each further source",
  (defs root:$dst, shuffle_matchinfo:$shuffle),
  (match (either (match (G_OR i32:$dst, $x, $y)),
                 (match (G_BUILD_VECTOR v2i16:$dst, $x, $y)),
                 (match (G_TRUNC v2i16:$dst, $x))),
         [{ return C.inVGPR(${dst}) && matchPermutation(C, ${dst}, ${shuffle}); }]),
  (apply [{ C.replace(${dst}, buildPermutation(C, ${dst}, ${shuffle})); }])>;

// An unaligned vector is packed only to be stored a byte at a time.
def stored_bytes_to_source : Rule<
  "store (bytes of x, moved and moved back) => store x",
  (defs root:$store, shuffle_matchinfo:$shuffle),
  (match (G_STORE i32:$value, $address):$store,
         [{ return matchStoredBytes(C, *${store}, ${shuffle}); }]),
  (apply [{ C.setOperand(${value}, buildWord(C, ${shuffle}.Sources[0])); }])>;

def permutations : GICombineGroup<[
  repacked_bytes_to_source, moved_bytes_to_perm, stored_bytes_to_source]>;
