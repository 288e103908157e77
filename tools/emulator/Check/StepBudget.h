// Bounds the time that the evaluator spends on one function or shader.

#ifndef BURNISH_EMULATOR_CHECK_STEPBUDGET_H
#define BURNISH_EMULATOR_CHECK_STEPBUDGET_H

#include <algorithm>
#include <cstdint>

namespace burnish {

/// A count that is drawn at random makes a loop as good as endless, and the
/// inputs are then drawn again. So each run that is cut short leaves the next
/// less time.
class StepBudget {
public:
  explicit StepBudget(uint64_t FirstLimit) : Limit(FirstLimit) {}

  /// For the next run, in instructions of the IR.
  uint64_t limit() const { return Limit; }
  uint64_t spent() const { return Spent; }
  bool isUsedUp() const { return Spent > MaxSpent || Wasted > MaxWasted; }

  void record(uint64_t Steps) {
    Spent += Steps;
    if (Steps < Limit) {
      Least = std::max(Least, Steps + Steps / 2);
      return;
    }
    Wasted += Steps;
    Limit = std::clamp(Least, Limit / 4, Limit);
  }

private:
  static constexpr uint64_t MaxSpent = 2'000'000, MaxWasted = 200'000;

  uint64_t Limit, Least = 2000, Spent = 0, Wasted = 0;
};

} // namespace burnish

#endif
