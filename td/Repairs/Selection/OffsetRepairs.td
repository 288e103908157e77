// Addresses and offsets that stock splits into parts which the hardware adds up
// differently.

// When bank selection makes a scalar load a vector one, it spreads any add over
// the three offsets of that. It does not look through a freeze, which is free.
def wrapping_offset_to_opaque : Workaround<
  "s_buffer_load (x + y) => s_buffer_load (freeze (x + y)), when it may wrap",
  Avoids<"AMDGPURegisterBankInfo::setBufferOffsets", [178389]>,
  (defs root:$dst),
  (match (G_ADD $offset, $x, $y),
         (AnyOf<[G_AMDGPU_S_BUFFER_LOAD,
                 G_AMDGPU_S_BUFFER_LOAD_UBYTE, G_AMDGPU_S_BUFFER_LOAD_SBYTE,
                 G_AMDGPU_S_BUFFER_LOAD_USHORT, G_AMDGPU_S_BUFFER_LOAD_SSHORT]>
             $dst, $rsrc, $offset, $policy),
         [{ return isUnsafeToSplit(C, ${offset}); }]),
  (apply [{ C.setOperand(${offset}, buildOpaque(C, ${offset})); }])>;

defvar ScalarBufferLoads = [
  G_AMDGPU_S_BUFFER_LOAD, G_AMDGPU_S_BUFFER_LOAD_UBYTE, G_AMDGPU_S_BUFFER_LOAD_SBYTE,
  G_AMDGPU_S_BUFFER_LOAD_USHORT, G_AMDGPU_S_BUFFER_LOAD_SSHORT];

// With an input in VGPRs, applyMappingSBufferLoad makes it a vector load, and
// drops the cache policy.
let Unproved = "the prover does not relate scalar and vector loads",
    DiffersInModel = true in
def divergent_policy_load_to_vector_load : Workaround<
  "s_buffer_load with a cache policy and a vector input => buffer_load with that policy",
  Avoids<"AMDGPURegisterBankInfo::applyMappingSBufferLoad">,
  (defs root:$dst),
  (match (AnyOf<ScalarBufferLoads> $dst, $rsrc, $offset, $policy):$load,
         [{ return ${policy}.getImm() != 0 &&
                   (mayDiverge(C, ${rsrc}) || mayDiverge(C, ${offset})); }]),
  (apply [{ C.replace(${dst}, buildVectorBufferLoad(C, *${load})); }])>;

// read_scalar_to_scalar removes the reads that turn out not to be needed.
let Unproved = "the prover has no lanes" in
def uniform_policy_input_to_first_lane : Workaround<
  "s_buffer_load with a cache policy => the same of readfirstlane x, for a uniform x that may get a VGPR",
  Avoids<"AMDGPURegisterBankInfo::applyMappingSBufferLoad">,
  (defs root:$dst),
  (match (AnyOf<ScalarBufferLoads> $dst, $rsrc, $offset, $policy):$load,
         [{ return ${policy}.getImm() != 0 && findUnsureScalar(C, *${load}); }]),
  (apply [{ MachineOperand &Input = *findUnsureScalar(C, *${load});
            C.setOperand(Input, C.buildFirstLane(Input)); }])>;

// On gfx1250 the 32-bit offset from a scalar base is signed. selectGlobalSAddr
// puts a zero-extended one there, as it tests the sign of the extension.
let Predicates = [Has<"Gfx1250Insts">] in
def unsigned_offset_to_sum : Workaround<
  "p + zext x => inttoptr (ptrtoint p + zext x), for a scalar p, where offsets are signed",
  Avoids<"AMDGPUInstructionSelector::selectGlobalSAddr", [217195]>,
  (defs root:$dst),
  (match (G_PTR_ADD $dst, $base, i64:$offset),
         [{ return mayPassForSignedOffset(C, ${dst}, ${base}, ${offset}); }]),
  (apply [{ C.replace(${dst}, buildIntegerAddress(C, ${dst}, ${base}, ${offset})); }])>;

// s_load rounds each part of its address down, and stock selects any constant
// or 32-bit offset as a part. It does not look through a freeze.
def misaligned_offset_to_opaque : Workaround<
  "load (p + x) => load (p + freeze x), when only the sum is known to be aligned",
  Avoids<"AMDGPUInstructionSelector::selectSmrdOffset">,
  (defs root:$address),
  (match (G_PTR_ADD $address, $base, i64:$offset),
         [{ return C.inSGPR(${address}) &&
                   mayLoseLowBits(C, ${address}, ${base}, ${offset}); }]),
  (apply [{ C.setOperand(${offset}, buildOpaque(C, ${offset})); }])>;

// Where this is an offset or an index, stock takes the constant out, whether or
// not the sum wraps. For the rest it gives the first result of whatever defines
// p. Its combiners make this shape of any sum with a pointer's bits.
def pointer_sum_to_opaque : Workaround<
  "ptrtoint (p + k) => ptrtoint (opaque (p + k)), for 32 bits",
  Avoids<"AMDGPU::getBaseWithConstantOffset">,
  (defs root:$dst),
  (match (G_PTR_ADD $sum, $p, $k),
         (G_PTRTOINT i32:$dst, $sum)),
  (apply [{ C.setOperand(${sum}, buildOpaque(C, ${sum})); }])>;

// For each part of an addr64 address, the selector takes the first result of
// whatever defines it.
def later_address_part_to_opaque : Workaround<
  "p + x => (opaque p) + (opaque x), for a part that is not a first result, before gfx8",
  Avoids<"AMDGPUInstructionSelector::parseMUBUFAddress">,
  (defs root:$dst),
  (match (either (match (G_PTR_ADD $dst, $part, i64:$x)),
                 (match (G_PTR_ADD $dst, $p, i64:$part))),
         [{ return !C.has(AMDGPU::FeatureGfx8Insts) &&
                   !C.isFirstResult(${part}); }]),
  (apply [{ C.setOperand(${part}, buildOpaque(C, ${part})); }])>;
