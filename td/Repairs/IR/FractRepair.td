// The fractions that amdgpu-codegenprepare matches.

// AMDGPUCodeGenPrepareImpl::matchFractPat
let Unproved = "the prover does not run passes on IR" in
def bounded_fraction_to_bounded_fract : NamedWorkaround<
  "minnum (x - floor x, c) => minnum (fract x, c), if c < 1 and x may be infinite",
  Avoids<"AMDGPUCodeGenPrepareImpl::matchFractPat", [219515]>>;
