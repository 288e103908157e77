// The instructions that compute a value from the operands of one lane.

#include "Evaluator/Encoding.h"
#include "Evaluator/Execution.h"
#include "IR/Arithmetic.h"
#include "Support.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Operator.h"

using namespace burnish;
using namespace llvm;

static bool haveSameOperands(const Execution &X, unsigned A, unsigned B) {
  for (const View &Operand : X.In)
    for (unsigned Part = 0; Operand.Stride && Part < Operand.Count; ++Part) {
      const Scalar &First = Operand.at(A, Part), &Second = Operand.at(B, Part);
      if (First.Bits != Second.Bits || !First.isKnown() || !Second.isKnown())
        return false;
    }
  return true;
}

/// A lane that is like the last gets a copy of its result.
template <typename Body>
static void eachUnlikeLane(Execution &X, Body Compute) {
  std::optional<unsigned> Last;
  X.eachLane([&](unsigned Lane) {
    if (Last && haveSameOperands(X, *Last, Lane))
      copy(X.Out[*Last], X.Out[Lane].begin());
    else
      Compute(Lane);
    Last = Lane;
  });
}

template <typename Function> static Meaning elementWise(Function Compute) {
  return [=](Execution &X) {
    eachUnlikeLane(X, [&](unsigned Lane) {
      for (unsigned Part = 0; Part < X.Out.Count; ++Part)
        X.Out.at(Lane, Part) = Compute(X, Lane, Part);
    });
  };
}

static Meaning arithmetic(const Instruction &I) {
  return elementWise([&I](const Execution &X, unsigned Lane, unsigned Part) {
    SmallVector<Scalar, 4> Operands;
    for (const View &Operand : X.In)
      Operands.push_back(Operand.at(Lane, Part));
    return evaluateLane(I, Operands);
  });
}

/// Where variables lie is open, so only pointers into one can be ordered.
static Meaning orderPointers(const ICmpInst &Compare) {
  Type *T = Compare.getOperand(0)->getType()->getScalarType();
  return elementWise([&Compare, T](const Execution &X, unsigned Lane,
                                   unsigned Part) {
    const Scalar &A = X.In[0].at(Lane, Part), &B = X.In[1].at(Lane, Part);
    Scalar Result = evaluateLane(Compare, {A, B});
    if (isVariablePointer(A, T) || isVariablePointer(B, T)) {
      const AddressMap &Map = X.Wave.Map;
      unsigned Space = T->getPointerAddressSpace();
      bool InOne = Map.staysInBounds(Map.toFlat(A.Bits.getZExtValue(), Space),
                                     Map.toFlat(B.Bits.getZExtValue(), Space));
      // The first variable of LDS or scratch may lie at null.
      if (!InOne && (Compare.isRelational() ||
                     (A.Bits.getBitWidth() < 64 && (!A.Bits || !B.Bits))))
        Result.State = std::max(Result.State, Certainty::Open);
    }
    return Result;
  });
}

static Meaning withOverflow(const WithOverflowInst &Op) {
  return elementWise([&Op](const Execution &X, unsigned Lane, unsigned Part) {
    unsigned Count = X.In[0].Count;
    const Scalar &A = X.In[0].at(Lane, Part % Count),
                 &B = X.In[1].at(Lane, Part % Count);
    unsigned Width = A.Bits.getBitWidth();
    auto Widen = [&](const APInt &Bits) {
      return Op.isSigned() ? Bits.sext(2 * Width) : Bits.zext(2 * Width);
    };
    APInt Left = Widen(A.Bits), Right = Widen(B.Bits);
    APInt Exact = Op.getBinaryOp() == Instruction::Add   ? Left + Right
                  : Op.getBinaryOp() == Instruction::Sub ? Left - Right
                                                         : Left * Right;
    return Scalar{Part < Count ? Exact.trunc(Width)
                               : APInt(1, Widen(Exact.trunc(Width)) != Exact),
                  ofBits(std::max(A.State, B.State))};
  });
}

static Meaning shuffle(const ShuffleVectorInst &Shuffle) {
  return elementWise(
      [&Shuffle](const Execution &X, unsigned Lane, unsigned Part) {
        int From = Shuffle.getMaskValue(Part);
        unsigned Count = X.In[0].Count;
        return From < 0 ? Scalar{X.Zero[0].Bits, Certainty::Poison}
                        : X.In[From / Count].at(Lane, From % Count);
      });
}

/// How many scalars of an aggregate come before the member.
static unsigned memberStart(const Instruction &I, ArrayRef<unsigned> Indices) {
  Type *T = I.getOperand(0)->getType();
  unsigned Start = 0;
  for (unsigned Index : Indices) {
    for (unsigned Before = 0; Before < Index; ++Before)
      Start +=
          filled(ExtractValueInst::getIndexedType(T, Before), I.getDataLayout())
              .size();
    T = ExtractValueInst::getIndexedType(T, Index);
  }
  return Start;
}

