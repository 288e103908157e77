// High halves of products that the stock legalizer cannot split. These are
// combines, so that wide_high_product_to_mad64 sees the G_UMULH that they build.

let Unproved = "Z3 does not finish on 128-bit products" in {
def wide_high_half_to_unsigned : Lowering<
  "a signed or odd-sized high product above 32 bits => umulh of a power of two bits",
  (defs root:$dst),
  (match (AnyOf<[G_SMULH, G_UMULH]> $dst, $x, $y):$product,
         [{ return lacksHighHalf(C, *${product}); }]),
  (apply [{ C.replace(${dst}, buildUnsignedHighHalf(C, *${product})); }])>;

// The legalizer would do the same, too late for the rule above.
def checked_product_to_high_half : Lowering<
  "a signed or odd-sized product above 32 bits, and its overflow => a test of its high half",
  (defs root:$dst),
  (match (AnyOf<[G_SMULO, G_UMULO]> $dst, $overflow, $x, $y):$product,
         [{ return lacksHighHalf(C, *${product}); }]),
  (apply [{ lowerCheckedProduct(C, *${product}); }])>;
}
