// The divisions that amdgpu-codegenprepare expands.

let Unproved = "floating point" in
def short_division_to_corrected_float : NamedWorkaround<
  "x / y, x % y of at most 24 bits => a float estimate, corrected either way",
  Avoids<"AMDGPUCodeGenPrepareImpl::expandDivRem24Impl",
         [201186, 202753, 203436]>>;

let Unproved = "the prover does not run passes on IR" in {
// AMDGPUCodeGenPrepareImpl::visitBinaryOperator shortens each lane by itself.
def vector_division_to_lanes : NamedWorkaround<
  "x / y, x % y of vectors => one for each lane, if a lane needs a repair",
  Avoids<"AMDGPUCodeGenPrepareImpl::visitBinaryOperator">>;

def widened_division_to_magnitudes : NamedWorkaround<
  "sext x / sext y, of 32 bits => the quotient of the magnitudes, given its sign in the wide type",
  Avoids<"AMDGPUCodeGenPrepareImpl::shrinkDivRem64", [204469]>>;

def shrinking_division_input_to_opaque : NamedWorkaround<
  "x / y => (opaque x) / y, if x may turn out short only while divisions are expanded",
  Avoids<"AMDGPUCodeGenPrepareImpl::getDivNumBits">>;
}
