// amdgpu-regbanklegalize refuses an operation that it has no rule for. Such an
// operation passes it in the guise of a KILL, which it skips, and is then given
// to the mappings of regbankselect, which LLVM 23 still has.

#include "Core/GlobalISelPass.h"
#include "Core/RuleControl.h"
#include "Hardware/Banks.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/RegBankSelect.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr StringLiteral UnmappedRule = "unmapped_operation_to_old_banks";

/// By the start of their names. Some have a rule for only one kind of input.
static constexpr StringLiteral UnmappedIntrinsics[] = {
    "alignbyte", "ashr.pk.",       "cvt.pk.u8.f32", "cvt.scalef32.",
    "cvt.sr.",   "lerp",           "mqsad.",        "msad.",
    "qsad.",     "s.bitreplicate", "s.dcache.",     "s.decperflevel",
    "sad.",      "s.incperflevel", "wqm.vote"};

static bool lacksBankRule(const GIntrinsic &Call, LLT Result) {
  if (Call.is(Intrinsic::returnaddress))
    return true;
  if (Call.is(Intrinsic::amdgcn_readfirstlane))
    return Result != S32;
  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  return Name.consume_front("llvm.amdgcn.") &&
         (Name.contains("bf16") || Name.ends_with("buffer.load.lds") ||
          any_of(UnmappedIntrinsics,
                 [&](StringRef Start) { return Name.starts_with(Start); }));
}

static bool lacksBankRule(const MachineInstr &MI) {
  if (!MI.isPreISelOpcode() || !MI.getNumOperands())
    return false;
  const MachineFunction &MF = *MI.getMF();
  auto Type = [&](unsigned Number) {
    const MachineOperand &MO = MI.getOperand(Number);
    return MO.isReg() ? MF.getRegInfo().getType(MO.getReg()) : LLT();
  };
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI))
    return lacksBankRule(*Call, Type(0));
  switch (MI.getOpcode()) {
  case AMDGPU::G_AMDGPU_MAD_I64_I32:
  case AMDGPU::G_AMDGPU_BUFFER_ATOMIC_COND_SUB_U32:
  case AMDGPU::G_AMDGPU_BUFFER_ATOMIC_SUB_CLAMP_U32:
    return true;
  case G_ANYEXT:
    return Type(0) == S64 && Type(1) == S16;
  case G_TRUNC:
    return Type(0) == S16 && Type(1).getSizeInBits() > 32;
  case G_UNMERGE_VALUES:
    return Type(0) == S16 && Type(MI.getNumDefs()) == S64;
  case AMDGPU::G_AMDGPU_BUFFER_LOAD_FORMAT_D16:
  case AMDGPU::G_AMDGPU_TBUFFER_LOAD_FORMAT_D16:
    return Type(0) == AnyVector{3, 32};
  case G_PTRMASK:
    return Type(0).getAddressSpace() == AMDGPUAS::FLAT_ADDRESS;
  case G_STORE:
    return Type(1).getAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS;
  case AMDGPU::G_AMDGPU_INTRIN_IMAGE_LOAD_D16:
  case G_SEXTLOAD:
  case G_ZEXTLOAD:
    return Type(0) == S16 && isScalar(MF, MI.getOperand(0).getReg());
  default:
    return false;
  }
}

/// Stock widens a scalar boolean together with all that reads it.
static bool sharesScalarBoolean(const MachineInstr &MI) {
  const MachineFunction &MF = *MI.getMF();
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  return any_of(MI.operands(), [&](const MachineOperand &MO) {
    return MO.isReg() && MRI.getType(MO.getReg()) == S1 &&
           isScalar(MF, MO.getReg()) && !MRI.use_nodbg_empty(MO.getReg());
  });
}

/// Stock works out anew what is uniform, and so is a KILL of uniform inputs.
static Register buildDivergentInput(MachineInstr &MI) {
  MachineFunction &MF = *MI.getMF();
  if (all_of(MI.defs(), [&](const MachineOperand &Result) {
        return isScalar(MF, Result.getReg());
      }))
    return Register();
  return MachineIRBuilder(MI)
      .buildUndef({&bank(MF, AMDGPU::VGPRRegBankID), I32})
      .getReg(0);
}

static void hide(MachineInstr &MI) {
  MachineFunction &MF = *MI.getMF();
  MachineRegisterInfo &MRI = MF.getRegInfo();
  Register Divergent = buildDivergentInput(MI);
  // An unread carry.
  for (const MachineOperand &Result : MI.defs())
    if (MRI.getType(Result.getReg()) == S1)
      MRI.setRegBank(Result.getReg(), bank(MF, AMDGPU::VCCRegBankID));
  unsigned Opcode = MI.getOpcode();
  MI.setDesc(MF.getSubtarget().getInstrInfo()->get(KILL));
  MachineInstrBuilder(MF, MI).addUse(Divergent).addImm(Opcode);
}

