#include "Check/Samples.h"
#include "Memory.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

constexpr unsigned MaxAddressDepth = 5;
constexpr unsigned MaxFloatDraws = 200;
constexpr unsigned MaxLoadedPointers = 8;

static bool becomesPointer(const Value &V, unsigned Depth = 0) {
  return Depth < MaxAddressDepth &&
         any_of(
             V.users(),
             [&](const User *U) {
               bool KeepsLowBits = isa<ZExtInst, BitCastInst, InsertElementInst,
                                       ExtractElementInst>(U) ||
                                   Operator::getOpcode(U) == Instruction::Or;
               return isa<IntToPtrInst>(U) ||
                      (KeepsLowBits && becomesPointer(*U, Depth + 1));
             });
}

static bool isDescriptor(const Argument &A) {
  return A.getType() ==
             FixedVectorType::get(Type::getInt32Ty(A.getContext()), 4) &&
         any_of(A.uses(), [](const Use &U) {
           const auto *Site = dyn_cast<IntrinsicInst>(U.getUser());
           if (!Site)
             return false;
           StringRef Name = Site->getCalledFunction()->getName();
           bool IsData = Name.contains(".store") && U.getOperandNo() == 0;
           return Name.contains("buffer.") && !IsData;
         });
}

static FPClassTest unwelcomeClasses(const Function &F) {
  bool NoNaNs =
      F.getFnAttribute("no-nans-fp-math").getValueAsString() == "true";
  bool NoInfs =
      F.getFnAttribute("no-infs-fp-math").getValueAsString() == "true";
  for (const Instruction &I : instructions(F)) {
    NoNaNs |= isa<FPMathOperator>(I) && I.hasNoNaNs();
    NoInfs |= isa<FPMathOperator>(I) && I.hasNoInfs();
  }
  return (NoNaNs ? fcNan : fcNone) | (NoInfs ? fcInf : fcNone);
}

static SmallVector<LoadedPointer> findLoadedPointers(const Function &F) {
  SmallVector<LoadedPointer> Found;
  for (const Instruction &I : instructions(F)) {
    const auto *Load = dyn_cast<LoadInst>(&I);
    if (!Load || !I.getType()->isPointerTy() ||
        I.getType()->getPointerAddressSpace() > AMDGPUAS::BUFFER_RESOURCE ||
        I.getType()->getPointerAddressSpace() == AMDGPUAS::REGION_ADDRESS)
      continue;
    int64_t Offset = 0;
    const auto *Base = dyn_cast<Argument>(GetPointerBaseWithConstantOffset(
        Load->getPointerOperand(), Offset, F.getDataLayout()));
    if (Base && F.getDataLayout().getTypeSizeInBits(Base->getType()) == 64 &&
        Found.size() < MaxLoadedPointers)
      Found.push_back({Base->getArgNo(), Offset, I.getType()});
  }
  return Found;
}

Sampler::Sampler(const Function &F, uint64_t Seed)
    : Dice(Seed), Constants{APInt()}, Loaded(findLoadedPointers(F)),
      Unwelcome(unwelcomeClasses(F)) {
  for (const Argument &A : F.args())
    Parameters.push_back({A.getRange(), A.getNoFPClass(),
                          A.getType()->isPointerTy()
                              ? A.getParamAlign().valueOrOne().value()
                              : 1,
                          isDescriptor(A), becomesPointer(A)});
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
  if (!IsTame && Dice.below(5) == 0)
    return integer(T->getScalarSizeInBits());
  double Unit = std::ldexp(double(Dice.next() >> 11), -53);
  APFloat Value(IsTame ? Unit
                       : Dice.oneOf<double>(
                             {0, 0.5, 1, INFINITY, NAN, Unit, Unit, 4 * Unit,
                              4 * Unit, 300 * Unit, std::round(16 * Unit) / 2,
                              std::ldexp(Unit, int(Dice.below(80)) - 40)}));
  bool Ignored;
  Value.convert(Format, RoundingMode::NearestTiesToEven, &Ignored);
  if (IsTame)
    return Value.bitcastToAPInt();
  if (Dice.below(24) == 0)
    Value =
        Dice.oneOf({APFloat::getLargest(Format), APFloat::getSmallest(Format),
                    APFloat::getSmallestNormalized(Format)});
  return (Dice.below(3) ? Value : neg(Value)).bitcastToAPInt();
}

APInt Sampler::pointer(unsigned AddressSpace, unsigned Region, unsigned Row) {
  if (AddressSpace == AMDGPUAS::LOCAL_ADDRESS)
    return {32, address::SharedArguments + 4096 * (1 + Region % 3) + 256 * Row};
  if (AddressSpace == AMDGPUAS::PRIVATE_ADDRESS) // Far above the stack.
    return {32, (1 + Region % 8) << 20};
  if (AddressSpace == AMDGPUAS::BUFFER_FAT_POINTER)
    return pointer(AMDGPUAS::BUFFER_RESOURCE, Region, Row)
        .concat(APInt(32, 64 * Dice.below(16)));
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

APInt Sampler::inRange(const ConstantRange &Range) {
  APInt Value = integer(Range.getBitWidth());
  if (Range.contains(Value) || Range.isEmptySet())
    return Value;
  APInt Step = Value.urem(Range.getUpper() - Range.getLower());
  return Dice.oneOf({Range.getLower(), Range.getUpper() - 1,
                     Range.getLower() + Step, Range.getUpper() - 1 - Step});
}

APInt Sampler::realOutside(Type *T, FPClassTest Excluded) {
  // Other instructions may lack the flags, so what they rule out stays rare.
  FPClassTest Avoided = Excluded | (Dice.below(8) ? Unwelcome : fcNone);
  APInt Bits;
  for (unsigned Attempt = 0; Attempt < MaxFloatDraws; ++Attempt) {
    Bits = real(T);
    if (!(APFloat(T->getFltSemantics(), Bits).classify() & Avoided))
      break;
  }
  return Bits;
}

Type *Sampler::typeToDraw(unsigned Parameter, Type *T) const {
  return Parameters[Parameter].IsDescriptor
             ? PointerType::get(T->getContext(), AMDGPUAS::BUFFER_RESOURCE)
             : T;
}

APInt Sampler::draw(Type *T, unsigned Parameter, unsigned Row) {
  const Demands &D = Parameters[Parameter];
  if (T->isPointerTy()) {
    APInt Pointer = pointer(T->getPointerAddressSpace(), Parameter, Row);
    Pointer.clearLowBits(std::min(Log2_64(D.Alignment), 31U));
    return Pointer;
  }
  unsigned Width = T->getScalarSizeInBits();
  if (!T->isIntegerTy())
    return Previous = realOutside(T, D.Excluded);
  if (D.Range)
    return Previous = inRange(*D.Range).zext(Width);
  if (D.IsAddress && (Width == 32 || Width == 64))
    return pointer(Width == 32 ? AMDGPUAS::CONSTANT_ADDRESS_32BIT
                               : AMDGPUAS::GLOBAL_ADDRESS,
                   Parameter, Row);
  if (!IsTame)
    return Previous = integer(Width);
  uint64_t Bits = Dice.next();
  if (Dice.below(6))
    Previous =
        APInt(64, Bits & Dice.oneOf<uint64_t>({0xfffffff0, 0x3030, 0x30, 7}));
  return Previous.zextOrTrunc(Width);
}
