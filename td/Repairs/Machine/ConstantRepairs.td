// Passes that run after selection get these constants wrong.

// si-fold-operands turns such an or into a move of the wrong operand.
def or_with_ones_to_ones : Workaround<
  "x | -1 => -1, however the -1 is built",
  Avoids<"SIFoldOperandsImpl::tryConstantFoldOp">,
  (defs root:$dst),
  (match (Commuted<[S_OR_B32, V_OR_B32_e32, V_OR_B32_e64]> $dst, $x, $ones),
         [{ return constantsOf(C).word(${ones}) == UINT32_MAX &&
                   ${dst}.getParent()->allImplicitDefsAreDead(); }]),
  (apply [{ C.replace(${dst}, buildConstantLike(C, ${dst}, UINT32_MAX)); }])>;

// peephole-opt turns such a copy into an s_mov_b64, which holds only 32 bits.
// An "s" operand of inline assembly always goes through one.
def wide_constant_copy_to_move : Workaround<
  "copy k => k, in SGPRs, for a k that s_mov_b64 cannot encode",
  Avoids<"SIInstrInfo::foldImmediate">,
  (defs root:$dst),
  (match (COPY $dst, $k),
         [{ return isScalarCopyOfWideConstant(C, ${dst}, ${k}); }]),
  (apply [{ turnCopyIntoMove(C, *${dst}.getParent()); }])>;

// It does the same to the copies that early tail duplication makes of a phi.
def wide_scalar_move_to_pseudo : Workaround<
  "s_mov_b64 k => the move that becomes two, for a k that it cannot encode",
  Avoids<"SIInstrInfo::foldImmediate">,
  (defs root:$dst),
  (match (S_MOV_B64 $dst, $k):$move,
         [{ return isWideImmediate(C, ${move}->getOperand(1)); }]),
  (apply [{ allowWideImmediate(C, *${move}); }])>;

// si-fold-operands takes a 64-bit move for an inline constant of a packed
// instruction when only its low half is one, and so drops the high half.
def packed_constant_to_halves : Workaround<
  "pk_op (mov k) => pk_op {mov (low k), mov (high k)}",
  Avoids<"SIFoldOperandsImpl::tryAddToFoldList">,
  (defs root:$dst),
  (match packed_float_instruction,
         [{ return findMisreadConstant(C, *C.def(${dst})); }]),
  (apply [{ splitConstant(C, *findMisreadConstant(C, *C.def(${dst}))); }])>;

// si-fold-operands takes these for packed instructions. It picks the constant's
// halves with modifiers that here choose the part of the result.
let Unproved = "the prover has no model of these instructions" in
def converted_pair_constant_to_opaque : Workaround<
  "cvt.scalef32.pk k => the same of (umax k, k), for a pair of halves",
  Avoids<"SIFoldOperandsImpl::tryFoldImmWithOpSel">,
  (defs root:$convert),
  (match (wip_match_opcode
           V_CVT_SCALEF32_PK_FP8_F16_e64, V_CVT_SCALEF32_PK_FP8_BF16_e64,
           V_CVT_SCALEF32_PK_BF8_F16_e64, V_CVT_SCALEF32_PK_BF8_BF16_e64,
           V_CVT_SCALEF32_PK_FP4_F16_e64, V_CVT_SCALEF32_PK_FP4_BF16_e64,
           V_CVT_SCALEF32_SR_PK_FP4_F16_e64, V_CVT_SCALEF32_SR_PK_FP4_BF16_e64):$convert,
         [{ return mayBecomeConstant(C, ${convert}->getOperand(2)); }]),
  (apply [{ MachineOperand &Pair = ${convert}->getOperand(2);
            C.setOperand(Pair, buildUnfoldable(C, Pair)); }])>;
