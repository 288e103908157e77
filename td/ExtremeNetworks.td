// Stock asks whether a minimum or a maximum can be a NaN by following every path
// back from it. A sorting network has so many that llc does not finish.

// Each stage renews the cut, since the stock pass after it may remove it.
let Unproved = "it only adds a copy or a canonicalize" in
def deep_extreme_input_to_opaque : Repair<
  "minnum x, y => minnum (copy x), (copy y), deep in a network of minima and maxima",
  (defs root:$dst),
  (match (AnyOf<[G_FMINNUM, G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE]>
             $dst, $x, $y):$extreme,
         [{ return hasTooManyPaths(C, *${extreme}); }]),
  (apply [{ hideExtremeInputs(C, *${extreme}); }])>;
