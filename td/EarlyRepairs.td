// The repairs of lib/Repairs. Each must run next to a faulty stock pass that works
// on IR or comes long after selection, where no combiner can run.

let IsRepair = true, Unproved = "it only adds a cast or hides a value" in {
def free_phi_input_to_pinned : NamedRewrite<
  "phi (free instruction), ... => phi (opaque (free instruction)), ...">;

def loaded_local_pointer_to_opaque : NamedRewrite<
  "load of an LDS or scratch pointer from constant memory => inttoptr (load), where one is cast">;
}

let IsRepair = true in {
let Unproved = "it only drops a flag or adds a mask" in
def wrapping_index_to_plain_address : NamedRewrite<
  "getelementptr p, ext (x + c) => the same without inbounds or nsw, or with a mask on the sum, if x + c may wrap or is truncated">;

let Unproved = "floating point" in
def bfloat_operation_to_float : NamedRewrite<
  "f(bfloat x) => round (f(x as a float)), with integer conversions">;

let Unproved = "the prover has no calls" in
def bfloat_signature_to_bits : NamedRewrite<
  "a function or call that passes bfloats => one that passes their bits in the same registers">;

let Unproved = "floating point" in
def short_division_to_corrected_float : NamedRewrite<
  "x / y, x % y of at most 24 bits => a float estimate, corrected either way">;

let Unproved = "floating point" in
def bfloat_atomic_to_loop : NamedRewrite<
  "atomicrmw on bfloats => a loop around cmpxchg">;

let Unproved = "it only hides a value" in
def recast_select_to_opaque : NamedRewrite<
  "bitcast (select on a vector) => bitcast (opaque (the select)), to another number of lanes">;

let Unproved = "the prover has no model of this intrinsic" in
def whole_vector_insert_to_part : NamedRewrite<
  "vector.insert x, y, 0 => y, if y is as long as x">;

let Unproved = "it only adds an empty block" in
def second_entry_edge_to_block : NamedRewrite<
  "a branch with two edges to entries of an irreducible cycle => one with a block on the second, if it is a latch or they agree">;

let Unproved = "it only drops a hint" in
def graphics_tail_call_to_call : NamedRewrite<
  "tail call amdgpu_gfx with an inreg argument, and one of several registers => a plain call">;

let Unproved = "it changes only what is never read" in
def unread_input_to_undefined : NamedRewrite<
  "{x, undef y} => {x, undef}, for a y from another block">;

let Unproved = "it changes only where a register counts as undefined" in
def looped_spill_register_to_entry : NamedRewrite<
  "a VGPR for spilled SGPRs, undefined anew in each iteration => undefined at entry">;
}
