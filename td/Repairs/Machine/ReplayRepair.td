// The scalar loads that si-load-store-opt has merged.

let Unproved = "it only constrains register allocation" in
def replayed_load_to_early_clobber : NamedWorkaround<
  "a scalar load that XNACK may repeat => the same, with a result that avoids its address",
  Avoids<"SILoadStoreOptimizer::getNewOpcode", [219886]>>;
