// The rules of lib/Legalizer. With the first two off, s.buffer.load.imm becomes
// the plain intrinsic and an add, as it does where the field can take nothing.

def load_immediate_to_field : NamedRewrite<
  "s.buffer.load.imm x, c => s.buffer.load (x +nuw c), when the field holds c",
  /*isRepair=*/true>;

def load_immediate_to_remainder : NamedRewrite<
  "s.buffer.load.imm x, r + c => s.buffer.load ((x + r) +nuw c), sharing x + r",
  /*isRepair=*/true>;

// Stock cannot select these when they are uniform.
def load_result_to_dwords : NamedRewrite<
  "s.buffer.load of pointers, 16-bit or 64-bit elements => a cast of dwords",
  /*isRepair=*/true>;
