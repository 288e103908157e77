// A copy of EXEC that is read after EXEC has changed.

let Unproved = "it only adds a use of a register" in
def saved_mask_to_read_twice : NamedWorkaround<
  "a copy of EXEC with one reader, after a write of EXEC in its block => the same, read twice",
  Avoids<"SIOptimizeExecMaskingPreRA::run">>;
