// What the interpreter, the IR evaluator and the checks all need.

#ifndef BURNISH_EMULATOR_SUPPORT_H
#define BURNISH_EMULATOR_SUPPORT_H

#include "llvm/ADT/Twine.h"
#include <cstdint>
#include <stdexcept>

namespace burnish {

/// The run met something that is not modelled, so it proves nothing.
struct Unsupported : std::runtime_error {
  explicit Unsupported(const llvm::Twine &Why) : runtime_error(Why.str()) {}
};

/// Machine code did what no right code does, whatever the IR means.
struct MachineFault : Unsupported {
  using Unsupported::Unsupported;
};

/// Hashes two numbers, alike on every host and in every run.
inline uint64_t mix(uint64_t A, uint64_t B) {
  uint64_t X = (A ^ A >> 29) * 0x9e3779b97f4a7c15 + B + 0x632be59bd9b4e019;
  X = (X ^ X >> 30) * 0xbf58476d1ce4e5b9;
  X = (X ^ X >> 27) * 0x94d049bb133111eb;
  return X ^ X >> 31;
}

/// Seeded numbers. The standard distributions differ between libraries.
class Random {
public:
  explicit Random(uint64_t Seed) : Seed(Seed) {}
  uint64_t next() { return mix(Seed, ++Drawn); }
  uint64_t below(uint64_t Bound) { return next() % Bound; }
  template <typename T> T oneOf(std::initializer_list<T> Choices) {
    return Choices.begin()[below(Choices.size())];
  }

private:
  uint64_t Seed;
  uint64_t Drawn = 0;
};

} // namespace burnish

#endif
