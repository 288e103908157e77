// Scalar loads of a shader's constants and descriptors. si-load-store-opt joins
// only loads that touch, and at most eight dwords. Here a quarter of the new load
// may be unused. It stays between two dwords that are read, less than a page
// apart, so it cannot fault.

// A block of constants has a gap after each vec3.
def nearby_buffer_constants_to_one_load : Rule<
  "s_buffer_load at a, at b, ... => one load over them all",
  (defs root:$dst),
  (match (G_AMDGPU_S_BUFFER_LOAD $dst, $rsrc, $offset, $policy),
         [{ return isInScalarSpan(C, ${dst}); }]),
  (apply [{ loadScalarSpan(C, ${dst}); }])>;

let Unproved = "the prover lets a table run past the last address and on from 0",
    DiffersInModel = true in
def nearby_descriptors_to_one_load : Rule<
  "invariant scalar loads at p + a, p + b, ... => one load over them all",
  (defs root:$dst),
  (match (G_LOAD $dst, $pointer),
         [{ return isInScalarSpan(C, ${dst}); }]),
  (apply [{ loadScalarSpan(C, ${dst}); }])>;
