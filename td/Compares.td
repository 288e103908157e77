// Compares that are joined by logic, or counted.

// One instruction fewer, and a chain of them becomes min3 and max3. SelectionDAG
// does it too, for neighbours in a chain.
def joined_compares_to_extreme : Rule<
  "x < k && y < k => max(x, y) < k; so too ||, the other orders, and across a third term",
  (defs root:$dst, GIDefMatchData<"SharedBound">:$bound),
  (match (AnyOf<[G_AND, G_OR]> i1:$dst, $a, $b):$logic,
         [{ return matchSharedBound(C, *${logic}, ${bound}); }]),
  (apply [{ C.replace(${dst}, buildSharedBound(C, *${logic}, ${bound})); }])>;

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
  joined_compares_to_extreme, added_condition_to_carry]>;
