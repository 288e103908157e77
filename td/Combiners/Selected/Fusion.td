// Two selected instructions become one with three operands. The selector's own
// patterns miss a pair that comes from a pointer add, and one whose first
// instruction is scalar.

class FusionRule<string identity, Instruction fused, dag inner, dag outer>
    : Rule<
  identity,
  (defs root:$dst),
  (match inner, outer,
         [{ return canFuse(C, ${dst}, ${inner}, {&${a}, &${b}, &${c}}); }]),
  (apply !if(!eq(!size(fused.InOperandList), 3), (fused $dst, $a, $b, $c),
             (fused $dst, $a, $b, $c, /*clamp=*/0)))>;

// The last operand of v_add is its clamp bit.
defvar inner_shl = (either (match (V_LSHLREV_B32_e64 $inner, $b, $a)),
                           (match (S_LSHL_B32 $inner, $a, $b)));

defvar inner_add = (either (match (V_ADD_U32_e64 $inner, $a, $b, $clamp0),
                                  [{ return !${clamp0}.getImm(); }]),
                           (match (S_ADD_I32 $inner, $a, $b)));

defvar outer_add = (either (match
    (Commuted<[V_ADD_U32_e64]> $dst, $inner, $c, $clamp),
    [{ return !${clamp}.getImm(); }]));

defvar outer_or = (Commuted<[V_OR_B32_e64]> $dst, $inner, $c);

let Predicates = [Has<"Gfx9Insts">] in {
def shift_add_to_lshl_add : FusionRule<
  "(a << b) + c => v_lshl_add_u32 a, b, c",
  V_LSHL_ADD_U32_e64, inner_shl, outer_add>;

def add_add_to_add3 : FusionRule<
  "(a + b) + c => v_add3_u32 a, b, c", V_ADD3_U32_e64, inner_add, outer_add>;

def add_shift_to_add_lshl : FusionRule<
  "(a + b) << c => v_add_lshl_u32 a, b, c",
  V_ADD_LSHL_U32_e64, inner_add, (V_LSHLREV_B32_e64 $dst, $c, $inner)>;

def shift_or_to_lshl_or : FusionRule<
  "(a << b) | c => v_lshl_or_b32 a, b, c",
  V_LSHL_OR_B32_e64, inner_shl, outer_or>;

def and_or_to_and_or : FusionRule<
  "(a & b) | c => v_and_or_b32 a, b, c", V_AND_OR_B32_e64,
  (AnyOf<[V_AND_B32_e64, S_AND_B32]> $inner, $a, $b), outer_or>;

def mul24_add_to_mad24 : FusionRule<
  "(mul_u24 a, b) + c => v_mad_u32_u24 a, b, c", V_MAD_U32_U24_e64,
  (either (match (V_MUL_U32_U24_e64 $inner, $a, $b, $clamp0),
                 [{ return !${clamp0}.getImm() &&
                           !multipliesParts(C, *C.def(${inner})); }])),
  outer_add>;
}

// SDWA reads both factors for free, but has no third operand. Two such sums then
// become a v_add3_u32.
let Predicates = [Has<"Gfx9Insts">] in
def mad24_of_parts_to_product : Rule<
  "mad24 a, b, c => (mul24 a, b) + c, when a and b are bytes or halves of registers",
  (defs root:$dst),
  (match (either (match (V_MAD_U32_U24_e64 $dst, $a, $b, $c, $clamp):$mad,
                        (apply (V_MUL_U32_U24_e64 i32:$product, $a, $b, 0))),
                 (match (V_MAD_I32_I24_e64 $dst, $a, $b, $c, $clamp):$mad,
                        (apply (V_MUL_I32_I24_e64 i32:$product, $a, $b, 0)))),
         [{ return !${clamp}.getImm() && multipliesParts(C, *${mad}); }]),
  (apply (V_ADD_U32_e64 $dst, $product, $c, /*clamp=*/0))>;

