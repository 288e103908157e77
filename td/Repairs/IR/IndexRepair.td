// separate-const-offset-from-gep moves constants out of indices that may wrap.

let Unproved = "it only drops a flag or adds a mask" in
def wrapping_index_to_plain_address : NamedWorkaround<
  "getelementptr p, ext (x + c) => the same without inbounds or nsw, or with a mask on the sum, if x + c may wrap or is truncated",
  Avoids<"ConstantOffsetExtractor::find", [183402, 221381]>>;
