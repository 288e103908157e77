// The registers that a gather of 16-bit texels takes up.

let Unproved = "it only reserves registers" in
def half_gather_to_four_registers : NamedWorkaround<
  "a gather of 16-bit texels into two registers => into the first two of four, on gfx8.1 and gfx9",
  Avoids<"AMDGPUInstructionSelector::selectImageIntrinsic", [219891]>>;
