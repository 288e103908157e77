#include "Combiners/Float/FloatConstants.h"
#include "Analysis/FloatFacts.h"
#include "Hardware/FloatMode.h"
#include "llvm/CodeGen/LowLevelTypeUtils.h"

using namespace burnish;

APFloat burnish::quietNaN(LLT Ty) {
  return APFloat::getQNaN(getFltSemanticForLLT(Ty.getScalarType()));
}

bool burnish::matchCanonicalConstant(CombineContext &C, VReg K,
                                     std::optional<APFloat> &Value) {
  Value = floatConstant(K, C.MRI);
  if (!Value)
    return false;
  if (Value->isNaN())
    Value = quietNaN(C.type(K));
  if (!Value->isDenormal())
    return true;
  DenormalMode Mode = C.MF.getDenormalMode(Value->getSemantics());
  if (Mode != DenormalMode::getPreserveSign())
    return Mode == DenormalMode::getIEEE();
  Value = APFloat::getZero(Value->getSemantics(), Value->isNegative());
  return true;
}

bool burnish::matchClampedConstant(CombineContext &C, VReg K,
                                   std::optional<APFloat> &Value) {
  Value = floatConstant(K, C.MRI);
  if (!Value || C.type(K).isVector() || Value->isDenormal() ||
      (Value->isNaN() && !clampsNaNToZero(C.MF)))
    return false;
  const fltSemantics &Format = Value->getSemantics();
  Value = Value->isNaN() || Value->isNegative()
              ? APFloat::getZero(Format)
              : minimum(*Value, APFloat::getOne(Format));
  return true;
}
