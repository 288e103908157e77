// A load that runs only under a condition. If anything in its block reads the
// result, the wave stalls there, and again for the next such load.

// An array that has become a vector is filled this way, an element at a time.
// Bytes and halves would be packed as each arrives.
let Unproved = "control flow" in
def packed_load_phi_to_elements : Rule<
  "phi (insert [a, b], load p, 1), [a, b] => [a, phi (load p), b]",
  (defs root:$dst),
  (match (G_PHI $dst, GIVariadic<1, 0>:$inputs):$phi,
         [{ return differsInLoadedElements(C, *${phi}); }]),
  (apply [{ replaceWithElementPhis(C, *${phi}); }])>;
