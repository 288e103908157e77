#include "IR/Evaluator.h"
#include "IR/Arithmetic.h"
#include "Support.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/GlobalVariable.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Operator.h"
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

Datum Evaluator::constant(const Constant &C) {
  if (isa<UndefValue>(C))
    return filled(C.getType(), Certainty::Poison);
  if (C.isNullValue())
    return filled(C.getType(), Certainty::Known);
  if (const auto *G = dyn_cast<GlobalVariable>(&C))
    return variable(*G);
  if (const auto *F = dyn_cast<Function>(&C))
    return pointerTo(*F);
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

Datum Evaluator::runBody(const Function &F) {
  // An instruction has one value at a time.
  if (is_contained(Running, &F))
    throw Unsupported("recursion");
  Running.push_back(&F);
  const BasicBlock *From = nullptr;
  for (const BasicBlock *Block = &F.getEntryBlock(); Block;
       From = std::exchange(Block, successor(*Block->getTerminator()))) {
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
  Running.pop_back();
  const Value *Result =
      cast<ReturnInst>(From->getTerminator())->getReturnValue();
  return Result ? get(Result) : Datum();
}

void Evaluator::run(unsigned ForItem, ArrayRef<uint64_t> Arguments,
                    ItemMemory &Into) {
  Item = ForItem;
  Mem = &Into;
  Steps = 0;
  Addresses.clear();
  Running.clear();
  for (auto [A, Bits] : zip(Kernel.args(), Arguments))
    Values[&A] = {{APInt(64, Bits)}};
  runBody(Kernel);
}
