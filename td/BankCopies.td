// Values on their way from one bank to the other.

// Call lowering reads every scalar result this way.
let Unproved = "it chooses banks, and changes no value" in
def read_scalar_to_scalar : Rule<
  "readfirstlane (scalar x) => x",
  (defs root:$dst),
  (match (int_amdgcn_readfirstlane $dst, $x),
         [{ return C.inSGPR(C.source(${x})); }]),
  (apply [{ C.replace(${dst}, C.source(${x})); }])>;
