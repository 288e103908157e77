// Kernel arguments. LLVM sinks each load to the block that uses it, where it
// costs an instruction and a wait of its own.

// SelectionDAG sees one block, so it cannot do this. Only words that can be read
// on every path move, and only while the scalar registers are not short.
def argument_loads_to_one_load : Rule<
  "loads of neighbouring kernel arguments, in any blocks => one load at the entry",
  (defs root:$dst),
  (match (G_LOAD $dst, $pointer), [{ return sharesArgumentLoad(C, ${dst}); }]),
  (apply [{ replaceWithSharedLoad(C, ${dst}); }])>;

// The legalizer would split off the last 16 bits, which then needs a vector
// load. The three work-group sizes are read this way.
def partial_dword_load_to_dwords : Rule<
  "an aligned constant load that ends inside a dword => a load of whole dwords",
  (defs root:$load),
  (match (G_LOAD $dst, $pointer):$load,
         [{ return endsInsideDword(C, *${load}); }]),
  (apply [{ loadWholeDwords(C, *${load}); }])>;