// The median takes the place of the move.
class CopiedBounds<Instruction max, Instruction min, Instruction median, bit signed> {
  dag Match = !con(
    (match (either (match (max $inner, $x, $low), (min $bounded, $inner, $high)),
                   (match (min $inner, $x, $high), (max $bounded, $inner, $low))),
           (apply (median $dst, $x, $low, $high))),
    !dag(match, ["return areInlineBounds(C, ${low}, ${high}, " #
                 !if(signed, "true", "false") # ");"], ?));
}

def copied_bounds_to_median : Rule<
  "vgpr (s_min (s_max x, low), high) => v_med3 x, low, high, for inline constants",
  (defs root:$dst),
  (match (either CopiedBounds<S_MAX_I32, S_MIN_I32, V_MED3_I32_e64, true>.Match,
                 CopiedBounds<S_MAX_U32, S_MIN_U32, V_MED3_U32_e64, false>.Match),
         (COPY $dst, $bounded):$copy,
         [{ return isWholeCopy(*${copy}, C.MRI) && isWholeRegister(${inner}) &&
                   isWholeRegister(${x}) && C.privateDef(${inner}, *${copy}) &&
                   C.privateDef(${bounded}, *${copy}) && needsVGPRs(C, ${dst}); }]),
  (apply)>;

// The selector has these patterns only for SelectionDAG.
class ThreeWayRule<string identity, Instruction fused, Instruction single>
    : FusionRule<identity, fused, (single $inner, $a, $b),
                 (Commuted<[single]> $dst, $inner, $c)>;

def smin_pair_to_min3 : ThreeWayRule<
  "smin (smin a, b), c => v_min3_i32 a, b, c", V_MIN3_I32_e64, V_MIN_I32_e64>;

def smax_pair_to_max3 : ThreeWayRule<
  "smax (smax a, b), c => v_max3_i32 a, b, c", V_MAX3_I32_e64, V_MAX_I32_e64>;

def umin_pair_to_min3 : ThreeWayRule<
  "umin (umin a, b), c => v_min3_u32 a, b, c", V_MIN3_U32_e64, V_MIN_U32_e64>;

def umax_pair_to_max3 : ThreeWayRule<
  "umax (umax a, b), c => v_max3_u32 a, b, c", V_MAX3_U32_e64, V_MAX_U32_e64>;

// The selector's pattern needs the same 32-bit register twice, so it misses
// the halves of a 64-bit value and packed types.
def masked_xor_to_bfi : Rule<
  "((a ^ b) & mask) ^ b => v_bfi_b32 mask, a, b",
  (defs root:$dst),
  (match (Commuted<[V_XOR_B32_e64]> $differ, $a, $b),
         (Commuted<[V_AND_B32_e64]> $inner, $differ, $mask),
         (Commuted<[V_XOR_B32_e64]> $dst, $inner, $again),
         [{ return isSameValue(C, ${b}, ${again}) &&
                   canFuse(C, ${dst}, ${inner}, {&${mask}, &${a}, &${b}}); }]),
  (apply (V_BFI_B32_e64 $dst, $mask, $a, $b))>;

let Predicates = [Has<"Gfx9Insts">] in
def scalar_shift_add_to_lshl_add : Rule<
  "(a << n) + c => s_lshlN_add_u32 a, c, for n from 1 to 4",
  (defs root:$dst),
  (match (S_LSHL_B32 $inner, $a, $n),
         (Commuted<[S_ADD_I32, S_ADD_U32]> $dst, $inner, $c),
         !dag(either, !foreach(n, [1, 2, 3, 4],
           !con(!dag(match, ["return C.immediate(${n}) == " # n # ";"], ?),
                (match (apply (!cast<Instruction>("S_LSHL" # n # "_ADD_U32")
                                   $dst, $a, $c))))), ?),
         [{ return canFuseScalarShift(C, ${dst}, ${inner}, ${c}); }]),
  (apply)>;

// Besides the second add, this saves the wait for the carry.
let Predicates = [Has<"LshlAddU64Inst">] in
def carry_pair_to_add64 : Rule<
  "v_add_co, v_addc => v_lshl_add_u64 a, 0, b",
  (defs root:$high_add),
  (match (V_ADD_CO_U32_e64 $low, $carry, $a0, $b0, $clamp0):$low_add,
         (V_ADDC_U32_e64 $high, $out, $a1, $b1, $carry, $clamp1):$high_add,
         [{ return !${clamp0}.getImm() && !${clamp1}.getImm() &&
                   isPlainAdd64(C, *${low_add}, *${high_add}); }]),
  (apply [{ replaceWithAdd64(C, *${low_add}, *${high_add}); }])>;

// The selector has this instruction for integers, but not for pointers.
let Predicates = [Has<"Gfx12Insts">], Unproved = "the prover has no SCC" in
def scalar_carry_pair_to_add64 : Rule<
  "s_add_u32, s_addc_u32 => s_add_u64",
  (defs root:$pair),
  (match (wip_match_opcode REG_SEQUENCE):$pair,
         [{ return isScalarAdd64(C, *${pair}); }]),
  (apply [{ C.replace(${pair}->getOperand(0), buildScalarAdd64(C, *${pair})); }])>;

def fusions : GICombineGroup<[
  shift_add_to_lshl_add, mul24_add_to_mad24, add_add_to_add3,
  add_shift_to_add_lshl, shift_or_to_lshl_or, and_or_to_and_or,
  smin_pair_to_min3, smax_pair_to_max3, umin_pair_to_min3, umax_pair_to_max3,
  mad24_of_parts_to_product, copied_bounds_to_median,
  masked_xor_to_bfi, scalar_shift_add_to_lshl_add,
  scalar_carry_pair_to_add64,
  carry_pair_to_add64]>;
