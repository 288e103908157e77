// One instruction as a wave runs it, and the state that it can reach.

#ifndef BURNISH_EMULATOR_EVALUATOR_EXECUTION_H
#define BURNISH_EMULATOR_EVALUATOR_EXECUTION_H

#include "Evaluator/GroupEvaluator.h"
#include "Evaluator/GroupMemory.h"
#include "llvm/ADT/bit.h"
#include "llvm/IR/Value.h"
#include <functional>

namespace llvm {
class CallBase;
class Instruction;
} // namespace llvm

namespace burnish {

/// An Undefined that says what happened.
struct Obstruction : Undefined {
  llvm::StringRef Why;
};
constexpr llvm::StringLiteral UndefinedOrEndless =
    "the IR was undefined or endless";
constexpr llvm::StringLiteral OpenDecision =
    "the IR left a branch or an address open";

/// The bits of a scalar that decides a branch or an address.
inline const llvm::APInt &decisive(const Scalar &S) {
  if (S.State == Certainty::Poison)
    throw Undefined();
  if (!S.isKnown())
    throw Obstruction{{false}, OpenDecision};
  return S.Bits;
}

inline uint64_t laneBit(unsigned Lane) { return uint64_t(1) << Lane; }
/// All lanes of each quad that has one in \p Lanes.
inline uint64_t wholeQuads(uint64_t Lanes) {
  return ((Lanes | Lanes >> 1 | Lanes >> 2 | Lanes >> 3) & 0x1111111111111111) *
         15;
}
template <typename Body> void forEachLaneIn(uint64_t Lanes, Body Run) {
  for (; Lanes; Lanes &= Lanes - 1)
    Run(unsigned(llvm::countr_zero(Lanes)));
}

struct GroupState {
  const Launch &How;
  const GroupStart &Start;
  const Globals &Variables;
  GroupMemory &Mem;
  GroupOutcome &Result;
  Extent Id;
  uint64_t ImplicitArguments = 0;
  uint64_t StepLimit = 0;
};

struct WaveState {
  WaveState(GroupState &Group, unsigned FirstItem)
      : Group(Group), FirstItem(FirstItem), Size(Group.Start.Target.WaveSize),
        Map(Group.Variables.addressMap(Stack.objects())) {}

  uint64_t allLanes() const { return llvm::maskTrailingOnes<uint64_t>(Size); }
  /// Ends a lane that has no one outcome.
  void retire(unsigned Lane, const Obstruction &Problem);

  GroupState &Group;
  unsigned FirstItem, Size;
  PrivateMemory Stack;
  AddressMap Map;
  /// What is running, or what ran last.
  const llvm::Instruction *Current = nullptr;
  /// The lanes that run the instruction, helpers included.
  uint64_t Active = 0;
  /// The lanes that are neither helpers nor killed.
  uint64_t Live = 0;
  /// The lanes that are no longer followed.
  uint64_t Gone = 0;
  /// Whether code may run in whole quads, even those lanes that are gone.
  bool HasHelpers = false;
  /// Whether the IR settles which lanes run the instruction together.
  bool IsSettled = true;
};

/// A value in all lanes.
struct View {
  Scalar *Base = nullptr;
  unsigned Stride = 0, Count = 0;

  llvm::MutableArrayRef<Scalar> operator[](unsigned Lane) const {
    return {Base + Lane * Stride, Count};
  }
  /// A scalar counts as a vector of equal elements.
  Scalar &at(unsigned Lane, unsigned Part = 0) const {
    return Base[Lane * Stride + (Count == 1 ? 0 : Part)];
  }
};

struct Execution {
  explicit Execution(WaveState &Wave) : Wave(Wave) {}

  /// Runs \p Run for each lane. It may throw Undefined.
  template <typename Body> void eachLane(Body Run) {
    forEachLaneIn(Lanes, [&](unsigned Lane) {
      try {
        Run(Lane);
      } catch (const Obstruction &Problem) {
        fail(Lane, Problem);
      } catch (const Undefined &Problem) {
        fail(Lane, {Problem, UndefinedOrEndless});
      }
    });
  }
  /// Makes a lane's result zero, or something less certain.
  void fill(unsigned Lane, Certainty State) const;
  void setInteger(unsigned Lane, uint64_t Bits) const;
  /// The value of an operand that all lanes have to agree on, or null.
  const Scalar *uniform(unsigned Operand) const;
  /// An operand that has to be a constant.
  uint64_t immediate(unsigned Operand) const {
    return In[Operand].at(llvm::countr_zero(Lanes)).Bits.getZExtValue();
  }

  WaveState &Wave;
  llvm::SmallVector<View, 8> In;
  View Out;
  /// A zero of the result's type.
  llvm::ArrayRef<Scalar> Zero;
  /// The lanes whose operands are there and whose results are wanted.
  uint64_t Lanes = 0;
  /// The lanes that are on in every right translation, and in some.
  uint64_t Sure = 0, Maybe = 0;
  /// Whether this is a copy of the instruction that runs in inactive lanes too.
  bool IsWide = false;

private:
  void fail(unsigned Lane, const Obstruction &Problem);
};

using Meaning = std::function<void(Execution &)>;

/// Any instruction but phis, terminators, barriers and calls of functions.
/// Throws Unsupported if it is not modelled.
Meaning meaningOf(const llvm::Instruction &I);

// Its parts, which give no meaning to what is not theirs.
Meaning meaningOfAccess(const llvm::Instruction &I);
Meaning meaningOfAtomic(const llvm::Instruction &I);
Meaning meaningOfBuffer(const llvm::CallBase &Call);
Meaning meaningOfEnvironment(const llvm::Instruction &I);
Meaning meaningOfVote(const llvm::CallBase &Call);
Meaning meaningOfPermutation(const llvm::CallBase &Call);
Meaning meaningOfGraphics(const llvm::CallBase &Call);
Meaning meaningOfImage(const llvm::CallBase &Call);
Meaning meaningOfMatrixProduct(const llvm::CallBase &Call);
Meaning meaningOfSmallConversion(const llvm::CallBase &Call);
Meaning meaningOfWaveLoad(const llvm::CallBase &Call);
Meaning meaningOfAssembly(const llvm::CallBase &Call);

/// Chooses by the target, whose 8-bit floats may have no negative zero.
Meaning byByteFormat(llvm::function_ref<Meaning(bool HasUnsignedZero)> Make);
void copyOperand(Execution &X);
void leaveOpen(Execution &X);
/// The name of an intrinsic without "llvm.amdgcn." and its types, or nothing.
llvm::StringRef targetIntrinsicName(const llvm::Value &V);

} // namespace burnish

#endif
