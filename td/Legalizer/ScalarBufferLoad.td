// s.buffer.load.imm on its way to the legalizer, and the rules for it there.
// With the two load_immediate rules off, it becomes the plain intrinsic and an
// add, as it does where the field can take nothing.

def load_immediate_to_field : NamedPlumbing<
  "s.buffer.load.imm x, c => s.buffer.load (x +nuw c), when the field holds c">;

def load_immediate_to_remainder : NamedPlumbing<
  "s.buffer.load.imm x, r + c => s.buffer.load ((x + r) +nuw c), sharing x + r">;

// Stock cannot select these when they are uniform.
def load_result_to_dwords : NamedLowering<
  "s.buffer.load of pointers, 16-bit or 64-bit elements => a cast of dwords">;

// This is also how the IR's s.buffer.load.imm arrives, so it is always on.
// Stock would fold a c that is no multiple of 4, and read the wrong dword.
def nuw_add_to_load_immediate : Plumbing<
  "s.buffer.load (add nuw x, c) => s.buffer.load.imm x, c",
  (defs root:$dst),
  !con((match (G_ADD $offset, $x, $c, (MIFlags NoUWrap))), scalar_buffer_load,
       (match [{ return C.constant(${c}).has_value(); }])),
  (apply [{ moveToImmediate(C, ${offset}, ${x},
                            C.constant(${c})->getZExtValue()); }])>;
