// Instantiates PyTorch's softmax kernels, and three of our own on its types and helpers.

#include <c10/util/BFloat16.h>
#include <c10/util/Exception.h>
#include <c10/util/Half.h>
#define C10_CUDA_KERNEL_LAUNCH_CHECK()
namespace at::cuda { int warp_size(); hipStream_t getCurrentCUDAStream(); }
#include <ATen/native/cuda/PersistentSoftmax.cuh>
#include <ATen/native/cuda/block_reduce.cuh>
#include <ATen/cuda/detail/IntegerDivider.cuh>

template <class T> __global__ void rms_norm(const T *x, const T *gain, T *y, int64_t n) {
  __shared__ float partial[32], scale;
  float sum = 0;
  x += blockIdx.x * n, y += blockIdx.x * n;
  for (int64_t i = threadIdx.x; i < n; i += blockDim.x) sum += float(x[i]) * float(x[i]);
  sum = at::native::cuda_utils::BlockReduceSum(sum, partial);
  if (threadIdx.x == 0) scale = rsqrtf(sum / n + 1e-6f);
  __syncthreads();
  for (int64_t i = threadIdx.x; i < n; i += blockDim.x) y[i] = T(float(x[i]) * scale) * gain[i];
}
template <class T> struct alignas(4 * sizeof(T)) Four { T value[4]; };
template <class T> __global__ void gelu(Four<T> *p) {
  Four<T> v = p[blockIdx.x * blockDim.x + threadIdx.x];
  for (T &x : v.value) x = float(x) * 0.5f * (1 + erff(float(x) * 0.70710678f));
  p[blockIdx.x * blockDim.x + threadIdx.x] = v;
}
struct Shape { int rank; at::cuda::detail::IntDivider<unsigned> size[8]; unsigned stride[8]; };
template <class T> __global__ void strided_add(const T *x, T *y, Shape shape) {
  unsigned id = blockIdx.x * blockDim.x + threadIdx.x, rest = id, offset = 0;
  for (int d = 0; d < 8 && d != shape.rank; ++d) {
    auto parts = shape.size[d].divmod(rest);
    rest = parts.div, offset += parts.mod * shape.stride[d];
  }
  y[id] += x[offset];
}
template <class... K>
void keep(K... kernels) { (hipLaunchKernel((void *)kernels, 1, 1, 0, 0, 0), ...); }
template <class T, int... Log2> void kernels() {
  keep(rms_norm<T>, gelu<T>, strided_add<T>, softmax_warp_forward<T, T, float, 7, false, true>,
       softmax_warp_forward<T, T, float, Log2, false, false>...,
       softmax_warp_forward<T, T, float, Log2, true, false>...,
       softmax_warp_backward<T, T, float, Log2, false, false>...);
}
void all() { kernels<float, 5, 9>(), kernels<c10::Half, 5, 9>(), kernels<c10::BFloat16, 5, 9>(); }
