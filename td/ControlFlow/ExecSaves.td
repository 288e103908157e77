// Reads of EXEC, once registers are allocated.

let Unproved = "the prover has no lane masks" in {
// From gfx10.3 each of a row of ifs saves EXEC by an instruction of its own.
def restored_exec_save_to_nothing : NamedRewrite<
  "s = exec; if (c) {...}; exec |= s; s = exec => the same without the second save">;

// si-lower-control-flow masks the uniform condition of a divergent loop's exit.
def masked_scalar_choice_to_exec_choice : NamedRewrite<
  "exec & (scc ? -1 : 0) => scc ? exec : 0">;
}
