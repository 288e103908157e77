// One flat address space in which every byte has a value from the start.

#ifndef BURNISH_EMULATOR_MEMORY_H
#define BURNISH_EMULATOR_MEMORY_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringRef.h"
#include <array>
#include <memory>
#include <vector>

namespace burnish {

namespace address {
constexpr uint64_t Code = 0x7000'0000'0000;
/// So much from there on is kept for the program and its variables.
constexpr uint64_t ProgramRoom = 1 << 24;
constexpr uint64_t Packet = 0x7100'0000'0000;
constexpr uint64_t Arguments = 0x7200'0000'0000;
constexpr uint64_t Inputs = 0x7300'0000'0000;
constexpr uint64_t Results = 0x7400'0000'0000;
/// The base in the scratch buffer's descriptor.
constexpr uint64_t ScratchBuffer = 0x7500'0000'0000;
/// The apertures through which flat pointers reach LDS and scratch.
constexpr uint64_t Shared = 0x7600'0000'0000;
constexpr uint64_t Private = 0x7700'0000'0000;
/// Where scratch really lies: 4 GiB for each work-item.
constexpr uint64_t Stacks = 0x7800'0000'0000;
/// Stores to images and exports land above every pointer.
constexpr uint64_t Texels = 0x1'0000'0000'0000;
constexpr uint64_t Exports = 0x2'0000'0000'0000;
/// LDS that a pointer argument names starts here, above the variables.
constexpr uint32_t SharedArguments = 0x8000;
constexpr uint32_t SharedEnd = 0x10000;
/// Only variables lie in the LDS that gfx950 has beyond that.
inline uint32_t sharedSizeOf(llvm::StringRef Cpu) {
  return Cpu == "gfx950" ? 160 << 10 : SharedEnd;
}

inline bool inAperture(uint64_t Address, uint64_t Base) {
  return Address >> 32 == Base >> 32;
}
inline bool isStack(uint64_t Address) {
  return Address >> 44 == Stacks >> 44 && Address >= Stacks;
}
/// Whether a store there can be seen once the workgroup has ended.
inline bool isLasting(uint64_t Address) {
  return !inAperture(Address, Shared) && !isStack(Address);
}
/// LDS variables are laid out by each compiler, and die with the workgroup.
inline bool isCompared(uint64_t Address) {
  return isLasting(Address) ||
         (inAperture(Address, Shared) && uint32_t(Address) >= SharedArguments);
}
} // namespace address

/// What seeded memory looks like. Kernels read sizes and indices from memory
/// as well as data, so no single kind gets far in all of them.
enum class Filling {
  Bits,
  SmallIntegers,
  Halves,
  Floats,
  Doubles,
  Addresses,
  Factors
};

/// Memory before any store: some given blocks, and a hash of the address.
struct InitialMemory {
  struct Block {
    uint64_t Address;
    llvm::ArrayRef<uint8_t> Bytes;
  };
  uint64_t Seed = 0;
  Filling Kind = Filling::Bits;
  llvm::SmallVector<Block, 4> Blocks;

  void read(uint64_t Address, uint8_t *Bytes, unsigned Size) const;

private:
  uint32_t seededWord(uint64_t Index) const;
};

/// Memory with the stores of a run, which also notices data races.
class Memory {
public:
  /// Stands for the work-item in scalar and atomic accesses, which never race.
  static constexpr unsigned NoItem = 0;

  explicit Memory(InitialMemory Initial) : Initial(std::move(Initial)) {}

  void read(uint64_t Address, void *Bytes, unsigned Size,
            unsigned Item = NoItem);
  void write(uint64_t Address, const void *Bytes, unsigned Size,
             unsigned Item = NoItem);
  uint64_t readInteger(uint64_t Address, unsigned Size);

  /// Orders all accesses so far before all later ones.
  void barrier() { ++Epoch; }
  /// Whether a work-item used a byte that another wrote, with no barrier.
  bool sawRace() const { return Raced; }
  /// The address of each byte that was stored to.
  std::vector<uint64_t> storedBytes() const;
  const InitialMemory &initial() const { return Initial; }

private:
  static constexpr unsigned LineSize = 32;
  struct Line {
    std::array<uint8_t, LineSize> Bytes;
    std::array<uint16_t, LineSize> Writer;
    uint32_t Stored = 0;
    unsigned Epoch = 0;
  };

  bool isAnothers(const Line &L, unsigned Offset, unsigned Item) const;

  InitialMemory Initial;
  llvm::DenseMap<uint64_t, std::unique_ptr<Line>> Lines;
  unsigned Epoch = 1;
  bool Raced = false;
};

/// The fields of a buffer descriptor that are modelled: a linear buffer.
struct Buffer {
  uint64_t Base;
  uint32_t Stride;
  uint32_t Records;

  explicit Buffer(const uint32_t *Words)
      : Base(Words[0] | uint64_t(Words[1] & 0xffff) << 32),
        Stride(Words[1] >> 16 & 0x3fff), Records(Words[2]) {}
  bool holds(uint64_t Offset, unsigned Size) const {
    return Offset + Size <= Records;
  }
};

} // namespace burnish

#endif
