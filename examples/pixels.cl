// Conversions between packed pixel formats.
#include "workitem.h"

static inline float saturate(float x) {
  return __builtin_fminf(__builtin_fmaxf(x, 0.0f), 1.0f);
}

KERNEL void rgb565_to_rgba8(global const ushort *in, global uint *out) {
  ushort pixel = in[global_id()];
  uchar r = pixel >> 11, g = (pixel >> 5) & 63, b = pixel & 31;
  uchar4 wide = {r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2, 255};
  out[global_id()] = as_uint(wide);
}

// Ten-bit channels go through a tone curve and are scaled to eight bits.
KERNEL void tone_map_rgb10(global const uint *in, global const float *curve,
                           global uint *out, float gain) {
  uint pixel = in[global_id()];
  uint packed = 0xff000000;
  for (uint channel = 0; channel < 3; channel++) {
    float level = curve[(pixel >> (10 * channel)) & 1023];
    packed |= (uint)(saturate(level * gain) * 255.0f + 0.5f) << (8 * channel);
  }
  out[global_id()] = packed;
}

KERNEL void luminance(global const float4 *in, global float *out) {
  float4 pixel = in[global_id()];
  out[global_id()] = 0.2126f * pixel.x + 0.7152f * pixel.y + 0.0722f * pixel.z;
}
