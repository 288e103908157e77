// The hardware reads only the low bits of a shift amount, an offset or a width,
// so a mask that keeps those bits does nothing. A generic shift has no such
// promise, which is why this waits until after selection.

class AmountMaskRule<string identity, int kept, dag readers> : Rule<
  identity,
  (defs root:$dst),
  (match (Commuted<[S_AND_B32, V_AND_B32_e64]> $amount, $n, $mask),
         readers,
         !subst("KEPT", !cast<string>(kept), [{
           return isWholeRegister(${n}) &&
                  (C.immediate(${mask}).value_or(0) & KEPT) == KEPT; }])),
  (apply [{ C.setOperand(${amount}, ${n}); }])>;

def masked_amount_to_amount : AmountMaskRule<
  "shift x, (n & 31) => shift x, n; so too an extract's offset and width", 31,
  (either
    (match (AnyOf<[V_LSHLREV_B32_e64, V_LSHRREV_B32_e64, V_ASHRREV_I32_e64,
                   S_BFM_B32, V_BFM_B32_e64]> $dst, $amount, $x)),
    (match (AnyOf<[S_LSHL_B32, S_LSHR_B32, S_ASHR_I32, S_BFM_B32,
                   V_BFM_B32_e64]> $dst, $x, $amount)),
    (match (AnyOf<[V_BFE_U32_e64, V_BFE_I32_e64, V_LSHL_ADD_U32_e64,
                   V_LSHL_OR_B32_e64]> $dst, $x, $amount, $y)),
    (match (AnyOf<[V_BFE_U32_e64, V_BFE_I32_e64, V_ADD_LSHL_U32_e64,
                   V_ALIGNBIT_B32_e64]> $dst, $x, $y, $amount)),
    (match (AnyOf<[V_ALIGNBIT_B32_opsel_e64, V_ALIGNBIT_B32_fake16_e64]>
               $dst, $xmods, $x, $ymods, $y, $mods, $amount, $clamp, $sel),
           [{ return !(${xmods}.getImm() | ${ymods}.getImm() | ${mods}.getImm() |
                       ${clamp}.getImm() | ${sel}.getImm()); }]))>;

def masked_wide_amount_to_amount : AmountMaskRule<
  "shift64 x, (n & 63) => shift64 x, n", 63,
  (either
    (match (AnyOf<[V_LSHLREV_B64_e64, V_LSHLREV_B64_pseudo_e64,
                   V_LSHRREV_B64_e64, V_ASHRREV_I64_e64, S_BFM_B64]>
               $dst, $amount, $x)),
    (match (AnyOf<[S_LSHL_B64, S_LSHR_B64, S_ASHR_I64, S_BFM_B64,
                   V_LSHL_B64_e64, V_LSHR_B64_e64, V_ASHR_I64_e64]>
               $dst, $x, $amount)))>;

def masked_short_amount_to_amount : AmountMaskRule<
  "shift16 x, (n & 15) => shift16 x, n", 15,
  (either
    (match (AnyOf<[V_LSHLREV_B16_e64, V_LSHRREV_B16_e64, V_ASHRREV_I16_e64,
                   V_LSHLREV_B16_fake16_e64, V_LSHRREV_B16_fake16_e64,
                   V_ASHRREV_I16_fake16_e64]> $dst, $amount, $x)),
    (match (AnyOf<[V_LSHLREV_B16_opsel_e64, V_LSHRREV_B16_opsel_e64,
                   V_ASHRREV_I16_opsel_e64]>
               $dst, $mods, $amount, $xmods, $x, $clamp, $sel),
           [{ return !(${mods}.getImm() | ${xmods}.getImm() | ${clamp}.getImm() |
                       ${sel}.getImm()); }]))>;

def shift_amounts : GICombineGroup<[
  masked_amount_to_amount, masked_wide_amount_to_amount,
  masked_short_amount_to_amount]>;
