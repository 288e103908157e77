// Loads of 16-bit and 8-bit lanes that stock GlobalISel cannot compile.

// LLVM has no opcode for a gather into three registers.
let Unproved = "the prover has no model of gathers" in
def d16_gather_status_to_second_gather : Lowering<
  "D16 gather with a status => one without, and a 32-bit one for the status",
  (defs root:$load),
  !con(load_intrinsic, (match [{ return isD16GatherWithStatus(C, *${load}); }])),
  (apply [{ splitOffStatus(C, *${load}); }])>;

// No generic opcode stands for this load, so nothing could carry it through
// bank selection.
def d16_format_status_to_second_load : Lowering<
  "D16 format load with a status => one without, and a 32-bit one for it",
  (defs root:$load),
  !con(load_intrinsic, (match [{ return isD16FormatWithStatus(C, *${load}); }])),
  (apply [{ splitOffStatus(C, *${load}); }])>;

// The fourth channel shares a register with the third.
def three_halves_to_four : Lowering<
  "D16 format or typed load of 3 channels => the first 3 of 4",
  (defs root:$load),
  !con(load_intrinsic, (match [{ return loadsThreeD16Channels(C, *${load}); }])),
  (apply [{ loadFourD16Channels(C, *${load}); }])>;

def short_scalar_buffer_load_to_dwords : Lowering<
  "s.buffer.load of 8-bit or 16-bit elements => the part of the dwords that hold them",
  (defs root:$load),
  (match (wip_match_opcode G_INTRINSIC):$load,
         [{ return isShortScalarBufferLoad(C, *${load}); }]),
  (apply [{ loadEnclosingDwords(C, *${load}); }])>;
