// s_delay_alu, which lets another wave issue while this one waits for a result.
// The code is right without it.

// amdgpu-insert-delay-alu forgets that time passes during a delay. In four
// interleaved chains it delays every instruction, though one in four would wait.
let Unproved = "it only removes hints" in
def covered_delay_to_nothing : NamedRewrite<
  "a; b; delay; use a; delay; use b => a; b; delay; use a; use b">;
