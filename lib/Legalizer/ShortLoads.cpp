#include "Legalizer/ShortLoads.h"
#include "Hardware/LoadIntrinsics.h"
#include "llvm/IR/DiagnosticInfo.h"

using namespace burnish;

static bool returnsHalvesAndStatus(CombineContext &C, const MachineInstr &MI) {
  return MI.getNumExplicitDefs() == 2 &&
         C.type(MI.getOperand(0)).getScalarSizeInBits() == 16;
}

static LLT dwords(unsigned Count) {
  return LLT::scalarOrVector(ElementCount::getFixed(Count), I32);
}

/// Gives \p MI a result of type \p Ty, and moves the builder after it.
static Register retype(CombineContext &C, MachineInstr &MI, LLT Ty) {
  C.Observer.changingInstr(MI);
  MI.getOperand(0).setReg(C.MRI.createGenericVirtualRegister(Ty));
  if (MI.hasOneMemOperand())
    MI.setMemRefs(C.MF,
                  C.MF.getMachineMemOperand(MI.memoperands().front(), 0, Ty));
  C.Observer.changedInstr(MI);
  C.B.setInsertPt(*MI.getParent(), std::next(MI.getIterator()));
  return MI.getOperand(0).getReg();
}

/// Defines \p Result as the low bits of \p Dwords.
static void buildLowBits(CombineContext &C, Register Result, Register Dwords) {
  if (C.size(Result) < C.size(Dwords))
    Dwords = C.B.buildTrunc(integerType(C.size(Result)),
                            C.B.buildCast(integerType(C.size(Dwords)), Dwords))
                 .getReg(0);
  C.B.buildCast(Result, Dwords);
}

bool burnish::isD16GatherWithStatus(CombineContext &C, const MachineInstr &MI) {
  if (!returnsHalvesAndStatus(C, MI) || C.has(AMDGPU::FeatureUnpackedD16Vmem))
    return false;
  std::optional<ImageLoad> Load = describeImageLoad(MI);
  return Load && Load->IsGather;
}

bool burnish::isD16FormatWithStatus(CombineContext &C, const MachineInstr &MI) {
  if (!returnsHalvesAndStatus(C, MI))
    return false;
  std::optional<BufferLoad> Load = describeBufferLoad(MI);
  return Load && Load->Form == BufferLoad::Format;
}

static bool isVolatileLoad(const MachineInstr &MI) {
  if (std::optional<BufferLoad> Load = describeBufferLoad(MI))
    return isVolatile(MI, Load->CachePolicy);
  std::optional<ImageLoad> Load = describeImageLoad(MI);
  return Load && Load->IsVolatile;
}

void burnish::splitOffStatus(CombineContext &C, MachineInstr &MI) {
  const Function &F = C.MF.getFunction();
  if (isVolatileLoad(MI))
    F.getContext().diagnose(DiagnosticInfoUnsupported(
        F, "a volatile 16-bit load with a status would have to be made twice",
        MI.getDebugLoc()));
  MachineInstrBuilder Data = C.B.buildInstr(MI.getOpcode()).cloneMemRefs(MI);
  for (const MachineOperand &MO : MI.operands())
    if (MO.getOperandNo() != 1)
      Data.add(MO);
  std::optional<ImageLoad> Gather = describeImageLoad(*Data);
  if (Gather)
    Data->getOperand(Gather->TexFailCtrl).setImm(0);
  retype(C, MI, dwords(Gather ? 4 : 1));
}

bool burnish::loadsThreeD16Channels(CombineContext &C, const MachineInstr &MI) {
  std::optional<BufferLoad> Load = describeBufferLoad(MI);
  return Load && Load->convertsFormat() && !isVolatile(MI, Load->CachePolicy) &&
         C.type(MI.getOperand(0)) == AnyVector{3, 16} &&
         !C.has(AMDGPU::FeatureUnpackedD16Vmem);
}

void burnish::loadFourD16Channels(CombineContext &C, MachineInstr &MI) {
  Register Result = MI.getOperand(0).getReg();
  Register Four = retype(C, MI, LLT::fixed_vector(4, I16));
  C.B.buildDeleteTrailingVectorElements(Result, Four);
}

bool burnish::isShortScalarBufferLoad(CombineContext &C,
                                      const MachineInstr &MI) {
  if (MI.getNumExplicitDefs() != 1)
    return false;
  LLT Ty = C.type(MI.getOperand(0));
  if (Ty.getScalarSizeInBits() >= 32 ||
      (Ty.isScalar() && C.has(AMDGPU::FeatureGfx12Insts)))
    return false;
  std::optional<BufferLoad> Load = describeBufferLoad(MI);
  return Load && Load->Form == BufferLoad::Scalar;
}

void burnish::loadEnclosingDwords(CombineContext &C, MachineInstr &MI) {
  Register Result = MI.getOperand(0).getReg();
  unsigned Size = C.size(Result);
  std::optional<BufferLoad> Load = describeBufferLoad(MI);
  if (!Load || Size > 16) {
    buildLowBits(C, Result, retype(C, MI, dwords(divideCeil(Size, 32))));
    return;
  }
  auto Constant = [&](int64_t Value) { return C.B.buildConstant(I32, Value); };
  VReg Offset = MI.getOperand(Load->Offset);
  if (Load->Immediate) {
    Offset = C.B.buildAdd(I32, Offset,
                          Constant(MI.getOperand(*Load->Immediate).getImm()));
    MI.removeOperand(*Load->Immediate);
  }
  // The vector load that serves a divergent offset does not ignore its low
  // bits.
  C.setOperand(MI.getOperand(Load->Offset),
               C.B.buildAnd(I32, Offset, Constant(-4)));
  Register Dword = retype(C, MI, I32);
  auto Byte = C.B.buildAnd(I32, Offset, Constant(Size > 8 ? 2 : 3));
  auto Shift = C.B.buildShl(I32, Byte, Constant(3));
  buildLowBits(C, Result, C.B.buildLShr(I32, Dword, Shift).getReg(0));
}
