// What si-peephole-sdwa mishandles.

let Predicates = [Has<"Sdwa">] in {
let Unproved = "it only adds a copy" in {
// To pass the carry in VCC, that pass walks from the sum to the carry's one
// reader, and off the end of the block if the reader has sunk into another.
def distant_carry_to_copy : Workaround<
  "a carry that only another block reads => a copy of it, made there",
  Avoids<"SIPeepholeSDWA::pseudoOpConvertToVOP2">,
  (defs root:$sum),
  (match (AnyOf<[V_ADD_CO_U32_e64, V_SUB_CO_U32_e64]> $sum, $carry, $x, $y, $clamp),
         [{ return findDistantReader(C, ${carry}); }]),
  (apply [{ readThroughCopy(C, *findDistantReader(C, ${carry})); }])>;

// It lets the SDWA form read an SGPR, though VCC has taken the constant bus.
def selected_scalar_part_to_copy : Workaround<
  "c ? (a part of an SGPR) : y => c ? (a copy of that part) : y, before gfx10",
  Avoids<"SIPeepholeSDWA::legalizeScalarOperands">,
  (defs root:$select),
  (match (wip_match_opcode V_CNDMASK_B32_e64):$select,
         [{ return !C.has(AMDGPU::FeatureGfx10Insts) &&
                   findScalarPart(C, *${select}); }]),
  (apply [{ readThroughCopy(C, *findScalarPart(C, *${select})); }])>;

// To merge the results of two SDWA instructions it asks for their selections,
// which a compare does not have.
def merged_lane_mask_to_copy : Workaround<
  "x | (the mask of a compare) => x | (a copy of it)",
  Avoids<"SIPeepholeSDWA::matchSDWAOperand", [217084]>,
  (defs root:$or),
  (match (wip_match_opcode V_OR_B32_e32, V_OR_B32_e64):$or,
         [{ return findCompareInput(C, *${or}); }]),
  (apply [{ readThroughCopy(C, *findCompareInput(C, *${or})); }])>;
}

// si-peephole-sdwa would fold the extension into a float operand, whose
// modifiers cannot say that it is signed.
def extended_float_input_to_opaque : Workaround<
  "f(x) => f(umax x, x), for a sign extension x in a float operand",
  Avoids<"SDWASrcOperand::convertToSDWA">,
  (defs root:$dst),
  (match (either (match (V_BFE_I32_e64 $dst, $x, $n, $w):$extension),
                 (match (V_ASHRREV_I32_e64 $dst, $n, $x):$extension)),
         [{ return findFloatUse(C, ${dst}) != nullptr; }]),
  (apply [{ hideFromFloatUses(C, *${extension}); }])>;

// si-peephole-sdwa folds this shift as if it extended the sign to 32 bits, but
// its readers count on zeros in the high half.
def short_signed_byte_to_extract : Workaround<
  "x >>s 8 => trunc (sbfx x, 8, 8), for a 16-bit vector x",
  Avoids<"SIPeepholeSDWA::matchSDWAOperand", [198491]>,
  (defs root:$dst),
  (match (G_ASHR i16:$dst, $x, $n),
         [{ return C.constant(${n}) == 8 && C.inVGPR(${dst}); }]),
  (apply (Computed<[{ C.toVGPR(${x}) }]> i16:$short),
         (G_ANYEXT i32:$word, $short),
         (G_CONSTANT i32:$eight, (i32 8)),
         (G_SBFX i32:$byte, $word, $eight, $eight),
         (G_TRUNC $dst, $byte))>;
}

// It folds the shift into the move's choice of half, and so keeps the half that
// the shift drops. The selector makes such a move of a <2 x s32> truncation.
let Predicates = [Has<"Sdwa">], Unproved = "it only adds a copy" in
def shifted_sdwa_move_to_copy : Workaround<
  "(an SDWA move) << n => (a copy of it) << n",
  Avoids<"SDWADstOperand::convertToSDWA">,
  (defs root:$dst),
  (match (AnyOf<[V_LSHLREV_B32_e32, V_LSHLREV_B32_e64, V_LSHLREV_B16_e32,
                 V_LSHLREV_B16_e64]> $dst, $n, $x),
         [{ return isWholeRegister(${x}) &&
                   C.MRI.getVRegDef(${x}.getReg())->getOpcode() ==
                       AMDGPU::V_MOV_B32_sdwa; }]),
  (apply [{ readThroughCopy(C, ${x}); }])>;
