// The pairs that gcn-create-vopd forms.

let Unproved = "it changes only when instructions run" in {
def same_parity_pair_to_single_issue : NamedWorkaround<
  "two instructions whose inputs have one parity => the same, not issued together, on gfx11",
  Avoids<"checkVOPDRegConstraints", [220348]>>;

def overwriting_pair_to_single_issue : NamedWorkaround<
  "b after a, where b overwrites an input of a and would be the first half of their pair => the same, not issued together",
  Avoids<"checkVOPDRegConstraints", [178772]>>;
}
