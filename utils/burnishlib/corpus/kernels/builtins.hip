// Small kernels around the builtins and the inline assembly that machine-learning code uses.

template <class T, int N> using V = T __attribute__((ext_vector_type(N)));
using f16 = _Float16;
using bf16 = __bf16;
using u32 = unsigned;
#define KERNEL extern "C" __global__ __launch_bounds__(256) void
#define TID threadIdx.x
#define GID (blockIdx.x * 256 + TID)
#define LDS __attribute__((address_space(3)))
#define GLOBAL __attribute__((address_space(1)))
#define B(name) __builtin_amdgcn_##name
#define AS __builtin_bit_cast

// A 2 x 2 tile of matrix instructions, fed from LDS, with the next operands fetched ahead.
template <class A, class X, class C, class F>
__device__ __forceinline__ void gemm(const A *a, const X *x, C *out, int steps, F multiply) {
  __shared__ A left[512];
  __shared__ X right[256];
  C sum[2][2] = {};
  A a0 = a[GID], a1 = a[GID + 256];
  X x0 = x[TID];
  for (int s = 1; s <= steps; ++s) {
    left[TID] = a0, left[TID + 256] = a1, right[TID] = x0;
    __syncthreads();
    a0 = a[s * 512 + GID], a1 = a[s * 512 + GID + 256], x0 = x[s * 256 + TID];
    for (int i = 0; i < 2; ++i)
      for (int j = 0; j < 2; ++j)
        sum[i][j] = multiply(left[i * 256 + (TID ^ 8)], right[TID % 128 + j * 128], sum[i][j]);
    __syncthreads();
  }
  for (int i = 0; i < 4; ++i) out[GID * 4 + i] = sum[i / 2][i % 2];
}
#define GEMM(name, A, X, C, ...) \
  KERNEL name(const A *pa, const X *px, C *out, int steps, int index) { \
    gemm(pa, px, out, steps, [=](A a, X b, C c) { return B(name)(__VA_ARGS__); }); }
#define DOT(name, A, C, ...) \
  KERNEL dot_##name(const A *x, const A *y, C *out, int n) { \
    C c = 0; \
    _Pragma("unroll 4") for (int i = TID; i < n; i += 256) { \
      A a = x[blockIdx.x * n + i], b = y[i]; c = B(name)(__VA_ARGS__); } \
    out[GID] = c; }
using h2 = V<f16, 2>; using h4 = V<f16, 4>; using h8 = V<f16, 8>; using h16 = V<f16, 16>;
using b2 = V<bf16, 2>; using b8 = V<bf16, 8>;
using s2 = V<short, 2>; using s4 = V<short, 4>; using s8 = V<short, 8>; using s16 = V<short, 16>;
using i2 = V<int, 2>; using i4 = V<int, 4>; using i8 = V<int, 8>; using i16 = V<int, 16>;
using f2 = V<float, 2>; using f4 = V<float, 4>; using f8 = V<float, 8>; using f32x16 = V<float, 16>;
using d4 = V<double, 4>;

