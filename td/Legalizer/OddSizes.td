// Operations, most of them wide, that the stock legalizer cannot split or lowers
// wrongly. Stock's first combiner makes many of them, so these run after it.

def bit_count
    : AnyOf<[G_CTLZ, G_CTLZ_ZERO_UNDEF, G_CTTZ, G_CTTZ_ZERO_UNDEF, G_CTPOP]>;

def wide_extending_load_to_load : Lowering<
  "a load that extends to more than 32 bits, other than 64 => a load, then the extension",
  (defs root:$dst),
  (match (AnyOf<[G_SEXTLOAD, G_ZEXTLOAD]> $dst, $address):$load,
         [{ unsigned Bits = C.type(${dst}).getScalarSizeInBits();
            return Bits > 32 && Bits != 64; }]),
  (apply [{ C.replace(${dst}, buildLoadThenExtend(C, cast<GExtLoad>(*${load}))); }])>;

// The legalizer has no rule for these, and does not always fold them away.
def odd_extension_to_truncation : Lowering<
  "an extension to an odd size above 32 bits, or to 7, 9, ... words => trunc (one to a power of two)",
  (defs root:$dst),
  (match (AnyOf<[G_SEXT, G_ZEXT]> $dst, $x):$extension,
         [{ return hasOddWidth(C, ${dst}, 32) || hasManyOddWords(C, ${dst}); }]),
  (apply [{ C.replace(${dst}, buildWiderExtension(C, cast<GCastOp>(*${extension}))); }])>;

// The legalizer would do the same, too late for the rule above.
def odd_count_to_word : Lowering<
  "a count of bits with an odd size above 32 bits => zext (a 32-bit count)",
  (defs root:$dst),
  (match (bit_count $dst, $x):$count,
         [{ return hasOddWidth(C, ${dst}, 32); }]),
  (apply [{ C.replace(${dst}, buildWordCount(C, *${count})); }])>;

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

def wide_count_to_halves : Lowering<
  "a count of bits in more than 64 bits, other than 128 => counts in halves of a power of two",
  (defs root:$dst),
  (match (bit_count $dst, $x):$count,
         [{ unsigned Bits = C.type(${x}).getScalarSizeInBits();
            return Bits > 64 && Bits != 128; }]),
  (apply [{ resizeOperand(C, *${count}, 1); }])>;

def odd_reversal_to_wider_reversal : Lowering<
  "bitreverse of an odd size above 64 bits => a shift of one of a power of two",
  (defs root:$dst),
  (match (G_BITREVERSE $dst, $x):$reversal,
         [{ unsigned Bits = C.type(${x}).getScalarSizeInBits();
            return Bits > 64 && !isPowerOf2_32(Bits); }]),
  (apply [{ resizeOperand(C, *${reversal}, 0); }])>;

def odd_vector_freeze_to_elements : Lowering<
  "freeze of a vector of odd-sized elements above 32 bits => an element at a time",
  (defs root:$dst),
  (match (G_FREEZE $dst, $x):$freeze,
         [{ return hasOddElements(C, ${x}) &&
                   C.type(${x}).getScalarSizeInBits() > 32; }]),
  (apply [{ splitIntoElements(C, *${freeze}); }])>;

// The legalizer would leave a piece of an odd size that it cannot extend.
def odd_operation_to_wider_operation : Lowering<
  "logic, a select, a checked sum or a saturating shift of an odd size above 32 bits => one of a power of two",
  (defs root:$dst),
  (match (either
           (match (AnyOf<[G_AND, G_OR, G_XOR, G_USHLSAT, G_SSHLSAT]>
                      $dst, $x, $y):$operation),
           (match (AnyOf<[G_UADDO, G_USUBO]> $dst, $carry, $x, $y):$operation),
           (match (G_SELECT $dst, $c, $x, $y):$operation)),
         [{ return hasOddWidth(C, ${dst}, 32); }]),
  (apply [{ resizeOperand(C, *${operation}, 0); }])>;

// The legalizer's own pieces are ones that it cannot load, or never finishes with.
let Unproved = "the prover cannot split a volatile access" in
def odd_wide_access_to_pieces : Lowering<
  "a load or store of an odd size above 32 bits, other than 40 and 48 => one of whole registers, and one of the rest",
  (defs root:$access),
  (match (AnyOf<[G_LOAD, G_STORE]> $value, $address):$access,
         [{ return splitsBadly(C, ${value}) &&
                   fillsMemory(C, cast<GLoadStore>(*${access})); }]),
  (apply [{ accessInPieces(C, cast<GLoadStore>(*${access})); }])>;

// The legalizer would go round in circles, or give up.
let Unproved = "it only adds a cast" in
def odd_vector_access_to_integer : Lowering<
  "a load or store of a vector of odd-sized elements, or a long one of elements below a byte => the same of an integer",
  (defs root:$access),
  (match (AnyOf<[G_LOAD, G_STORE]> $value, $address):$access,
         [{ return hasOddElements(C, ${value}) || isLongBitVector(C, ${value}); }]),
  (apply [{ castAccessToInteger(C, *${access}); }])>;

// The rule above leaves such a vector, as a shuffle does. The legalizer would
// join its pairs and its words in one merge, whatever their types.
def odd_halves_cast_to_padded : Lowering<
  "integer of 5, 7, ... halves => trunc (integer of one half more)",
  (defs root:$dst),
  (match (G_BITCAST $dst, $x),
         [{ return C.type(${dst}).isScalar() && hasOddHalves(C.type(${x})); }]),
  (apply [{ C.replace(${dst}, buildPaddedCast(C, ${x})); }])>;
