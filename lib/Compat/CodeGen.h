// One spelling for what LLVM 22 and 23 spell differently in the code generator.
// Opcodes and features go by their names in LLVM 22.

#ifndef BURNISH_COMPAT_CODEGEN_H
#define BURNISH_COMPAT_CODEGEN_H

#include "Compat/Version.h"
#include "llvm/CodeGen/GlobalISel/Combiner.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/CodeGen/TargetOpcodes.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"

namespace llvm::AMDGPU {
#include "AMDGPUEnums.inc"
} // namespace llvm::AMDGPU

#if LLVM_VERSION_MAJOR == 22

namespace burnish {

using ValueUniformity = llvm::InstructionUniformity;
inline ValueUniformity uniformityOf(const llvm::MachineInstr &MI) {
  return MI.getMF()->getSubtarget().getInstrInfo()->getInstructionUniformity(
      MI);
}

struct CombinerBase : llvm::Combiner {
  CombinerBase(llvm::MachineFunction &MF, llvm::CombinerInfo &Info,
               llvm::GISelValueTracking &VT)
      : Combiner(MF, Info, /*TPC=*/nullptr, &VT) {}
};

/// Whether the GPU has the IEEE and DX10_CLAMP bits in its mode register.
inline bool hasModeBits(const llvm::TargetSubtargetInfo &ST) {
  return !ST.hasFeature(llvm::AMDGPU::FeatureGfx12Insts);
}

/// Whether docs/hardware does not describe the GPU.
inline bool isUnknownGPU(const llvm::TargetSubtargetInfo &) { return false; }

/// A string in a table of -gen-searchable-tables, and its text.
using TableString = const char *;
#define BURNISH_TABLE_TEXT(Table, String) llvm::StringRef(String)

inline llvm::LLT typedInteger(unsigned Bits) { return llvm::LLT::scalar(Bits); }
inline llvm::LLT typedFloat(unsigned Bits) { return llvm::LLT::scalar(Bits); }
inline llvm::LLT typedBFloat() { return llvm::LLT::scalar(16); }
/// Whether the scalar \p Ty is a float that its size does not imply.
inline bool isUnusualFloat(llvm::LLT Ty) { return false; }

/// Opcodes that only a later LLVM has, whose operands are all floats.
inline bool isLaterFloatOpcode(unsigned) { return false; }

} // namespace burnish

#else

namespace llvm::TargetOpcode {
constexpr auto G_CTLZ_ZERO_UNDEF = G_CTLZ_ZERO_POISON,
               G_CTTZ_ZERO_UNDEF = G_CTTZ_ZERO_POISON;
} // namespace llvm::TargetOpcode

namespace llvm::AMDGPU {
constexpr unsigned FeatureAllocate15xvgprs = Feature1536PhysicalVgprs;
} // namespace llvm::AMDGPU

namespace burnish {

using llvm::ValueUniformity;
inline ValueUniformity uniformityOf(const llvm::MachineInstr &MI) {
  return MI.getMF()->getSubtarget().getInstrInfo()->getValueUniformity(MI);
}

struct CombinerBase : llvm::Combiner {
  CombinerBase(llvm::MachineFunction &MF, llvm::CombinerInfo &Info,
               llvm::GISelValueTracking &VT)
      : Combiner(MF, Info, &VT) {}
};

inline bool hasModeBits(const llvm::TargetSubtargetInfo &ST) {
  return ST.hasFeature(llvm::AMDGPU::FeatureDx10ClampAndIeeeMode);
}

inline bool isUnknownGPU(const llvm::TargetSubtargetInfo &ST) {
  return ST.hasFeature(llvm::AMDGPU::FeatureGfx117Insts) ||
         ST.hasFeature(llvm::AMDGPU::FeatureGfx13Insts);
}

using TableString = llvm::StringTable::Offset;
#define BURNISH_TABLE_TEXT(Table, String) Table##Strings[String]

inline llvm::LLT typedInteger(unsigned Bits) {
  return llvm::LLT::integer(Bits);
}
inline llvm::LLT typedFloat(unsigned Bits) {
  return llvm::LLT::floatIEEE(Bits);
}
inline llvm::LLT typedBFloat() { return llvm::LLT::bfloat16(); }
inline bool isUnusualFloat(llvm::LLT Ty) {
  return Ty.isFloat() && !Ty.isFloatIEEE();
}

inline bool isLaterFloatOpcode(unsigned Opcode) {
  using namespace llvm::AMDGPU;
  using namespace llvm::TargetOpcode;
  return llvm::is_contained<unsigned>(
      {G_AMDGPU_FMAX3, G_AMDGPU_FMAXIMUM3, G_AMDGPU_FMIN3, G_AMDGPU_FMINIMUM3,
       G_ATOMICRMW_FMAXIMUMNUM, G_ATOMICRMW_FMINIMUMNUM, G_FPEXTLOAD,
       G_FPTRUNCSTORE, G_STRICT_FCMP, G_STRICT_FCMPS},
      Opcode);
}

} // namespace burnish

#endif

#endif
