// Known bits and ranges of scalar registers in generic MIR.
//
// LLVM's GISelValueTracking searches afresh on each query, stops after six
// steps and has no ranges. This one remembers its answers, so a pass is linear
// in the size of the function. That is sound because no rule changes the value
// that an existing register holds.
//
// No fact rests on poison: flags are ignored, since stock combines leave stale
// ones, and shifts are read as the hardware reads them.

#ifndef BURNISH_ANALYSIS_VALUEFACTS_H
#define BURNISH_ANALYSIS_VALUEFACTS_H

#include "Analysis/Definitions.h"
#include "llvm/CodeGen/GlobalISel/GISelValueTracking.h"
#include "llvm/IR/ConstantRange.h"
#include "llvm/Support/KnownBits.h"

namespace burnish {

class ValueFacts {
public:
  /// The longest chain of new instructions that one query follows.
  static constexpr unsigned MaxDepth = 16;

  explicit ValueFacts(MachineFunction &MF)
      : MRI(MF.getRegInfo()), Leaves(MF, /*MaxDepth=*/2) {}

  /// Nothing is known of a vector.
  KnownBits knownBits(VReg Reg, unsigned Depth = 0);
  ConstantRange range(VReg Reg, unsigned Depth = 0);

  /// The bits needed to hold the value as an unsigned or a signed number.
  unsigned unsignedBits(VReg Reg);
  unsigned signedBits(VReg Reg);

private:
  KnownBits computeKnownBits(Register Reg, unsigned Depth);
  KnownBits computePhiBits(const MachineInstr &Phi, unsigned Depth);
  KnownBits computeIntrinsicBits(const MachineInstr &MI, unsigned Depth);
  ConstantRange computeRange(Register Reg, unsigned Depth);
  bool isSignOf(VReg Sign, VReg Value);

  const MachineRegisterInfo &MRI;
  /// Knows loads, frame indices and the target's own sources of values.
  GISelValueTracking Leaves;
  DenseMap<Register, KnownBits> Bits;
  DenseMap<Register, ConstantRange> Ranges;
};

} // namespace burnish

#endif
