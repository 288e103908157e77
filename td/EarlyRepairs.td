// The repairs of lib/Repairs. Each must run just before the faulty stock pass,
// where there is no combiner.

let IsRepair = true, Unproved = "it only adds a cast" in {
def free_phi_input_to_pinned : NamedRewrite<
  "phi (free instruction), ... => phi (a cast of it to its own type), ...">;

def rejoined_pieces_to_cast : NamedRewrite<
  "merge (unmerge x) => merge (unmerge (cast x to the result's type))">;
}
