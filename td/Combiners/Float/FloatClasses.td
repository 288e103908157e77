// Tests of which class a float has.

// SelectionDAG does it for some of these pairs.
def joined_class_tests_to_one : Rule<
  "class x, j || class x, k => class x, j | k; so too && and ^, and compares that test a class",
  (defs root:$dst, GIDefMatchData<"ClassTest">:$test),
  (match (AnyOf<[G_AND, G_OR, G_XOR]> i1:$dst, $a, $b):$logic,
         [{ return matchJoinedClassTests(C, *${logic}, ${test}); }]),
  (apply [{ C.replace(${dst}, buildClassTest(C, ${test})); }])>;
