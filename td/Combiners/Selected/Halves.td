// Instructions that read or write a half of a register, in place of the masks,
// shifts and ors that move it.

// With ECC such a load would clear the other half. Stock finds it only for an
// insertelement into a vector that is not a cast.
let Predicates = [Has<"Gfx9Insts">] in
def paired_load_to_half_load : Rule<
  "{load p, high x}, {low x, load p} => load_d16 p, into the register of x",
  (defs root:$dst, GIDefMatchData<"HalfLoad">:$load),
  (match (either (match (G_BUILD_VECTOR v2i16:$dst, $x, $y)),
                 (match (G_OR i32:$dst, $x, $y))),
         [{ return !C.has(AMDGPU::FeatureSrameccSupport) &&
                   !C.has(AMDGPU::FeatureRealTrue16) && C.inVGPR(${dst}) &&
                   matchHalfLoad(C, ${dst}, ${load}); }]),
  (apply [{ replaceWithHalfLoad(C, ${dst}, ${load}); }])>;

// Stock's patterns miss a buffer's store, an extract and a scalar shift.
let Unproved = "the prover has no model of a buffer's store" in
def stored_high_half_to_high_store : Rule<
  "store_short (x >> 16) => store_short_d16_hi x; so too a byte",
  (defs root:$store),
  !con(!dag(match, [!dag(wip_match_opcode, !instances<Instruction>(
         "^(BUFFER_STORE_(BYTE|SHORT)_(VBUFFER_)?(OFFSET|OFFEN|IDXEN|BOTHEN)(_exact)?" #
         "|(FLAT|GLOBAL|SCRATCH)_STORE_(BYTE|SHORT)(_SADDR|_ST|_SVS)?" #
         "|DS_WRITE_B(8|16)_gfx9)$"), ?)], ["store"]),
       (match [{ return findShiftedData(C, *${store}).isValid(); }])),
  (apply [{ turnIntoHighStore(C, *${store}); }])>;

let Predicates = [Has<"Gfx9Insts">] in
def joined_scalar_halves_to_pack : Rule<
  "(s & 0xffff) | (t << 16) => s_pack_ll_b32_b16 s, t; so too the other halves",
  (defs root:$dst, GIDefMatchData<"ScalarPack">:$pack),
  (match (Commuted<[S_OR_B32]> $dst, $low, $high),
         [{ return matchScalarPack(C, ${low}, ${high}, ${pack}); }]),
  (apply [{ C.replace(${dst}, buildScalarPack(C, ${pack})); }])>;

// By now the selector has taken the pairs that v_pack, a mixed multiply-add or
// op_sel can serve.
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

// The selector pairs x with a 0 as it would with any other half.
def joined_zero_to_low_half : Rule<
  "(0 << n) | x => x",
  (defs root:$dst),
  (match (V_LSHL_OR_B32_e64 $dst, $high, $amount, $low),
         [{ return C.immediate(${high}) == 0 && isWholeRegister(${low}) &&
                   C.inVGPR(${low}); }]),
  (apply (COPY $dst, $low))>;

// A ray's direction and its inverse are packed this way.
def masked_funnel_half_to_unmasked : Rule<
  "v_alignbit (x & 0xffff), y, 16 => v_alignbit x, y, 16",
  (defs root:$dst),
  (match (Commuted<[V_AND_B32_e64]> $masked, $mask, $x),
         (either
           (match (V_ALIGNBIT_B32_e64 $dst, $masked, $y, $amount)),
           (match (AnyOf<[V_ALIGNBIT_B32_opsel_e64, V_ALIGNBIT_B32_fake16_e64]>
                      $dst, $xmods, $masked, $ymods, $y, $mods, $amount, $clamp, $sel),
                  [{ return !(${xmods}.getImm() | ${ymods}.getImm() | ${mods}.getImm() |
                              ${clamp}.getImm() | ${sel}.getImm()); }])),
         [{ return C.immediate(${mask}) == 0xffff && C.immediate(${amount}) == 16 &&
                   isWholeRegister(${masked}) && isWholeRegister(${x}); }]),
  (apply [{ C.setOperand(${masked}, ${x}); }])>;

def joined_halves : GICombineGroup<[
  joined_zero_to_low_half, masked_funnel_half_to_unmasked,
  joined_load_to_high_half_load, joined_short_to_unmasked,
  joined_halves_to_perm, joined_scalar_halves_to_pack]>;
