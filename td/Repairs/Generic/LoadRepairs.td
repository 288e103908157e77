// Accesses that stock moves or joins wrongly, or fails to split.

let Unproved = "it only adds a freeze" in {
// combineD16Load repeats the load of one half of a pair where the pair is put
// together, whatever has been stored since, and even if the load is volatile.
def distant_half_load_to_opaque : Workaround<
  "(pair & mask) | load => (pair & mask) | opaque load, if the load may not be repeated there",
  Avoids<"AMDGPURegBankCombinerImpl::combineD16Load", [220580]>,
  (defs root:$dst, hidden_use_matchinfo:$use),
  (match (Commuted<[G_OR]> i32:$dst, $kept, $loaded):$pair,
         [{ ${use} = findDistantHalfLoad(C, *${pair}, ${kept}, ${loaded});
            return ${use} != nullptr; }]),
  (apply [{ C.B.setInstr(*${use}->getParent());
            C.setOperand(*${use}, buildOpaque(C, *${use})); }])>;

// matchLoadOrCombine takes offsets in bytes for indices, and so joins wider loads
// that are one byte apart. Of two such loads, one is not aligned.
def unaligned_piece_to_opaque : Workaround<
  "x | (load << n) => x | opaque (load << n), for an unaligned load of several bytes",
  Avoids<"CombinerHelper::matchLoadOrCombine">,
  (defs root:$dst),
  (match (Commuted<[G_OR]> $dst, $x, $piece),
         [{ return isUnalignedPiece(C, ${piece}); }]),
  (apply [{ C.setOperand(${piece}, buildOpaque(C, ${piece})); }])>;

// It gives the joined load the flags of the lowest piece. If only that is free of
// earlier stores, the whole is read from the scalar cache.
def mixed_piece_to_opaque : Workaround<
  "x | load => x | opaque (load), if the load has a promise that its neighbours may lack",
  Avoids<"CombinerHelper::matchLoadOrCombine">,
  (defs root:$dst),
  (match (Commuted<[G_OR]> $dst, $x, $piece),
         [{ return isPieceWithOwnPromise(C, ${piece}); }]),
  (apply [{ C.setOperand(${piece}, buildOpaque(C, ${piece})); }])>;
}

// Of the extensions of a load it moves the widest into the load, even if that
// already extends in the other way.
let Unproved = "it only adds a freeze" in
def twice_extended_load_to_opaque : Workaround<
  "zext x => zext (opaque x), if x may be an extending load and is also sign-extended",
  Avoids<"CombinerHelper::matchCombineExtendingLoads">,
  (defs root:$dst),
  (match (G_ZEXT $dst, $x),
         [{ return hasSignExtendingReader(C, ${x}) &&
                   mayBecomeExtendingLoad(C, ${x}); }]),
  (apply [{ C.setOperand(${x}, buildOpaque(C, ${x})); }])>;

// SelectionDAG splits these; AMDGPULegalizerInfo does so only for an LDS pointer.
let Predicates = [Has<"LdsMisalignedBug">],
    Unproved = "the prover cannot split a volatile access" in
def misaligned_flat_access_to_pieces : Workaround<
  "a flat access of several dwords that is not aligned to its size => aligned ones, on gfx10.1",
  Avoids<"AMDGPULegalizerInfo">,
  (defs root:$access),
  (match (AnyOf<[G_LOAD, G_STORE]> $value, $address):$access,
         [{ return isMisalignedForLDS(C, cast<GLoadStore>(*${access})); }]),
  (apply [{ accessInAlignedPieces(C, cast<GLoadStore>(*${access})); }])>;
