// Values on IR that are uniform although LLVM's analysis cannot tell. A
// descriptor that depends on one would get a waterfall loop.

let Unproved = "the prover does not run passes on IR" in {
// GVN makes such a phi of a value that is needed in one arm and after the join.
def equal_inputs_phi_to_value : NamedRewrite<
  "phi (f x), (f x) => f x, for a uniform x at a divergent join">;

// This is the body of a front end's own waterfall loop, where GVN has put x in
// the place of the scalar.
def compared_value_to_read_lane : NamedRewrite<
  "if (x == readfirstlane y) use x => if (x == readfirstlane y) use (readfirstlane y)">;

// The mark promises one address in all the lanes that run the load, so any of
// them can give it. SelectionDAG also takes the first.
def marked_address_to_first_lane : NamedRewrite<
  "load (f x), !amdgpu.uniform => load (f (readfirstlane x)), from constant memory">;
}
