// The offsets that si-load-store-opt gives to loads into LDS.

let Unproved = "it only adds a copy" in
def direct_load_address_to_copy : NamedWorkaround<
  "a transfer between global memory and LDS => the same, with a copy of its global address",
  Avoids<"SILoadStoreOptimizer::promoteConstantOffsetToImm", [176816, 185078]>>;
