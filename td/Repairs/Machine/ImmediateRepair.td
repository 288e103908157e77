// The constants that si-fold-operands puts where they do not belong.

// The manuals give such an operand the half, and LLVM the low bits of the
// float. See docs/hardware/literals.md.
let Unproved = "it only adds a move" in
def short_float_constant_to_register : NamedWorkaround<
  "an inline float in a 16-bit integer operand => a VGPR that holds it",
  Avoids<"SIInstrInfo::isInlineConstant">>;

let Unproved = "it only adds a move" in
def mixed_float_constant_to_register : NamedWorkaround<
  "a float with the bits of an inline half, in a mixed product => a VGPR that holds it",
  Avoids<"SIInstrInfo::isInlineConstant">>;

let Unproved = "it only adds a move" in
def scalar_half_constant_to_register : NamedWorkaround<
  "a word with the bits of an inline float, in a scalar operation on a half => an SGPR that holds it",
  Avoids<"SIInstrInfo::isInlineConstant">>;

let Unproved = "it only adds a move" in
def converted_bytes_constant_to_register : NamedWorkaround<
  "cvt_pk_f32_fp8 k => the same of a VGPR that holds k, from gfx12",
  Avoids<"SIInstrInfo::isOperandLegal">>;

let Unproved = "it only adds a move" in
def constant_element_index_to_register : NamedWorkaround<
  "a constant index in a read of an element in index mode => an SGPR that holds it",
  Avoids<"SIInstrInfo::expandPostRAPseudo">>;

let Unproved = "it only adds a move" in
def stack_address_constant_to_register : NamedWorkaround<
  "a stack address + k => the same with k in a VGPR, for k <= 0 in a function that is called",
  Avoids<"SIRegisterInfo::eliminateFrameIndex">>;
