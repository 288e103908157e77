#include "Repairs/Selection/StackRepairs.h"
#include "Hardware/LaneMasks.h"
#include "Hardware/LoadWidths.h"
#include "llvm/CodeGen/TargetLowering.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;

/// The base-2 logarithm of the stack pointer's units in one byte of a lane.
static unsigned stackScale(const CombineContext &C) {
  return usesFlatScratch(C.ST) ? 0 : Log2_32(waveSize(C.ST));
}

void burnish::expandDynamicAllocation(CombineContext &C,
                                      MachineInstr &Allocation) {
  MachineIRBuilder &B = C.B;
  auto [Result, Size] = Allocation.getFirst2Regs();
  Register Pointer =
      C.ST.getTargetLowering()->getStackPointerRegisterToSaveRestore();
  // A kernel has only a stand-in for it until selection ends.
  if (!C.TRI.getReservedRegs(C.MF).test(Pointer))
    Pointer = AMDGPU::SP_REG;
  unsigned Scale = stackScale(C);
  auto Shift = B.buildConstant(I32, Scale);
  auto Largest =
      B.buildIntrinsic(Intrinsic::amdgcn_wave_reduce_umax, ArrayRef<DstOp>(I32))
          .addUse(Size)
          .addImm(/*strategy=*/0);
  auto Start = B.buildCopy(I32, Pointer);
  // The translator leaves an alignment only if the stack's own is too small.
  if (int64_t Alignment = Allocation.getOperand(2).getImm(); Alignment > 1) {
    Start =
        B.buildAdd(I32, Start, B.buildConstant(I32, (Alignment << Scale) - 1));
    Start = B.buildAnd(I32, Start, B.buildConstant(I32, -(Alignment << Scale)));
  }
  B.buildCopy(Pointer, B.buildAdd(I32, Start, B.buildShl(I32, Largest, Shift)));
  B.buildIntToPtr(Result, B.buildLShr(I32, Start, Shift));
  Allocation.eraseFromParent();
}
