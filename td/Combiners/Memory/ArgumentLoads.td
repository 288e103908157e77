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

// The vectorizer joins two 16-bit sizes in a load that is aligned to only 2,
// which the scalar unit cannot do.
let Unproved = "the prover does not know where the packet lies" in
def packet_load_to_aligned : Rule<
  "a load of whole dwords of the dispatch packet => the same, marked as aligned",
  (defs root:$load),
  (match (int_amdgcn_dispatch_ptr $packet),
         (G_PTR_ADD $address, $packet, $offset),
         (G_LOAD $dst, $address):$load,
         [{ return readsWholeDwords(C, *${load}, ${offset}); }]),
  (apply [{ markDwordAligned(C, *${load}); }])>;

// By now each 16-bit load has been widened to its dword, and machine-cse shares
// only loads that are known to be readable everywhere.
def repeated_constant_load_to_first : Rule<
  "load p; load p => one load, from constant memory",
  (defs root:$dst, register_matchinfo:$first),
  (match (G_LOAD $dst, $pointer):$load,
         [{ return matchEarlierLoad(C, *${load}, ${first}); }]),
  (apply [{ C.replace(${dst}, ${first}); }])>;
