#include "Hardware/FloatOperands.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Whether each result and parameter of an intrinsic is made of floats.
static SmallVector<bool, 8> findFloats(Intrinsic::ID ID) {
  using Entry = Intrinsic::IITDescriptor;
  SmallVector<Entry, 8> Signature;
  Intrinsic::getIntrinsicInfoTableEntries(ID, Signature);
  SmallVector<bool, 8> Floats, Overloads;
  for (const Entry &E : Signature) {
    // The entries after these describe their members.
    if (is_contained({Entry::Void, Entry::Struct, Entry::Vector,
                      Entry::SameVecWidthArgument},
                     E.Kind))
      continue;
    bool IsFloat = is_contained(
        {Entry::Half, Entry::BFloat, Entry::Float, Entry::Double}, E.Kind);
    if (E.Kind == Entry::Argument) {
      unsigned Number = E.getArgumentNumber();
      Overloads.resize(std::max<size_t>(Overloads.size(), Number + 1));
      Overloads[Number] |= E.getArgumentKind() == Entry::AK_AnyFloat;
      IsFloat = Overloads[Number];
    }
    Floats.push_back(IsFloat);
  }
  return Floats;
}

bool burnish::isFloatOperand(const MachineOperand &Use) {
  const MachineInstr &MI = *Use.getParent();
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI)) {
    SmallVector<bool, 8> Floats = findFloats(Call->getIntrinsicID());
    unsigned Place = Use.getOperandNo() - 1;
    return Place < Floats.size() && Floats[Place];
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
