// Funnel shifts and rotations. The vector unit has one for 32 bits, and stock
// builds every other from three shifts of its own size.

def funnel_shift : AnyOf<[G_FSHL, G_FSHR]>;

// Where the size is no power of two, the legalizer also divides the amount by it
// at run time.
def short_funnel_shift_to_shift : Rule<
  "fshl, fshr x, y, n => one shift of x and y side by side, below 32 bits",
  (defs root:$dst),
  (match (funnel_shift $dst, $x, $y, $n):$funnel,
         [{ return isShortFunnel(C.type(${dst})) && !C.constant(${n}); }]),
  (apply [{ C.replace(${dst}, buildShortFunnel(C, *${funnel})); }])>;

// Each shift of 128 bits would choose among three cases.
let Unproved = "Z3 does not finish on shifts of 128 bits" in
def long_funnel_shift_to_halves : Rule<
  "fshl, fshr x, y, n => two of 64 bits, on the three halves that bit 6 of n chooses",
  (defs root:$dst),
  (match (funnel_shift i128:$dst, $x, $y, $n):$funnel,
         [{ return !C.constant(${n}); }]),
  (apply [{ C.replace(${dst}, buildLongFunnel(C, *${funnel})); }])>;

// The legalizer would split it only after it has lowered it.
def vector_funnel_shift_to_elements : Rule<
  "fshl, fshr of vectors => one for each element, where that has a shorter form",
  (defs root:$dst),
  (match (funnel_shift $dst, $x, $y, $n):$funnel,
         [{ return isCheaperByElement(C, ${n}); }]),
  (apply [{ C.replace(${dst}, buildFunnelByElement(C, *${funnel})); }])>;

// Hashes have the rotations. The legalizer's signed division has the shifts.
class SharedShiftRule<string identity, dag shifts> : Rule<
  identity,
  (defs root:$dst),
  (match shifts,
         !dag(either, !foreach(op, [G_AND, G_OR, G_XOR],
                               (match (op i32:$dst, $first, $second):$logic,
                                      (apply (op i32:$joined, $x, $y)))), ?),
         [{ return C.source(${n}) == C.source(${m}) ||
                   (C.constant(${n}) && C.type(${n}) == C.type(${m}) &&
                    C.constant(${n}) == C.constant(${m})); }],
         [{ return C.privateDef(${first}, *${logic}) &&
                   C.privateDef(${second}, *${logic}); }]),
  (apply)>;

def logic_of_rotations_to_rotation : SharedShiftRule<
  "(rot x, n) op (rot y, n) => rot (x op y), n, for and, or and xor",
  !dag(either, !foreach(op, funnel_shift.Opcodes,
                        (match (op $first, $x, $x, $n), (op $second, $y, $y, $m),
                               (apply (op $dst, $joined, $joined, $n)))), ?)>;

def logic_of_signs_to_sign : SharedShiftRule<
  "(x >>s n) op (y >>s n) => (x op y) >>s n, for and, or and xor",
  (either (match (G_ASHR $first, $x, $n), (G_ASHR $second, $y, $m),
                 (apply (G_ASHR $dst, $joined, $n))))>;

def funnels : GICombineGroup<[
  short_funnel_shift_to_shift, long_funnel_shift_to_halves,
  vector_funnel_shift_to_elements, logic_of_rotations_to_rotation]>;
