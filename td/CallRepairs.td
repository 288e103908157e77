// What stock's call lowering gets wrong.

// Where scratch is a buffer, s[0:3] hold its descriptor, and a callee looks for
// its inreg arguments after them. A caller starts at s0, in SelectionDAG too.
let Unproved = "the prover has no calls" in
def descriptor_arguments_to_free_registers : Repair<
  "a call with inreg arguments in the scratch descriptor's SGPRs => one with them where the callee looks",
  (defs root:$call),
  (match (either (match (G_SI_CALL $link, $target, $callee):$call),
                 (match (SI_TCRETURN $target, $callee, $adjustment):$call)),
         [{ return overwritesDescriptor(C, *${call}); }]),
  (apply [{ reassignArguments(C, *${call}); }])>;
