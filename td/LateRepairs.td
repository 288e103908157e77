// The repairs of lib/Repairs that stand next to a faulty pass on machine
// instructions, and look at more of the function than a pattern can.

let IsRepair = true in {
let Unproved = "it only adds a copy" in
def half_image_loads_to_separate : NamedRewrite<
  "two loads of 16-bit channels from one image => the same, with a copy of its descriptor">;

let Unproved = "it changes only when instructions run" in {
def looped_soft_wait_to_hard : NamedRewrite<
  "a fence's wait that accesses reach round a loop => one that may not be dropped">;

def write_back_to_awaited : NamedRewrite<
  "buffer_wbl2 => the same, then s_waitcnt vmcnt(0)">;

def unguarded_hazard_to_wait_states : NamedRewrite<
  "a wide store or a matrix product, too close to what depends on it => s_nop between them">;

def same_parity_pair_to_single_issue : NamedRewrite<
  "two instructions whose inputs have one parity => the same, not issued together, on gfx11">;
}

let Unproved = "the prover has no model of a prologue" in
def inverted_entry_mask_to_whole_wave : NamedRewrite<
  "exec = ~exec at the start of a whole-wave function => exec = -1">;
}
