// Takes past the IR translator the operations on bfloat that have an
// instruction of their own.

#ifndef BURNISH_LEGALIZER_BFLOATDISGUISE_H
#define BURNISH_LEGALIZER_BFLOATDISGUISE_H

#include "Hardware/AMDGPU.h"
#include "llvm/CodeGen/MachineInstr.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Target/TargetMachine.h"

namespace burnish {

/// An intrinsic that every combiner would take for one on halves, and its
/// instruction without and with 16-bit registers.
struct BFloatApproximation {
  Intrinsic::ID ID;
  unsigned OnWord, OnHalf;
};

inline constexpr BFloatApproximation BFloatApproximations[] = {
    {Intrinsic::amdgcn_rcp, AMDGPU::V_RCP_BF16_fake16_e64,
     AMDGPU::V_RCP_BF16_t16_e64},
    {Intrinsic::amdgcn_rsq, AMDGPU::V_RSQ_BF16_fake16_e64,
     AMDGPU::V_RSQ_BF16_t16_e64},
    {Intrinsic::amdgcn_sqrt, AMDGPU::V_SQRT_BF16_fake16_e64,
     AMDGPU::V_SQRT_BF16_t16_e64},
    {Intrinsic::amdgcn_exp2, AMDGPU::V_EXP_BF16_fake16_e64,
     AMDGPU::V_EXP_BF16_t16_e64},
    {Intrinsic::amdgcn_log, AMDGPU::V_LOG_BF16_fake16_e64,
     AMDGPU::V_LOG_BF16_t16_e64},
    {Intrinsic::amdgcn_sin, AMDGPU::V_SIN_BF16_fake16_e64,
     AMDGPU::V_SIN_BF16_t16_e64},
    {Intrinsic::amdgcn_cos, AMDGPU::V_COS_BF16_fake16_e64,
     AMDGPU::V_COS_BF16_t16_e64},
    {Intrinsic::amdgcn_tanh, AMDGPU::V_TANH_BF16_fake16_e64,
     AMDGPU::V_TANH_BF16_t16_e64},
};

/// With an s16 result, which no call of it has, this stands for one of those.
/// Its first operand is the input, and its last the row of the table.
constexpr Intrinsic::ID BFloatStandIn = Intrinsic::amdgcn_cvt_sr_bf16_f32;

/// Whether the disguise will take a scalar fptrunc from float to bfloat in \p
/// F.
bool carriesBFloatRoundings(const llvm::Function &F,
                            const llvm::TargetMachine &TM);

/// Whether the disguise will take the intrinsic call or atomicrmw \p I.
bool carriesBFloatOperation(const llvm::Instruction &I,
                            const llvm::TargetMachine &TM);

/// Whether \p Atomic, which stock took for one on halves, adds bfloats.
bool addsBFloats(const llvm::MachineInstr &Atomic);

} // namespace burnish

#endif
