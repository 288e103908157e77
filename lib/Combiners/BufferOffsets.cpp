#include "Combiners/BufferOffsets.h"
#include "Analysis/LazyDivergence.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

namespace {
struct FunctionDivergence : LazyDivergence {
  explicit FunctionDivergence(CombineContext &C) : LazyDivergence(C.MF) {}
};
} // namespace

/// The size of the value that an intrinsic loads or stores.
static uint64_t dataBytes(CombineContext &C, const MachineInstr &Access) {
  return C.type(Access.getOperand(Access.getNumExplicitDefs() ? 0 : 1))
      .getSizeInBytes();
}

static uint64_t immediateOf(const MachineInstr &Load) {
  return hasImmediateOffset(Load) ? Load.getOperand(sbuffer::Immediate).getImm()
                                  : 0;
}

bool burnish::matchScalarBufferOffset(CombineContext &C, MachineOperand &Offset,
                                      ConstantPart &Part) {
  const MachineInstr &Load = *Offset.getParent();
  Part = findConstantPart(C, Offset, Sum::Exact);
  uint64_t Total = Part.Constant + immediateOf(Load);
  return Part.Constant && isUInt<32>(Total) &&
         Total % offsetGranule(dataBytes(C, Load)) == 0;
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

void burnish::moveToImmediate(CombineContext &C, MachineOperand &Offset,
                              VReg Base, uint64_t Constant) {
  MachineInstr &Load = *Offset.getParent();
  Constant += immediateOf(Load);
  C.setOperand(Offset, Base);
  C.Observer.changingInstr(Load);
  if (hasImmediateOffset(Load))
    Load.removeOperand(sbuffer::Immediate);
  Load.addOperand(MachineOperand::CreateImm(Constant));
  C.Observer.changedInstr(Load);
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

bool burnish::isUnsafeToSplit(CombineContext &C, MachineOperand &Offset) {
  const MachineInstr &Load = *Offset.getParent();
  const MachineInstr &Add = *C.def(Offset);
  std::optional<APInt> Addend = C.constant(Add.getOperand(2));
  if (!Addend)
    return !cannotWrap(C, Add);
  if (Addend->isNegative())
    return false;
  uint64_t Bytes = (*Load.memoperands_begin())->getSize().getValue();
  uint32_t Constant = Addend->getZExtValue();
  if (Add.getFlag(MachineInstr::NoUWrap))
    return Constant % offsetGranule(Bytes) != 0;
  if (cannotWrap(C, Add))
    return false;
  // Stock folds any add into the VGPR offset and immediate of a buffer access.
  return hasWideBufferOffsetSum(C.ST) ||
         !divergentOffsetField(C.ST, Bytes, Constant).holds(Constant) ||
         !C.analysis<FunctionDivergence>().isDivergent(Add.getOperand(1));
}
