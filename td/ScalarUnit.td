// What a value gains by being in an SGPR.

// Call lowering reads every scalar result this way.
let Unproved = "it chooses banks, and changes no value" in
def read_scalar_to_scalar : Rule<
  "readfirstlane (scalar x) => x",
  (defs root:$dst),
  (match (int_amdgcn_readfirstlane $dst, $x),
         [{ return C.inSGPR(C.source(${x})); }]),
  (apply [{ C.replace(${dst}, C.source(${x})); }])>;

// Signed division starts this way, and the vector unit has no such instruction.
def scalar_sign_flip_to_abs : Rule<
  "(x + s) ^ s => abs x, for scalar x and s = x >> 31",
  (defs root:$dst),
  (match (G_ASHR $sign, $x, 31),
         (Commuted<[G_ADD]> $sum, $again, $sign),
         (Commuted<[G_XOR]> i32:$dst, $sum, $mask),
         [{ return C.source(${again}) == C.source(${x}) &&
                   C.source(${mask}) == C.source(${sign}) &&
                   C.inSGPR(${dst}); }]),
  (apply [{ C.replace(${dst},
                      C.B.buildAbs(C.MRI.cloneVirtualRegister(${dst}.getReg()),
                                   ${x}.getReg())); }])>;

def scalar_unit : GICombineGroup<[read_scalar_to_scalar, scalar_sign_flip_to_abs]>;
