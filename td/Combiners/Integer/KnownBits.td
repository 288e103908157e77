// Simplifications from known and demanded bits. They run after bank selection,
// because legalization and the splitting of 64-bit operations leave most of the
// masks and shifts that they remove.

def known_value_to_constant : Rule<
  "op x, y => constant, when every bit of the result is known",
  (defs root:$dst),
  (match (either
           (match (AnyOf<[G_AND, G_OR, G_XOR, G_ADD, G_SUB, G_MUL, G_SHL,
                          G_LSHR, G_ASHR]> $dst, $x, $y)),
           (match (extract $dst, $x, $n, $w))),
         [{ return isInteger(C.type(${dst})) &&
                   C.Facts.knownBits(${dst}).isConstant(); }]),
  (apply (IConstant<[{ C.Facts.knownBits(${dst}).getConstant() }]> $dst))>;

def idle_operation_to_operand : Rule<
  "op x, y => x, when the operation can change no bit of x",
  (defs root:$dst, register_matchinfo:$same),
  (match (either
           (match (AnyOf<[G_AND, G_OR, G_XOR, G_ADD, G_SHL, G_LSHR, G_ASHR,
                          G_SEXT_INREG]> $dst, $x, $y)),
           (match (extract $dst, $x, $n, $w)),
           (match (AnyOf<[G_ZEXT, G_SEXT, G_ANYEXT]> $dst, $x))),
         [{ return matchIdleOperation(C, ${dst}, ${same}); }]),
  (apply [{ C.replace(${dst}, ${same}); }])>;

def bypass_matchinfo : GIDefMatchData<"Bypass">;

// Looks through up to three single-use instructions on the way. SelectionDAG
// does this too, within a block.
def unread_operation_to_operand : Rule<
  "use (op x, y) => use x, when the operation changes only unread bits",
  (defs root:$use, bypass_matchinfo:$bypass),
  (match (either
           (match (AnyOf<[G_AND, G_OR, G_SHL, G_LSHR, G_ASHR, G_SEXT_INREG]>
                      $dst, $x, $y):$use),
           (match (extract $dst, $x, $n, $w):$use),
           (match (G_TRUNC $dst, $x):$use),
           (match (G_STORE $x, $address):$use),
           (match (int_amdgcn_mul_u24 i32:$dst, $x, $y):$use),
           (match (int_amdgcn_mul_i24 i32:$dst, $x, $y):$use),
           (match (int_amdgcn_mulhi_u24 $dst, $x, $y):$use),
           (match (int_amdgcn_mulhi_i24 $dst, $x, $y):$use)),
         [{ return matchBypass(C, *${use}, ${bypass}); }]),
  (apply [{ applyBypass(C, ${bypass}); }])>;

// Each insertion of a byte or a field clears its own place. The vector unit has
// v_perm_b32 for that.
def outer_mask_to_inner_mask : Rule<
  "((x & j) | y) & k => (x & (j & k)) | y, for scalars, when k keeps every bit of y",
  (defs root:$dst, GIDefMatchData<"MaskedTerms">:$terms),
  (match (G_OR $joined, $a, $b),
         (G_AND i32:$dst, $joined, $k):$outer,
         [{ return C.inSGPR(${dst}) && matchMaskedTerms(C, *${outer}, ${terms}); }]),
  (apply [{ C.replace(${dst}, buildMaskedTerms(C, ${terms})); }])>;

// One mask in place of two shifts, or of an extract and a shift.
def restored_field_to_mask : Rule<
  "(x >> n) << n, (ubfx x, n, w) << n => x & mask",
  (defs root:$dst, apint_matchinfo:$mask),
  (match (either (match (right_shift $field, $x, $n)),
                 (match (G_UBFX $field, $x, $n, $w))),
         (G_SHL i32:$dst, $field, $back),
         [{ return matchRestoredField(C, ${field}, ${back}, ${mask}); }]),
  (apply (IConstant<[{ ${mask} }]> i32:$kept),
         (G_AND $dst, $x, $kept))>;

// A table index. SDWA reads the byte for free, which leaves one instruction.
let Predicates = [Has<"Sdwa">] in
def scaled_field_to_masked_byte : Rule<
  "(ubfx x, 8k + n, w) << n => (byte k of x) & mask, when n + w <= 8",
  (defs root:$dst, GIDefMatchData<"MaskedByte">:$byte),
  (match (either (match (G_LSHR $field, $x, $n)),
                 (match (G_UBFX $field, $x, $n, $w))),
         (G_SHL i32:$dst, $field, $scale),
         [{ return matchMaskedByte(C, ${field}, ${scale}, ${byte}); }],
         [{ return C.inVGPR(C.source(${field})) && C.hasOneUse(${field}); }]),
  (apply (IConstant<[{ ${byte}.Start }]> i32:$start),
         (G_CONSTANT i32:$eight, (i32 8)),
         (G_UBFX i32:$bits, $x, $start, $eight),
         (IConstant<[{ ${byte}.Mask }]> i32:$mask),
         (G_AND $dst, $bits, $mask))>;

// The same for a whole byte or half, as the optimizer writes it.
let Predicates = [Has<"Sdwa">] in
def scaled_byte_to_shift : Rule<
  "(x >> (8k - n)) & (0xff << n) => (byte k of x) << n; so too a half",
  (defs root:$dst),
  (match (G_LSHR $shifted, $x, $amount),
         (G_AND i32:$dst, $shifted, $mask),
         [{ return keepsOnePart(C, ${amount}, ${mask}); }],
         [{ return C.inVGPR(C.source(${shifted})) && C.hasOneUse(${shifted}); }]),
  (apply (IConstant<[{ *C.constant(${amount}) +
                       C.constant(${mask})->countr_zero() }]> i32:$start),
         (IConstant<[{ C.constant(${mask})->popcount() }]> i32:$width),
         (G_UBFX i32:$part, $x, $start, $width),
         (IConstant<[{ C.constant(${mask})->countr_zero() }]> i32:$scale),
         (G_SHL $dst, $part, $scale))>;

// The first shift often dies; if not, the second no longer waits for it.
def repeated_shift_to_shift : Rule<
  "(x >> a) >> b => x >> (a + b); so too <<, and an extract of x >> a",
  (defs root:$dst, unsigned_matchinfo:$total),
  (match !dag(either, !listconcat(
           !foreach(op, [G_SHL, G_LSHR, G_ASHR],
                    (match (op $inner, $x, $a), (op i32:$dst, $inner, $b),
                           (apply (op $dst, $x, $amount)))),
           !foreach(op, extract.Opcodes,
                    (match (right_shift $inner, $x, $a),
                           (op i32:$dst, $inner, $b, $w),
                           (apply (op $dst, $x, $amount, $w))))), ?),
         [{ return matchRepeatedShift(C, ${dst}, ${a}, ${total}); }]),
  (apply (IConstant<[{ ${total} }]> i32:$amount))>;

def known_bits : GICombineGroup<[
  known_value_to_constant, idle_operation_to_operand,
  unread_operation_to_operand, outer_mask_to_inner_mask, restored_field_to_mask,
  scaled_field_to_masked_byte, scaled_byte_to_shift, repeated_shift_to_shift]>;
