// What stock regbankselect leaves that the passes after it mishandle.

let Unproved = "it chooses banks, and changes no value" in {
// No instruction makes such a copy, be it the planner's or stock's own.
def vector_copy_to_readfirstlane : Workaround<
  "a copy from a VGPR to an SGPR => readfirstlane",
  Avoids<"RegBankSelect::repairReg">,
  (defs root:$dst),
  (match (COPY $dst, $x):$copy,
         [{ return copiesVectorToScalar(C, ${dst}, ${x}); }]),
  (apply [{ readFirstLane(C, *${copy}); }])>;

// Stock widens a scalar boolean with any bits, and then compares all of them
// with zero. A copy to a lane mask tests only the lowest.
def scalar_mask_to_low_bit : Workaround<
  "the lane mask of a scalar word => the lane mask of its lowest bit",
  Avoids<"RegBankLegalizeHelper::applyMappingSrc">,
  (defs root:$dst),
  (match (G_AMDGPU_COPY_VCC_SCC $dst, $x):$copy),
  (apply [{ C.redirect(${x}, C.B.buildTrunc(I1, ${x}).getReg(0));
            C.Helper.replaceOpcodeWith(*${copy}, TargetOpcode::COPY); }])>;

// For a median stock reuses the first vector copy of a bound that it finds, even
// one that is made only on another path, or the register of a later argument.
def shared_bound_to_own_constant : Workaround<
  "min x, (vgpr k) => the same with a k of its own, if k has another vector copy",
  Avoids<"AMDGPURegBankCombinerImpl::getAsVgpr">,
  (defs root:$dst),
  (match (either
           (match (G_CONSTANT $k, $value),
                  (Commuted<[G_SMIN, G_SMAX, G_UMIN, G_UMAX]> $dst, $x, $k)),
           (match (G_FCONSTANT $k, $value),
                  (Commuted<!listconcat(float_min.Opcodes, float_max.Opcodes)>
                      $dst, $x, $k))),
         [{ return isSharedBound(C, ${k}); }]),
  (apply [{ C.setOperand(${k}, buildSameConstant(C, ${k})); }])>;
}
