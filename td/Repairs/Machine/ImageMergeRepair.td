// The image loads that si-load-store-opt merges.

let Unproved = "it only adds a copy" in
def image_load_to_own_descriptor : NamedWorkaround<
  "two loads from one image, of 16-bit channels or with different flags => the same, with a copy of its descriptor",
  Avoids<"SILoadStoreOptimizer::dmasksCanBeCombined", [210583, 219923]>>;