/// Without \p Start, the last operand is the index.
static Meaning moveMember(bool Inserts, std::optional<unsigned> Start) {
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      const Scalar &Index = X.In.back().at(Lane);
      if (!Start && (!Index.isKnown() || Index.Bits.uge(X.In[0].Count)))
        return X.fill(Lane, Index.isKnown() ? Certainty::Poison
                                            : ofBits(Index.State));
      unsigned At = Start ? *Start : Index.Bits.getZExtValue();
      copy(X.In[0][Lane].slice(Inserts ? 0 : At, X.Out.Count),
           X.Out[Lane].begin());
      if (Inserts)
        copy(X.In[1][Lane], X.Out[Lane].begin() + At);
    });
  };
}

static void reinterpret(Execution &X) {
  X.eachLane([&](unsigned Lane) {
    const Scalar &First = X.In[0].at(Lane);
    if (X.In[0].Count == 1 && X.Out.Count == 1 && First.isKnown())
      X.Out.at(Lane) = First;
    else
      copy(regroup(X.In[0][Lane], X.Zero[0].Bits.getBitWidth()),
           X.Out[Lane].begin());
  });
}

static Meaning meaningOfCall(const CallBase &Call) {
  if (Call.isInlineAsm())
    return meaningOfAssembly(Call);
  for (auto *Family :
       {meaningOfBuffer, meaningOfVote, meaningOfPermutation, meaningOfGraphics,
        meaningOfImage, meaningOfMatrixProduct, meaningOfSmallConversion,
        meaningOfWaveLoad})
    if (Meaning Found = Family(Call))
      return Found;
  if (const auto *Op = dyn_cast<WithOverflowInst>(&Call))
    return withOverflow(*Op);
  if (!isLaneWise(Call))
    throw Unsupported("a call of " + Call.getCalledOperand()->getName());
  if (isElementWise(Call))
    return arithmetic(Call);
  return [&Call](Execution &X) {
    SmallVector<Datum, 4> Operands(X.In.size());
    eachUnlikeLane(X, [&](unsigned Lane) {
      for (auto [Operand, Given] : zip(Operands, X.In))
        Operand.assign(Given[Lane].begin(), Given[Lane].end());
      copy(evaluateAcrossElements(Call, Operands), X.Out[Lane].begin());
    });
  };
}

Meaning burnish::meaningOf(const Instruction &I) {
  for (auto *Family : {meaningOfAccess, meaningOfAtomic, meaningOfEnvironment})
    if (Meaning Found = Family(I))
      return Found;
  switch (I.getOpcode()) {
  case Instruction::GetElementPtr:
    return elementWise(
        [Step = PointerStep(cast<GEPOperator>(I), I.getDataLayout())](
            const Execution &X, unsigned Lane, unsigned Part) {
          return Step.apply(X.Wave.Map, [&](unsigned Index) -> const Scalar & {
            return X.In[Index].at(Lane, Part);
          });
        });
  case Instruction::AddrSpaceCast:
  case Instruction::PtrToInt:
  case Instruction::IntToPtr:
    return elementWise([&I](const Execution &X, unsigned Lane, unsigned Part) {
      return X.Wave.Map.cast(cast<Operator>(I), X.In[0].at(Lane, Part),
                             X.Zero[0].Bits.getBitWidth());
    });
  case Instruction::BitCast:
    return reinterpret;
  case Instruction::Freeze:
    return elementWise([](const Execution &X, unsigned Lane, unsigned Part) {
      Scalar S = X.In[0].at(Lane, Part);
      S.State = std::min(S.State, Certainty::Open);
      return S;
    });
  case Instruction::ShuffleVector:
    return shuffle(cast<ShuffleVectorInst>(I));
  case Instruction::ExtractElement:
  case Instruction::InsertElement:
    return moveMember(isa<InsertElementInst>(I), std::nullopt);
  case Instruction::ExtractValue:
    return moveMember(false,
                      memberStart(I, cast<ExtractValueInst>(I).getIndices()));
  case Instruction::InsertValue:
    return moveMember(true,
                      memberStart(I, cast<InsertValueInst>(I).getIndices()));
  case Instruction::Call:
    return meaningOfCall(cast<CallBase>(I));
  default:
    if (isa<ICmpInst>(I) && I.getOperand(0)->getType()->isPtrOrPtrVectorTy())
      return orderPointers(cast<ICmpInst>(I));
    if (!isa<BinaryOperator, UnaryOperator, CmpInst, SelectInst, CastInst>(I) ||
        isa<PtrToAddrInst>(I))
      throw Unsupported(Twine("the instruction ") + I.getOpcodeName());
    return arithmetic(I);
  }
}
