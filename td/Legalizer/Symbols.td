// Functions that call lowering does not know.

let Unproved = "the prover does not run passes on IR" in {
def spir_kernel_to_kernel : NamedLowering<
  "a spir_kernel => an amdgpu_kernel">;

// Stock takes the first argument for the callee.
def unknown_intrinsic_to_function : NamedLowering<
  "a call of an llvm.* name that is no intrinsic => a call of that symbol, for the linker to find">;
}
