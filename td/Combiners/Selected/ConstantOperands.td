// Bank selection copies every constant that the vector unit reads to a VGPR.
// These rules let the reader take it as a literal, or from an SGPR.

// Stock, like SelectionDAG, folds only the integers below 2^31, on which zero
// and sign extension agree.
def wide_constant_to_literal : Rule<
  "op x, (mov k) => op x, k, when the operand widens a literal to k",
  (defs root:$dst, readers_matchinfo:$readers),
  (match (AnyOf<[S_MOV_B64, S_MOV_B64_IMM_PSEUDO, COPY]> $dst, $k),
         [{ return matchLiteralReaders(C, ${dst}, ${readers}); }]),
  (apply [{ foldLiteral(C, ${dst}, ${readers}); }])>;

// Only when every reader can, since one v_mov serves them all.
def vector_constant_to_scalar : Rule<
  "op x, (v_mov k) => op x, (s_mov k)",
  (defs root:$dst, readers_matchinfo:$readers),
  (match (COPY $dst, $k),
         [{ return matchScalarReaders(C, ${dst}, ${readers}); }]),
  (apply [{ readFromSGPRs(C, ${dst}, ${readers}); }])>;

// v_fmac overwrites its addend, so each one needs a move of its own.
def fma_of_constant_to_fmaak : Rule<
  "fma x, y, (mov k) => fmaak x, y, k; so too mad",
  (defs root:$dst),
  (match (AnyOf<[V_FMAC_F32_e64, V_FMA_F32_e64, V_MAC_F32_e64, V_MAD_F32_e64]>
             $dst, $xmods, $x, $ymods, $y, $kmods, $k, $clamp, $omod),
         [{ return canTakeLiteralAddend(C, *${dst}.getParent()); }]),
  (apply [{ C.replace(${dst}, buildWithLiteralAddend(C, *${dst}.getParent())); }])>;

def fmac_of_constant_to_fma : Rule<
  "fmac x, y, (mov k) => fma x, y, (mov k), which can read an SGPR",
  (defs root:$dst),
  (match (AnyOf<[V_FMAC_F32_e64, V_FMAC_F64_e64]>
             $dst, $xmods, $x, $ymods, $y, $kmods, $k, $clamp, $omod),
         [{ return canTakeScalarAddend(C, *${dst}.getParent()); }]),
  (apply [{ C.replace(${dst}, buildUntied(C, *${dst}.getParent())); }])>;

def constant_operands : GICombineGroup<[
  wide_constant_to_literal, vector_constant_to_scalar,
  fma_of_constant_to_fmaak, fmac_of_constant_to_fma]>;
