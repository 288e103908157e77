// The loads that amdgpu-annotate-uniform takes for unclobbered.

// AMDGPU::isReallyAClobber
let Unproved = "the prover does not run passes on IR" in
def acquired_load_to_vector_load : NamedWorkaround<
  "load with !amdgpu.noclobber => the same without, after an acquire of what another thread may have stored",
  Avoids<"AMDGPU::isReallyAClobber", [219991]>>;
