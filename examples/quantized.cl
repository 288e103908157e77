// A matrix of signed four-bit weights times a vector: one group for each row.
#include "workitem.h"

KERNEL void int4_matvec(global const uint *weights, global const float *scales,
                        global const float *x, global float *y,
                        uint words_per_row) {
  float sum = 0.0f;
  for (uint i = local_id(); i < words_per_row; i += GROUP_SIZE) {
    uint word = weights[group_id() * words_per_row + i];
    for (uint nibble = 0; nibble < 8; nibble++)
      sum += ((int)(word << (28 - 4 * nibble)) >> 28) * x[8 * i + nibble];
  }

  local float partial[GROUP_SIZE];
  partial[local_id()] = sum;
  for (uint stride = GROUP_SIZE / 2; stride > 0; stride /= 2) {
    group_barrier();
    if (local_id() < stride)
      partial[local_id()] += partial[local_id() + stride];
  }
  if (local_id() == 0)
    y[group_id()] = partial[0] * scales[group_id()];
}
