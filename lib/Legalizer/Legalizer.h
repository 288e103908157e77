// What Burnish legalizes itself. Every other instruction is legal here, and is
// left for the stock legalizer.

#ifndef BURNISH_LEGALIZER_LEGALIZER_H
#define BURNISH_LEGALIZER_LEGALIZER_H

#include "Analysis/Uniformity.h"
#include "Core/BaseBuilder.h"
#include "Core/RuleControl.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/CodeGen/GlobalISel/LegalizerInfo.h"

namespace burnish {

/// LegalizerOddSizes.cpp holds the table and its custom actions, Legalizer.cpp
/// the rest.
class BurnishLegalizerInfo : public LegalizerInfo {
public:
  BurnishLegalizerInfo();
  /// The table's predicates point to this object.
  BurnishLegalizerInfo(const BurnishLegalizerInfo &) = delete;

  /// Returns whether \p MF has changed.
  bool legalize(MachineFunction &MF);

  bool hasRules(unsigned Opcode) const { return Opcodes.contains(Opcode); }

  bool legalizeCustom(LegalizerHelper &Helper, MachineInstr &MI,
                      LostDebugLocObserver &) const override;
  bool legalizeIntrinsic(LegalizerHelper &Helper,
                         MachineInstr &Load) const override;

private:
  struct FunctionState {
    FunctionState(MachineFunction &MF, GISelChangeObserver &Observer)
        : Rules(MF), Divergence(MF), Bases(MF, Observer) {}

    RuleControl Rules;
    Uniformity Divergence;
    BaseBuilder Bases;
  };

  LegalizeRuleSet &rulesFor(std::initializer_list<unsigned> Group);
  /// The condition of a row: \p Applies, unless \p Name is switched off.
  LegalityPredicate rule(StringRef Name, LegalityPredicate Applies);

  bool lowerBufferLoads(LegalizerHelper &Helper, MachineFunction &MF) const;
  bool lowerImmediate(LegalizerHelper &Helper, MachineInstr &Load) const;
  OffsetField chooseField(const MachineInstr &Load, uint32_t Offset) const;
  bool applyRule(LegalizerHelper &Helper, MachineInstr &MI);

  SmallDenseSet<unsigned, 32> Opcodes;
  /// The row that the last query chose.
  StringRef Chosen;
  /// Set while legalize() runs: the table is built once for all functions.
  std::unique_ptr<FunctionState> State;
};

} // namespace burnish

#endif
