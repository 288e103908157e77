// 64-bit integer operations become 32-bit ones when one half is known or unread.
// The vector unit needs two instructions, or a slow one, for nearly all of them.

// This is also what lets an index reach the 32-bit offset of a global access.
def wide_operation_to_narrow : Rule<
  "op64 x, y => ext (op32 (trunc x), (trunc y)), when the result fits",
  (defs root:$dst, signedness_matchinfo:$signed),
  (match (AnyOf<[G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR, G_SHL, G_LSHR,
                 G_UMIN, G_UMAX]> i64:$dst, $x, $y),
         [{ return fitsLowHalf(C, ${dst}, ${signed}); }]),
  (apply [{ C.replace(${dst}, buildInLowHalf(C, ${dst}, ${signed})); }])>;

// The same for an index of bytes, which has no shift.
def positive_extension_to_unsigned : Rule<
  "sext x => zext x, to 64 bits, when x is not negative",
  (defs root:$dst),
  (match (G_SEXT i64:$dst, i32:$x),
         [{ return C.Facts.unsignedBits(${x}) < 32; }]),
  (apply (G_ZEXT $dst, $x))>;

def wide_compare_to_narrow : Rule<
  "icmp64 x, y => icmp32 (trunc x), (trunc y), when both fit",
  (defs root:$dst, GIDefMatchData<"CmpInst::Predicate">:$narrow),
  (match (G_ICMP $dst, $predicate, i64:$x, $y),
         [{ return matchNarrowCompare(C, ${dst}, ${narrow}); }]),
  (apply [{ Register X = buildHalf(C, ${x}, 0), Y = buildHalf(C, ${y}, 0);
            C.replace(${dst}, C.B.buildICmp(${narrow}, I1, X, Y)); }])>;

// The optimizer writes a 32-bit index in 64 bits this way: (x << 32) >> 30 for
// (sext (trunc x)) * 4. As an extension it can join a mad64.
def raised_shift_to_extension : Rule<
  "(x << 32) >> n => (ext (trunc x)) << (32 - n), for a constant n < 32",
  (defs root:$dst),
  (match (G_SHL i64:$raised, $x, 32),
         (either (match (G_LSHR $dst, $raised, $n), (apply (G_ZEXT i64:$index, $low))),
                 (match (G_ASHR $dst, $raised, $n), (apply (G_SEXT i64:$index, $low)))),
         [{ return C.constantBelow(${n}, 32).value_or(0); }]),
  (apply (LowHalf<"x"> i32:$low),
         (IConstant<[{ 32 - *C.constantBelow(${n}, 32) }]> i64:$scale),
         (G_SHL $dst, $index, $scale))>;

def raised_operation_to_narrow : Rule<
  "(x << 32) op (y << 32), (x << 32) * y => (op32 (trunc x), (trunc y)) << 32",
  (defs root:$dst),
  (match (AnyOf<[G_ADD, G_SUB, G_MUL]> i64:$dst, $x, $y):$operation,
         [{ return worksInHighHalf(C, *${operation}); }]),
  (apply [{ C.replace(${dst}, buildInHighHalf(C, *${operation})); }])>;

// Stock does this only where an operand is a constant or has a known half.
def truncated_operation_to_narrow : Rule<
  "trunc (op64 x, y) => op32 (trunc x), (trunc y); so too a select",
  (defs root:$dst),
  (match !dag(either, !listconcat(
           !foreach(op, [G_ADD, G_SUB, G_MUL, G_AND, G_OR, G_XOR],
                    (match (op i64:$wide, $x, $y), (apply (op $dst, $a, $b)))),
           [(match (G_SELECT i64:$wide, $c, $x, $y),
                   (apply (G_SELECT $dst, $c, $a, $b)))]), ?),
         (G_TRUNC i32:$dst, $wide):$truncation,
         [{ return C.privateDef(${wide}, *${truncation}) != nullptr; }]),
  (apply (LowHalf<"x"> i32:$a), (LowHalf<"y"> i32:$b))>;

// The legalizer does the same for a constant n.
def far_shift_to_half : Rule<
  "x << n => {0, (low x) << (n & 31)}, when n is at least 32; so too >>",
  (defs root:$dst),
  (match (AnyOf<[G_SHL, G_LSHR, G_ASHR]> i64:$dst, $x, $n):$shift,
         [{ return !C.constant(${n}) && C.size(${n}) >= 32 &&
                   C.Facts.knownBits(${n}).One[5]; }],
         [{ return ${shift}->getOpcode() != TargetOpcode::G_ASHR ||
                   !C.analysis<ScalarGuess>().isScalar(${dst}); }]),
  (apply [{ C.replace(${dst}, buildFarShift(C, *${shift})); }])>;

