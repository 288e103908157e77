// The MODE register, as LLVM's intrinsics read and write it.

let Unproved = "the prover has no MODE register" in {
def rounding_query_to_table : Lowering<
  "get.rounding => a table, indexed by the rounding bits of MODE",
  (defs root:$dst),
  (match (G_GET_ROUNDING i32:$dst)),
  (apply [{ C.replace(${dst}, buildRoundingQuery(C)); }])>;

def rounding_change_to_table : Lowering<
  "set.rounding m => a write of the rounding bits of MODE, from a table",
  (defs root:$change),
  (match (G_SET_ROUNDING i32:$mode):$change),
  (apply [{ changeRounding(C, *${change}); }])>;

def mode_query_to_register : Lowering<
  "get.fpmode => the bits of MODE that concern floats",
  (defs root:$dst),
  (match (G_GET_FPMODE i32:$dst)),
  (apply [{ C.replace(${dst}, buildModeQuery(C)); }])>;
}
