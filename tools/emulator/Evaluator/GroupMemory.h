// The memory that a workgroup shares. What depends on the order of its
// work-items is open.

#ifndef BURNISH_EMULATOR_EVALUATOR_GROUPMEMORY_H
#define BURNISH_EMULATOR_EVALUATOR_GROUPMEMORY_H

#include "Evaluator/Globals.h"
#include "Memory.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/Allocator.h"

namespace burnish {

/// Bytes that were read and then changed with nothing to order the two, each
/// with the number of barriers before. Only another run can leave such a read
/// open.
using Contention = llvm::DenseSet<std::pair<uint64_t, unsigned>>;

class GroupMemory {
public:
  /// Stands for the work-item in a read of memory that must never change.
  static constexpr unsigned Invariant = 4095;
  /// The family of updates that do not commute.
  static constexpr uint8_t InOrder = 0xff;

  GroupMemory(const InitialMemory &Initial, const Globals &Variables,
              Contention &Contended, unsigned NumItems, unsigned WaveSize)
      : Initial(Initial), Variables(Variables), Contended(Contended),
        IsAlone(NumItems == 1), WaveSize(WaveSize) {}

  void read(uint64_t Address, llvm::MutableArrayRef<Cell> Bytes, unsigned Item);
  /// Reads for an atomic whose result does not leave memory.
  void peek(uint64_t Address, llvm::MutableArrayRef<Cell> Bytes);
  /// Updates of one \p Family give the same result in any order. A store has
  /// none.
  void write(uint64_t Address, llvm::ArrayRef<Cell> Bytes, unsigned Item,
             uint8_t Family = 0);

  /// These order earlier accesses before later ones.
  void synchronizeGroup();
  void synchronizeWave(unsigned Item);

  /// A work-item that added to the contention.
  std::optional<unsigned> racer() const { return Racer; }
  /// All that was stored outside variables.
  Cells stores() const;

private:
  static constexpr unsigned LineSize = 16;
  /// Marks of several work-items: this plus their wave, or of several waves.
  static constexpr unsigned ManyInWave = 1024, Many = 2048;
  struct Mark {
    uint32_t Time : 20;
    uint32_t Item : 12;
  };
  struct Line {
    std::array<Cell, LineSize> Bytes;
    std::array<Mark, LineSize> Writer, Reader;
    std::array<uint8_t, LineSize> Family;
  };

  Line &line(uint64_t Address);
  unsigned waveOf(unsigned Item) const;
  bool isUnordered(Mark Earlier, unsigned Item) const;
  void note(Mark &M, unsigned Item) const;
  unsigned tick();

  const InitialMemory &Initial;
  const Globals &Variables;
  Contention &Contended;
  bool IsAlone;
  unsigned WaveSize;
  llvm::BumpPtrAllocator Allocator;
  llvm::DenseMap<uint64_t, Line *> Lines;
  std::pair<uint64_t, Line *> Latest = {~uint64_t(0), nullptr};
  std::vector<uint64_t> Written;
  unsigned Clock = 1, GroupTime = 1, Barriers = 0;
  std::array<unsigned, 32> WaveTimes = {};
  std::optional<unsigned> Racer;
};

} // namespace burnish

#endif
