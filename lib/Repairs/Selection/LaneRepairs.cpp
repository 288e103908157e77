#include "Repairs/Selection/LaneRepairs.h"
#include "Analysis/WholeWave.h"
#include "Core/Hiding.h"
#include "Hardware/LaneMasks.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

Register burnish::buildWaveShuffle(CombineContext &C, const GIntrinsic &Call) {
  MachineIRBuilder &B = C.B;
  auto Build = [&](Intrinsic::ID ID, std::initializer_list<VReg> Arguments) {
    MachineInstrBuilder MI = B.buildIntrinsic(ID, ArrayRef<DstOp>(I32));
    for (Register Argument : Arguments)
      MI.addUse(Argument);
    return MI;
  };
  Register Value = B.buildCast(I32, Call.getReg(2)).getReg(0);
  Register Source = Call.getReg(3);
  auto Address = B.buildShl(I32, Source, B.buildConstant(I32, 2));
  auto Near = Build(Intrinsic::amdgcn_ds_bpermute, {Address, Value});

  // The value passes through the source's twin in this half, which may be off.
  auto Any = B.buildUndef(I32);
  auto AllValues = Build(Intrinsic::amdgcn_set_inactive, {Value, Any});
  auto AllAddresses = Build(Intrinsic::amdgcn_set_inactive, {Address, Any});
  auto Swapped = Build(Intrinsic::amdgcn_permlane64, {AllValues});
  auto Fetched = Build(Intrinsic::amdgcn_ds_bpermute, {AllAddresses, Swapped});
  auto Far = Build(Intrinsic::amdgcn_strict_wwm, {Fetched});

  // This count is the lane's number in the low half, and 32 in the high half.
  auto Ones = B.buildConstant(I32, -1);
  auto Zero = B.buildConstant(I32, 0);
  auto Lane = Build(Intrinsic::amdgcn_mbcnt_lo, {Ones, Zero});
  auto Distance = B.buildXor(I32, Lane, Source);
  auto Half = B.buildAnd(I32, Distance, B.buildConstant(I32, 32));
  auto IsNear = B.buildICmp(CmpInst::ICMP_EQ, I1, Half, Zero);
  return B
      .buildCast(C.type(Call.getReg(0)), B.buildSelect(I32, IsNear, Near, Far))
      .getReg(0);
}

bool burnish::permutesWholeWave(CombineContext &C) {
  return waveSize(C.ST) == 32 || !C.has(AMDGPU::FeatureGfx10Insts) ||
         C.has(AMDGPU::FeatureGfx12Insts);
}

Register burnish::buildWavePermute(CombineContext &C, const GIntrinsic &Call) {
  MachineIRBuilder &B = C.B;
  auto Value = B.buildCast(I32, Call.getReg(2));
  auto Address = B.buildShl(I32, Call.getReg(3), B.buildConstant(I32, 2));
  auto Fetched =
      B.buildIntrinsic(Intrinsic::amdgcn_ds_bpermute, ArrayRef<DstOp>(I32))
          .addUse(Address.getReg(0))
          .addUse(Value.getReg(0));
  return B.buildCast(C.type(Call.getReg(0)), Fetched).getReg(0);
}

static bool turnsLanesOff(const MachineInstr &MI) {
  const auto *Call = dyn_cast<GIntrinsic>(&MI);
  return Call && (Call->is(Intrinsic::amdgcn_kill) ||
                  Call->is(Intrinsic::amdgcn_wqm_demote));
}

namespace {
struct LaneChanges {
  explicit LaneChanges(CombineContext &C)
      : ArePresent(mayRunInactiveLanes(C.MF) ||
                   any_of(C.MF, [](const MachineBasicBlock &MBB) {
                     return any_of(MBB, turnsLanesOff);
                   })) {}

  bool ArePresent;
};
} // namespace

bool burnish::mayHaveInactiveBits(CombineContext &C, VReg Mask) {
  // The selector masks a scalar boolean itself.
  const MachineInstr *Def = C.def(Mask);
  return Def && !C.inSGPR(Def->getOperand(0)) && !C.constant(Mask) &&
         !isOpaque(C, Mask) && C.analysis<LaneChanges>().ArePresent;
}

bool burnish::isMaskedFor(CombineContext &C, VReg Mask,
                          const MachineInstr &Reader) {
  LaneMasks Masks = LaneMasks::of(C.ST);
  const MachineInstr *And = C.def(Mask, Masks.And);
  return And && And->getParent() == Reader.getParent() &&
         And->getOperand(2).isReg() &&
         And->getOperand(2).getReg() == Masks.Exec;
}

Register burnish::buildActiveBits(CombineContext &C, VReg Mask) {
  LaneMasks Masks = LaneMasks::of(C.ST);
  auto Bits = C.B.buildCopy(Masks.create(C.MRI), Register(Mask));
  return C.B
      .buildInstr(Masks.And, {Masks.create(C.MRI)},
                  {Bits, Register(Masks.Exec)})
      .setOperandDead(3)
      .getReg(0);
}

bool burnish::isWiderThanWave(CombineContext &C, VReg Mask) {
  return C.size(Mask) > waveSize(C.ST);
}

Register burnish::buildBallotOfCompare(CombineContext &C,
                                       const MachineInstr &Call) {
  auto Holds = C.B.buildICmp(
      static_cast<CmpInst::Predicate>(Call.getOperand(4).getImm()), I1,
      Call.getOperand(2), Call.getOperand(3));
  DstOp Mask = C.type(Call.getOperand(0));
  return C.B.buildIntrinsic(Intrinsic::amdgcn_ballot, Mask)
      .addUse(Holds.getReg(0))
      .getReg(0);
}

void burnish::widenToWord(CombineContext &C, MachineInstr &Call) {
  LegalizerHelper Helper(C.MF, C.Observer, C.B);
  C.Observer.changingInstr(Call);
  Helper.widenScalarSrc(Call, I32, 2, G_ANYEXT);
  Helper.widenScalarDst(Call, I32);
  C.Observer.changedInstr(Call);
}

Register burnish::buildByWord(CombineContext &C, const GIntrinsic &Call) {
  LLT Ty = C.type(Call.getReg(0));
  LLT Bits = integerType(Ty.getSizeInBits());
  SmallVector<Register> Words =
      C.buildPieces(C.B.buildCast(Bits, Call.getReg(2)).getReg(0), I32);
  for (Register &Word : Words)
    Word = C.B.buildIntrinsic(Call.getIntrinsicID(), ArrayRef<DstOp>(I32))
               .addUse(Word)
               .getReg(0);
  return C.B.buildCast(Ty, C.buildWhole(Bits, Words)).getReg(0);
}

void burnish::castToWord(CombineContext &C, MachineInstr &Call) {
  LLT Ty = C.type(Call.getOperand(0));
  C.Observer.changingInstr(Call);
  for (MachineOperand &Input : Call.all_uses())
    if (C.type(Input) == Ty)
      Input.setReg(C.B.buildCast(I32, Input).getReg(0));
  LegalizerHelper(C.MF, C.Observer, C.B)
      .widenScalarDst(Call, I32, 0, Ty.isPointer() ? G_INTTOPTR : G_BITCAST);
  C.Observer.changedInstr(Call);
}
