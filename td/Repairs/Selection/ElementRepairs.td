// Indices and parts of vectors that stock selects wrongly.

// The selector counts a constant index twice: in the register it picks, and in
// the offset from there. Stock rarely leaves one so late, but known bits do.
def constant_index_to_lane : Workaround<
  "extract v, k => lane k of v; insert v, x, k => v with lane k replaced",
  Avoids<"computeIndirectRegIndex">,
  (defs root:$dst),
  (match (either (match (G_EXTRACT_VECTOR_ELT $dst, $vector, $index)),
                 (match (G_INSERT_VECTOR_ELT $dst, $vector, $x, $index))),
         [{ return C.constant(${index}).has_value(); }]),
  (apply [{ C.replace(${dst}, buildAtConstantIndex(C, ${dst})); }])>;

// The selector moves the constant into the register's number and leaves the rest
// in M0, which is unsigned. SelectionDAG checks the sign first.
def negative_index_base_to_opaque : Workaround<
  "the vector index i + k => freeze (i + k), when i alone may be negative",
  Avoids<"computeIndirectRegIndex">,
  (defs root:$dst),
  (match (Commuted<[G_ADD]> $index, $base, $k),
         (either (match (G_EXTRACT_VECTOR_ELT $dst, $vector, $index)),
                 (match (G_INSERT_VECTOR_ELT $dst, $vector, $x, $index))),
         [{ return C.constant(${k}) && mayLeaveNegative(C, ${base}, ${k}); }]),
  (apply [{ C.setOperand(${index}, buildOpaque(C, ${index})); }])>;

// Out of range the result is only poison, but the move writes whichever register
// the index names.
def inserted_index_to_bounded : Workaround<
  "v[i] = x => v[umin (i, the last index)] = x, where it becomes an indexed move",
  Avoids<"AMDGPUInstructionSelector::selectG_INSERT_VECTOR_ELT">,
  (defs root:$dst),
  (match (G_INSERT_VECTOR_ELT $dst, $vector, $x, $index),
         [{ return !C.constant(${index}) &&
                   C.Facts.range(${index}).getUnsignedMax().uge(
                       C.type(${dst}).getNumElements()); }]),
  (apply [{ auto Last = C.B.buildConstant(I32, C.type(${dst}).getNumElements() - 1);
            C.setOperand(${index}, C.B.buildUMin(I32, ${index}, Last)); }])>;

// M0 counts registers, but stock gives it the number of the 64-bit element.
def wide_scalar_element_to_halves : Workaround<
  "x[i] => the 32-bit elements 2i and 2i + 1, for 64-bit elements in SGPRs",
  Avoids<"AMDGPUInstructionSelector::selectG_EXTRACT_VECTOR_ELT">,
  (defs root:$dst),
  (match (either (match (G_EXTRACT_VECTOR_ELT $dst, $x, $i):$access),
                 (match (G_INSERT_VECTOR_ELT $dst, $x, $y, $i):$access)),
         [{ return C.inSGPR(${dst}) &&
                   C.type(${x}).getScalarSizeInBits() == 64; }]),
  (apply [{ C.replace(${dst}, buildByHalves(C, *${access})); }])>;

// Bank selection takes the constant off such an index, and adds it again only
// inside a waterfall loop.
def wide_element_index_to_opaque : Workaround<
  "v[i + k] => v[freeze (i + k)], for 64-bit elements",
  Avoids<"AMDGPURegisterBankInfo::applyMappingImpl">,
  (defs root:$dst),
  (match (either (match (G_EXTRACT_VECTOR_ELT $dst, $vector, $index)),
                 (match (G_INSERT_VECTOR_ELT $dst, $vector, $x, $index))),
         [{ return C.type(${vector}).getScalarSizeInBits() == 64 &&
                   hasConstantTerm(C, ${index}); }]),
  (apply [{ C.setOperand(${index}, buildOpaque(C, ${index})); }])>;

// Where bank selection makes selects of an insert, it sets the bank of the new
// element, and so erases the class that an s_bfe has given that register.
def inserted_element_to_copy : Workaround<
  "v[i] = x => v[i] = copy x, for a variable i",
  Avoids<"AMDGPURegisterBankInfo::foldInsertEltToCmpSelect">,
  (defs root:$dst),
  (match (G_INSERT_VECTOR_ELT $dst, $vector, $x, $index),
         [{ return !C.constant(${index}) && !isPrivateCopy(C, ${x}); }]),
  (apply [{ C.setOperand(${x}, C.B.buildCopy(C.type(${x}), ${x})); }])>;

// A tuple of three or more SGPRs starts at a multiple of four, so no subregister
// stands for the second of such parts.
def odd_scalar_parts_to_words : Workaround<
  "a join or a split of parts of 3, 5, 6, 7, ... words in SGPRs => one of their words",
  Avoids<"AMDGPUInstructionSelector::selectG_MERGE_VALUES">,
  (defs root:$regrouping),
  (match (wip_match_opcode G_CONCAT_VECTORS, G_MERGE_VALUES, G_UNMERGE_VALUES):$regrouping,
         [{ return hasOddScalarParts(C, *${regrouping}); }]),
  (apply [{ regroupByWords(C, *${regrouping}); }])>;
