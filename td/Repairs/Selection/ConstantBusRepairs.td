// The selector's patterns join instructions without counting the SGPRs that the
// result reads.

let Unproved = "it chooses banks, and changes no value" in {
// The patterns for 16-bit and mixed-precision instructions fold a sign change
// through the copy to a VGPR, and do not count the SGPRs that they then read.
def scalar_sign_changes_to_vector : Workaround<
  "f(vgpr -x, vgpr -y) => f(-(vgpr x), -(vgpr y)), past the constant bus limit",
  Avoids<"AMDGPUInstructionSelector::selectVOP3ModsImpl">,
  (defs root:$reader),
  (match (wip_match_opcode G_FMA, G_FMAD, G_FMUL, G_AMDGPU_FMED3,
                           G_INTRINSIC):$reader,
         [{ return foldsTooManyScalars(C, *${reader}); }]),
  (apply [{ moveSignChangesToVGPRs(C, *${reader}); }])>;

// Each half of a 64-bit xor may read an SGPR in place, and the pattern for
// v_xnor_b32 joins two such instructions.
def scalar_xnor_input_to_vector : Workaround<
  "~x ^ y => ~x ^ (vgpr y), when a vector xor reads both from SGPRs",
  Avoids<"AMDGPUInstructionSelector::selectImpl">,
  (defs root:$dst),
  (match (Commuted<[G_XOR]> $not, $x, $ones),
         (Commuted<[G_XOR]> i32:$dst, $not, $y),
         [{ return C.inVGPR(${dst}) && C.inSGPR(${x}) && C.inSGPR(${y}) &&
                   C.constant(${ones}) == UINT32_MAX; }]),
  (apply [{ C.redirect(${y}, C.toVGPR(${y})); }])>;
}

// The patterns for v_fma_mix would take in a scalar multiply-add, with all its
// SGPRs.
let Unproved = "it only adds a freeze" in
def scalar_half_element_to_opaque : Workaround<
  "vector <x, fptrunc s> => <x, freeze (fptrunc s)>, for a scalar fptrunc",
  Avoids<"AMDGPUInstructionSelector::selectVOP3PMadMixModsImpl">,
  (defs root:$dst),
  (match (G_FPTRUNC $half, $s),
         (Commuted<[G_BUILD_VECTOR]> v2i16:$dst, $x, $half),
         [{ return C.inVGPR(${dst}) && C.inSGPR(C.source(${half})); }]),
  (apply [{ C.setOperand(${half}, buildOpaque(C, C.source(${half}))); }])>;
