// The loads that amdgpu-image-intrinsic-opt merges.

let Unproved = "it only adds an empty statement" in
def unlike_sample_loads_to_separate : NamedWorkaround<
  "loads of samples that cannot share one image_msaa_load => the same, kept apart",
  Avoids<"addInstToMergeableList", [213264]>>;
