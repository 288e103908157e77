// Intrinsics that make one value of all active lanes, or change which are.

#include "Evaluator/Accesses.h"
#include "Support.h"
#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm;

/// \p Vote gives a lane's bit. A lane that may be off has to vote no.
template <typename Function> static Meaning ballot(Function Vote) {
  return [=](Execution &X) {
    uint64_t Votes = 0;
    bool IsOpen = X.Maybe & ~X.Lanes;
    X.eachLane([&](unsigned Lane) {
      Scalar Bit = Vote(X, Lane);
      IsOpen |= !Bit.isKnown();
      Votes |= Bit.Bits.getZExtValue() << Lane;
    });
    if (IsOpen || Votes & ~X.Sure)
      return leaveOpen(X);
    X.eachLane([&](unsigned Lane) { X.setInteger(Lane, Votes); });
  };
}

static Meaning compareLanes(const CallBase &Call) {
  Type *T = Call.getArgOperand(0)->getType();
  auto Predicate = CmpInst::Predicate(
      cast<ConstantInt>(Call.getArgOperand(2))->getZExtValue());
  if (T->isVectorTy() ||
      (T->isIntegerTy() ? !CmpInst::isIntPredicate(Predicate)
                        : !CmpInst::isFPPredicate(Predicate)))
    return leaveOpen;
  bool MayFlush = T->isFloatingPointTy() &&
                  Call.getFunction()->getDenormalMode(T->getFltSemantics()) !=
                      DenormalMode::getIEEE();
  return ballot([=](const Execution &X, unsigned Lane) {
    const Scalar &A = X.In[0].at(Lane), &B = X.In[1].at(Lane);
    Certainty State = ofBits(std::max(A.State, B.State));
    if (T->isIntegerTy())
      return Scalar{APInt(1, ICmpInst::compare(A.Bits, B.Bits, Predicate)),
                    State};
    APFloat Left(T->getFltSemantics(), A.Bits),
        Right(T->getFltSemantics(), B.Bits);
    if (MayFlush && (Left.isDenormal() || Right.isDenormal()))
      State = Certainty::Open;
    return Scalar{APInt(1, FCmpInst::compare(Left, Right, Predicate)), State};
  });
}

static void inverseBallot(Execution &X) {
  const Scalar *Mask = X.uniform(0);
  if (!Mask || Mask->Bits.getBitWidth() < X.Wave.Size)
    return leaveOpen(X);
  X.eachLane([&](unsigned Lane) { X.setInteger(Lane, Mask->Bits[Lane]); });
}

static void voteInQuad(Execution &X) {
  uint64_t Yes = 0, Unknown = X.Maybe & ~X.Lanes;
  X.eachLane([&](unsigned Lane) {
    const Scalar &S = X.In[0].at(Lane);
    if (!S.isKnown() || S.Bits.isOne())
      (S.isKnown() && X.Sure & laneBit(Lane) ? Yes : Unknown) |= laneBit(Lane);
  });
  X.eachLane([&](unsigned Lane) {
    if (wholeQuads(Unknown) & laneBit(Lane))
      X.fill(Lane, Certainty::Open);
    else
      X.setInteger(Lane, wholeQuads(Yes) >> Lane & 1);
  });
}

static Meaning reduce(Type *T, StringRef Verb) {
  using Rmw = AtomicRMWInst;
  Rmw::BinOp Operation = StringSwitch<Rmw::BinOp>(Verb)
                             .Cases({"add", "sub"}, Rmw::Add)
                             .Case("and", Rmw::And)
                             .Case("or", Rmw::Or)
                             .Case("xor", Rmw::Xor)
                             .Case("min", Rmw::Min)
                             .Case("max", Rmw::Max)
                             .Case("umin", Rmw::UMin)
                             .Case("umax", Rmw::UMax)
                             .Case("fmin", Rmw::FMin)
                             .Case("fmax", Rmw::FMax)
                             .Default(Rmw::BAD_BINOP);
  // A sum of floats depends on its order.
  if (Operation == Rmw::BAD_BINOP || T->isVectorTy() ||
      Rmw::isFPOperation(Operation) != T->isFloatingPointTy())
    return leaveOpen;
  return [=, Negates = Verb == "sub"](Execution &X) {
    if (X.Sure != X.Maybe)
      return leaveOpen(X);
    Scalar Total = X.In[0].at(countr_zero(X.Sure));
    forEachLaneIn(X.Sure & (X.Sure - 1), [&](unsigned Lane) {
      Total = combine(Operation, T, Total, X.In[0].at(Lane));
    });
    if (T->isFloatingPointTy()) // Even a lone NaN or denormal may change.
      Total = combine(Operation, T, Total, Total);
    Total.State = std::min(ofBits(Total.State), Certainty::Open);
    if (Negates)
      Total.Bits.negate();
    X.eachLane([&](unsigned Lane) { X.Out.at(Lane) = Total; });
  };
}

