// Stock's selector merges a tree of and, or and xor into one v_bitop3, at times
// a wrong one. These repairs leave it only the trees that it gets right.

let Predicates = [Has<"Bitop3Insts">] in {
// BitOp3_Op gives the slot of a term to one of the term's inputs, while another
// reader's table still refers to the slot.
let Unproved = "the prover has no model of this instruction" in
def shared_logic_to_truth_table : Workaround<
  "logic that reads one of its terms twice => v_bitop3_b32",
  Avoids<"BitOp3_Op", [198556]>,
  (defs root:$dst),
  (match (AnyOf<[G_AND, G_OR, G_XOR]> $dst, $x, $y):$logic,
         [{ return C.inVGPR(${dst}) && C.size(${dst}) <= 32 &&
                   mayShareTerm(C, *${logic}); }]),
  (apply [{ C.replace(${dst}, buildTruthTable(C, *${logic})); }])>;

// selectBITOP3 takes the 16-bit instruction for any type but s32.
let Unproved = "its casts spread the poison of one element, on which nothing acts any more",
    DiffersInModel = true in
def packed_logic_to_word : Workaround<
  "and, or, xor of <2 x i16> => the same of 32 bits",
  Avoids<"AMDGPUInstructionSelector::selectBITOP3", [217048]>,
  (defs root:$dst),
  (match (AnyOf<[G_AND, G_OR, G_XOR]> v2i16:$dst, $x, $y):$logic,
         [{ return C.inVGPR(${dst}); }]),
  (apply [{ C.replace(${dst}, buildLogicOnWords(C, *${logic})); }])>;
}
