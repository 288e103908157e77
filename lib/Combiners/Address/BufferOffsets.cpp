#include "Combiners/Address/BufferOffsets.h"
#include "Analysis/Uniformity.h"
#include "Core/Addresses.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The size of the value that an intrinsic loads or stores.
static uint64_t dataBytes(CombineContext &C, const MachineInstr &Access) {
  return C.type(Access.getOperand(Access.getNumExplicitDefs() ? 0 : 1))
      .getSizeInBytes();
}

/// Whether \p Part adds to the offset of a neighbour, whose own constant stock
/// folds with no proof. The two merge only if stock folds both.
static bool followsStocksFold(CombineContext &C, const ConstantPart &Part) {
  if (hasWideBufferOffsetSum(C.ST) || !isPlainSum(C, Part))
    return false;
  Register Base = Part.Inputs[0].Value;
  const MachineInstr *Sum = C.def(Base, G_ADD);
  return Sum && C.constant(Sum->getOperand(2)) &&
         any_of(C.MRI.use_nodbg_operands(Base), isOffsetOperand) &&
         C.analysis<Uniformity>().isDivergent(Base);
}

bool burnish::matchScalarBufferOffset(CombineContext &C, MachineOperand &Offset,
                                      ConstantPart &Part) {
  const MachineInstr &Load = *Offset.getParent();
  Part = findConstantPart(C, Offset, Sum::Exact);
  uint64_t Total = Part.Constant + immediateOf(Load);
  return Part.Constant && isUInt<32>(Total) &&
         Total % offsetGranule(dataBytes(C, Load)) == 0 &&
         !followsStocksFold(C, Part);
}

bool burnish::isLargeConstantOffset(CombineContext &C, MachineOperand &Offset) {
  std::optional<APInt> Value = C.constant(Offset);
  if (!Value)
    return false;
  OffsetField Field =
      scalarOffsetField(C.ST, offsetGranule(dataBytes(C, *Offset.getParent())));
  // Stock encodes a lone immediate whatever its alignment.
  uint32_t Dwords = alignDown(Value->getZExtValue(), 4);
  return Field.part(Dwords) && !Field.holds(Dwords);
}

static OffsetField fieldOf(CombineContext &C, const MachineInstr &Access) {
  StringRef Name =
      Intrinsic::getBaseName(cast<GIntrinsic>(Access).getIntrinsicID());
  // The size of a formatted element is not that of the value.
  bool IsFormatted = Name.contains("format") || Name.contains("tbuffer");
  return bufferOffsetField(
      C.ST, IsFormatted ? 4 : offsetGranule(dataBytes(C, Access)));
}

static bool stockFolds(CombineContext &C, const ConstantPart &Part) {
  if (!isPlainSum(C, Part))
    return false;
  if (!hasWideBufferOffsetSum(C.ST))
    return true;
  // Stock needs the flag here, and drops it when it merges two constants.
  unsigned Inner = C.MRI.getVRegDef(Part.Inputs[0].Value)->getOpcode();
  return C.def(Part.Value)->getFlag(MachineInstr::NoUWrap) &&
         !is_contained({G_ADD, G_SUB, G_SHL}, Inner);
}

bool burnish::matchBufferOffset(CombineContext &C, MachineOperand &Offset,
                                ConstantPart &Part) {
  if (!Offset.isReg() || !isOffsetOperand(Offset))
    return false;
  Part = findConstantPart(C, Offset, Sum::Exact);
  OffsetField Field = fieldOf(C, *Offset.getParent());
  bool IsAligned = Field.holds(Part.Constant % 4);
  return Field.part(Part.Constant) && IsAligned && !stockFolds(C, Part);
}

void burnish::applyBufferOffset(CombineContext &C, MachineOperand &Offset,
                                const ConstantPart &Part) {
  MachineInstr &Access = *Offset.getParent();
  C.setOperand(Offset, baseBuilder(C).offset(buildBase(C, Part), Part.Constant,
                                             fieldOf(C, Access), Access));
}
