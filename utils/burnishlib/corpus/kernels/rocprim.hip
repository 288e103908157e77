// Instantiates rocPRIM's scans, reductions, selections, histograms and sorts.

#include <rocprim/rocprim.hpp>
namespace rp = rocprim;
template <class T> void scans(void *room, size_t &bytes, T *in, T *out, int *keys, size_t n) {
  rp::reduce(room, bytes, in, out, n, rp::maximum<T>());
  rp::inclusive_scan(room, bytes, in, out, n);
  rp::segmented_reduce(room, bytes, in, out, n, keys, keys + 1, rp::plus<T>(), T(0));
}
void all(void *room, size_t &bytes, float *f, double *d, int *i, unsigned char *c, size_t n) {
  scans(room, bytes, f, f, i, n);
  scans(room, bytes, d, d, i, n);
  scans(room, bytes, c, c, i, n);
  rp::select(room, bytes, f, c, f, i, n);
  rp::lower_bound(room, bytes, f, f, i, n, n);
  rp::histogram_even(room, bytes, c, n, i, 257, 0, 256);
}
template <class K> __global__ __launch_bounds__(256) void block_radix_sort(K *p, int *q) {
  K keys[4];
  int values[4];
  rp::block_load_direct_blocked(threadIdx.x, p + blockIdx.x * 1024, keys);
  rp::block_load_direct_blocked(threadIdx.x, q + blockIdx.x * 1024, values);
  rp::block_radix_sort<K, 256, 4, int>().sort(keys, values);
  rp::block_store_direct_blocked(threadIdx.x, p + blockIdx.x * 1024, keys);
  rp::block_store_direct_blocked(threadIdx.x, q + blockIdx.x * 1024, values);
}
template <class K> __global__ __launch_bounds__(256) void block_sort(K *p) {
  K key = p[blockIdx.x * 256 + threadIdx.x];
  rp::block_sort<K, 256>().sort(key);
  p[blockIdx.x * 256 + threadIdx.x] = key;
}
#define SORTS(K) \
  template __global__ void block_radix_sort(K *, int *); template __global__ void block_sort(K *);
SORTS(float) SORTS(short) SORTS(long)
