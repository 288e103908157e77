#include "Combiners/Integer/Booleans.h"
#include "Hardware/Banks.h"
#include "Hardware/LaneMasks.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The most steps of any search in this file.
static constexpr unsigned MaxDepth = 6;
static constexpr unsigned MaxDistance = 32;

MachineInstr *burnish::elseBranch(MachineInstr &Branch) {
  MachineInstr *Next = Branch.getNextNode();
  return Next && Next->getOpcode() == G_BR ? Next : nullptr;
}

void burnish::swapBranch(CombineContext &C, MachineInstr &Branch,
                         VReg Condition) {
  MachineOperand &Taken = Branch.getOperand(1);
  MachineOperand &NotTaken = elseBranch(Branch)->getOperand(0);
  MachineBasicBlock *Target = Taken.getMBB();
  Taken.setMBB(NotTaken.getMBB());
  NotTaken.setMBB(Target);
  C.setOperand(Branch.getOperand(0), Condition);
}

bool burnish::isComparedVector(CombineContext &C, VReg Booleans) {
  return C.type(Booleans).isVector() &&
         C.type(Booleans).getElementType() == S1 &&
         isa<GAnyCmp, GLogicalBinOp>(C.def(Booleans));
}

Register burnish::buildFrozenLanes(CombineContext &C, VReg Booleans) {
  SmallVector<Register> Lanes = C.buildPieces(Booleans, I1);
  for (Register &Lane : Lanes)
    Lane = C.B.buildFreeze(I1, Lane).getReg(0);
  return C.buildWhole(C.type(Booleans), Lanes);
}

bool burnish::isComputedBoolean(CombineContext &C, VReg Bit) {
  return isa<GAnyCmp, GLogicalBinOp, GPhi>(C.def(Bit));
}

bool burnish::isReadByLogic(CombineContext &C, VReg Bit) {
  return C.MRI.hasAtMostUserInstrs(Bit, MaxDistance) &&
         any_of(C.MRI.use_nodbg_instructions(Bit), [](const MachineInstr &MI) {
           const auto *Call = dyn_cast<GIntrinsic>(&MI);
           return isa<GLogicalBinOp>(MI) ||
                  (Call && Call->is(Intrinsic::amdgcn_ballot));
         });
}

Register burnish::buildBitTest(CombineContext &C, VReg Word) {
  auto Bit = C.B.buildZExtInReg(I32, Word, 1);
  return C.B.buildICmp(CmpInst::ICMP_NE, I1, Bit, C.B.buildConstant(I32, 0))
      .getReg(0);
}

Register burnish::buildBooleanEquality(CombineContext &C,
                                       const MachineInstr &Compare) {
  const auto &Test = cast<GICmp>(Compare);
  auto Differ = C.B.buildXor(I1, Test.getLHSReg(), Test.getRHSReg());
  return (Test.getCond() == CmpInst::ICMP_NE ? Differ
                                             : C.B.buildNot(I1, Differ))
      .getReg(0);
}

static bool isZeroOrOne(CombineContext &C, VReg Reg, unsigned Depth = 0) {
  if (Depth > MaxDepth)
    return false;
  const MachineInstr *Def = C.def(Reg);
  auto Input = [&](unsigned I) {
    return isZeroOrOne(C, Def->getOperand(I), Depth + 1);
  };
  switch (Def->getOpcode()) {
  case G_ICMP:
  case G_FCMP:
    return true;
  case G_UADDO:
  case G_UADDE:
  case G_USUBO:
  case G_USUBE:
    return Def->getOperand(1).getReg() == C.source(Reg);
  case G_AND:
    return Input(1) || Input(2);
  case G_OR:
  case G_XOR:
    return Input(1) && Input(2);
  default:
    return C.Facts.unsignedBits(Reg) <= 1;
  }
}

bool burnish::isLaneMask(CombineContext &C, VReg Reg) {
  return Reg.isVirtual() && isInBank(C.MF, Reg, AMDGPU::VCCRegBankID);
}

