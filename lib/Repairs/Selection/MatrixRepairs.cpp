#include "Repairs/Selection/MatrixRepairs.h"
#include "Hardware/Banks.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/IR/Intrinsics.h"

using namespace burnish;

static bool isOfFamily(const GIntrinsic &Call, StringRef Prefix) {
  return Intrinsic::getBaseName(Call.getIntrinsicID()).starts_with(Prefix);
}

MachineOperand *burnish::findMisreadIndex(CombineContext &C, GIntrinsic &Call) {
  if (!isOfFamily(Call, "llvm.amdgcn.swmmac."))
    return nullptr;
  // Only flags follow the index.
  MachineOperand &Index = *find_if(reverse(Call.explicit_uses()),
                                   std::mem_fn(&MachineOperand::isReg));
  return C.isFirstResult(Index) ? nullptr : &Index;
}

bool burnish::mayGetNoClass(CombineContext &C, const GIntrinsic &Call) {
  return isOfFamily(Call, "llvm.amdgcn.smfmac.") &&
         none_of(C.MRI.use_nodbg_instructions(Call.getReg(0)),
                 std::mem_fn(&MachineInstr::isCopy));
}

bool burnish::losesKeptBytes(CombineContext &C, const GIntrinsic &Call) {
  return isOfFamily(Call, "llvm.amdgcn.cvt.scalef32.sr.pk.fp4.") &&
         !C.def(Call.getReg(2), TargetOpcode::G_IMPLICIT_DEF);
}

Register burnish::buildInsertedNibbles(CombineContext &C,
                                       const GIntrinsic &Call) {
  MachineIRBuilder &B = C.B;
  Register Unread = B.buildUndef(I32).getReg(0);
  auto Converted =
      B.buildIntrinsic(Call.getIntrinsicID(), {I32}).addUse(Unread);
  for (const MachineOperand &Input : drop_begin(Call.operands(), 3))
    Converted.add(Input);
  unsigned First = 8 * (Call.getOperand(6).getImm() & 3);
  APInt Byte = APInt::getBitsSet(32, First, First + 8);
  auto New = B.buildAnd(I32, Converted, B.buildConstant(I32, Byte));
  auto Kept = B.buildAnd(I32, Call.getReg(2), B.buildConstant(I32, ~Byte));
  return B.buildOr(I32, New, Kept).getReg(0);
}

/// Whether \p MI only moves whole registers, which it can do in any bank.
static bool movesWords(const MachineInstr &MI) {
  using namespace TargetOpcode;
  return isa<GMergeLikeInstr, GUnmerge, GPhi, GFreeze>(MI) ||
         isPreISelGenericOptimizationHint(MI.getOpcode()) ||
         is_contained(
             {COPY, G_BITCAST, G_INTTOPTR, G_PTRTOINT, G_EXTRACT, G_INSERT},
             MI.getOpcode());
}

/// A result of a matrix product, or one that assembly gives in an AGPR.
static bool startsInAGPR(const MachineOperand &Result) {
  const MachineInstr &MI = *Result.getParent();
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI))
    return isOfFamily(*Call, "llvm.amdgcn.mfma.") ||
           isOfFamily(*Call, "llvm.amdgcn.smfmac.");
  return MI.isInlineAsm() &&
         isInBank(*MI.getMF(), Result.getReg(), AMDGPU::AGPRRegBankID);
}

namespace {
struct AccumulatorSources {
  explicit AccumulatorSources(MachineFunction &MF)
      : ArePresent(any_of(MF, [](const MachineBasicBlock &MBB) {
          return any_of(MBB, [](const MachineInstr &MI) {
            return any_of(MI.all_defs(), startsInAGPR);
          });
        })) {}

  bool ArePresent;
};
} // namespace

static bool mayBeInAGPR(CombineContext &C, Register Value) {
  SmallSetVector<Register, 8> Sources;
  Sources.insert(Value);
  for (unsigned Next = 0; Next < Sources.size(); ++Next) {
    Register Reg = Sources[Next];
    if (isInBank(C.MF, Reg, AMDGPU::AGPRRegBankID))
      return true;
    if (!Reg.isVirtual() || C.MRI.getRegBankOrNull(Reg))
      continue;
    const MachineOperand &Result = *C.MRI.def_begin(Reg);
    if (startsInAGPR(Result))
      return true;
    if (movesWords(*Result.getParent()))
      for (const MachineOperand &Input : Result.getParent()->all_uses())
        Sources.insert(Input.getReg());
  }
  return false;
}

MachineOperand *burnish::findAccumulatorInput(CombineContext &C,
                                              MachineInstr &MI) {
  // An intrinsic or an access has a mapping of its own.
  if (!C.analysis<AccumulatorSources>().ArePresent || movesWords(MI) ||
      MI.mayLoadOrStore() || isa<GIntrinsic>(MI))
    return nullptr;
  for (MachineOperand &Input : MI.all_uses())
    if (mayBeInAGPR(C, Input.getReg()))
      return &Input;
  return nullptr;
}

Register burnish::buildVectorCopy(CombineContext &C, VReg Value) {
  MachineRegisterInfo::VRegAttrs Vector = {&bank(C.MF, AMDGPU::VGPRRegBankID),
                                           C.type(Value)};
  return C.B.buildCopy(Vector, Register(Value)).getReg(0);
}
