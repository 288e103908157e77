// Reading a column of a database that packs each value into `width` bits.
#include "workitem.h"

// A value never straddles two words, and is at most 31 bits wide.
static inline uint field(uint word, uint slot, uint width) {
  return (word >> (slot * width)) & ((1u << width) - 1);
}

// Expands dictionary codes, one word for each work-item.
KERNEL void decode_dictionary(global const uint *words,
                              global const float *dictionary, global float *out,
                              uint width, uint per_word) {
  uint word = words[global_id()];
  for (uint slot = 0; slot < per_word; slot++)
    out[global_id() * per_word + slot] = dictionary[field(word, slot, width)];
}

// Sets a bit for each value in [low, high]. Every block has its own width.
KERNEL void scan_range(global const uint *words, global const uchar *widths,
                       global uint *matches, uint low, uint high) {
  uint word = words[global_id()];
  uint width = widths[global_id() / 16] & 7;
  uint found = 0;
  for (uint slot = 0; slot < 4; slot++) {
    uint value = field(word, slot, width);
    found |= (uint)(value >= low && value <= high) << slot;
  }
  matches[global_id()] = found;
}
