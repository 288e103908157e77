// Constants that need a register are built where they are needed, with as few
// instructions as the GPU allows.

def recipe_matchinfo : GIDefMatchData<"ConstantRecipe">;

def constant_halves_to_move : Rule<
  "{k0, k1} => k, when one scalar instruction can build the pair",
  (defs root:$dst),
  (match (REG_SEQUENCE $dst, $first, $at, $second, $and),
         [{ return isCheaperAsOneConstant(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, buildConstantLike(
                C, ${dst}, *constantsOf(C).value(${dst}))); }])>;

// The selector packs only the constants that it sees as integers.
def packed_constants_to_move : Rule<
  "s_pack_ll j, k => s_mov (j | k << 16)",
  (defs root:$dst),
  (match (S_PACK_LL_B32_B16 $dst, $low, $high),
         [{ return C.immediate(${low}) && C.immediate(${high}); }]),
  (apply [{ C.replace(${dst}, buildConstantLike(
                C, ${dst}, uint16_t(*C.immediate(${low})) |
                               Lo_32(*C.immediate(${high})) << 16)); }])>;

// SelectionDAG needs two moves for these, and so does stock.
def wide_move_to_one_instruction : Rule<
  "two s_mov_b32 => s_bfm_b64, s_brev_b64 or s_bitreplicate_b64_b32",
  (defs root:$dst, recipe_matchinfo:$recipe),
  (match (S_MOV_B64_IMM_PSEUDO $dst, $k),
         [{ return matchRecipe(C, ${dst}, ${k}, ${recipe}); }]),
  (apply [{ C.replace(${dst}, buildRecipe(C, ${recipe})); }])>;

// Stock builds a constant vector in SGPRs and then copies each of them.
def copied_constants_to_vector_moves : Rule<
  "copy {k0, k1, ...} to VGPRs => {v_mov k0, v_mov k1, ...}",
  (defs root:$dst),
  (match (COPY $dst, $words),
         [{ return isCheaperWordByWord(C, ${dst}, ${words}); }]),
  (apply [{ C.replace(${dst}, buildInVGPRs(C, ${dst}, ${words})); }])>;

// The words would first be moved into neighbouring SGPRs.
def copied_sequence_to_word_copies : Rule<
  "copy {a, b, ...} to VGPRs => {copy a, copy b, ...}",
  (defs root:$dst),
  (match (COPY $dst, $words),
         [{ return isCopiedSequence(C, ${dst}, ${words}); }]),
  (apply [{ C.replace(${dst}, buildWordByWord(C, ${dst}, ${words})); }])>;

// machine-cse then makes one move of the half and of the access's offset, or of
// the 0 that a store nearby writes.
def stored_constant_to_word_moves : Rule<
  "store k, at offset 0 => store {v_mov (low k), v_mov (high k)}, when a half is 0",
  (defs root:$dst),
  (match (COPY $dst, $k),
         [{ return sharesZeroWithReader(C, ${dst}, ${k}); }]),
  (apply [{ C.replace(${dst}, buildWordByWord(C, ${dst}, ${k})); }])>;

// Otherwise the copy appears only when phis are eliminated, too late to fold.
def scalar_phi_constant_to_vector : Rule<
  "phi (s_mov k), ... => phi (v_mov k), ..., for a phi in VGPRs",
  (defs root:$dst),
  (match (PHI $dst, GIVariadic<1, 0>:$inputs),
         [{ return hasScalarConstantInput(C, *${dst}.getParent()); }]),
  (apply [{ moveConstantInputsToVGPRs(C, *${dst}.getParent()); }])>;

// Bank selection already splits the vector forms.
def wide_logic_to_halves : Rule<
  "x op k => {low x op low k, high x op high k}, when a half of k is 0 or -1",
  (defs root:$dst),
  (match (AnyOf<[G_AND, G_OR, G_XOR]> i64:$dst, $x, $k),
         [{ return isCheaperInHalves(C, ${dst}, ${k}); }]),
  (apply [{ C.replace(${dst}, buildLogicInHalves(C, *${dst}.getParent())); }])>;

def constant_moves : GICombineGroup<[
  constant_halves_to_move, packed_constants_to_move,
  wide_move_to_one_instruction,
  copied_constants_to_vector_moves, copied_sequence_to_word_copies,
  stored_constant_to_word_moves, scalar_phi_constant_to_vector]>;
