// Vectors of bytes stay packed in their registers. Stock unpacks every lane,
// works on it alone and packs it again.

def byte_logic_to_dwords : Rule<
  "bytes op bytes => dwords op dwords, for and, or, xor",
  (defs root:$dst),
  (match (AnyOf<[G_AND, G_OR, G_XOR]> $dst, $x, $y),
         [{ return isPackedBytes(C, ${x}) && isPackedBytes(C, ${y}); }]),
  (apply [{ C.replace(${dst}, buildPerDword(C, ${dst}, buildByteLogic)); }])>;

def byte_pair_to_half : Rule<
  "two bytes op two bytes => half op half, for and, or, xor and a select",
  (defs root:$dst),
  (match !dag(either, !listconcat(
           !foreach(op, [G_AND, G_OR, G_XOR],
                    (match (op v2i8:$dst, $x, $y), (apply (op i16:$both, $a, $b)))),
           [(match (G_SELECT v2i8:$dst, i1:$c, $x, $y),
                   (apply (G_SELECT i16:$both, $c, $a, $b)))]), ?),
         [{ return all_of(ArrayRef<VReg>{${x}, ${y}}, [&](VReg Pair) {
                     return C.def(Pair, TargetOpcode::G_BITCAST) ||
                            C.def(Pair, TargetOpcode::G_LOAD);
                   }); }]),
  (apply (G_BITCAST i16:$a, $x), (G_BITCAST i16:$b, $y), (G_BITCAST $dst, $both))>;

def byte_shift_to_dwords : Rule<
  "bytes shift n => (dwords shift n) & mask, for one constant n",
  (defs root:$dst),
  (match (AnyOf<[G_SHL, G_LSHR]> $dst, $x, $n),
         [{ return isPackedBytes(C, ${x}) && isOneByteShift(C, ${n}); }]),
  (apply [{ C.replace(${dst}, buildPerDword(C, ${dst}, buildByteShift)); }])>;

// The masked load of a tile.
def packed_select_to_dwords : Rule<
  "c ? bytes : bytes => c ? dwords : dwords; so too more than four halves",
  (defs root:$dst),
  (match (G_SELECT $dst, i1:$c, $x, $y),
         [{ return isCheaperSelectedInDwords(C, ${x}, ${y}); }]),
  (apply [{ C.replace(${dst}, buildDwordSelects(C, ${c}, ${x}, ${y})); }])>;

// Two tiles of 8-bit numbers are joined this way for a matrix product.
def regrouped_bytes_to_dwords : Rule<
  "bitcast {whole dwords of byte vectors, a byte at a time} => {those dwords}",
  (defs root:$dst, GIDefMatchData<"SmallVector<VectorDword>">:$dwords),
  (match (G_BITCAST $dst, $bytes),
         [{ return C.type(${dst}).getScalarSizeInBits() % 32 == 0 &&
                   matchWholeDwords(C, ${bytes}, ${dwords}); }]),
  (apply [{ C.replace(${dst}, buildFromDwords(C, C.type(${dst}), ${dwords})); }])>;

let Predicates = [Has<"Vop3p">] in {
// A byte in the high half of a 16-bit lane wraps, saturates and compares as it
// does alone, so two packed instructions serve four bytes.
def byte_arithmetic_to_packed : Rule<
  "bytes op bytes => one packed 16-bit op for the even bytes, one for the odd",
  (defs root:$dst),
  (match (AnyOf<[G_ADD, G_SUB, G_MUL, G_UMIN, G_UMAX, G_SMIN, G_SMAX, G_UADDSAT,
                 G_USUBSAT, G_SADDSAT, G_SSUBSAT]> $dst, $x, $y),
         [{ return isPackedBytes(C, ${x}) && isPackedBytes(C, ${y}); }]),
  (apply [{ C.replace(${dst}, buildPerDword(C, ${dst}, buildByteArithmetic)); }])>;

// Stock rotates each element alone.
def packed_rotate_to_shifts : Rule<
  "rotl <2 x i16> x, n => (x << (n & 15)) | (x >> (-n & 15)); so too rotr",
  (defs root:$dst),
  (match (AnyOf<[G_FSHL, G_FSHR]> v2i16:$dst, $x, $x, $n)),
  (apply [{ C.replace(${dst}, buildPackedRotate(C, ${dst})); }])>;
}

def byte_vectors : GICombineGroup<[
  byte_logic_to_dwords, byte_pair_to_half, byte_shift_to_dwords,
  byte_arithmetic_to_packed, packed_select_to_dwords, regrouped_bytes_to_dwords,
  packed_rotate_to_shifts]>;
