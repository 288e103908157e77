// Intrinsics on which stock GlobalISel crashes or does not finish, for some or
// all of their types.

let Unproved = "the prover does not run passes on IR" in {
def interleaving_to_shuffles : NamedLowering<
  "vector.interleave, vector.deinterleave of three or more => shuffles">;

def partial_sum_to_sums : NamedLowering<
  "vector.partial.reduce.add s, x => s plus each subvector of x">;

// amdgpu-lower-buffer-fat-pointers makes these.
def buffer_pointer_exchange_to_integer : NamedLowering<
  "buffer.atomic.swap of a pointer => the same of an integer">;

def odd_lane_operation_to_words : NamedLowering<
  "a lane operation on bytes or an odd size, or a wave.shuffle of other than 32 bits => one on each word">;
}
