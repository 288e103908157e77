// Loads that stock moves, joins or addresses wrongly.

def hidden_use_matchinfo : GIDefMatchData<"MachineOperand *">;

// combineD16Load repeats the load of one half of a pair where the pair is put
// together, whatever has been stored since, and even if the load is volatile.
let Unproved = "it only adds a freeze" in
def distant_half_load_to_opaque : Repair<
  "(pair & mask) | load => (pair & mask) | opaque load, if the load may not be repeated there",
  (defs root:$dst, hidden_use_matchinfo:$use),
  (match (Commuted<[G_OR]> i32:$dst, $kept, $loaded):$pair,
         [{ ${use} = findDistantHalfLoad(C, *${pair}, ${kept}, ${loaded});
            return ${use} != nullptr; }]),
  (apply [{ C.B.setInstr(*${use}->getParent());
            C.setOperand(*${use}, buildOpaque(C, *${use})); }])>;

// matchLoadOrCombine takes offsets in bytes for indices, and so joins wider loads
// that are one byte apart. Of two such loads, one is not aligned.
let Unproved = "it only adds a freeze" in
def unaligned_piece_to_opaque : Repair<
  "x | (load << n) => x | opaque (load << n), for an unaligned load of several bytes",
  (defs root:$dst),
  (match (Commuted<[G_OR]> $dst, $x, $piece),
         [{ return isUnalignedPiece(C, ${piece}); }]),
  (apply [{ C.setOperand(${piece}, buildOpaque(C, ${piece})); }])>;

// applyMappingSBufferLoad makes it a vector load, and drops the cache policy.
let Unproved = "the prover has no caches" in
def divergent_policy_load_to_vector_load : Repair<
  "s_buffer_load with a cache policy and a vector offset => buffer_load with that policy",
  (defs root:$dst),
  (match (AnyOf<[G_AMDGPU_S_BUFFER_LOAD,
                 G_AMDGPU_S_BUFFER_LOAD_UBYTE, G_AMDGPU_S_BUFFER_LOAD_SBYTE,
                 G_AMDGPU_S_BUFFER_LOAD_USHORT, G_AMDGPU_S_BUFFER_LOAD_SSHORT]>
             $dst, $rsrc, $offset, $policy):$load,
         [{ return ${policy}.getImm() != 0 &&
                   !C.analysis<ScalarGuess>().isScalar(${offset}); }]),
  (apply [{ C.replace(${dst}, buildVectorBufferLoad(C, *${load})); }])>;

// On gfx1250 the 32-bit offset from a scalar base is signed. selectGlobalSAddr
// puts a zero-extended one there, as it tests the sign of the extension.
let Predicates = [Has<"Gfx1250Insts">] in
def unsigned_offset_to_sum : Repair<
  "p + zext x => inttoptr (ptrtoint p + zext x), for a scalar p, where offsets are signed",
  (defs root:$dst),
  (match (G_PTR_ADD $dst, $base, i64:$offset),
         [{ return mayPassForSignedOffset(C, ${dst}, ${base}, ${offset}); }]),
  (apply [{ C.replace(${dst}, buildIntegerAddress(C, ${dst}, ${base}, ${offset})); }])>;
