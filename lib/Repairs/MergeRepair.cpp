// Stock's post-legalizer combiner has faulty folds, which merge instructions
// that must stay apart. This pass runs before it, and changes what they would
// match.

#include "Analysis/Definitions.h"
#include "Combiners/SelectionRepairs.h"
#include "Hardware/FloatMode.h"
#include "Plugin/GlobalISelPass.h"
#include "Plugin/RuleControl.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The unmerge that gives \p Merge its first piece, if it splits a value of the
/// same size and another type. Later folds may bring the other pieces.
static GUnmerge *findMistypedSplit(const GMerge &Merge,
                                   const MachineRegisterInfo &MRI) {
  Register First = skipCopies(Merge.getSourceReg(0), MRI);
  auto *Split = dyn_cast_or_null<GUnmerge>(findDefinition(First, MRI));
  if (!Split || Split->getReg(0) != First ||
      Split->getNumDefs() != Merge.getNumSources())
    return nullptr;
  LLT From = MRI.getType(Split->getSourceReg());
  return From != MRI.getType(Merge.getReg(0)) && !From.isPointerVector()
             ? Split
             : nullptr;
}

/// Both become integers: stock would also truncate a pointer that is split.
static void castToIntegers(GUnmerge &Split, GMerge &Merge) {
  MachineIRBuilder B(Split);
  MachineRegisterInfo &MRI = *B.getMRI();
  MachineOperand &Source = Split.getOperand(Split.getNumDefs());
  Register Whole = Merge.getReg(0);
  LLT Integer = LLT::scalar(MRI.getType(Whole).getSizeInBits());
  if (MRI.getType(Source.getReg()) != Integer)
    Source.setReg(B.buildCast(Integer, Source.getReg()).getReg(0));
  if (MRI.getType(Whole) == Integer)
    return;
  Merge.getOperand(0).setReg(MRI.createGenericVirtualRegister(Integer));
  B.setInsertPt(*Merge.getParent(), std::next(Merge.getIterator()));
  B.setDebugLoc(Merge.getDebugLoc());
  B.buildIntToPtr(Whole, Merge.getReg(0));
}

/// The result of an unmerge of a vector that \p Short may turn out to be the
/// low bits of, once the combiner has removed shifts by 0, masks and the like.
static const MachineOperand *findElement(Register Short,
                                         const MachineRegisterInfo &MRI) {
  constexpr unsigned MaxDepth = 8;
  for (unsigned Depth = 0; Depth < MaxDepth && Short.isVirtual(); ++Depth) {
    const MachineOperand *Result = MRI.getOneDef(Short);
    const MachineInstr &Def = *Result->getParent();
    if (const auto *Split = dyn_cast<GUnmerge>(&Def))
      return MRI.getType(Short).getSizeInBits() > 16 &&
                     MRI.getType(Split->getSourceReg()).isVector()
                 ? Result
                 : nullptr;
    bool MayVanish =
        isa<GCastOp>(Def) ||
        is_contained({COPY, G_BITCAST, G_SEXT_INREG, G_AND}, Def.getOpcode());
    if (!MayVanish && is_contained({G_LSHR, G_ASHR, G_SHL, G_OR, G_XOR, G_ADD},
                                   Def.getOpcode())) {
      auto K =
          getIConstantVRegValWithLookThrough(Def.getOperand(2).getReg(), MRI);
      MayVanish = K && K->Value.isZero();
    }
    if (!MayVanish)
      break;
    Short = Def.getOperand(1).getReg();
  }
  return nullptr;
}

/// Whether stock would take \p Build for the truncation of a whole vector,
/// which it does without looking at the order of the elements.
static bool truncatesOutOfOrder(const GBuildVector &Build,
                                const MachineRegisterInfo &MRI) {
  if (MRI.getType(Build.getReg(0)) != LLT::fixed_vector(2, 16))
    return false;
  const MachineOperand *Low = findElement(Build.getSourceReg(0), MRI);
  const MachineOperand *High = findElement(Build.getSourceReg(1), MRI);
  auto Vector = [&](const MachineOperand *Element) {
    return skipCopies(cast<GUnmerge>(Element->getParent())->getSourceReg(),
                      MRI);
  };
  return Low && High && Vector(Low) == Vector(High) &&
         (Low->getOperandNo() != 0 || High->getOperandNo() != 1);
}

/// A freeze costs nothing, and the fold does not look through it.
static void hideElement(GBuildVector &Build) {
  MachineIRBuilder B(Build);
  MachineOperand &High = Build.getOperand(2);
  High.setReg(B.buildFreeze(S16, High.getReg()).getReg(0));
}

/// Whether stock could fuse what \p Extension extends into a 32-bit sum.
static bool extendsUncontractedProduct(const MachineInstr &Extension,
                                       const MachineFunction &MF) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  auto [Wide, Short] = Extension.getFirst2Regs();
  if (!MF.getSubtarget().hasFeature(AMDGPU::FeatureMadMixInsts) ||
      MRI.getType(Short) != S16 || keepsDenormals(MF, 32) ||
      MF.getTarget().Options.AllowFPOpFusion == FPOpFusion::Fast)
    return false;
  const MachineInstr *Product = findDefinition(Short, MRI);
  while (Product && Product->getOpcode() == G_FNEG)
    Product = findDefinition(Product->getOperand(1).getReg(), MRI);
  // A 16-bit sum may become a multiply-add first.
  if (!Product || !is_contained({G_FMUL, G_FMA, G_FMAD, G_FADD, G_FSUB},
                                Product->getOpcode()))
    return false;
  auto Contracts = [](const MachineInstr &MI) {
    return MI.getFlag(MachineInstr::FmContract);
  };
  return !Contracts(*Product) ||
         !all_of(MRI.use_nodbg_instructions(Wide), Contracts);
}

static void hideBehindHint(MachineOperand &Use) {
  MachineIRBuilder B(*Use.getParent());
  Use.setReg(buildOpaque(B, Use));
}

namespace {
class MergeRepair : public GlobalISelPass {
public:
  static inline char ID = 0;
  MergeRepair() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override;
};
} // namespace

bool MergeRepair::run(MachineFunction &MF) {
  RuleControl Rules(MF);
  MachineRegisterInfo &MRI = MF.getRegInfo();
  bool HasMinimum =
      MF.getSubtarget().hasFeature(AMDGPU::FeatureIeeeMinimumMaximumInsts);
  bool Changed = false;
  auto Fires = [&](StringRef Rule, const MachineInstr &MI) {
    if (!Rules.fires(Rule, MI))
      return false;
    return Changed = true;
  };
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (auto *Merge = dyn_cast<GMerge>(&MI)) {
        GUnmerge *Split = findMistypedSplit(*Merge, MRI);
        if (Split && Fires("rejoined_pieces_to_cast", MI))
          castToIntegers(*Split, *Merge);
      } else if (auto *Build = dyn_cast<GBuildVector>(&MI)) {
        if (truncatesOutOfOrder(*Build, MRI) &&
            Fires("reordered_truncations_to_opaque", MI))
          hideElement(*Build);
      } else if (MI.getOpcode() == G_FPEXT) {
        if (extendsUncontractedProduct(MI, MF) &&
            Fires("extended_product_to_opaque", MI))
          hideBehindHint(MI.getOperand(1));
      } else if (isa<GFCmp>(MI) && HasMinimum) {
        if (mayBecomeMinimum(MI) && Fires("selecting_compare_to_opaque", MI))
          hideBehindHint(MI.getOperand(3));
      }
  return Changed;
}

static const RegisterPass<MergeRepair> Registration("burnish-merge-repair",
                                                    "Burnish merge repair");
