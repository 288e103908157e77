#include "Check/Samples.h"
#include "Memory.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

Sampler::Sampler(const Function &F, uint64_t Seed)
    : Dice(Seed), Constants{APInt()} {
  for (const Instruction &I : instructions(F))
    for (const Value *V : I.operands()) {
      if (isa<ConstantDataVector>(V))
        V = cast<Constant>(V)->getAggregateElement(0U);
      if (const auto *Integer = dyn_cast<ConstantInt>(V))
        Constants.push_back(Integer->getValue());
      else if (const auto *Real = dyn_cast<ConstantFP>(V))
        Constants.push_back(Real->getValue().bitcastToAPInt());
    }
}

APInt Sampler::anyBits(unsigned Width) {
  SmallVector<uint64_t, 2> Words(divideCeil(Width, 64));
  for (uint64_t &Word : Words)
    Word = Dice.next();
  return {Width, Words};
}

APInt Sampler::integer(unsigned Width) {
  APInt Near(Width, 0);
  switch (Dice.below(10)) {
  case 0:
    return APInt(64, Dice.below(66)).zextOrTrunc(Width);
  case 1:
    return anyBits(Width).lshr(Dice.below(Width));
  case 2:
    Near = Previous.sextOrTrunc(Width);
    break;
  case 3:
  case 4:
    Near = Constants[Dice.below(Constants.size())].sextOrTrunc(Width);
    break;
  case 5:
  case 6:
    Near = APInt(Width, 1).shl(std::min<uint64_t>(
        Width, Dice.oneOf<uint64_t>(
                   {Width, Width - 1, 23, 24, 31, 32, Dice.below(Width)})));
    break;
  default:
    return anyBits(Width);
  }
  if (Dice.below(4) == 0)
    Near.negate();
  return Near + APInt(64, Dice.oneOf({0, 0, 1, -1}), true).sextOrTrunc(Width);
}

APInt Sampler::real(Type *T) {
  const fltSemantics &Format = T->getFltSemantics();
  if (Dice.below(5) == 0)
    return integer(T->getScalarSizeInBits());
  double Unit = std::ldexp(double(Dice.next() >> 11), -53);
  APFloat Value(Dice.oneOf<double>(
      {0, 0.5, 1, INFINITY, NAN, Unit, Unit, 4 * Unit, 4 * Unit, 300 * Unit,
       std::round(16 * Unit) / 2, std::ldexp(Unit, int(Dice.below(80)) - 40)}));
  bool Ignored;
  Value.convert(Format, RoundingMode::NearestTiesToEven, &Ignored);
  if (Dice.below(24) == 0)
    Value =
        Dice.oneOf({APFloat::getLargest(Format), APFloat::getSmallest(Format),
                    APFloat::getSmallestNormalized(Format)});
  return (Dice.below(3) ? Value : neg(Value)).bitcastToAPInt();
}

APInt Sampler::pointer(unsigned AddressSpace, unsigned Region, unsigned Row) {
  if (AddressSpace == AMDGPUAS::LOCAL_ADDRESS)
    return {32, address::SharedArguments + 4096 * (1 + Region % 3) + 256 * Row};
  if (AddressSpace == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
    return {32, (1 + Region % 64) << 24 | Row << 16};
  // Small offsets should carry into the high half, or borrow from it.
  uint64_t Address = (uint64_t(1 + Region % 64) << 40) +
                     (uint64_t(64 + 2 * Row) << 32) +
                     Dice.oneOf<int64_t>({0, -64, -256, 256,
                                          int64_t(Dice.below(1 << 24)) * 256});
  if (AddressSpace != AMDGPUAS::BUFFER_RESOURCE)
    return {64, Address};
  return APInt(64, Dice.oneOf<uint64_t>({0xffffffff, 4 * Dice.below(2048)}))
      .concat(APInt(64, Address));
}

APInt Sampler::draw(Type *T, unsigned Region, unsigned Row) {
  if (T->isPointerTy())
    return pointer(T->getPointerAddressSpace(), Region, Row);
  return Previous =
             T->isIntegerTy() ? integer(T->getIntegerBitWidth()) : real(T);
}
