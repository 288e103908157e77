// Intrinsics on which stock GlobalISel crashes or does not finish, for some or
// all of their types.

let Unproved = "the prover does not run passes on IR" in {
def interleaving_to_shuffles : NamedLowering<
  "vector.interleave, vector.deinterleave of three or more => shuffles">;

def partial_sum_to_sums : NamedLowering<
  "vector.partial.reduce.add s, x => s plus each subvector of x">;

def last_active_to_selects : NamedLowering<
  "vector.extract.last.active x, m, y => a select for each element">;

// See docs/hardware/narrowing.md.
def half_ray_to_float_ray : NamedLowering<
  "bvh.intersect.ray with a direction of halves => the same in floats, without 16-bit registers">;

def masked_division_to_plain : NamedLowering<
  "masked.sdiv x, y, m => x / (m ? y : 1); so too udiv, srem and urem">;

def masked_bit_move_to_steps : NamedLowering<
  "pext x, m; pdep x, m => a masked shift for each power of two">;

def variable_splice_to_elements : NamedLowering<
  "vector.splice x, y, n => elements n, n + 1, ... of x and y, for any n">;

// amdgpu-lower-buffer-fat-pointers makes these.
def buffer_pointer_exchange_to_integer : NamedLowering<
  "buffer.atomic.swap of a pointer => the same of an integer">;

def odd_lane_operation_to_words : NamedLowering<
  "a lane operation on bytes or an odd size, or a wave.shuffle of other than 32 bits => one on each word">;
}
