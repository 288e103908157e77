// The repairs of lib/Repairs. Each must run just before the faulty stock pass,
// where there is no combiner.

let IsRepair = true, Unproved = "it only adds a cast or a freeze" in {
def free_phi_input_to_pinned : NamedRewrite<
  "phi (free instruction), ... => phi (a cast of it to its own type), ...">;

def loaded_local_pointer_to_opaque : NamedRewrite<
  "addrspacecast p => addrspacecast (freeze p), for an LDS or scratch p from constant memory">;

// Stock folds this to trunc x, whichever elements i and j are.
def reordered_truncations_to_opaque : NamedRewrite<
  "<trunc x[i], trunc x[j]> => <trunc x[i], freeze (trunc x[j])>">;

// Stock folds this to a copy of x, even of another type.
def rejoined_pieces_to_cast : NamedRewrite<
  "merge (unmerge x) => cast (merge (unmerge (cast x to an integer)))">;
}

let IsRepair = true in {
// Where v_mad_mix_f32 exists, stock fuses the product into a sum unasked, and so
// neither rounds it to 16 bits nor lets it overflow.
let Unproved = "it only adds a hint" in
def extended_product_to_opaque : NamedRewrite<
  "fpext (x * y) => fpext (opaque (x * y)), unless it may be contracted">;

let Unproved = "it only drops a flag or adds a freeze" in
def wrapping_index_to_plain_address : NamedRewrite<
  "getelementptr p, ext (x + c) => the same without inbounds or with a freeze, if x + c may wrap or is truncated">;

let Unproved = "floating point" in
def bfloat_operation_to_float : NamedRewrite<
  "f(bfloat x) => round (f(x as a float)), with integer conversions">;

let Unproved = "floating point" in
def short_division_to_corrected_float : NamedRewrite<
  "x / y, x % y of at most 24 bits => a float estimate, corrected either way">;

let Unproved = "floating point" in
def bfloat_atomic_to_loop : NamedRewrite<
  "atomicrmw on bfloats => a loop around cmpxchg">;

let Unproved = "it only adds a freeze" in
def recast_select_to_opaque : NamedRewrite<
  "bitcast (select on a vector, of constants) => bitcast (freeze (the select))">;

let Unproved = "it changes only what is never read" in
def unread_input_to_undefined : NamedRewrite<
  "{x, undef y} => {x, undef}, for a y from another block">;

// The legalizer leaves out the test for NaNs when the first input is never one.
let Unproved = "it only adds a freeze" in
def first_extreme_input_to_opaque : NamedRewrite<
  "minimum x, y => minimum (freeze x), y; so too maximum, before gfx12">;

// The legalizer would go round in circles.
let Unproved = "it only adds a cast" in
def odd_vector_access_to_integer : NamedRewrite<
  "a load or store of a vector of odd-sized elements => the same of an integer">;

// The legalizer has no rule for these, and does not always fold them away.
def odd_extension_to_truncation : NamedRewrite<
  "an extension to an odd size above 32 bits => trunc (one to a power of two)">;

def wide_extending_load_to_load : NamedRewrite<
  "a load that extends to more than 32 bits, other than 64 => a load, then the extension">;

let Unproved = "Z3 does not finish on 128-bit products" in
def wide_high_half_to_unsigned : NamedRewrite<
  "a signed or odd-sized high product above 32 bits => umulh of a power of two bits">;
}
