#include "Hardware/FloatOperands.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

SmallVector<SignatureEntry::IITDescriptorKind, 8>
burnish::findElementKinds(Intrinsic::ID ID) {
  SmallVector<SignatureEntry, 8> Signature;
  Intrinsic::getIntrinsicInfoTableEntries(ID, Signature);
  SmallVector<SignatureEntry::IITDescriptorKind, 8> Kinds;
  SmallVector<bool, 8> FloatOverloads;
  for (const SignatureEntry &E : Signature) {
    // The entries after these describe their members.
    if (is_contained({SignatureEntry::Void, SignatureEntry::Struct,
                      SignatureEntry::Vector, SameVectorWidth},
                     E.Kind))
      continue;
    Kinds.push_back(E.Kind);
    if (std::optional<Overload> Type = overloadOf(E)) {
      FloatOverloads.resize(
          std::max<size_t>(FloatOverloads.size(), Type->Number + 1));
      FloatOverloads[Type->Number] |= Type->AsksForFloats;
      if (FloatOverloads[Type->Number])
        Kinds.back() = SignatureEntry::Float;
    }
  }
  return Kinds;
}

bool burnish::isFloat(SignatureEntry::IITDescriptorKind Kind) {
  return is_contained({SignatureEntry::Half, SignatureEntry::BFloat,
                       SignatureEntry::Float, SignatureEntry::Double},
                      Kind);
}

bool burnish::isFloatOperand(const MachineOperand &Use) {
  const MachineInstr &MI = *Use.getParent();
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI)) {
    auto Kinds = findElementKinds(Call->getIntrinsicID());
    unsigned Place = Use.getOperandNo() - 1;
    return Place < Kinds.size() && isFloat(Kinds[Place]);
  }
  switch (MI.getOpcode()) {
  case G_FLDEXP:
  case G_STRICT_FLDEXP:
    return Use.getOperandNo() == 1;
  case G_FCMP:
  case G_FCOPYSIGN:
  case G_IS_FPCLASS:
  case G_FPTOSI:
  case G_FPTOUI:
  case G_FPTOSI_SAT:
  case G_FPTOUI_SAT:
  case G_FMAD:
  case G_FMINIMUMNUM:
  case G_FMAXIMUMNUM:
  case G_INTRINSIC_FPTRUNC_ROUND:
  case G_STRICT_FADD:
  case G_STRICT_FSUB:
  case G_STRICT_FMUL:
  case G_STRICT_FMA:
  case AMDGPU::G_AMDGPU_CLAMP:
  case AMDGPU::G_AMDGPU_FMED3:
  case AMDGPU::G_AMDGPU_FMIN_LEGACY:
  case AMDGPU::G_AMDGPU_FMAX_LEGACY:
  case AMDGPU::G_AMDGPU_RCP_IFLAG:
    return true;
  default:
    return isPreISelGenericFloatingPointOpcode(MI.getOpcode());
  }
}
