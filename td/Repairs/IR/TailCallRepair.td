// Tail calls that call lowering gets wrong.

let Unproved = "it only drops the tail mark" in
def graphics_tail_call_to_call : NamedWorkaround<
  "tail call amdgpu_gfx with an inreg argument, and one of several registers => a plain call",
  Avoids<"CallLowering::parametersInCSRMatch">>;

// The callee's address needs a pair of SGPRs that holds no argument.
let Unproved = "it only drops the tail mark" in
def crowded_tail_call_to_call : NamedWorkaround<
  "tail call with more than 12 dwords of inreg arguments => a plain call",
  Avoids<"AMDGPUCallLowering::isEligibleForTailCallOptimization">>;