/// No other KILL ends in an immediate.
static bool isHidden(const MachineInstr &MI) {
  return MI.isKill() && MI.getNumOperands() && MI.operands_end()[-1].isImm();
}

static bool isUniformVote(const MachineInstr &MI) {
  const auto *Call = dyn_cast<GIntrinsic>(&MI);
  return Call && Call->is(Intrinsic::amdgcn_wqm_vote) &&
         isScalar(*MI.getMF(), Call->getReg(0));
}

/// Stock masks the input of such a truncation as if it were a word.
static bool takesBitOfOtherSize(const MachineInstr &MI) {
  if (MI.getOpcode() != G_TRUNC)
    return false;
  auto [Bit, BitTy, Source, SourceTy] = MI.getFirst2RegLLTs();
  return BitTy == S1 && SourceTy != S32 && isScalar(*MI.getMF(), Source);
}

static void takeBitOfWord(MachineInstr &Truncation) {
  MachineIRBuilder B(Truncation);
  MachineOperand &Source = Truncation.getOperand(1);
  const RegisterBank *Scalars = &bank(B.getMF(), AMDGPU::SGPRRegBankID);
  Source.setReg(
      B.buildAnyExtOrTrunc({Scalars, I32}, Source.getReg()).getReg(0));
  Truncation.clearFlags(MachineInstr::NoUWrap | MachineInstr::NoSWrap);
}

namespace {
class HideUnmapped : public GlobalISelPass {
public:
  static inline char ID = 0;
  HideUnmapped() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    RuleControl Rules(MF);
    bool Changed = false;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB) {
        if (takesBitOfOtherSize(MI) &&
            Rules.fires("scalar_bit_source_to_word", MI)) {
          takeBitOfWord(MI);
          Changed = true;
        }
        if (!lacksBankRule(MI) ||
            (sharesScalarBoolean(MI) && !isUniformVote(MI)) ||
            !Rules.fires(UnmappedRule, MI))
          continue;
        Changed = true;
        if (!isUniformVote(MI)) {
          hide(MI);
          continue;
        }
        MI.setDesc(MF.getSubtarget().getInstrInfo()->get(COPY));
        MI.removeOperand(1);
      }
    return Changed;
  }
};

struct OldBankSelector : RegBankSelect {
  using RegBankSelect::init;

  bool map(MachineInstr &MI) {
    // This product has no mapping, and needs that of its twin on halves.
    constexpr Intrinsic::ID Product = Intrinsic::amdgcn_mfma_f32_32x32x16_bf16;
    const auto *Call = dyn_cast<GIntrinsic>(&MI);
    if (!Call || !Call->is(Product))
      return assignInstr(MI);
    MI.getOperand(1).setIntrinsicID(Intrinsic::amdgcn_mfma_f32_32x32x16_f16);
    bool IsMapped = assignInstr(MI);
    MI.getOperand(1).setIntrinsicID(Product);
    return IsMapped;
  }
};

class MapUnmapped : public GlobalISelPass {
public:
  static inline char ID = 0;
  MapUnmapped() : GlobalISelPass(ID) {}

  /// A waterfall loop adds blocks.
  void getAnalysisUsage(AnalysisUsage &AU) const override {
    getSelectionDAGFallbackAnalysisUsage(AU);
    // NOLINTNEXTLINE(bugprone-parent-virtual-call)
    MachineFunctionPass::getAnalysisUsage(AU);
  }

private:
  bool run(MachineFunction &MF) override {
    SmallVector<MachineInstr *> Hidden;
    for (MachineBasicBlock &MBB : MF)
      for (MachineInstr &MI : MBB)
        if (isHidden(MI))
          Hidden.push_back(&MI);
    if (Hidden.empty())
      return false;
    OldBankSelector Selector;
    Selector.init(MF);
    for (MachineInstr *MI : Hidden) {
      unsigned Last = MI->getNumOperands() - 1;
      unsigned Opcode = MI->getOperand(Last).getImm();
      MI->setDesc(MF.getSubtarget().getInstrInfo()->get(Opcode));
      MI->removeOperand(Last);
      MI->removeOperand(Last - 1);
      if (!Selector.map(*MI)) {
        MachineOptimizationRemarkEmitter Remarks(MF, nullptr);
        reportGISelFailure(MF, Remarks, "gisel-regbankselect",
                           "unable to map instruction", *MI);
        break;
      }
    }
    return true;
  }
};
} // namespace

static const RegisterPass<HideUnmapped>
    RegisterHideUnmapped("burnish-hide-unmapped",
                         "Burnish disguise of unmapped operations");
static const RegisterPass<MapUnmapped>
    RegisterMapUnmapped("burnish-map-unmapped",
                        "Burnish banks of unmapped operations");
