// The image loads that si-load-store-opt merges.

let Unproved = "it only adds a copy" in
def half_image_loads_to_separate : NamedWorkaround<
  "two loads of 16-bit channels from one image => the same, with a copy of its descriptor",
  Avoids<"SILoadStoreOptimizer::dmasksCanBeCombined">>;
