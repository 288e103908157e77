// Runs the tables of one stage over a function.

#ifndef BURNISH_PLUGIN_STAGECOMBINER_H
#define BURNISH_PLUGIN_STAGECOMBINER_H

#include "Core/CombineContext.h"
#include "llvm/Support/Endian.h"

namespace burnish {

/// The rules of one StageTable record.
class RuleTable {
public:
  virtual ~RuleTable() = default;
  /// Applies the first rule whose pattern has \p Root as its root.
  virtual bool tryRules(MachineInstr &Root) const = 0;
  /// False only if no pattern has a root with the opcode of \p MI.
  bool mayMatch(const MachineInstr &MI) const;

protected:
  /// Finds the roots' opcodes in TableGen's encoding of the rules.
  void indexRoots(const uint8_t *Encoded);

private:
  /// Where the rules of each opcode begin, or 0.
  std::optional<ArrayRef<support::unaligned_uint32_t>> Jumps;
  unsigned FirstOpcode = 0;
};

using RuleTableFactory = std::unique_ptr<RuleTable>(CombineContext &C);
inline std::unique_ptr<RuleTable> createNoTable(CombineContext &) {
  return nullptr;
}

/// Returns whether \p MF has changed.
bool runStage(Stage Current, MachineFunction &MF, RuleTableFactory &Repairs,
              RuleTableFactory &Optimizations);

} // namespace burnish

#endif
