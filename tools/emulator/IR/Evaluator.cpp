#include "IR/Evaluator.h"
#include "IR/Arithmetic.h"
#include "Support.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/GetElementPtrTypeIterator.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instructions.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned MaxBlocks = 2000;

Evaluator::Evaluator(const Function &Kernel)
    : Kernel(Kernel), Layout(Kernel.getDataLayout()) {}

Datum Evaluator::filled(Type *T, Certainty State) const {
  Datum Result;
  forEachScalar(T, Layout, [&](Type *Element, uint64_t) {
    Result.push_back({APInt(Layout.getTypeSizeInBits(Element), 0), State});
  });
  return Result;
}

Datum Evaluator::variable(const GlobalVariable &G) {
  if (auto Found = Variables.find(&G); Found != Variables.end())
    return Found->second;
  bool IsShared = G.getAddressSpace() == AMDGPUAS::LOCAL_ADDRESS;
  if (!G.hasInitializer() || (!IsShared && !G.isConstant()))
    throw Unsupported("the variable " + G.getName());
  uint64_t Address = Mem->allocate(G.getAddressSpace(),
                                   Layout.getTypeAllocSize(G.getValueType()));
  Datum Pointer =
      Variables[&G] = {{APInt(Layout.getTypeSizeInBits(G.getType()), Address)}};
  if (!IsShared)
    Mem->store(Address, G.getValueType(), constant(*G.getInitializer()));
  return Pointer;
}

Datum Evaluator::constant(const Constant &C) {
  if (isa<UndefValue>(C))
    return filled(C.getType(), Certainty::Poison);
  if (C.isNullValue())
    return filled(C.getType(), Certainty::Known);
  if (const auto *G = dyn_cast<GlobalVariable>(&C))
    return variable(*G);
  if (const auto *Step = dyn_cast<GEPOperator>(&C))
    return offsetPointer(*Step);
  if (const auto *Cast = dyn_cast<AddrSpaceCastOperator>(&C))
    return castPointer(*Cast, Instruction::AddrSpaceCast);
  if (!isa<ConstantData, ConstantAggregate>(C))
    throw Unsupported("a constant expression");
  if (!C.getType()->isVectorTy() && !C.getType()->isAggregateType())
    return {{isa<ConstantFP>(C)
                 ? cast<ConstantFP>(C).getValue().bitcastToAPInt()
                 : C.getUniqueInteger()}};
  Datum Result;
  for (unsigned Index = 0;
       const Constant *Element = C.getAggregateElement(Index); ++Index)
    Result.append(constant(*Element));
  return Result;
}

Datum Evaluator::get(const Value *V) {
  if (auto Found = Values.find(V); Found != Values.end())
    return Found->second;
  if (!isa<Constant>(V))
    throw Unsupported("an operand that is not a value");
  Datum Result = constant(*cast<Constant>(V));
  if (isa<ConstantData>(V)) // The address of a variable differs between runs.
    Values[V] = Result;
  return Result;
}

APInt Evaluator::decisive(const Value *V) {
  Scalar S = get(V)[0];
  if (!S.isKnown())
    throw Undefined{S.State == Certainty::Poison};
  return S.Bits;
}

