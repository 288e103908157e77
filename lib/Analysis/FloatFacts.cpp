#include "Analysis/FloatFacts.h"
#include "Hardware/FloatMode.h"
#include "Hardware/FloatOperands.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

std::optional<APFloat> burnish::floatConstant(VReg Reg,
                                              const MachineRegisterInfo &MRI) {
  LLT Ty = MRI.getType(Reg);
  if (!Ty.isValid() || !is_contained({16U, 32U, 64U}, Ty.getScalarSizeInBits()))
    return std::nullopt;
  const MachineInstr *Def = findDefinition(Reg, MRI);
  if (!Def)
    return std::nullopt;
  if (Def->getOpcode() == G_FCONSTANT)
    return Def->getOperand(1).getFPImm()->getValueAPF();
  if (Def->getOpcode() == G_CONSTANT && Ty.isScalar())
    return APFloat(getFltSemanticForLLT(Ty),
                   Def->getOperand(1).getCImm()->getValue());
  if (Def->getOpcode() != G_BUILD_VECTOR)
    return std::nullopt;
  std::optional<APFloat> First = floatConstant(Def->getOperand(1), MRI);
  auto IsSame = [&](const MachineOperand &Element) {
    std::optional<APFloat> Value = floatConstant(Element, MRI);
    return First && Value && Value->bitwiseIsEqual(*First);
  };
  return all_of(Def->all_uses(), IsSame) ? First : std::nullopt;
}

/// Whether the hardware quiets and flushes what \p MI gives.
static bool isFloatArithmetic(const MachineInstr &MI) {
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI)) {
    using namespace Intrinsic;
    return is_contained({amdgcn_rcp, amdgcn_rsq, amdgcn_sqrt, amdgcn_log,
                         amdgcn_exp2, amdgcn_sin, amdgcn_cos, amdgcn_fract,
                         amdgcn_div_fixup, amdgcn_div_fmas, amdgcn_fmul_legacy,
                         amdgcn_fma_legacy, amdgcn_fmad_ftz},
                        Call->getIntrinsicID());
  }
  return is_contained<unsigned>({G_FADD, G_FSUB, G_FMUL, G_FMA, G_FMAD, G_FDIV,
                                 G_FLDEXP, G_FPEXT, G_FPTRUNC, G_FCANONICALIZE,
                                 G_FFLOOR, G_FCEIL, G_INTRINSIC_TRUNC,
                                 G_INTRINSIC_ROUNDEVEN, G_FEXP2},
                                MI.getOpcode());
}

bool burnish::isArithmeticInput(const MachineOperand &Use) {
  const MachineInstr &MI = *Use.getParent();
  if (!isFloatOperand(Use))
    return false;
  if (isFloatArithmetic(MI))
    return true;
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI)) {
    using namespace Intrinsic;
    return is_contained(
        {amdgcn_cvt_pkrtz, amdgcn_cvt_pknorm_i16, amdgcn_cvt_pknorm_u16},
        Call->getIntrinsicID());
  }
  return is_contained({G_FCMP, G_FPTOSI, G_FPTOUI, G_FSQRT, G_FSIN, G_FCOS,
                       G_FEXP, G_FEXP10, G_FLOG, G_FLOG2, G_FLOG10, G_FRINT},
                      MI.getOpcode());
}

/// Outside IEEE mode, and before gfx12, one of two NaNs passes as it is.
static bool minMaxQuiets(const MachineFunction &MF) {
  return minMaxSeesSignallingNaNs(MF) ||
         MF.getSubtarget().hasFeature(AMDGPU::FeatureGfx12Insts);
}

/// Whether every operation on \p Size bits flushes. A minimum obeys only the
/// mode for inputs, and the hardware has no mode for positive-zero.
static bool alwaysFlushes(const MachineFunction &MF, unsigned Size) {
  return MF.getDenormalMode(Size == 32 ? APFloat::IEEEsingle()
                                       : APFloat::IEEEdouble()) ==
         DenormalMode::getPreserveSign();
}

namespace {
/// A fact holds if it holds at every leaf, so a loop needs no second visit.
class Search {
public:
  explicit Search(const MachineFunction &MF) : MF(MF), MRI(MF.getRegInfo()) {}

  bool prove(FloatFact Fact, Register Reg) {
    require(Fact, Reg);
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (unsigned I = 0; I < Goals.size(); ++I)
      if (Goals.size() > MaxFloatDefinitions ||
          !reduce(Goals[I].first, Goals[I].second))
        return false;
    return true;
  }

private:
  bool require(FloatFact Fact, Register Reg) {
    std::pair Goal(Fact, skipCopies(Reg, MRI));
    if (Goals.size() <= MaxFloatDefinitions && !is_contained(Goals, Goal))
      Goals.push_back(Goal);
    return true;
  }

