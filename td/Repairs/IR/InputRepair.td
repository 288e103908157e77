// The repairs that change a function as it enters the code generator, for the
// sake of a pass on IR that follows.

let Unproved = "the prover does not run passes on IR" in {
// expandIToFP lets the exponent overflow into the sign.
def huge_integer_to_infinity : NamedWorkaround<
  "uitofp x, sitofp x => infinity if x is too large for the float, else its low bits converted",
  Avoids<"expandIToFP", [200291]>>;

// Stock rounds to a float first, and may so make a tie.
def wide_integer_to_odd_double : NamedWorkaround<
  "sitofp, uitofp of over 64 bits to bfloat => fptrunc (the integer as a double, rounded to odd)",
  Avoids<"expandIToFP">>;

// expand-ir-insts knows only the conversions that do not saturate.
def wide_saturation_to_selects : NamedWorkaround<
  "fptosi.sat x, fptoui.sat x, above 64 bits => selects around fptosi x, fptoui x",
  Avoids<"expand-ir-insts">>;

def masked_item_to_wave_base : NamedWorkaround<
  "workitem.id.x & m => (workitem.id.x & the bits that m may have) & m, if m has no lane bits",
  Avoids<"GCNTTIImpl::isAlwaysUniform">>;

// Its last step is a ds_permute, which stays within each half of such a wave.
def permuting_reduction_to_loop : NamedWorkaround<
  "wave.reduce by DPP => by a loop over the lanes, in a wave64 of gfx10 or gfx11",
  Avoids<"lowerWaveReduce">>;

// Any later, and it would get the legalizer's remainder, which is not exact.
def bfloat_remainder_to_float : NamedWorkaround<
  "frem of bfloats => that of floats, before expand-ir-insts",
  Avoids<"ExpandIRInsts">>;

def whole_word_string_to_precision : NamedWorkaround<
  "printf of a string of 4n letters => one of 4n + 1 letters, with a precision of 4n",
  Avoids<"AMDGPUPrintfRuntimeBindingImpl::lowerPrintfForGpu", [207772]>>;

def idle_update_to_opaque : NamedWorkaround<
  "atomicrmw or p, 0 and its like, volatile or without release => atomicrmw add p, opaque 0",
  Avoids<"SITargetLowering::lowerIdempotentRMWIntoFencedLoad", [218377]>>;

def volatile_update_to_divergent_address : NamedWorkaround<
  "atomicrmw volatile p, x => atomicrmw volatile (p + a divergent 0), x, for an update that a wave can sum up",
  Avoids<"AMDGPUAtomicOptimizerImpl::visitAtomicRMWInst", [223927]>>;

def approximate_double_quotient_to_exact : NamedWorkaround<
  "fdiv afn double x, y => fdiv double x, y, unless it promises no infinities",
  Avoids<"AMDGPULegalizerInfo::legalizeFastUnsafeFDIV64">>;

def marked_scratch_element_to_opaque : NamedWorkaround<
  "launder.invariant.group p, strip.invariant.group p => the same of an opaque p, inside an alloca",
  Avoids<"AMDGPUPromoteAllocaImpl::tryPromoteAllocaToLDS", [217029]>>;

def implicit_arguments_to_opaque : NamedWorkaround<
  "implicitarg.ptr => opaque (implicitarg.ptr), in a kernel whose arguments may all be preloaded",
  Avoids<"PreloadKernelArgInfo::tryAllocHiddenArgPreloadSGPRs">>;

def short_argument_range_to_none : NamedWorkaround<
  "a kernel argument of under 32 bits with a range => the same without",
  Avoids<"lowerKernelArguments", [207655]>>;

// LICM's hoistAdd and hoistSub, and CodeGenPrepare::optimizeInst for a freeze
def same_sign_sum_to_plain_compare : NamedWorkaround<
  "icmp samesign (x + y), z => icmp (x + y), z, unless a phi reads the sum; likewise under a freeze",
  Avoids<"hoistAdd", [200344, 222314]>>;
}
