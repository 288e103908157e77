#include "Combiners/Address/ScalarLoadOffsets.h"
#include "Core/Addresses.h"
#include "Core/OffsetOperands.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// A scalar load drops the low bits of each part of its address.
static bool isDwordMultiple(CombineContext &C, VReg Offset) {
  return C.Facts.knownBits(Offset).countMinTrailingZeros() >= 2;
}

static bool fitsImmediate(CombineContext &C, uint64_t Constant) {
  return scalarOffsetField(C.ST, 4).holds(Constant);
}

static void setAddress(CombineContext &C, MachineOperand &Address,
                       Register Base, uint64_t Constant) {
  if (Constant)
    Base = C.B.buildPtrAdd(C.type(Base), Base, C.B.buildConstant(I64, Constant))
               .getReg(0);
  C.Observer.changingInstr(*Address.getParent());
  Address.setReg(Base);
  C.Observer.changedInstr(*Address.getParent());
}

bool burnish::matchScalarAddress(CombineContext &C, MachineOperand &Address,
                                 ConstantPart &Part) {
  if (C.size(Address) != 64 || !mayBeScalarLoad(*Address.getParent()))
    return false;
  Part = findConstantPart(C, Address, Sum::Modular);
  return Part.Constant && fitsImmediate(C, Part.Constant) &&
         !isPlainSum(C, Part);
}

void burnish::applyScalarAddress(CombineContext &C, MachineOperand &Address,
                                 const ConstantPart &Part) {
  setAddress(C, Address, buildBase(C, Part), Part.Constant);
}

/// The add that defines \p Pointer, if its offset can be an SGPR offset.
static const GPtrAdd *findSGPROffset(CombineContext &C, Register Pointer) {
  const auto *Add = dyn_cast<GPtrAdd>(C.def(Pointer));
  return Add && !C.constant(Add->getOffsetReg()) && cannotWrap(C, *Add) &&
                 isDwordMultiple(C, Add->getOffsetReg())
             ? Add
             : nullptr;
}

bool burnish::matchShortAddress(CombineContext &C, MachineOperand &Address,
                                ConstantPart &Part) {
  if (C.type(Address).getAddressSpace() != AMDGPUAS::CONSTANT_ADDRESS_32BIT ||
      !mayBeScalarLoad(*Address.getParent()))
    return false;
  Part = findConstantPart(C, Address, Sum::Exact);
  if (Part.Constant)
    return Part.Constant % 4 == 0;
  return findSGPROffset(C, Address.getReg()) &&
         all_of(C.MRI.use_nodbg_operands(Address.getReg()), isOffsetOperand);
}

void burnish::applyShortAddress(CombineContext &C, MachineOperand &Address,
                                const ConstantPart &Part) {
  constexpr LLT Long = LLT::pointer(AMDGPUAS::CONSTANT_ADDRESS, 64);
  BaseBuilder &Bases = baseBuilder(C);
  MachineInstr &Load = *Address.getParent();
  Register Short = buildBase(C, Part);
  const GPtrAdd *Add =
      fitsImmediate(C, Part.Constant) ? findSGPROffset(C, Short) : nullptr;
  Register Base = Bases.share(G_ADDRSPACE_CAST, Long,
                              Add ? Add->getBaseReg() : Short, Load);
  if (Add) {
    Register Offset = Bases.share(G_ZEXT, I64, Add->getOffsetReg(), Load);
    Base = Bases.share(G_PTR_ADD, Long, {Base, Offset}, Load);
  }
  setAddress(C, Address, Base, Part.Constant);
}

bool burnish::fitsSGPROffset(CombineContext &C, VReg Offset) {
  return C.size(Offset) == 64 && !isSelectedAsPart(C, Offset) &&
         C.Facts.unsignedBits(Offset) <= 32 && isDwordMultiple(C, Offset);
}

bool burnish::feedsOnlyScalarLoads(CombineContext &C, VReg Address) {
  auto Users = [&](VReg Reg) { return C.MRI.use_nodbg_instructions(Reg); };
  auto IsLoad = [&](const MachineInstr &MI) { return isScalarLoad(C, MI); };
  return all_of(Users(Address), [&](const MachineInstr &User) {
    if (User.getOpcode() != G_PTR_ADD)
      return IsLoad(User);
    std::optional<APInt> Constant = C.constant(User.getOperand(2));
    return Constant && fitsImmediate(C, Constant->getZExtValue()) &&
           all_of(Users(User.getOperand(0)), IsLoad);
  });
}