DOT(fdot2, h2, float, a, b, c, false)
#if __GFX9__
GEMM(mfma_f32_32x32x8f16, h4, h4, f32x16, a, b, c, 0, 0, 0)
GEMM(mfma_f32_16x16x16bf16_1k, s4, s4, f4, a, b, c, 0, 0, 0)
GEMM(mfma_f32_32x32x2f32, float, float, f32x16, a, b, c, 0, 0, 0)
GEMM(mfma_f64_16x16x4f64, double, double, d4, a, b, c, 0, 0, 0)
DOT(sdot4, int, int, a, b, c, false)
#else
DOT(sudot4, int, int, true, a, true, b, c, false)
#endif
#if __gfx942__ || __gfx950__
GEMM(mfma_i32_32x32x16_i8, long, long, i16, a, b, c, 0, 0, 0)
GEMM(mfma_f32_16x16x32_fp8_fp8, long, long, f4, a, b, c, 0, 0, 0)
GEMM(smfmac_f32_32x32x16_f16, h4, h8, f32x16, a, b, c, index, 0, 0)
#endif
#if __gfx950__
GEMM(mfma_f32_32x32x16_f16, h8, h8, f32x16, a, b, c, 0, 0, 0)
GEMM(mfma_f32_32x32x16_bf16, b8, b8, f32x16, a, b, c, 0, 0, 0)
GEMM(mfma_scale_f32_16x16x128_f8f6f4, i8, i8, f4, a, b, c, 4, 4, 0, index, 0, 127)
#elif __GFX11__
GEMM(wmma_f32_16x16x16_f16_w32, h16, h16, f8, a, b, c)
GEMM(wmma_f32_16x16x16_bf16_w32, s16, s16, f8, a, b, c)
GEMM(wmma_f16_16x16x16_f16_w32, h16, h16, h16, a, b, c, false)
GEMM(wmma_i32_16x16x16_iu8_w32, i4, i4, i8, true, a, true, b, c, false)
#elif __GFX12__
GEMM(wmma_f32_16x16x16_f16_w32_gfx12, h8, h8, f8, a, b, c)
GEMM(wmma_f32_16x16x16_bf16_w32_gfx12, s8, s8, f8, a, b, c)
GEMM(wmma_f32_16x16x16_fp8_fp8_w32_gfx12, i2, i2, f8, a, b, c)
GEMM(swmmac_f32_16x16x32_f16_w32, h8, h16, f8, a, b, c, index)
#endif
#if !__GFX9__
DOT(fdot2_f32_bf16, s2, float, a, b, c, false)
#endif

template <class T> __device__ void axpy(const T *x, T *y, T a) { y[GID] = a * x[GID] + y[GID]; }
KERNEL axpy_f16(const h8 *x, h8 *y, f16 a) { axpy(x, y, h8(a)); }
KERNEL axpy_bf16(const b8 *x, b8 *y, bf16 a) { axpy(x, y, b8(a)); }
KERNEL axpy_f32(const f8 *x, f8 *y, float a) { axpy(x, y, f8(a)); }
KERNEL widen_bf16(const b8 *x, f8 *y) { y[GID] = __builtin_convertvector(x[GID], f8); }
KERNEL narrow_bf16(const f8 *x, b8 *y) { y[GID] = __builtin_convertvector(x[GID], b8); }
KERNEL narrow_f16(const f8 *x, h8 *y) { y[GID] = __builtin_convertvector(x[GID], h8); }
KERNEL relu_bf16(b8 *x) { x[GID] = __builtin_elementwise_max(x[GID], b8(0)); }
KERNEL add_i8(V<signed char, 16> *x) { x[GID] = __builtin_elementwise_add_sat(x[GID], x[TID]); }
KERNEL unpack_int4(const u32 *x, const h2 *scale, h2 *y) {
  for (int i = 0; i < 4; ++i) {
    h2 biased = AS(h2, (x[GID] >> 4 * i & 0x000f000f) | 0x64006400);
    y[GID * 4 + i] = (biased - h2(1032)) * scale[blockIdx.x];
  }
}
#if __gfx942__ || __gfx950__ || __GFX12__
KERNEL scale_fp8(int *x, float scale) {
  f2 low = B(cvt_pk_f32_fp8)(x[GID], false) * scale, high = B(cvt_pk_f32_fp8)(x[GID], true) * scale;
  auto limit = [](float v) { return B(fmed3f)(v, -240.f, 240.f); };
  int word = B(cvt_pk_fp8_f32)(limit(low.x), limit(low.y), 0, false);
  x[GID] = B(cvt_pk_fp8_f32)(limit(high.x), limit(high.y), word, true);
}
#endif

