// Values that the uniformity analyses take for uniform.

let Unproved = "it only adds an empty statement" in
def lane_dependent_value_to_divergent : NamedWorkaround<
  "f(x) => f(x, marked as divergent), if f is taken for uniform and is not",
  Avoids<"GCNTTIImpl::isSourceOfDivergence", [190640]>>;
