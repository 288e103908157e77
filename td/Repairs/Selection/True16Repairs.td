// Where registers have 16-bit halves, stock's selector only half knows it: some
// of its code gives a 16-bit value a half, and some a whole register.

let Predicates = [Has<"RealTrue16">] in {
// The scalar unit loads only whole registers.
def scalar_short_load_to_word : Workaround<
  "scalar 16-bit load => trunc (32-bit load)",
  Avoids<"AMDGPURegisterBankInfo::applyMappingLoad">,
  (defs root:$dst),
  (match (AnyOf<[G_LOAD, G_SEXTLOAD, G_ZEXTLOAD]> i16:$dst, $address):$load,
         [{ return C.inSGPR(${dst}); }]),
  (apply [{ C.replace(${dst}, buildWordLoad(C, cast<GAnyLoad>(*${load}))); }])>;

// Users are selected first, and one that asks for a whole register would leave
// the truncation unselectable. With the class settled, it gets a copy.
let Unproved = "it changes how a value is selected, not the value" in
def short_truncation_to_half_register : Workaround<
  "vector trunc to 16 bits or fewer => the same, in a 16-bit register",
  Avoids<"AMDGPUInstructionSelector::selectG_TRUNC">,
  (defs root:$dst),
  (match (G_TRUNC $dst, $x),
         [{ return C.size(${dst}) <= 16 && C.inVGPR(${dst}) &&
                   !C.MRI.getRegClassOrNull(${dst}.getReg()); }]),
  (apply [{ moveToHalfRegister(C, ${dst}); }])>;

// Stock copies from the high half of an SGPR, which does not exist, and drops
// the half from a copy between whole VGPRs.
def short_pieces_to_shifts : Workaround<
  "unmerge x into 16-bit pieces => trunc word, trunc (word >> 16), ...",
  Avoids<"AMDGPUInstructionSelector::selectG_UNMERGE_VALUES">,
  (defs root:$split),
  (match (wip_match_opcode G_UNMERGE_VALUES):$split,
         [{ return C.type(${split}->getOperand(0)) == S16; }]),
  (apply [{ splitIntoShorts(C, cast<GUnmerge>(*${split})); }])>;

// Stock has patterns only for pairs.
def merged_shorts_to_pairs : Workaround<
  "merge of 16-bit pieces => merge of two-element vectors",
  Avoids<"AMDGPUInstructionSelector::selectG_MERGE_VALUES", [207999]>,
  (defs root:$dst),
  (match (G_MERGE_VALUES $dst, GIVariadic<>:$pieces):$merge,
         [{ return C.type(${pieces}[0]) == S16 && C.size(${dst}) % 32 == 0; }]),
  (apply [{ C.replace(${dst}, buildFromPairs(C, cast<GMerge>(*${merge}))); }])>;
}
