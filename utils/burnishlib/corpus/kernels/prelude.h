// What Debian's HIP 5.2 headers need, and clang 22 and the device libraries no longer have.

#define __llvm_amdgcn_rcp_f16 __builtin_amdgcn_rcph
#define __llvm_amdgcn_rcp_2f16(v) _Float16_2{1 / _Float16_2(v).x, 1 / _Float16_2(v).y}
#include <hip/hip_runtime.h>
#include <hip/hip_fp16.h>
extern "C" __device__ __attribute__((always_inline)) inline void
__atomic_work_item_fence(__cl_mem_fence_flags, __memory_order order, __memory_scope scope) {
  if (scope == __memory_scope_device) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "agent");
  else if (scope != __memory_scope_work_group) __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "");
  else if (order == __memory_order_acquire) __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  else if (order == __memory_order_release) __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  else __builtin_amdgcn_fence(__ATOMIC_SEQ_CST, "workgroup");
}
