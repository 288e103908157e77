// The whole-function rewrites of lib/RegBank.

let Unproved = "it chooses banks, and changes no value" in {
// Stock keeps a phi of scalars in an SGPR even where lanes bring different ones.
def divergent_phi_to_vgpr : NamedWorkaround<
  "a phi that differs between lanes => the vector bank",
  Avoids<"AMDGPURegisterBankInfo::getInstrMapping", [203928]>>;

// Stock copies such a value in every iteration, but from one SGPR to another.
def loop_exit_value_to_vgpr : NamedWorkaround<
  "a scalar that lanes take out of a loop at different times => the vector bank",
  Avoids<"DivergenceLoweringHelper::lowerTemporalDivergence", [203928]>>;

// Stock cannot select this phi once any input is a lane mask.
def boolean_phi_to_lane_mask : NamedWorkaround<
  "a boolean phi at a uniform join => a phi of lane masks",
  Avoids<"AMDGPURegisterBankInfo::getInstrMapping">>;

// A phi counts as uniform if it has one value on all edges, or one edge, even
// where lanes arrive at different times. Each would undo the mask of the last.
def edge_mask_to_definition : NamedWorkaround<
  "a boolean that becomes a lane mask on the edge to a phi => one that does so where it is defined",
  Avoids<"AMDGPURegisterBankInfo::applyMappingImpl">>;

// Stock has no mapping for a copy from a VGPR to a class of SGPRs.
def assembly_input_to_sgpr : NamedWorkaround<
  "an input that inline assembly wants in SGPRs => the scalar bank",
  Avoids<"AMDGPURegisterBankInfo::getInstrMapping">>;

// The phi would become a copy that EXEC must wait for. The block's other phis
// are then copied while no lane is on, which at -O0 loses their values.
def exit_mask_phi_to_mask : NamedWorkaround<
  "a phi whose one input is a saved EXEC mask => that mask",
  Avoids<"PHIElimination">>;

// Stock puts every loop's counters and pointers in VGPRs, with all that follows
// from them.
def uniform_phi_to_sgpr : NamedRewrite<
  "a uniform phi of scalars => the scalar bank">;

// The end of a reduction. Stock gives every strict.wwm the vector bank.
def whole_wave_lane_to_sgpr : NamedRewrite<
  "strict.wwm (readlane x) => the scalar bank">;

// A uniform division, say, needs the vector unit only for its reciprocal.
def uniform_chain_to_sgpr : NamedRewrite<
  "f(uniform vector x) => f(readfirstlane x), when f is long and can be scalar">;
}
