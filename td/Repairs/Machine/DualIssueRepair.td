// The pairs that gcn-create-vopd forms.

let Unproved = "it changes only when instructions run" in
def same_parity_pair_to_single_issue : NamedWorkaround<
  "two instructions whose inputs have one parity => the same, not issued together, on gfx11",
  Avoids<"checkVOPDRegConstraints", [220348]>>;
