// Two halves that the selector has joined with a mask, a shift and an or. By now
// it has taken the pairs that v_pack, a mixed multiply-add or op_sel can serve.

defvar masked_join = (match
  (Commuted<[V_AND_B32_e64]> $masked, $mask, $low),
  (V_LSHL_OR_B32_e64 $dst, $high, $amount, $masked),
  [{ return C.immediate(${mask}) == 0xffff && C.immediate(${amount}) == 16 &&
            isWholeRegister(${low}) && isWholeRegister(${high}); }]);

// With ECC such a load would clear the other half.
def joined_load_to_high_half_load : Rule<
  "{x, load p} => load_d16_hi p, into the register of x",
  (defs root:$dst, GIDefMatchData<"HighHalfLoad">:$load),
  (match (either masked_join,
                 (match (V_LSHL_OR_B32_e64 $dst, $high, $amount, $low),
                        [{ return C.immediate(${amount}) == 16 &&
                                  isShort(C, ${dst}, ${low}); }])),
         [{ return !C.has(AMDGPU::FeatureSrameccSupport) &&
                   matchHighHalfLoad(C, ${dst}, ${low}, ${high}, ${load}); }]),
  (apply [{ C.replace(${dst}, buildHighHalfLoad(C, ${dst}, ${load})); }])>;

def joined_short_to_unmasked : Rule<
  "(x & 0xffff) | (y << 16) => x | (y << 16), when x came zero-extended",
  (defs root:$dst),
  !con(masked_join, (match [{ return isShort(C, ${dst}, ${low}); }])),
  (apply [{ C.setOperand(${masked}, ${low}); }])>;

// SelectionDAG does this too.
def joined_halves_to_perm : Rule<
  "(x & 0xffff) | (y << 16) => v_perm_b32 y, x, selector, also of shifted x and y",
  (defs root:$dst, GIDefMatchData<"JoinedHalves">:$halves),
  !con(masked_join, (match [{ return C.hasOneUse(${masked}) &&
                                     matchJoinedHalves(C, ${dst}, ${halves}); }])),
  (apply [{ C.replace(${dst}, buildJoinedHalves(C, ${halves})); }])>;

def joined_halves : GICombineGroup<[
  joined_load_to_high_half_load, joined_short_to_unmasked,
  joined_halves_to_perm]>;
