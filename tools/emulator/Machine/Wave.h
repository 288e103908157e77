// The registers of one wavefront.

#ifndef BURNISH_EMULATOR_MACHINE_WAVE_H
#define BURNISH_EMULATOR_MACHINE_WAVE_H

#include "Machine/Instruction.h"
#include "Memory.h"
#include "llvm/ADT/bit.h"

namespace burnish {

struct Wave {
  static constexpr unsigned MaxLanes = 64;
  using Lanes = std::array<uint32_t, MaxLanes>;
  enum StateType { Running, AtBarrier, Ended };

  /// Fields of the MODE register.
  enum ModeBits : uint32_t {
    Rounding = 0xf,
    KeepInputDenormals32 = 1 << 4,
    KeepOutputDenormals32 = 1 << 5,
    KeepInputDenormals = 1 << 6,
    KeepOutputDenormals = 1 << 7,
    ClampNaNToZero = 1 << 8,
    Ieee = 1 << 9,
  };

  std::array<uint32_t, NumScalarRegisters> S;
  std::array<Lanes, NumVectorRegisters> V;
  bool Scc = false;
  uint32_t Mode = 0;
  /// Which operands gfx9 indexes by M0: bits 0 to 2 the sources, 3 the result.
  unsigned IndexedOperands = 0;
  uint64_t Pc = 0; ///< Already past the instruction that is running.
  StateType State = Running;
  unsigned Size = MaxLanes;
  /// From gfx10 a workgroup spreads over two compute units, unless told not to.
  bool InWgpMode = true;
  unsigned FirstItem = 0;
  unsigned ImageRank = 1;
  Memory *Mem = nullptr;
  uint32_t SharedSize = address::SharedEnd;

  uint64_t pair(unsigned Register) const {
    return S[Register] | uint64_t(S[Register + 1]) << 32;
  }
  void setPair(unsigned Register, uint64_t Value) {
    S[Register] = Value;
    S[Register + 1] = Value >> 32;
  }
  uint64_t mask(unsigned Register) const {
    return Size == 64 ? pair(Register) : S[Register];
  }
  void setMask(unsigned Register, uint64_t Value) {
    S[Register] = Value;
    if (Size == 64)
      S[Register + 1] = Value >> 32;
  }
  /// Names the work-item of a lane to Memory.
  unsigned item(unsigned Lane) const { return FirstItem + Lane + 1; }
  uint64_t stack(unsigned Lane, uint32_t Offset) const {
    return address::Stacks + (uint64_t(item(Lane)) << 32) + Offset;
  }

  /// An integer operand without modifiers: 64 bits of a pair, else 32.
  uint64_t read(const Operand &O, unsigned Lane = 0) const;
  void write(const Operand &O, unsigned Lane, uint64_t Value);

  template <typename Body> void forEachLane(Body Run) const {
    for (uint64_t Left = mask(Exec); Left; Left &= Left - 1)
      Run(unsigned(llvm::countr_zero(Left)));
  }
};

} // namespace burnish

#endif
