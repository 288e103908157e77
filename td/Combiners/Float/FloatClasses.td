// Tests of which class a float has.

// SelectionDAG does it for some of these pairs.
def joined_class_tests_to_one : Rule<
  "class x, j || class x, k => class x, j | k; so too && and ^, and compares that test a class",
  (defs root:$dst, GIDefMatchData<"ClassTest">:$test),
  (match (AnyOf<[G_AND, G_OR, G_XOR]> i1:$dst, $a, $b):$logic,
         [{ return matchJoinedClassTests(C, *${logic}, ${test}); }]),
  (apply [{ C.replace(${dst}, buildClassTest(C, ${test})); }])>;

// The compare needs no mask in a register, and the scalar unit may have it.
def plain_class_test_to_compare : Rule<
  "class x, nan => x != x; so too its opposite, and no or every class",
  (defs root:$dst, GIDefMatchData<"ClassTest">:$test),
  (match (either (match (G_IS_FPCLASS i1:$dst, $x, $classes):$old),
                 (match (int_amdgcn_class i1:$dst, $x, $classes):$old)),
         [{ return matchPlainClassTest(C, *${old}, ${test}); }]),
  (apply [{ C.replace(${dst}, buildPlainClassTest(C, ${test})); }])>;
