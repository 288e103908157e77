#include "Combiners/Address/SignedOffsets.h"
#include "Analysis/ScalarGuess.h"
#include "Hardware/Costs.h"
#include "Hardware/Offsets.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many readers of an address are looked at.
static constexpr unsigned MaxAccesses = 32;

static bool isOnlyAccessed(CombineContext &C, VReg Address, bool MayDisplace) {
  return C.MRI.hasAtMostUserInstrs(Address, MaxAccesses) &&
         all_of(C.MRI.use_nodbg_operands(Address), [&](MachineOperand &Use) {
           const MachineInstr &User = *Use.getParent();
           if (Use.getOperandNo() != 1)
             return false;
           if (!isa<GPtrAdd>(User))
             return isa<GMemOperation>(User) && !isa<GIntrinsic>(User) &&
                    User.mayLoadOrStore();
           std::optional<APInt> Bytes = C.constant(User.getOperand(2));
           return MayDisplace && Bytes &&
                  Bytes->isSignedIntN(globalOffsetBits(C.ST)) &&
                  isOnlyAccessed(C, User.getOperand(0), /*MayDisplace=*/false);
         });
}

bool burnish::paysToLowerBase(CombineContext &C, VReg Address, VReg Base,
                              VReg Offset) {
  // The offsets of gfx1250 are signed, and a quick mad64 needs no scalar work.
  if (C.has(AMDGPU::FeatureGfx1250Insts) ||
      costOf(Cost::MultiplyAdd64, C.ST) == costOf(Cost::Plain, C.ST) ||
      !is_contained({AMDGPUAS::GLOBAL_ADDRESS, AMDGPUAS::CONSTANT_ADDRESS},
                    C.type(Base).getAddressSpace()))
    return false;
  auto &Guess = C.analysis<ScalarGuess>();
  return !C.Facts.range(Offset).isAllNonNegative() && Guess.isScalar(Base) &&
         !Guess.isScalar(Offset) &&
         isOnlyAccessed(C, Address, /*MayDisplace=*/true);
}

namespace {
struct LoweredBases : DenseMap<std::pair<Register, LLT>, Register> {
  explicit LoweredBases(CombineContext &) {}
};
} // namespace

Register burnish::shareLoweredBase(CombineContext &C, VReg Base) {
  LLT Ty = C.type(Base);
  // codegenprepare repeats this cast in each block.
  if (const MachineInstr *Cast = C.def(Base, G_INTTOPTR))
    Base = Cast->getOperand(1);
  Register Source = C.source(Base);
  Register &Lowered = C.analysis<LoweredBases>()[{Source, Ty}];
  if (Lowered && C.MRI.getVRegDef(Lowered))
    return Lowered;
  MachineInstr &Def = *C.MRI.getVRegDef(Source);
  MachineBasicBlock &MBB = *Def.getParent();
  InsertingAt First(C.B, MBB,
                    MBB.SkipPHIsAndLabels(std::next(Def.getIterator())));
  if (C.type(Source) != Ty)
    Source = C.B.buildIntToPtr(Ty, Source).getReg(0);
  auto Distance = C.B.buildConstant(I64, minIntN(32));
  return Lowered = C.B.buildPtrAdd(Ty, Source, Distance).getReg(0);
}

Register burnish::buildRaisedOffset(CombineContext &C, VReg Offset) {
  Register Variable = Offset;
  APInt Addend = APInt::getSignMask(32);
  const MachineInstr &Sum = *C.def(Offset);
  if (Sum.getOpcode() == G_ADD || Sum.getOpcode() == G_OR) {
    std::optional<APInt> Constant = C.constant(Sum.getOperand(2));
    if (Constant &&
        (Sum.getOpcode() == G_ADD ||
         Constant->isSubsetOf(C.Facts.knownBits(Sum.getOperand(1)).Zero))) {
      Variable = Sum.getOperand(1).getReg();
      Addend += *Constant;
    }
  }
  return C.B.buildAdd(I32, Variable, C.B.buildConstant(I32, Addend)).getReg(0);
}
