// Kernel arguments that arrive in SGPRs. See docs/hardware/preloading.md.

// Stock ignores inreg, which Triton puts on every argument.
let Predicates = [Has<"KernargPreload">],
    Unproved = "the prover does not know how a kernel starts",
    DiffersInModel = true in
def argument_load_to_preloaded : Rule<
  "a load of one of a kernel's first inreg arguments => the SGPRs that it arrives in",
  (defs root:$dst, unsigned_matchinfo:$offset),
  (match (G_LOAD $dst, $pointer):$load,
         [{ return matchPreloaded(C, *${load}, ${offset}); }]),
  (apply [{ C.replace(${dst}, buildPreloaded(C, C.type(${dst}), ${offset})); }])>;
