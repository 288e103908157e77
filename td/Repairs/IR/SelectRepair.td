// Selects of vectors that amdgpu-codegenprepare folds.

let Unproved = "it only hides a value" in
def recast_select_to_opaque : NamedWorkaround<
  "bitcast (select on a vector) => bitcast (opaque (the select)), to another number of lanes",
  Avoids<"AMDGPUCodeGenPrepareImpl::foldBinOpIntoSelect">>;