template <int Control> __device__ float dpp(float v) {
  return AS(float, B(update_dpp)(0, AS(int, v), Control, 15, 15, true));
}
KERNEL sum_dpp(float *x) {
  float v = x[GID];
  v += dpp<0xb1>(v), v += dpp<0x4e>(v), v += dpp<0x141>(v), v += dpp<0x140>(v);
  x[GID] = AS(float, B(readlane)(AS(int, v), 0)) + AS(float, B(readlane)(AS(int, v), 16));
}
KERNEL max_shuffle(float *x) {
  float v = x[GID];
  for (int step = warpSize / 2; step; step /= 2) v = fmaxf(v, __shfl_xor(v, step));
  x[GID] = v;
}
KERNEL compact_ballot(const float *x, int *out, int *count) {
  unsigned long mask = B(ballot_w64)(x[GID] > 0);
  int base = __lane_id() ? 0 : atomicAdd(count, __popcll(mask));
  int rank = B(mbcnt_hi)(mask >> 32, B(mbcnt_lo)(mask, 0));
  if (x[GID] > 0) out[B(readfirstlane)(base) + rank] = GID;
}
KERNEL copy_buffer(void *from, void *to, int bytes, int stride) {
  auto x = B(make_buffer_rsrc)(from, 0, bytes, 0x20000);
  auto y = B(make_buffer_rsrc)(to, 0, bytes, 0x20000);
  V<u32, 4> v[4];
  for (int i = 0; i < 4; ++i) v[i] = B(raw_buffer_load_b128)(x, GID * 64 + i * 16, stride, 0);
  for (int i = 0; i < 4; ++i) B(raw_buffer_store_b128)(v[i], y, GID * 16 + i * stride, 0, 0);
}
#if __gfx942__ || __gfx950__
KERNEL sum_lds_dma(float *x, float *out, int steps) {
  __shared__ float tile[4][256];
  float sum = 0;
  for (int s = 0; s < steps; ++s) {
    for (int i = 0; i < 4; ++i)
      B(global_load_lds)((GLOBAL void *)&x[(s * 4 + i) * 256 + TID],
                         (LDS void *)&tile[i][TID & 192], 4, 0, 0);
    __syncthreads();
    for (int i = 0; i < 4; ++i) sum += tile[i][255 - TID];
    __syncthreads();
  }
  out[GID] = sum;
}
#endif
KERNEL stream_nontemporal(const f4 *x, f4 *y) {
  __builtin_nontemporal_store(__builtin_nontemporal_load(x + GID) * 2, y + GID);
}
KERNEL atomic_f32(const int *i, const float *x, float *y) { atomicAdd(y + i[GID], x[GID]); }
KERNEL atomic_f64(const int *i, const double *x, double *y) { atomicAdd(y + i[GID], x[GID]); }
KERNEL atomic_histogram(const V<unsigned char, 4> *x, u32 *y) {
  __shared__ u32 bins[256];
  bins[TID] = 0;
  __syncthreads();
  for (int i = 0; i < 4; ++i) atomicAdd(&bins[x[GID][i]], 1);
  __syncthreads();
  atomicAdd(y + TID, bins[TID]);
}
KERNEL asm_packed(h2 *x) {
  h2 v = x[GID];
  asm("v_pk_fma_f16 %0, %1, %1, %0" : "+v"(v) : "v"(x[TID]));
  x[GID] = v;
}
KERNEL asm_load(const f4 *x, f4 *y) {
  f4 v;
  asm volatile("global_load_dwordx4 %0, %1, %2 offset:%3\n s_waitcnt vmcnt(0)"
               : "=v"(v) : "v"(TID * 16), "s"(x), "n"(64) : "memory");
  y[GID] = v;
}
KERNEL asm_sleep(int *x) { asm volatile("s_sleep %0" : : "I"(2)); x[GID] = 0; }
#if __GFX9__
KERNEL asm_mfma(const h4 *x, f4 *y, int steps) {
  f4 sum = 0;
  for (int s = 0; s < steps; ++s)
    asm("v_mfma_f32_16x16x16f16 %0, %1, %1, %0" : "+a"(sum) : "v"(x[s * 256 + TID]));
  y[GID] = sum;
}
#endif
