// What the IR translator makes of llvm.vector.insert.

let Unproved = "the prover has no model of this intrinsic" in
def whole_vector_insert_to_part : NamedWorkaround<
  "vector.insert x, y, 0 => y, if y is as long as x",
  Avoids<"IRTranslator::translateInsertVector">>;