bool burnish::isNegation(CombineContext &C, VReg Not) {
  const MachineInstr &Xor = *C.def(Not);
  if (C.constant(Xor.getOperand(2)) != 1)
    return false;
  return C.type(Not) == S1 ? isLaneMask(C, Xor.getOperand(1))
                           : isZeroOrOne(C, Xor.getOperand(1));
}

void burnish::swapSelect(CombineContext &C, MachineInstr &Select,
                         VReg Opposite) {
  Register Then = Select.getOperand(2).getReg();
  C.redirect(Select.getOperand(1), Opposite);
  C.redirect(Select.getOperand(2), Select.getOperand(3));
  C.redirect(Select.getOperand(3), Then);
}

Register burnish::buildEmptyMask(CombineContext &C) {
  LaneMasks Wave = LaneMasks::of(C.ST);
  return C.B.buildInstr(Wave.Move)
      .addDef(Wave.create(C.MRI))
      .addImm(0)
      .getReg(0);
}

static Register createScalar(CombineContext &C) {
  return C.MRI.createVirtualRegister({&bank(C.MF, AMDGPU::SGPRRegBankID), I32});
}

/// The verifier lets SCC be copied only to and from a register without a type.
static Register copyUntyped(CombineContext &C, Register Reg) {
  return C.B.buildCopy(C.TRI.getRegClass(AMDGPU::SReg_32RegClassID), Reg)
      .getReg(0);
}

namespace {
struct SelectedMasks : DenseMap<Register, Register> {
  explicit SelectedMasks(CombineContext &) {}
};
} // namespace

Register burnish::laneMaskOf(CombineContext &C, VReg Scalar) {
  Register &Mask = C.analysis<SelectedMasks>()[Scalar];
  if (Mask && C.MRI.getVRegDef(Mask))
    return Mask;
  MachineInstr &Def = *C.MRI.getVRegDef(Scalar);
  MachineBasicBlock &MBB = *Def.getParent();
  InsertingAt After(C.B, MBB,
                    MBB.SkipPHIsAndLabels(std::next(Def.getIterator())));
  Register Bit = Scalar;
  if (!isZeroOrOne(C, Scalar))
    Bit = C.B.buildAnd(I32, Scalar, C.B.buildConstant(I32, 1)).getReg(0);
  // Logic has set SCC, which a later pass sees only in a compare.
  else if (isa<GLogicalBinOp>(Def))
    Bit = buildCondition(C, Scalar);
  LaneMasks Wave = LaneMasks::of(C.ST);
  Mask = Wave.create(C.MRI);
  C.B.buildCopy(Register(AMDGPU::SCC), copyUntyped(C, Bit));
  C.B.buildInstr(Wave.Select).addDef(Mask).addImm(-1).addImm(0);
  return Mask;
}

Register burnish::buildScalarCompareMask(CombineContext &C,
                                         const MachineInstr &Compare) {
  const auto &Vector = cast<GICmp>(Compare);
  return laneMaskOf(C, C.B.buildICmp(Vector.getCond(), createScalar(C),
                                     C.source(Vector.getLHSReg()),
                                     C.source(Vector.getRHSReg())));
}

Register burnish::buildAnyLaneTest(CombineContext &C, VReg Mask) {
  LaneMasks Wave = LaneMasks::of(C.ST);
  auto Copy = C.B.buildCopy(Wave.create(C.MRI), Mask);
  C.B.buildInstr(Wave.And, {Wave.create(C.MRI)}, {Copy, Register(Wave.Exec)});
  return C.B.buildCopy(createScalar(C), copyUntyped(C, AMDGPU::SCC)).getReg(0);
}

