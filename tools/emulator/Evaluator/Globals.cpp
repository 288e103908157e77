#include "Evaluator/Globals.h"
#include "Evaluator/Encoding.h"
#include "Memory.h"
#include "Support.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Module.h"
#include "llvm/IR/Operator.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

constexpr uint64_t MaxVariableSize = 1 << 22;

Globals::Globals(const Function &Entry)
    : Layout(Entry.getDataLayout()),
      HighBits(Entry.getFnAttributeAsParsedInteger(
          "amdgpu-32bit-address-high-bits")),
      SharedSize(address::sharedSizeOf(
          Entry.getFnAttribute("target-cpu").getValueAsString())) {}

uint64_t Globals::placeShared(const GlobalVariable &G) {
  auto SizeOf = [&](const GlobalVariable &V) -> uint64_t {
    return Layout.getTypeAllocSize(V.getValueType());
  };
  if (SizeOf(G))
    return SharedPlaces.add(SizeOf(G));
  // All variables of no size name the LDS that the others leave.
  if (!DynamicShared) {
    uint64_t Left = SharedSize;
    for (const GlobalVariable &Other : G.getParent()->globals())
      if (Other.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS)
        Left -= std::min(Left, alignTo(SizeOf(Other), 256));
    DynamicShared = SharedPlaces.add(Left);
  }
  return DynamicShared;
}

uint64_t Globals::addressOf(const GlobalObject &Object) {
  if (uint64_t Known = Addresses.lookup(&Object))
    return Known;
  if (const auto *F = dyn_cast<Function>(&Object)) {
    uint64_t Address = GlobalVariables + Places.add(0);
    Functions[Address] = F;
    return Addresses[F] = Address;
  }
  const auto *G = dyn_cast<GlobalVariable>(&Object);
  if (G && G->getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS)
    return Addresses[G] = placeShared(*G);
  if (!G || !G->hasInitializer() ||
      Layout.getPointerSizeInBits(G->getAddressSpace()) != 64 ||
      Layout.getTypeAllocSize(G->getValueType()) > MaxVariableSize)
    throw Unsupported("the variable " + Object.getName());
  uint64_t Size = Layout.getTypeAllocSize(G->getValueType());
  uint32_t Start = Places.add(Size);
  // The initializer may name the variable.
  Addresses[G] = GlobalVariables + Start;
  Variable &New = Variables[Start] = {std::vector<Cell>(Size), G->isConstant()};
  if (!G->getInitializer()->isNullValue())
    Encoding(G->getValueType(), Layout)
        .encode(
            valueOf(*G->getInitializer()),
            [&](uint64_t Offset, ArrayRef<Cell> Bytes) {
              copy(Bytes, &New.Bytes[Offset]);
            },
            true);
  return GlobalVariables + Start;
}

Cell Globals::initialCell(uint64_t Address) const {
  auto Found = Variables.find(Places.find(Address).Start);
  if (address::inAperture(Address, address::Shared) ||
      Found == Variables.end() ||
      uint32_t(Address) - Found->first >= Found->second.Bytes.size())
    return {0, Certainty::Poison};
  return Found->second.Bytes[uint32_t(Address) - Found->first];
}

bool Globals::isConstant(uint64_t Address) const {
  if (!address::inAperture(Address, GlobalVariables))
    return false;
  auto Found = Variables.find(Places.find(Address).Start);
  return Found != Variables.end() && Found->second.IsConstant;
}

Datum Globals::expression(const Constant &C) {
  SmallVector<Datum, 3> Operands;
  for (const Value *Operand : C.operand_values())
    Operands.push_back(valueOf(*cast<Constant>(Operand)));
  Objects NoAllocas;
  AddressMap Map = addressMap(NoAllocas);
  Datum Result = filled(C.getType(), Layout, Certainty::Open);
  unsigned Opcode = Operator::getOpcode(&C);
  for (size_t Part = 0; Part < Result.size(); ++Part) {
    auto Operand = [&](unsigned Index) -> const Scalar & {
      return Operands[Index][Operands[Index].size() == 1 ? 0 : Part];
    };
    if (const auto *Step = dyn_cast<GEPOperator>(&C))
      Result[Part] = PointerStep(*Step, Layout).apply(Map, Operand);
    else if (Opcode == Instruction::AddrSpaceCast ||
             Opcode == Instruction::IntToPtr || Opcode == Instruction::PtrToInt)
      Result[Part] = Map.cast(cast<Operator>(C), Operand(0),
                              Result[Part].Bits.getBitWidth());
  }
  // Any other expression was not folded because it depends on an address.
  return Result;
}

Datum Globals::valueOf(const Constant &C) {
  if (isa<UndefValue>(C))
    return filled(C.getType(), Layout, Certainty::Poison);
  if (C.isNullValue())
    return filled(C.getType(), Layout);
  if (const auto *Alias = dyn_cast<GlobalAlias>(&C))
    return valueOf(*Alias->getAliasee());
  if (const auto *G = dyn_cast<GlobalObject>(&C))
    return {{APInt(Layout.getTypeSizeInBits(C.getType()), addressOf(*G))}};
  if (isa<ConstantExpr>(C))
    return expression(C);
  if (!isa<ConstantData, ConstantAggregate>(C))
    throw Unsupported("a constant of this kind");
  if (!C.getType()->isVectorTy() && !C.getType()->isAggregateType())
    return {{isa<ConstantFP>(C)
                 ? cast<ConstantFP>(C).getValue().bitcastToAPInt()
                 : C.getUniqueInteger()}};
  Datum Result;
  for (unsigned Index = 0;
       const Constant *Element = C.getAggregateElement(Index); ++Index)
    Result.append(valueOf(*Element));
  return Result;
}