uint64_t Evaluator::address(const Value *Pointer, uint64_t Alignment) {
  unsigned Space = Pointer->getType()->getPointerAddressSpace();
  if (Space > AMDGPUAS::CONSTANT_ADDRESS_32BIT)
    throw Unsupported("an access in address space " + Twine(Space));
  uint64_t Address =
      ItemMemory::toFlat(decisive(Pointer).getZExtValue(), Space);
  if (Space == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
    Address |=
        Kernel.getFnAttributeAsParsedInteger("amdgpu-32bit-address-high-bits")
        << 32;
  if (Address % Alignment)
    throw Undefined();
  return Address;
}

Datum Evaluator::offsetPointer(const GEPOperator &Step) {
  Scalar Base = get(Step.getPointerOperand())[0];
  unsigned Width = Base.Bits.getBitWidth();
  if (Step.getType()->isVectorTy() || Width > 64)
    throw Unsupported("getelementptr on vectors or buffers");
  Scalar Result = Base;
  for (auto It = gep_type_begin(Step); It != gep_type_end(Step); ++It) {
    Scalar Index = get(It.getOperand())[0];
    // Twice the width holds every sum exactly, signed and unsigned.
    APInt Signed =
        Index.Bits.sext(std::max(2 * Width, Index.Bits.getBitWidth()))
            .trunc(2 * Width);
    if (StructType *Struct = It.getStructTypeOrNull())
      Signed = Layout.getStructLayout(Struct)->getElementOffset(
          Index.Bits.getZExtValue());
    else
      Signed *= It.getSequentialElementStride(Layout);
    APInt Sum = Result.Bits.zext(2 * Width) + Signed;
    bool Wraps = !Sum.isIntN(Width);
    bool IsPoison =
        (Step.hasNoUnsignedSignedWrap() &&
         (Wraps || !Signed.isSignedIntN(Width))) ||
        (Step.hasNoUnsignedWrap() && (Wraps || Signed.isNegative()));
    Result.Bits = Sum.trunc(Width);
    auto Flat = [&](const Scalar &S) {
      return ItemMemory::toFlat(S.Bits.getZExtValue(),
                                Step.getPointerAddressSpace());
    };
    IsPoison |= Step.isInBounds() && !Signed.isZero() &&
                !(Mem->staysInBounds(Flat(Base), Flat(Base)) &&
                  Mem->staysInBounds(Flat(Base), Flat(Result)));
    Result.State = std::max(Result.State, Index.State);
    if (IsPoison && Result.isKnown())
      Result.State = Certainty::Poison;
  }
  return {Result};
}

Datum Evaluator::castPointer(const User &Cast, unsigned Opcode) {
  Datum Result = get(Cast.getOperand(0));
  Type *From = Cast.getOperand(0)->getType()->getScalarType(),
       *To = Cast.getType()->getScalarType();
  for (Scalar &S : Result) {
    if (From->isPointerTy() && S.Bits.getBitWidth() <= 64) {
      uint64_t Flat = ItemMemory::toFlat(S.Bits.getZExtValue(),
                                         From->getPointerAddressSpace());
      if (Opcode == Instruction::AddrSpaceCast) {
        if (S.Bits.isZero() || S.Bits.isAllOnes() ||
            From->getPointerAddressSpace() == AMDGPUAS::CONSTANT_ADDRESS_32BIT)
          S.State = std::max(S.State, Certainty::Open);
        S.Bits = APInt(64, Flat);
      } else if (ItemMemory::isVariable(Flat)) {
        S.State = std::max(S.State, Certainty::Open);
      }
    }
    S.Bits = S.Bits.zextOrTrunc(Layout.getTypeSizeInBits(To));
  }
  return Result;
}

Datum Evaluator::reinterpret(const Datum &From, Type *To) const {
  Datum Result = filled(To, Certainty::Known);
  unsigned FromWidth = From[0].Bits.getBitWidth(),
           Width = Result[0].Bits.getBitWidth();
  APInt All(FromWidth * From.size(), 0);
  for (auto [Index, S] : enumerate(From))
    All.insertBits(S.Bits, Index * FromWidth);
  for (auto [Index, S] : enumerate(Result)) {
    S.Bits = All.extractBits(Width, Index * Width);
    for (size_t Part = Index * Width / FromWidth;
         Part * FromWidth < (Index + 1) * Width; ++Part)
      S.State = std::max(S.State, ofBits(From[Part].State));
  }
  return Result;
}

Datum Evaluator::laneByLane(const Instruction &I, unsigned NumOperands) {
  SmallVector<Datum, 3> Operands;
  size_t NumLanes = 0;
  for (unsigned Index = 0; Index < NumOperands; ++Index)
    NumLanes = std::max(NumLanes,
                        Operands.emplace_back(get(I.getOperand(Index))).size());
  Datum Result;
  for (size_t Lane = 0; Lane < NumLanes; ++Lane) {
    SmallVector<Scalar, 3> InLane;
    for (const Datum &D : Operands)
      InLane.push_back(D[D.size() == 1 ? 0 : Lane]);
    Result.push_back(evaluateLane(I, InLane));
  }
  return Result;
}

Datum Evaluator::rearrange(const Instruction &I) {
  Datum First = get(I.getOperand(0));
  if (const auto *Shuffle = dyn_cast<ShuffleVectorInst>(&I)) {
    First.append(get(I.getOperand(1)));
    Datum Result = filled(I.getType(), Certainty::Poison);
    for (auto [S, From] : zip(Result, Shuffle->getShuffleMask()))
      if (From >= 0)
        S = First[From];
    return Result;
  }
  size_t At = 0;
  if (isa<ExtractElementInst, InsertElementInst>(I)) {
    Scalar Index = get(I.getOperand(I.getNumOperands() - 1))[0];
    if (!Index.isKnown() || Index.Bits.uge(First.size()))
      return filled(I.getType(),
                    Index.isKnown() ? Certainty::Poison : Index.State);
    At = Index.Bits.getZExtValue();
  } else {
    Type *T = I.getOperand(0)->getType();
    for (unsigned Index : isa<InsertValueInst>(I)
                              ? cast<InsertValueInst>(I).getIndices()
                              : cast<ExtractValueInst>(I).getIndices()) {
      for (unsigned Before = 0; Before < Index; ++Before)
        At += filled(ExtractValueInst::getIndexedType(T, Before),
                     Certainty::Known)
                  .size();
      T = ExtractValueInst::getIndexedType(T, Index);
    }
  }
  if (isa<ExtractElementInst, ExtractValueInst>(I))
    return Datum(ArrayRef(First).slice(
        At, filled(I.getType(), Certainty::Known).size()));
  copy(get(I.getOperand(1)), First.begin() + At);
  return First;
}

Datum Evaluator::execute(const Instruction &I) {
  if (I.isAtomic() || I.hasMetadata(LLVMContext::MD_range))
    throw Unsupported("atomics and range metadata");
  switch (I.getOpcode()) {
  case Instruction::Load:
    return Mem->load(
        address(I.getOperand(0), getLoadStoreAlignment(&I).value()),
        I.getType());
  case Instruction::Store:
    Mem->store(address(I.getOperand(1), getLoadStoreAlignment(&I).value()),
               getLoadStoreType(&I), get(I.getOperand(0)));
    return {};
  case Instruction::Alloca: {
    uint64_t Size =
        Layout.getTypeAllocSize(cast<AllocaInst>(I).getAllocatedType());
    return {{APInt(
        32, Mem->allocate(
                AMDGPUAS::PRIVATE_ADDRESS,
                Size * decisive(I.getOperand(0)).getLimitedValue(1 << 24)))}};
  }
  case Instruction::GetElementPtr:
    return offsetPointer(cast<GEPOperator>(I));
  case Instruction::AddrSpaceCast:
  case Instruction::PtrToInt:
  case Instruction::IntToPtr:
    return castPointer(I, I.getOpcode());
  case Instruction::BitCast:
    return reinterpret(get(I.getOperand(0)), I.getType());
  case Instruction::Freeze: {
    Datum Result = get(I.getOperand(0));
    for (Scalar &S : Result)
      S.State = std::min(S.State, Certainty::Open);
    return Result;
  }
  case Instruction::ExtractElement:
  case Instruction::InsertElement:
  case Instruction::ShuffleVector:
  case Instruction::ExtractValue:
  case Instruction::InsertValue:
    return rearrange(I);
  case Instruction::Call:
    return call(cast<CallBase>(I));
  default:
    if (!isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst, CastInst>(I) ||
        isa<PtrToAddrInst>(I))
      throw Unsupported(Twine("the instruction ") + I.getOpcodeName());
    return laneByLane(I, I.getNumOperands());
  }
}

void Evaluator::enter(const BasicBlock &To, const BasicBlock *From) {
  SmallVector<Datum, 4> Incoming;
  for (const PHINode &Phi : To.phis())
    Incoming.push_back(get(Phi.getIncomingValueForBlock(From)));
  for (auto [Phi, Value] : zip(To.phis(), Incoming))
    Values[&Phi] = std::move(Value);
}

const BasicBlock *Evaluator::successor(const Instruction &Terminator) {
  if (const auto *Branch = dyn_cast<BranchInst>(&Terminator))
    return Branch->getSuccessor(Branch->isConditional() &&
                                decisive(Branch->getCondition()).isZero());
  if (const auto *Switch = dyn_cast<SwitchInst>(&Terminator))
    return Switch
        ->findCaseValue(ConstantInt::get(Switch->getContext(),
                                         decisive(Switch->getCondition())))
        ->getCaseSuccessor();
  if (!isa<ReturnInst>(Terminator))
    throw Undefined();
  return nullptr;
}

void Evaluator::run(unsigned ForItem, ArrayRef<uint64_t> Arguments,
                    ItemMemory &Into) {
  Item = ForItem;
  Mem = &Into;
  Variables.clear();
  for (auto [A, Bits] : zip(Kernel.args(), Arguments))
    Values[&A] = {{APInt(64, Bits)}};
  unsigned Steps = 0;
  for (const BasicBlock *Block = &Kernel.getEntryBlock(), *From = nullptr;
       Block; From = std::exchange(Block, successor(*Block->getTerminator()))) {
    enter(*Block, From);
    for (const Instruction &I :
         make_range(Block->getFirstNonPHIIt(),
                    Block->getTerminator()->getIterator())) {
      Datum Result = execute(I);
      Values[&I] = std::move(Result);
    }
    if (++Steps > MaxBlocks)
      throw Undefined();
  }
}
