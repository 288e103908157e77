// Functions and calls that stock GlobalISel does not know.

let Unproved = "the prover does not run passes on IR" in {
def spir_kernel_to_kernel : NamedLowering<
  "a spir_kernel => an amdgpu_kernel">;

// Stock takes the first argument for the callee.
def unknown_intrinsic_to_function : NamedLowering<
  "a call of an llvm.* name that is no intrinsic => a call of that symbol, for the linker to find">;

def wrapped_symbol_to_symbol : NamedLowering<
  "dso_local_equivalent @f, no_cfi @f => @f">;

// Control flow is structured by now, and a convergent call stays in its place.
def convergence_token_to_none : NamedLowering<
  "a call with a convergence token => the call alone">;

// SelectionDAG folds these, so they compile on GPUs without the instructions.
def undefined_legacy_inverse_to_nan : NamedLowering<
  "rcp.legacy undef, rsq.legacy undef => a NaN">;
}
