// Branches whose way is settled.

// Threading leaves one at the latch of a loop that is tested at its top.
let Unproved = "control flow" in
def constant_branch_to_jump : NamedRewrite<
  "if true goto a else b => goto a, unless that makes a loop endless">;