// Two v_alignbit, for two 64-bit shifts and their union.
def wide_funnel_shift_to_halves : Rule<
  "fshl64, fshr64 x, y, n => two fshr32 of neighbouring halves, for a constant n",
  (defs root:$dst, unsigned_matchinfo:$right),
  (match (AnyOf<[G_FSHL, G_FSHR]> i64:$dst, $x, $y, $n),
         [{ return matchUnevenFunnel(C, ${dst}, ${n}, ${right}) &&
                   !C.analysis<ScalarGuess>().isScalar(${dst}); }]),
  (apply (Computed<[{ buildHalf(C, ${y}, ${right} / 32) }]> i32:$first),
         (Computed<[{ ${right} < 32 ? buildHalf(C, ${y}, 1)
                                    : buildHalf(C, ${x}, 0) }]> i32:$second),
         (Computed<[{ buildHalf(C, ${x}, ${right} / 32) }]> i32:$third),
         (IConstant<[{ ${right} % 32 }]> i32:$bits),
         (G_FSHR i32:$low, $second, $first, $bits),
         (G_FSHR i32:$high, $third, $second, $bits),
         (G_MERGE_VALUES $dst, $low, $high))>;

// Stock folds these only when no copy between banks lies in between.
def split_merge_to_halves : Rule<
  "unmerge (merge lo, hi) => lo, hi",
  (defs root:$split),
  (match (G_MERGE_VALUES $whole, i32:$a, $b),
         (G_UNMERGE_VALUES i32:$lo, $hi, $whole):$split),
  (apply [{ replaceHalves(C, *${split}, ${a}, ${b}); }])>;

def truncated_merge_to_half : Rule<
  "trunc (merge lo, hi) => lo",
  (defs root:$dst),
  (match (G_MERGE_VALUES $whole, i32:$lo, $hi),
         (G_TRUNC i32:$dst, $whole)),
  (apply (COPY $dst, $lo))>;

defvar low_half = (either
  (match (G_TRUNC i32:$dst, $wide)),
  (match (G_UNMERGE_VALUES i32:$dst, $high, $wide),
         [{ return C.MRI.use_nodbg_empty(${high}.getReg()); }]));

// v_alignbit runs at full rate and needs no register pair.
def low_half_of_shift_to_shift : Rule<
  "low (x << n) => (low x) << n; low (x >> n) => alignbit (high x), (low x), n",
  (defs root:$dst),
  (match (AnyOf<[G_SHL, G_LSHR, G_ASHR]> i64:$wide, $x, $n),
         low_half,
         [{ return C.Facts.unsignedBits(${n}) <= 5 ||
                   (!C.def(${wide}, TargetOpcode::G_SHL) &&
                    C.constantBelow(${n}, 64)); }],
         [{ return C.hasOneUse(${wide}) && C.inVGPR(C.source(${wide})); }]),
  (apply [{ C.replace(${dst}, buildLowHalfOfShift(C, ${wide})); }])>;

// Bank selection splits only the vector forms. SelectionDAG splits every select,
// and most logic with a constant.
def scalar_pair_operation_to_halves : Rule<
  "scalar and, or, xor, select of 64 bits => one for each half, when that saves moves",
  (defs root:$dst),
  (match (either (match (AnyOf<[G_AND, G_OR, G_XOR]> $dst, $x, $y):$operation),
                 (match (G_SELECT $dst, $c, $x, $y):$operation)),
         [{ return isPairOfWords(C.type(${dst})) && C.inSGPR(${dst}) &&
                   C.inSGPR(C.source(${x})) && C.inSGPR(C.source(${y})); }],
         [{ return isCheaperAsScalarHalves(C, *${operation}); }]),
  (apply [{ C.replace(${dst}, buildScalarHalves(C, *${operation})); }])>;

// What is left of a 64-bit sum whose high half is unread. A plain add can join
// three-operand and dual-issue instructions.
class UnusedCarryRule<string identity, Instruction from, Instruction to> : Rule<
  identity,
  (defs root:$dst),
  (match (from i32:$dst, $carry, $x, $y),
         [{ return C.MRI.use_nodbg_empty(${carry}.getReg()); }]),
  (apply !subst("OPCODE", !cast<string>(to), [{
    C.replace(${dst}, C.B.buildInstr(TargetOpcode::OPCODE, {I32}, {${x}, ${y}}));
  }]))>;

def unused_carry_to_add
    : UnusedCarryRule<"uaddo x, y => x + y, when the carry is unread", G_UADDO, G_ADD>;

def unused_borrow_to_sub
    : UnusedCarryRule<"usubo x, y => x - y, when the borrow is unread", G_USUBO, G_SUB>;

def wide_pre_legalizer : GICombineGroup<[
  wide_operation_to_narrow, positive_extension_to_unsigned,
  wide_compare_to_narrow, raised_shift_to_extension,
  raised_operation_to_narrow, truncated_operation_to_narrow, far_shift_to_half,
  wide_funnel_shift_to_halves]>;

def wide_post_regbank : GICombineGroup<[
  split_merge_to_halves, truncated_merge_to_half, low_half_of_shift_to_shift,
  scalar_pair_operation_to_halves, unused_carry_to_add, unused_borrow_to_sub]>;