  bool requireOfInputs(FloatFact Fact, const MachineInstr &MI,
                       unsigned Skipped = 0) {
    unsigned Size =
        MRI.getType(MI.getOperand(0).getReg()).getScalarSizeInBits();
    return all_of(drop_begin(MI.all_uses(), Skipped),
                  [&](const MachineOperand &Input) {
                    LLT Ty = MRI.getType(Input.getReg());
                    return Ty.isValid() && Ty.getScalarSizeInBits() == Size &&
                           require(Fact, Input.getReg());
                  });
  }

  bool reduce(FloatFact Fact, Register Reg);
  bool reduceMinMax(FloatFact Fact, const MachineInstr &MI);
  bool reduceLaneMove(FloatFact Fact, const MachineInstr &MI);

  const MachineFunction &MF;
  const MachineRegisterInfo &MRI;
  SmallVector<std::pair<FloatFact, Register>, 16> Goals;
};
} // namespace

bool Search::reduce(FloatFact Fact, Register Reg) {
  const MachineInstr *Def = findDefinition(Reg, MRI);
  if (!Def || !MRI.getType(Reg).isValid())
    return false;
  if (Fact == FloatFact::Flushed
          ? keepsDenormals(MF, MRI.getType(Reg).getScalarSizeInBits())
          : Def->getFlag(MachineInstr::FmNoNans))
    return true;
  if (std::optional<APFloat> Value = floatConstant(Reg, MRI))
    return Fact == FloatFact::Flushed    ? !Value->isDenormal()
           : Fact == FloatFact::NeverNaN ? !Value->isNaN()
                                         : !Value->isSignaling();
  if (Fact == FloatFact::Flushed &&
      !alwaysFlushes(MF, MRI.getType(Reg).getScalarSizeInBits()))
    return false;
  switch (Def->getOpcode()) {
  case G_SITOFP:
  case G_UITOFP:
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE0:
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE1:
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE2:
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE3:
    return true;
  case G_PHI:
  case G_FNEG:
  case G_FABS:
  case G_BUILD_VECTOR:
  case G_CONCAT_VECTORS:
  case G_UNMERGE_VALUES:
    return requireOfInputs(Fact, *Def);
  case G_SELECT:
    return requireOfInputs(Fact, *Def, 1);
  case AMDGPU::G_AMDGPU_CLAMP:
    return (Fact != FloatFact::Flushed && clampsNaNToZero(MF)) ||
           requireOfInputs(Fact, *Def);
  case G_FMINNUM:
  case G_FMAXNUM:
  case G_FMINNUM_IEEE:
  case G_FMAXNUM_IEEE:
    return reduceMinMax(Fact, *Def);
  case G_FCANONICALIZE:
    // It is the maximum of its input and itself.
    if (Fact == FloatFact::NeverSignalling && !minMaxQuiets(MF))
      return requireOfInputs(Fact, *Def);
    return Fact != FloatFact::NeverNaN;
  case AMDGPU::G_AMDGPU_FMED3:
    return requireOfInputs(Fact, *Def);
  case G_INTRINSIC_CONVERGENT:
    return cast<GIntrinsic>(Def)->is(Intrinsic::amdgcn_update_dpp) &&
           reduceLaneMove(Fact, *Def);
  default:
    return Fact != FloatFact::NeverNaN && isFloatArithmetic(*Def);
  }
}

/// A lane gets what an active lane has computed, or 0, or the old value.
bool Search::reduceLaneMove(FloatFact Fact, const MachineInstr &MI) {
  bool WritesEveryLane = MI.getOperand(5).getImm() == 15 &&
                         MI.getOperand(6).getImm() == 15 &&
                         MI.getOperand(7).getImm();
  return MRI.getType(MI.getOperand(0).getReg()) == S32 &&
         requireOfInputs(Fact, MI, /*Skipped=*/WritesEveryLane);
}

bool Search::reduceMinMax(FloatFact Fact, const MachineInstr &MI) {
  if (Fact == FloatFact::Flushed &&
      MF.getSubtarget().hasFeature(AMDGPU::FeatureGfx9Insts))
    return true;
  if (Fact == FloatFact::NeverSignalling && minMaxQuiets(MF) &&
      (MI.getOpcode() == G_FMINNUM_IEEE || MI.getOpcode() == G_FMAXNUM_IEEE))
    return true;
  // A number wins over a quiet NaN.
  std::optional<APFloat> Bound = floatConstant(MI.getOperand(2), MRI);
  if (Fact == FloatFact::NeverNaN && Bound && !Bound->isNaN())
    return !minMaxSeesSignallingNaNs(MF) ||
           require(FloatFact::NeverSignalling, MI.getOperand(1).getReg());
  return requireOfInputs(Fact, MI);
}

bool burnish::isKnown(FloatFact Fact, VReg Reg, const MachineFunction &MF) {
  return (Fact != FloatFact::Flushed && hasNoNaNs(MF)) ||
         Search(MF).prove(Fact, Reg);
}

bool burnish::losesAsNaN(VReg Reg, const MachineFunction &MF) {
  return !minMaxSeesSignallingNaNs(MF) ||
         isKnown(FloatFact::NeverSignalling, Reg, MF);
}
