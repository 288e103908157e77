// The register classes of whole-wave and strict whole-quad values.

let Unproved = "it only narrows a register class" in
def strict_value_to_vgprs : NamedWorkaround<
  "a value of strict code that may take VGPRs or AGPRs => one that takes VGPRs",
  Avoids<"SIPreAllocateWWMRegs::processDef">>;
