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
