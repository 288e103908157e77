// A wave on its way through the IR: its calls, and where its lanes wait.

#ifndef BURNISH_EMULATOR_EVALUATOR_LOCKSTEP_H
#define BURNISH_EMULATOR_EVALUATOR_LOCKSTEP_H

#include "Evaluator/Routine.h"
#include <deque>

namespace burnish {

class Lockstep {
public:
  /// \p Arguments are as in GroupStart.
  Lockstep(Routines &Code, GroupState &Group, unsigned FirstItem,
           unsigned NumLanes, llvm::ArrayRef<std::vector<Datum>> Arguments);
  ~Lockstep();

  /// Runs up to a barrier. False if the wave has ended.
  bool run();

private:
  struct Frame {
    Routine *Code;
    std::vector<Scalar> Values;
    unsigned NumLanes;
    /// The lanes at each position.
    std::vector<uint64_t> Waiting;
    size_t StackDepth;
    uint64_t Entered;
    /// Whether the IR settles which lanes made the call together.
    bool IsSettled;
    /// The lanes that are running, and those that have yet to make their call.
    uint64_t Active = 0, Uncalled = 0;
    unsigned Position = 0, NextStep = 0;

    View view(Slot S);
    const Stretch &stretch() const { return Code->Stretches[Position]; }
  };

  Frame &push(const llvm::Function &F, uint64_t Lanes, bool IsSettled);
  void pop();
  void advance(Frame &F);
  bool isSettled(const Frame &F) const;
  bool areOthersWaiting() const;
  void prepare(Frame &F, const Step &S);
  void checkStepLimit();
  void branch(Frame &F, const Step &S);
  void follow(Frame &F, const Edge &E, uint64_t Lanes);
  void call(Frame &F, const Step &S);
  void giveBack(const Step &S);

  Routines &Code;
  WaveState Wave;
  Execution X;
  std::deque<Frame> Frames;
  /// The values of phis on their way.
  std::vector<Scalar> Moving;
};

} // namespace burnish

#endif
