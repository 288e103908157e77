// Compares that are joined by logic, or counted.

// One instruction fewer, and a chain of them becomes min3 and max3. SelectionDAG
// does it too, for neighbours in a chain.
class SharedBoundRule<string identity, string kind> : Rule<
  identity,
  (defs root:$dst, GIDefMatchData<"SharedBound">:$bound),
  (match (AnyOf<[G_AND, G_OR]> i1:$dst, $a, $b):$logic,
         !subst("KIND", kind, [{
           return matchSharedBound(C, *${logic}, TargetOpcode::KIND, ${bound}); }])),
  (apply [{ C.replace(${dst}, buildSharedBound(C, *${logic}, ${bound})); }])>;

def joined_compares_to_extreme : SharedBoundRule<
  "x < k && y < k => max(x, y) < k; so too ||, the other orders, and across a third term",
  "G_ICMP">;

// A minimum skips a NaN, so a NaN must be what leaves the outcome to the other
// compare. A signalling one is not always skipped.
let Unproved = "floating-point arithmetic and modes are not modelled" in
def joined_float_compares_to_extreme : SharedBoundRule<
  "x < k || y < k => minnum(x, y) < k; so too the other forms, where NaNs and denormals agree",
  "G_FCMP">;

// The carry input takes the place of a select. SelectionDAG does it too.
def added_condition_to_carry : Rule<
  "x + y + (zext c) => addc x, y, c; x + (sext c), x - (zext c) => subb x, 0, c",
  (defs root:$dst),
  (match (AnyOf<[G_ZEXT, G_SEXT]> $number, i1:$c),
         (either (match (Commuted<[G_ADD]> i32:$dst, $x, $number)),
                 (match (G_SUB i32:$dst, $x, $number))),
         [{ return isCheaperAsCarry(C, ${x}, ${number}, ${c}); }]),
  (apply [{ C.replace(${dst}, buildWithCarry(C, ${dst}, ${x}, ${number})); }])>;

def compares : GICombineGroup<[
  joined_compares_to_extreme, joined_float_compares_to_extreme,
  added_condition_to_carry]>;
