// The loops that pre-isel-intrinsic-lowering makes of copies and fills.

// They count in the type of the length, and an index is signed.
let Unproved = "the prover does not run passes on IR" in
def narrow_length_to_index : NamedWorkaround<
  "memcpy, memmove or memset of n bytes => of zext n, if the top bit of n may be set",
  Avoids<"expandMemCpyAsLoop">>;
