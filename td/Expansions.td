// The legalizer rules of lib/Legalizer/Expansions.cpp. SelectionDAG's sequences
// are as short as these.

let Unproved = "floating-point arithmetic and modes are not modelled" in {
// Both products are by a power of two, and so exact.
def wide_division_to_fused_steps : NamedRewrite<
  "64-bit division => stock's expansion, with each multiply-add as one fma">;

// v_mad_f32 flushes denormals, and no step on halves comes near one.
def half_division_to_fused_steps : NamedRewrite<
  "division of halves => stock's expansion, with each multiply-add as v_mad_f32">;
}

let Unproved = "Z3 does not finish on 128-bit products" in
def wide_high_product_to_mad64 : NamedRewrite<
  "umulh x, y => a chain of mad64, for 64 bits">;