static void setInactive(Execution &X) {
  if (!X.IsWide)
    return copyOperand(X);
  const WaveState &Wave = X.Wave;
  uint64_t Unsure =
      (Wave.Active & ~Wave.Live) | (Wave.HasHelpers ? Wave.Gone : 0);
  X.eachLane([&](unsigned Lane) {
    if (!Wave.IsSettled || Unsure & laneBit(Lane))
      X.fill(Lane, Certainty::Open);
    else
      copy(X.In[!(Wave.Active & laneBit(Lane))][Lane], X.Out[Lane].begin());
  });
}

/// A demoted lane goes on as a helper while its quad has a live one.
static Meaning discard(bool Demotes) {
  return [=](Execution &X) {
    WaveState &Wave = X.Wave;
    uint64_t Discarded = 0;
    X.eachLane([&](unsigned Lane) {
      Discarded |= decisive(X.In[0].at(Lane)).isZero() ? laneBit(Lane) : 0;
    });
    Wave.Live &= ~Discarded;
    Wave.Gone |= Demotes ? Wave.Active & ~wholeQuads(Wave.Live) : Discarded;
  };
}

static Meaning initializeLanes(bool FromInput) {
  return [=](Execution &X) {
    WaveState &Wave = X.Wave;
    const Scalar *Given = X.uniform(0);
    uint64_t Wanted = Given ? Given->Bits.getZExtValue() : 0;
    if (FromInput) {
      unsigned Count = Wanted >> X.immediate(1) % 32 & 127;
      // It counts lanes of the wave, so a larger number has no meaning.
      if (Count > Wave.Size)
        return X.eachLane([](unsigned) { throw Undefined(); });
      Wanted = maskTrailingOnes<uint64_t>(Count);
    }
    if (!Given || Wanted & Wave.allLanes() & ~Wave.Live)
      return X.eachLane([](unsigned) {
        throw Obstruction{{false}, "it turned on lanes that have no inputs"};
      });
    Wave.Gone |= Wave.Live & ~Wanted;
    Wave.Live &= Wanted;
  };
}

Meaning burnish::meaningOfVote(const CallBase &Call) {
  if (StringRef Name = targetIntrinsicName(Call);
      Name.consume_front("wave.reduce."))
    return reduce(Call.getType(), Name);
  using namespace Intrinsic;
  switch (ID Which = Call.getIntrinsicID()) {
  case amdgcn_ballot:
    return ballot(
        [](const Execution &X, unsigned Lane) { return X.In[0].at(Lane); });
  case amdgcn_icmp:
  case amdgcn_fcmp:
    return compareLanes(Call);
  case amdgcn_inverse_ballot:
    return inverseBallot;
  case amdgcn_wqm_vote:
    return voteInQuad;
  case amdgcn_set_inactive:
    return setInactive;
  case amdgcn_wqm:
  case amdgcn_softwqm:
  case amdgcn_wwm:
  case amdgcn_strict_wwm:
  case amdgcn_strict_wqm:
    return copyOperand;
  case amdgcn_kill:
  case amdgcn_wqm_demote:
    return discard(Which == amdgcn_wqm_demote);
  case amdgcn_init_exec:
  case amdgcn_init_exec_from_input:
    return initializeLanes(Which == amdgcn_init_exec_from_input);
  case amdgcn_ps_live:
  case amdgcn_live_mask:
    return [Which](Execution &X) {
      uint64_t Live = X.Wave.Live;
      X.eachLane([&](unsigned Lane) {
        X.setInteger(Lane, Live >> Lane & 1);
        // Whether ps.live sees a demotion depends on where it is put.
        if (Which == amdgcn_ps_live &&
            X.Wave.Group.Start.Live & ~Live & laneBit(Lane))
          X.fill(Lane, Certainty::Open);
      });
    };
  default:
    return nullptr;
  }
}
