// A copy of EXEC that is read after EXEC has changed.

let Unproved = "it only adds a use of a register" in
def saved_mask_to_read_twice : NamedWorkaround<
  "a copy of EXEC with one reader, after a write of EXEC in its block => the same, read twice",
  Avoids<"SIOptimizeExecMaskingPreRA::run">>;

// The copy of an if claims to write EXEC, and si-wqm switches only after such
// writes. That of a waterfall loop seems to do in either mode.
let Unproved = "it changes which lanes the saved mask holds, as it must",
    DiffersInModel = true in
def early_saved_mask_to_after_switch : NamedWorkaround<
  "the copy of EXEC that begins an if or a waterfall loop, then a switch of mode => the switch first",
  Avoids<"SIWholeQuadMode::prepareInsertion">>;
