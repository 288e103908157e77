#include "Core/Vectors.h"
#include "Analysis/DemandedLanes.h"
#include "llvm/CodeGen/GlobalISel/LegalizerHelper.h"

using namespace burnish;

void burnish::splitIntoElements(CombineContext &C, MachineInstr &Operation) {
  LegalizerHelper(C.MF, C.Observer, C.B)
      .fewerElementsVector(Operation, isa<GVecReduce>(Operation),
                           C.type(Operation.getOperand(1)).getElementType());
}

bool burnish::isAddressVector(CombineContext &C, VReg Reg) {
  LLT Ty = C.type(Reg);
  return Ty.isPointerVector() && Ty.getScalarSizeInBits() <= 64;
}

static LLT asIntegers(LLT Pointers) {
  return Pointers.changeElementType(
      integerType(Pointers.getScalarSizeInBits()));
}

static Register buildElementCasts(CombineContext &C, LLT Ty, VReg X) {
  SmallVector<Register> Elements = C.buildPieces(X, C.type(X).getScalarType());
  for (Register &Element : Elements)
    Element = C.B.buildCast(Ty.getScalarType(), Element).getReg(0);
  return C.B.buildBuildVector(Ty, Elements).getReg(0);
}

Register burnish::buildCastThroughIntegers(CombineContext &C, LLT Ty, VReg X) {
  if (LLT From = C.type(X); From.isPointerVector())
    X = buildElementCasts(C, asIntegers(From), X);
  if (!Ty.isPointerVector())
    return C.B.buildCast(Ty, Register(X)).getReg(0);
  return buildElementCasts(C, Ty, C.B.buildCast(asIntegers(Ty), Register(X)));
}

namespace {
struct CombinerLanes : DemandedLanes {
  explicit CombinerLanes(CombineContext &C)
      : DemandedLanes(C.MF, static_cast<GISelObserverWrapper &>(C.Observer),
                      C.Facts) {}
};
} // namespace

APInt burnish::demandedLanes(CombineContext &C, VReg Reg, unsigned LaneBits) {
  return C.analysis<CombinerLanes>().lanes(Reg, LaneBits);
}

bool burnish::isLaneOf(CombineContext &C, VReg Index, VReg Vector) {
  return C.constantBelow(Index, C.type(Vector).getNumElements()).has_value();
}

bool burnish::isUndefinedValue(CombineContext &C, VReg Reg) {
  if (const MachineInstr *Truncation = C.def(Reg, TargetOpcode::G_TRUNC))
    Reg = Truncation->getOperand(1);
  return C.def(Reg, TargetOpcode::G_IMPLICIT_DEF);
}
