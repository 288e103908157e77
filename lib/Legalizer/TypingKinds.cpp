#include "Legalizer/TypingKinds.h"
#include "Hardware/FloatOperands.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static OperandKind floatIf(bool IsFloat) {
  return IsFloat ? OperandKind::Float : OperandKind::Integer;
}

static OperandKind sharedIf(bool IsShared) {
  return IsShared ? OperandKind::Shared : OperandKind::Integer;
}

static OperandKind kindInIntrinsic(const GIntrinsic &Call, unsigned Number,
                                   unsigned Bits) {
  // These take any type, and have patterns only for floats.
  if (Call.is(Intrinsic::amdgcn_lds_direct_load))
    return floatIf(Number == 0);
  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  if (Name.contains(".wave.reduce.f"))
    return OperandKind::Float;
  SmallVector<SignatureEntry::IITDescriptorKind, 8> Kinds =
      findElementKinds(Call.getIntrinsicID());
  unsigned Place = Number - (Number > Call.getNumExplicitDefs());
  if (Place >= Kinds.size())
    return OperandKind::Integer;
  // Only its name tells what an overloaded float is. A stand-in has other sizes
  // than its signature.
  bool IsBFloat =
      Kinds[Place] == SignatureEntry::BFloat ||
      (Kinds[Place] == SignatureEntry::Float && Name.contains("bf16"));
  if (IsBFloat && Bits == 16)
    return OperandKind::BFloat;
  return floatIf(isFloat(Kinds[Place]));
}

/// Whether \p MI only passes on whole elements.
static bool keepsElements(const MachineInstr &MI) {
  const MachineRegisterInfo &MRI = MI.getMF()->getRegInfo();
  LLT First = MRI.getType(MI.getOperand(0).getReg());
  return all_of(MI.explicit_operands(), [&](const MachineOperand &MO) {
    LLT Ty = MO.isReg() ? MRI.getType(MO.getReg()) : First;
    return Ty.isValid() && First.isValid() &&
           Ty.getScalarSizeInBits() == First.getScalarSizeInBits();
  });
}

static bool accessesWholeValue(const GLoadStore &Access) {
  LLT Ty = Access.getMF()->getRegInfo().getType(Access.getReg(0));
  return Access.getMemSizeInBits() == Ty.getSizeInBits();
}

OperandKind burnish::kindOf(const MachineOperand &MO) {
  const MachineInstr &MI = *MO.getParent();
  unsigned Number = MO.getOperandNo();
  unsigned Bits =
      MI.getMF()->getRegInfo().getType(MO.getReg()).getScalarSizeInBits();
  if (!is_contained({16U, 32U, 64U, 128U}, Bits))
    return OperandKind::Integer;
  if (const auto *Call = dyn_cast<GIntrinsic>(&MI))
    return kindInIntrinsic(*Call, Number, Bits);
  switch (MI.getOpcode()) {
  case COPY:
  case PHI:
    return keepsElements(MI) ? OperandKind::Shared : OperandKind::Free;
  case G_PHI:
  case G_FREEZE:
  case G_ASSERT_ALIGN:
  case G_CONSTANT_FOLD_BARRIER:
  case G_BUILD_VECTOR:
  case G_CONCAT_VECTORS:
  case G_SHUFFLE_VECTOR:
  case G_EXTRACT_SUBVECTOR:
  case G_INSERT_SUBVECTOR:
    return OperandKind::Shared;
  case G_UNMERGE_VALUES:
  case G_EXTRACT:
  case G_INSERT:
    return sharedIf(keepsElements(MI));
  case G_SELECT:
    return sharedIf(Number != 1);
  case G_EXTRACT_VECTOR_ELT:
    return sharedIf(Number < 2);
  case G_INSERT_VECTOR_ELT:
    return sharedIf(Number < 3);
  case G_LOAD:
  case G_STORE:
    return accessesWholeValue(cast<GLoadStore>(MI)) &&
                   !cast<GLoadStore>(MI).isAtomic()
               ? OperandKind::Free
               : OperandKind::Integer;
  case G_IMPLICIT_DEF:
    return OperandKind::Free;

  case G_FCONSTANT:
  case G_SITOFP:
  case G_UITOFP:
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE0:
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE1:
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE2:
  case AMDGPU::G_AMDGPU_CVT_F32_UBYTE3:
    return floatIf(Number == 0);
  case G_FCMP:
  case G_IS_FPCLASS:
  case G_FPTOSI:
  case G_FPTOUI:
  case G_FPTOSI_SAT:
  case G_FPTOUI_SAT:
  case G_LROUND:
  case G_LLROUND:
  case G_INTRINSIC_LRINT:
  case G_INTRINSIC_LLRINT:
    return floatIf(Number != 0);
  case G_FFREXP:
    return floatIf(Number != 1);
  case G_FLDEXP:
  case G_STRICT_FLDEXP:
  case G_FPOWI:
  case AMDGPU::G_AMDGPU_BUFFER_ATOMIC_FADD:
  case AMDGPU::G_AMDGPU_BUFFER_ATOMIC_FMIN:
  case AMDGPU::G_AMDGPU_BUFFER_ATOMIC_FMAX:
    return floatIf(Number < 2);
  // Some of these have patterns only for halves.
  case AMDGPU::G_AMDGPU_BUFFER_LOAD_FORMAT_D16:
  case AMDGPU::G_AMDGPU_BUFFER_STORE_FORMAT_D16:
  case AMDGPU::G_AMDGPU_TBUFFER_LOAD_FORMAT_D16:
  case AMDGPU::G_AMDGPU_TBUFFER_STORE_FORMAT_D16:
    return floatIf(Number == 0 && Bits == 16);
  case AMDGPU::G_AMDGPU_TBUFFER_LOAD_FORMAT:
  case AMDGPU::G_AMDGPU_TBUFFER_STORE_FORMAT:
    return floatIf(Number == 0);
  case G_ATOMICRMW_FADD:
  case G_ATOMICRMW_FSUB:
  case G_ATOMICRMW_FMAX:
  case G_ATOMICRMW_FMIN:
  case G_ATOMICRMW_FMAXIMUM:
  case G_ATOMICRMW_FMINIMUM:
  case G_STRICT_FDIV:
  case G_STRICT_FREM:
  case G_STRICT_FSQRT:
  case G_FEXP10:
  case G_FMODF:
  case G_FSINCOS:
  case G_VECREDUCE_SEQ_FADD:
  case G_VECREDUCE_SEQ_FMUL:
  case G_VECREDUCE_FADD:
  case G_VECREDUCE_FMUL:
  case G_VECREDUCE_FMAX:
  case G_VECREDUCE_FMIN:
  case G_VECREDUCE_FMAXIMUM:
  case G_VECREDUCE_FMINIMUM:
    return OperandKind::Float;
  default:
    if (!MI.isPreISelOpcode())
      return OperandKind::Free;
    return floatIf(isLaterFloatOpcode(MI.getOpcode()) || isFloatOperand(MO));
  }
}
