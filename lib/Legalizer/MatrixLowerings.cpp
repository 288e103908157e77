#include "Legalizer/MatrixLowerings.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

MachineOperand *burnish::findWideSparseIndex(CombineContext &C,
                                             GIntrinsic &Call) {
  StringRef Name = Intrinsic::getBaseName(Call.getIntrinsicID());
  if (!Name.contains(".swmmac.") || Name.contains("x128."))
    return nullptr;
  MachineOperand &Index = *llvm::find_if(reverse(Call.explicit_uses()),
                                         std::mem_fn(&MachineOperand::isReg));
  return C.size(Index) > 32 ? &Index : nullptr;
}

void burnish::truncateSparseIndex(CombineContext &C, GIntrinsic &Call) {
  MachineOperand &Index = *findWideSparseIndex(C, Call);
  C.redirect(Index, C.B.buildTrunc(I32, Index.getReg()));
}

bool burnish::isRoundingProduct(const GIntrinsic &Call) {
  return Call.is(Intrinsic::amdgcn_wmma_bf16f32_16x16x32_bf16) ||
         Call.is(Intrinsic::amdgcn_swmmac_bf16f32_16x16x64_bf16);
}

Register burnish::buildRoundingProduct(CombineContext &C,
                                       const GIntrinsic &Call) {
  constexpr int64_t HighFromHigh = 8, BothNegated = 3, None = 0;
  auto Number = [&](unsigned I) { return Call.getOperand(I).getImm(); };
  auto Sign = [&](unsigned I) {
    return HighFromHigh | (Number(I) ? BothNegated : None);
  };
  LLT Ty = C.type(Call.getReg(0));
  if (Call.is(Intrinsic::amdgcn_wmma_bf16f32_16x16x32_bf16))
    return C.buildSelected(AMDGPU::V_WMMA_BF16F32_16X16X32_BF16_w32_twoaddr, Ty,
                           {Sign(2), Call.getReg(3), Sign(4), Call.getReg(5),
                            HighFromHigh | (Number(6) & BothNegated),
                            Call.getReg(7), Number(8), Number(9), None, None});
  return C.buildSelected(AMDGPU::V_SWMMAC_BF16F32_16X16X64_BF16_w32_twoaddr, Ty,
                         {Sign(2), Call.getReg(3), Sign(4), Call.getReg(5),
                          Call.getReg(6), Call.getReg(7), /*index_key=*/None,
                          Number(8), Number(9), None, None});
}
