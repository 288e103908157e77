// Stand-ins for the OpenCL library, so that the examples compile with clang
// alone. Every kernel runs in one-dimensional groups of GROUP_SIZE.

#define GROUP_SIZE 256
#define KERNEL kernel __attribute__((reqd_work_group_size(GROUP_SIZE, 1, 1)))

static inline uint local_id(void) { return __builtin_amdgcn_workitem_id_x(); }

static inline uint group_id(void) { return __builtin_amdgcn_workgroup_id_x(); }

static inline uint global_id(void) {
  return group_id() * GROUP_SIZE + local_id();
}

static inline void group_barrier(void) {
  __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
  __builtin_amdgcn_s_barrier();
  __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
}
