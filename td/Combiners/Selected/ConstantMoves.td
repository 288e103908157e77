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
  constant_halves_to_move, wide_move_to_one_instruction,
  copied_constants_to_vector_moves, scalar_phi_constant_to_vector]>;
