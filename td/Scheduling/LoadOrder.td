// Loads are issued sooner, so that a wave stalls less often. No rule here asks
// for so many registers that fewer waves would fit on a SIMD.

let Unproved = "it only changes the order of instructions" in {
// machine-sink takes each argument's load to the block that uses it, where it
// has a wait of its own.
def argument_load_to_entry : NamedRewrite<
  "a load of kernel arguments in a later block => the same, among the first loads of the kernel">;

// A tile is often read this way, one element after another, to be stored to LDS.
// The guarded load cannot move up, since it may fault.
def use_to_after_guarded_load : NamedRewrite<
  "load a; use a; if (c) load b => load a; if (c) load b; use a">;

// LLVM's scheduler does not count the waits that an order needs.
def load_to_earlier_round : NamedRewrite<
  "load a; use a; load b => load a; load b; use a">;

// The allocator would reuse such an SGPR at once, and its next writer would have
// to wait for the load.
def unread_dwords_to_held : NamedRewrite<
  "a scalar load with unread dwords => the same, all live until the first is read">;

// The coalescer keeps only one word of a descriptor's pair alive round the loop.
// A result in the other would make each turn wait for the load of the last.
def waterfall_input_to_held : NamedRewrite<
  "a waterfall loop that loads => the same, with the result apart from all the loop's inputs">;

// Sharing that SGPR would cost an s_nop before gfx10, and an s_mov on gfx10.1.
def hazardous_register_to_held : NamedRewrite<
  "a lane read beside an access => the same, with its result apart from the access's SGPRs">;

// Before gfx10 a new value in its VGPRs would cost an s_nop.
def stored_data_to_held : NamedRewrite<
  "store x; y = ... => the same, with y apart from x, for more than two dwords">;

// Before allocation a margin must be left. After it the free registers are known.
def assigned_load_to_earlier : NamedRewrite<
  "use a; load b => load b; use a, and product; load b => load b; product, in VGPRs that cost no occupancy">;

// The scheduler that runs after register allocation often takes the first use of
// a load back up, past the loads that follow it.
def allocated_load_to_earlier_round : NamedRewrite<
  "load a; use a; load b => load a; load b; use a, in the registers that they have">;

// That scheduler also sinks a loop's last products below the stores of the next
// tile, which must wait for it.
def product_to_before_wait : NamedRewrite<
  "load a; use a; product => load a; product; use a">;
}

// The scheduler fills the registers up to a step of occupancy, and the allocator
// then passes that step by the gaps that it leaves between tuples.
let Unproved = "the prover has no physical registers" in
def high_registers_to_gaps : NamedRewrite<
  "values in the last few VGPRs => the gaps among the others, when one more wave then fits">;
