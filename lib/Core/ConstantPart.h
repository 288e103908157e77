// Splits an offset or an address into a base and a constant. Reads nuw and
// disjoint, so it is for the pre-legalizer stage.

#ifndef BURNISH_CORE_CONSTANTPART_H
#define BURNISH_CORE_CONSTANTPART_H

#include "Core/BaseBuilder.h"
#include "Core/CombineContext.h"

namespace burnish {

/// How the hardware adds the constant back.
enum class Sum : uint8_t {
  /// In more bits than the base has: base + constant must not wrap.
  Exact,
  /// In as many bits as the base has.
  Modular
};

/// Value = base + Constant, where the base is Value's own expression with
/// Inputs replaced by their bases.
struct ConstantPart {
  Register Value;
  Sum Kind = Sum::Exact;
  uint64_t Constant = 0;
  std::vector<ConstantPart> Inputs;
};

/// Takes constants only from instructions that go away once every access has
/// been rewritten, so that no base is kept alive beside the sum.
ConstantPart findConstantPart(CombineContext &C, VReg Value, Sum Kind);

Register buildBase(CombineContext &C, const ConstantPart &Part);

/// Whether \p MI is an add, an or, a left shift or a multiply whose result is
/// that of unsigned arithmetic without a bound.
bool cannotWrap(CombineContext &C, const MachineInstr &MI);

/// Whether \p Part is just an add or pointer add of its constant.
bool isPlainSum(CombineContext &C, const ConstantPart &Part);

BaseBuilder &baseBuilder(CombineContext &C);

} // namespace burnish

#endif
