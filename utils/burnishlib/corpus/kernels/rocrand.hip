// Draws from rocRAND's engines, in each distribution.

#include <rocrand/rocrand_kernel.h>
#define DRAW(engine, T, name, ...) \
  extern "C" __global__ void engine##_##name(rocrand_state_##engine *states, T *out, int n) { \
    int id = blockIdx.x * blockDim.x + threadIdx.x; \
    auto state = states[id]; \
    for (int i = id; i < n; i += gridDim.x * blockDim.x) \
      out[i] = rocrand_##name(&state __VA_ARGS__); \
    states[id] = state; }
#define ENGINE(engine) \
  DRAW(engine, float, uniform) DRAW(engine, double, uniform_double) DRAW(engine, float, normal) \
  DRAW(engine, double, normal_double) DRAW(engine, float, log_normal, , 1.f, 2.f)
ENGINE(philox4x32_10) ENGINE(xorwow) ENGINE(mrg32k3a) ENGINE(sobol32)
DRAW(xorwow, unsigned, poisson, , double(n))