/// Whether SCC survives \p MI. A scalar select loads SCC with its condition.
static bool keepsCondition(CombineContext &C, const MachineInstr &MI,
                           Register &Loaded) {
  if (MI.isDebugInstr())
    return true;
  if (MI.getOpcode() == G_SELECT && C.inSGPR(MI.getOperand(0))) {
    Register Own = MI.getOperand(1).getReg();
    return Own == (Loaded = Loaded ? Loaded : Own);
  }
  if (MI.isCopy() || !MI.isPreISelOpcode())
    return MI.isCopy() || !MI.definesRegister(AMDGPU::SCC, &C.TRI);
  return is_contained({G_CONSTANT, G_FCONSTANT, G_IMPLICIT_DEF, G_TRUNC,
                       G_ANYEXT, G_BITCAST, G_INTTOPTR, G_PTRTOINT,
                       G_MERGE_VALUES, G_UNMERGE_VALUES, G_LOAD, G_STORE},
                      MI.getOpcode()) ||
         (MI.getNumDefs() && !C.inSGPR(MI.getOperand(0)) &&
          !isLaneMask(C, MI.getOperand(0)));
}

/// The instruction that last sets SCC before \p User, if it is near.
static const MachineInstr *lastToSetSCC(CombineContext &C,
                                        const MachineInstr &User) {
  Register Loaded;
  const MachineInstr *MI = User.getPrevNode();
  for (unsigned Steps = 0; MI && Steps < MaxDistance; MI = MI->getPrevNode()) {
    if (!keepsCondition(C, *MI, Loaded))
      return !Loaded || MI->definesRegister(Loaded, nullptr) ? MI : nullptr;
    Steps += !MI->isDebugInstr();
  }
  return nullptr;
}

bool burnish::findSeparatedTwin(CombineContext &C, MachineInstr &Select,
                                MachineInstr *&Twin) {
  Register Condition = Select.getOperand(1).getReg();
  bool Separated = false;
  unsigned Steps = 0;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(Select.getIterator()), Select.getParent()->instr_end())) {
    if (MI.readsVirtualRegister(Select.getOperand(0).getReg()) ||
        ++Steps > MaxDepth)
      break;
    if (isa<GSelect>(MI) && C.inSGPR(MI.getOperand(0))) {
      Twin = &MI;
      return Separated && MI.getOperand(1).getReg() == Condition;
    }
    Separated |= !keepsCondition(C, MI, Condition);
  }
  return false;
}

void burnish::moveBefore(CombineContext &C, MachineInstr &MI,
                         MachineInstr &Place) {
  C.B.setInsertPt(*Place.getParent(), Place);
  Register Old = MI.getOperand(0).getReg();
  MachineInstr *Clone = C.MF.CloneMachineInstr(&MI);
  Clone->getOperand(0).setReg(C.MRI.cloneVirtualRegister(Old));
  C.replace(Old, C.B.insertInstr({C.MF, Clone}));
}

bool burnish::matchDistantCondition(CombineContext &C, const MachineInstr &User,
                                    VReg Condition, Register &Nearby) {
  const MachineInstr &Def = *C.MRI.getVRegDef(Condition);
  Nearby = Register();
  // These set SCC by their result, which a later pass sees only in a compare.
  if (is_contained({G_AND, G_OR, G_XOR}, Def.getOpcode()))
    return Def.getParent() == User.getParent();
  if (!isa<GAnyCmp>(Def))
    return false;
  const MachineInstr *Last = lastToSetSCC(C, User);
  if (Last == &Def)
    return false;
  if (Last && Last->isIdenticalTo(Def, MachineInstr::IgnoreVRegDefs)) {
    Nearby = Last->getOperand(0).getReg();
    return true;
  }
  // Across blocks, keep no more registers alive than before.
  return Def.getParent() == User.getParent() ||
         (C.type(Def.getOperand(2)) == S32 && C.constant(Def.getOperand(3)));
}

Register burnish::buildCondition(CombineContext &C, VReg Condition) {
  const auto *Compare = dyn_cast<GAnyCmp>(C.MRI.getVRegDef(Condition));
  Register Result = createScalar(C);
  if (!Compare)
    C.B.buildICmp(CmpInst::ICMP_NE, Result, Condition,
                  C.B.buildConstant(I32, 0));
  else
    C.B.buildInstr(
        Compare->getOpcode(), {Result},
        {Compare->getCond(), Compare->getLHSReg(), Compare->getRHSReg()},
        Compare->getFlags());
  return Result;
}
