#include "Combiners/Address/GlobalAddresses.h"
#include "Analysis/ScalarGuess.h"
#include "Core/Addresses.h"
#include "Core/WideIntegers.h"
#include "Hardware/Costs.h"
#include "Hardware/Literals.h"
#include "Hardware/Offsets.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many users of an offset are looked at.
static constexpr unsigned MaxUsers = 8;

/// v_lshl_add_u64 shifts by at most four.
static constexpr unsigned MaxLshlAddScale = 16;

bool burnish::willBeScalar(CombineContext &C, VReg Reg) {
  return C.analysis<ScalarGuess>().isScalar(Reg);
}

static bool isGlobal(LLT Ty) {
  return Ty.isPointer() && (Ty.getAddressSpace() == AMDGPUAS::GLOBAL_ADDRESS ||
                            Ty.getAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS);
}

bool burnish::isScalarGlobal(CombineContext &C, VReg Pointer) {
  return isGlobal(C.type(Pointer)) && willBeScalar(C, Pointer);
}

bool burnish::isVectorPlusScalar(CombineContext &C, VReg Vector, VReg Scalar) {
  return !C.constant(Scalar) && willBeScalar(C, Scalar) &&
         !willBeScalar(C, Vector);
}

bool burnish::matchScale(CombineContext &C, std::initializer_list<VReg> Steps,
                         APInt &Scale) {
  Scale = APInt(64, 1);
  for (VReg Step : Steps) {
    const MachineInstr &MI = *C.def(Step);
    std::optional<APInt> Amount = C.constant(MI.getOperand(2));
    if (!Amount || (MI.getOpcode() == G_SHL && Amount->uge(64)))
      return false;
    Scale = MI.getOpcode() == G_SHL ? Scale << *Amount : Scale * *Amount;
  }
  return true;
}

bool burnish::isExtendedIndex(CombineContext &C, VReg Index, bool &Signed) {
  Signed = C.Facts.unsignedBits(Index) > 32;
  return !Signed || C.Facts.signedBits(Index) <= 32;
}

bool burnish::isMixedIndex(CombineContext &C, VReg Vector, VReg Scalar) {
  bool Signed = false;
  return isVectorPlusScalar(C, Vector, Scalar) &&
         isExtendedIndex(C, Vector, Signed);
}

bool burnish::isCheaperSplit(CombineContext &C, VReg Sum, VReg Vector,
                             const APInt &Scale) {
  // Left whole, any other scale takes a full 64-bit multiply.
  if (!Scale.isPowerOf2())
    return true;
  if (C.has(AMDGPU::FeatureLshlAddU64Inst) && Scale.ule(MaxLshlAddScale))
    return false;
  if (C.Facts.range(Vector).multiply(Scale).getActiveBits() <= 32)
    return true;
  // A mad64 and the scalar work pay only if the vector sum then dies.
  return C.hasAtMostUses(Sum, MaxUsers) &&
         all_of(
             C.MRI.use_nodbg_instructions(Sum), [](const MachineInstr &User) {
               return is_contained({G_PTR_ADD, G_SHL, G_MUL}, User.getOpcode());
             });
}

Register burnish::buildSplitIndex(CombineContext &C, VReg Base, VReg Vector,
                                  VReg Scalar, const APInt &Scale) {
  auto Advance = [&](Register Pointer, Register Term) {
    if (!Scale.isOne())
      Term = C.B.buildMul(I64, Term, C.B.buildConstant(I64, Scale)).getReg(0);
    return C.B.buildPtrAdd(C.type(Base), Pointer, Term).getReg(0);
  };
  return Advance(Advance(Base, Scalar), Vector);
}

bool burnish::joinAsOffset(CombineContext &C, VReg V, VReg W) {
  return C.Facts.range(V).add(C.Facts.range(W)).getActiveBits() <= 32 &&
         !willBeScalar(C, V) && !willBeScalar(C, W);
}

bool burnish::isVectorOffset(CombineContext &C, VReg Offset) {
  return C.inVGPR(C.source(Offset)) && !C.constant(Offset);
}

/// The instructions that read \p Index shifted by \p Shift, or enough of them.
static SmallVector<const MachineInstr *>
findOffsetUsers(CombineContext &C, Register Index, unsigned Shift) {
  SmallVector<const MachineInstr *> Users;
  SmallVector<std::pair<Register, bool>> Pending = {{Index, Shift == 0}};
  for (unsigned Seen = 0; !Pending.empty();) {
    auto [Reg, IsShifted] = Pending.pop_back_val();
    for (const MachineInstr &User : C.MRI.use_nodbg_instructions(Reg)) {
      if (++Seen > 4 * MaxUsers)
        return Users;
      if (isWholeCopy(User, C.MRI))
        Pending.emplace_back(User.getOperand(0).getReg(), IsShifted);
      else if (IsShifted)
        Users.push_back(&User);
      else if (User.getOpcode() == G_SHL &&
               C.constantBelow(User.getOperand(2), 32) == Shift)
        Pending.emplace_back(User.getOperand(0).getReg(), true);
    }
  }
  return Users;
}

/// Whether extended_shift_to_halves has shifted \p Index for another address.
static bool isShiftedInHalves(CombineContext &C, VReg Index, unsigned Shift) {
  const MachineInstr &Extension = *C.def(Index);
  if (!isa<GMerge, GSext, GZext>(Extension))
    return false;
  Register Low = Extension.getOperand(1).getReg();
  return C.MRI.hasAtMostUserInstrs(Low, 4 * MaxUsers) &&
         any_of(C.MRI.use_nodbg_instructions(Low), [&](const MachineInstr &MI) {
           return is_contained({G_ASHR, G_LSHR}, MI.getOpcode()) &&
                  C.constantBelow(MI.getOperand(2), 32) == 32 - Shift;
         });
}

