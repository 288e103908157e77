// The repairs of the IR passes that prepare arithmetic and addresses
// for either selector.

let IsRepair = true, Unproved = "the prover does not run passes on IR" in {
// AMDGPUCodeGenPrepareImpl::visitBinaryOperator shortens each lane by itself.
def vector_division_to_lanes : NamedRewrite<
  "x / y, x % y of vectors => one for each lane, if a lane needs a repair">;

// AMDGPUCodeGenPrepareImpl::shrinkDivRem64
def widened_division_to_magnitudes : NamedRewrite<
  "sext x / sext y, of 32 bits => the quotient of the magnitudes, given its sign in the wide type">;

// AMDGPUCodeGenPrepareImpl::getDivNumBits
def shrinking_division_input_to_opaque : NamedRewrite<
  "x / y => (opaque x) / y, if x may turn out short only while divisions are expanded">;

// AMDGPUCodeGenPrepareImpl::matchFractPat
def bounded_fraction_to_bounded_fract : NamedRewrite<
  "minnum (x - floor x, c) => minnum (fract x, c), if c < 1 and x may be infinite">;

// StraightLineStrengthReduce::allocateCandidatesAndFindBasisForGEP
def wrapping_stride_to_wide_stride : NamedRewrite<
  "p[sext a], p[sext b] => p[sext a], p[bitcast (sext b)], if b - a is at hand and may wrap">;

// Vectorizer::getConstantOffsetComplexAddrs
def wrapping_neighbour_to_opaque : NamedRewrite<
  "p[ext a], p[ext (a + c)] => p[ext a], p[opaque (ext (a + c))], if they may not be c elements apart">;

// AMDGPU::isReallyAClobber
def acquired_load_to_vector_load : NamedRewrite<
  "load with !amdgpu.noclobber => the same without, after an acquire of what another thread may have stored">;
}
