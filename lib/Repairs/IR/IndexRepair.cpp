// separate-const-offset-from-gep moves a constant out of an extended index in
// three cases where that changes the index. This IR pass runs before it:
// - It takes the index of an inbounds getelementptr to be non-negative, and so
//   moves c out of sext (x + c) even if that add may wrap.
// - It moves c out of ext (trunc (x + c)).
// - It negates the c of x - c before it extends it.

#include "Core/IRRulePass.h"
#include "llvm/ADT/PostOrderIterator.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IRBuilder.h"

using namespace burnish;

/// An index narrower than \p Bits is sign-extended too.
static bool extendsWrappingAdd(const Value *Index, unsigned Bits,
                               const DataLayout &Layout) {
  while (isa<SExtInst, TruncInst>(Index))
    Index = cast<User>(Index)->getOperand(0);
  const auto *Add = dyn_cast<AddOperator>(Index);
  return Add && Add->getType()->getScalarSizeInBits() < Bits &&
         any_of(Add->operand_values(), IsaPred<ConstantInt>) &&
         computeOverflowForSignedAdd(Add, Layout) !=
             OverflowResult::NeverOverflows;
}

/// Whether a constant in an operand of \p I may be taken for a term of \p I.
static bool isTraced(const Instruction &I) {
  return I.getType()->isIntegerTy() &&
         (isa<SExtInst, ZExtInst, TruncInst, AddOperator, SubOperator,
              PossiblyDisjointInst>(I) ||
          I.getOpcode() == Instruction::Xor);
}

namespace {
/// What the terms of a value hold, at any depth.
struct IndexTerms {
  bool HasConstant = false;
  /// One that is added or subtracted, and so may carry.
  bool HasAddend = false;
  /// One that may be its own negation.
  bool HasLeastNumber = false;
};

/// How the indices that have a value as a term read it.
struct IndexReaders {
  /// Of the widest index, or 0 if there is none.
  unsigned Bits = 0;
  bool ExtendsSign = false, ExtendsZero = false;
};

class IndexRepair : public IRRulePass {
public:
  static inline char ID = 0;
  IndexRepair() : IRRulePass(ID, "wrapping_index_to_plain_address") {}

private:
  IndexTerms termsOf(const Value *V) const {
    if (const auto *Constant = dyn_cast<ConstantInt>(V))
      return {true, false, Constant->getValue().isMinSignedValue()};
    return Terms.lookup(V);
  }

  void noteTerms(const Instruction &I) {
    IndexTerms All;
    for (const Value *Input : I.operand_values()) {
      IndexTerms Some = termsOf(Input);
      All.HasConstant |= Some.HasConstant;
      All.HasAddend |= Some.HasAddend;
      All.HasLeastNumber |= Some.HasLeastNumber;
    }
    if (!All.HasConstant)
      return;
    All.HasAddend |= isa<AddOperator, SubOperator>(I);
    All.HasLeastNumber |= isa<TruncInst>(I);
    Terms[&I] = All;
  }

  void noteReader(const Value *V, IndexReaders New) {
    if (!Terms.contains(V))
      return;
    IndexReaders &All = Readers[V];
    All.Bits = std::max(All.Bits, New.Bits);
    All.ExtendsSign |= New.ExtendsSign;
    All.ExtendsZero |= New.ExtendsZero;
  }

  bool repairAddress(GetElementPtrInst &Address) {
    const DataLayout &Layout = Address.getDataLayout();
    unsigned Bits = Layout.getIndexTypeSizeInBits(Address.getType());
    bool MayWrap = false;
    for (const Value *Index : Address.indices()) {
      noteReader(Index, {Bits, Index->getType()->getScalarSizeInBits() < Bits});
      MayWrap |=
          Address.isInBounds() && extendsWrappingAdd(Index, Bits, Layout);
    }
    if (MayWrap)
      Address.setNoWrapFlags(Address.getNoWrapFlags().withoutInBounds());
    return MayWrap;
  }

  bool repairTerm(Instruction &I) {
    IndexReaders Read = Readers.lookup(&I);
    if (!Read.Bits)
      return false;
    unsigned Size = I.getType()->getIntegerBitWidth();
    bool IsExtended = Size < Read.Bits;
    if (IsExtended && isa<TruncInst>(I) && termsOf(&I).HasAddend) {
      // A masked sum is no sum, and the mask goes again in selection.
      Value *Sum = I.getOperand(0);
      I.dropPoisonGeneratingFlags();
      I.setOperand(
          0, IRBuilder<>(&I).CreateAnd(
                 Sum, APInt::getLowBitsSet(Sum->getType()->getIntegerBitWidth(),
                                           Size)));
      return true;
    }
    if (IsExtended && isa<SubOperator>(I) && I.hasNoSignedWrap() &&
        Read.ExtendsSign) {
      IndexTerms Negated = termsOf(I.getOperand(1));
      if (Negated.HasLeastNumber ||
          (Negated.HasConstant && Read.ExtendsZero && I.hasNoUnsignedWrap())) {
        I.setHasNoSignedWrap(false);
        noteInputs(I, Read);
        return true;
      }
    }
    noteInputs(I, Read);
    return false;
  }

  void noteInputs(const Instruction &I, IndexReaders Read) {
    Read.ExtendsSign |= isa<SExtInst>(I);
    Read.ExtendsZero |= isa<ZExtInst>(I);
    for (const Value *Input : I.operand_values())
      noteReader(Input, Read);
  }

  /// One sweep from definitions to uses and one back, so no depth is too great.
  bool run(Function &F) override {
    Terms.clear();
    Readers.clear();
    SmallVector<Instruction *> Order;
    for (BasicBlock *Block : ReversePostOrderTraversal<Function *>(&F))
      for (Instruction &I : *Block) {
        if (isTraced(I))
          noteTerms(I);
        if (isa<GetElementPtrInst>(I) || Terms.contains(&I))
          Order.push_back(&I);
      }
    bool Changed = false;
    for (Instruction *I : reverse(Order)) {
      auto *Address = dyn_cast<GetElementPtrInst>(I);
      if (Address ? repairAddress(*Address) : repairTerm(*I)) {
        report(*I);
        Changed = true;
      }
    }
    return Changed;
  }

  DenseMap<const Value *, IndexTerms> Terms;
  DenseMap<const Value *, IndexReaders> Readers;
};
} // namespace

static const RegisterPass<IndexRepair>
    RegisterIndexRepair("burnish-index-repair", "Burnish index repair");