bool burnish::isCheaperAsMad64(CombineContext &C, VReg Index, unsigned Shift) {
  // An access takes an unsigned offset as it is, and on gfx1250 scales any.
  if (C.has(AMDGPU::FeatureGfx1250Insts) ||
      (Shift == 0 && C.Facts.unsignedBits(Index) <= 32))
    return false;
  bool HasWideAdd = C.has(AMDGPU::FeatureLshlAddU64Inst);
  bool HasNarrowBus = !C.has(AMDGPU::FeatureGfx10Insts);
  bool IsFactorInline = isInlineConstant(1U << Shift, 32, C.ST);
  // The high half, and a shift of the low one unless the add does that.
  unsigned Preparing =
      Shift == 0 || (HasWideAdd && 1U << Shift <= MaxLshlAddScale) ? 1 : 2;
  if (Shift > 1 && isShiftedInHalves(C, Index, Shift))
    Preparing = 0;
  unsigned WithMads = 0, WithAdds = 0;
  for (const MachineInstr *User : findOffsetUsers(C, C.source(Index), Shift)) {
    if (!isa<GPtrAdd>(User)) {
      Preparing = 0;
      continue;
    }
    // A carry or a large factor leaves no room on the bus for a scalar base.
    bool Crowds =
        Shift && HasNarrowBus && C.inSGPR(C.source(User->getOperand(1)));
    WithMads += costOf(Cost::MultiplyAdd64, C.ST) + (Crowds && !IsFactorInline);
    WithAdds += HasWideAdd ? 1 : 2 + Crowds;
  }
  return WithMads && WithMads <= Preparing + WithAdds;
}

bool burnish::isCheaperInHalves(CombineContext &C, VReg Offset, VReg Index,
                                unsigned Shift) {
  return costOf(Cost::Shift64, C.ST) > costOf(Cost::Plain, C.ST) &&
         !C.has(AMDGPU::FeatureGfx1250Insts) &&
         !(C.has(AMDGPU::FeatureCiInsts) && isOnlyAnOffset(C, Offset) &&
           isCheaperAsMad64(C, Index, Shift));
}

bool burnish::isOnlyAnOffset(CombineContext &C, VReg Value) {
  return C.hasAtMostUses(Value, MaxUsers) &&
         all_of(C.MRI.use_nodbg_instructions(C.source(Value)),
                [](const MachineInstr &User) { return isa<GPtrAdd>(User); });
}

bool burnish::matchFarOffset(CombineContext &C, VReg Address, VReg Offset,
                             int64_t &Near) {
  std::optional<APInt> Value = C.constant(Offset);
  unsigned Bits = globalOffsetBits(C.ST);
  if (!Value || Value->isSignedIntN(Bits) || !isGlobal(C.type(Address)) ||
      !C.inVGPR(Address) || !C.MRI.hasAtMostUserInstrs(Address, MaxUsers))
    return false;
  Near = Value->getLoBits(Bits - 1).getSExtValue();
  return all_of(
      C.MRI.use_nodbg_operands(Address), [](const MachineOperand &Use) {
        return isa<GLoadStore>(Use.getParent()) && Use.getOperandNo() == 1;
      });
}

bool burnish::isBaseAndOffset(CombineContext &C, VReg Address) {
  const MachineInstr *Sum = C.def(Address, G_PTR_ADD);
  return Sum && C.inSGPR(C.source(Sum->getOperand(1))) &&
         isVectorOffset(C, Sum->getOperand(2)) &&
         isSelectedAsPart(C, Sum->getOperand(2));
}

bool burnish::isFarScalarAddress(CombineContext &C, VReg Value, VReg Address,
                                 VReg Offset) {
  std::optional<APInt> Far = C.constant(Offset);
  return Far && !Far->isSignedIntN(globalOffsetBits(C.ST)) &&
         !Far->isIntN(32) && isGlobal(C.type(Address)) && C.inVGPR(Value) &&
         C.inSGPR(C.source(Address));
}

namespace {
struct FarBases
    : DenseMap<std::tuple<const MachineBasicBlock *, Register, uint64_t>,
               Register> {
  explicit FarBases(CombineContext &) {}
};
} // namespace

Register burnish::shareFarBase(CombineContext &C, VReg Base, VReg Offset,
                               int64_t Near) {
  // LLVM does not merge scalar adds, which pass their carry in SCC.
  APInt Far = *C.constant(Offset) - Near;
  Base = C.source(Base);
  MachineBasicBlock &MBB = C.B.getMBB();
  Register &Sum = C.analysis<FarBases>()[{&MBB, Base, Far.getZExtValue()}];
  if (Sum && C.MRI.getVRegDef(Sum))
    return Sum;
  MachineInstr &Def = *C.MRI.getVRegDef(Base);
  InsertingAt First(C.B, MBB,
                    MBB.SkipPHIsAndLabels(Def.getParent() == &MBB
                                              ? std::next(Def.getIterator())
                                              : MBB.instr_begin()));
  return Sum =
             C.B.buildPtrAdd(C.type(Base), Base,
                             C.B.buildConstant(integerType(C.size(Base)), Far))
                 .getReg(0);
}
