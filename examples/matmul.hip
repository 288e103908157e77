// C = relu(A B + bias) in half precision. Each wave computes 32 x 32 results
// with the matrix unit of an Instinct or a Radeon. B is stored by columns, and
// all sizes are multiples of 32. It needs none of ROCm's headers.

template <class T, int N> using Vector = T __attribute__((ext_vector_type(N)));

// A lane holds Depth factors along K, and Rows results of a 16 x 16 tile.
#if __GFX12__
constexpr int WaveSize = 32, Depth = 8, Rows = 8;
#define MULTIPLY __builtin_amdgcn_wmma_f32_16x16x16_f16_w32_gfx12
#elif __GFX11__
constexpr int WaveSize = 32, Depth = 16, Rows = 8;
#define MULTIPLY __builtin_amdgcn_wmma_f32_16x16x16_f16_w32
#elif __gfx90a__ || __gfx942__ || __gfx950__
constexpr int WaveSize = 64, Depth = 4, Rows = 4;
#define MULTIPLY(a, b, c)                                                      \
  __builtin_amdgcn_mfma_f32_16x16x16f16(a, b, c, 0, 0, 0)
#else
constexpr int WaveSize = 32;
#endif

extern "C" __attribute__((global,
                          amdgpu_flat_work_group_size(WaveSize, WaveSize))) void
matmul_relu(const _Float16 *__restrict a, const _Float16 *__restrict b,
            const _Float16 *__restrict bias, _Float16 *__restrict c, unsigned n,
            unsigned k) {
  unsigned lane = __builtin_amdgcn_workitem_id_x(), group = lane / 16;
  unsigned top = 32 * __builtin_amdgcn_workgroup_id_y(),
           left = 32 * __builtin_amdgcn_workgroup_id_x();
#ifndef MULTIPLY
  // Without a matrix unit, each lane works out a column.
  for (unsigned row = top, column = left + lane; row < top + 32; ++row) {
    float sum = 0;
    for (unsigned step = 0; step < k; ++step)
      sum += float(a[row * k + step]) * b[column * k + step];
    c[row * n + column] = __builtin_fmaxf(sum + bias[column], 0);
  }
#else
  using Factors = Vector<_Float16, Depth>;
  auto factors = [&](const _Float16 *matrix, unsigned first, unsigned step) {
    unsigned at = (first + lane % 16) * k + step + group * Depth % 16;
    return reinterpret_cast<const Factors *>(matrix)[at / Depth];
  };

  Vector<float, Rows> sums[2][2] = {};
  for (unsigned step = 0; step < k; step += 16)
    for (int i = 0; i < 2; ++i)
      for (int j = 0; j < 2; ++j)
        sums[i][j] = MULTIPLY(factors(a, top + 16 * i, step),
                              factors(b, left + 16 * j, step), sums[i][j]);

  for (int i = 0; i < 2; ++i)
    for (int j = 0; j < 2; ++j)
      for (int r = 0; r < Rows; ++r) {
        // gfx11 deals the rows of a tile out to its two groups of lanes in
        // turn.
        unsigned row =
            top + 16 * i + (Depth == 16 ? 2 * r + group : Rows * group + r);
        unsigned column = left + 16 * j + lane % 16;
        c[row * n + column] = __builtin_fmaxf(sums[i][j][r] + bias[column], 0);
      }
#endif
}
