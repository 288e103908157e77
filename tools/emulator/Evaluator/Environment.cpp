// What a work-item knows of where it runs, and intrinsics that compute nothing.

#include "Evaluator/Execution.h"
#include "Support.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/PatternMatch.h"

using namespace burnish;
using namespace llvm;

/// hwreg(HW_REG_MODE, 23, 1) is FP16_OVFL, which the interpreter ignores too.
constexpr uint64_t SaturationBit = 1 | 23 << 6;

/// \p Compute takes the wave and the work-item's number in its group.
template <typename Function> static Meaning fact(Function Compute) {
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      X.setInteger(Lane, Compute(X.Wave, X.Wave.FirstItem + Lane));
    });
  };
}

static Meaning fixedFact(uint64_t Value) {
  return fact([=](const WaveState &, unsigned) { return Value; });
}

static Meaning itemId(unsigned Axis) {
  return fact([=](const WaveState &Wave, unsigned Item) {
    const Extent &Size = Wave.Group.How.GroupSize;
    for (unsigned Lower = 0; Lower < Axis; ++Lower)
      Item /= Size[Lower];
    return Item % Size[Axis];
  });
}

static Meaning groupId(unsigned Axis) {
  return fact(
      [=](const WaveState &Wave, unsigned) { return Wave.Group.Id[Axis]; });
}

static Meaning testAperture(uint64_t Aperture) {
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      const Scalar &S = X.In[0].at(Lane);
      X.Out.at(Lane) = {
          APInt(1, address::inAperture(S.Bits.getZExtValue(), Aperture)),
          ofBits(S.State)};
    });
  };
}

static Meaning countLowerBits(unsigned FirstLane) {
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      const Scalar &Mask = X.In[0].at(Lane), &Base = X.In[1].at(Lane);
      uint64_t Below = maskTrailingOnes<uint64_t>(Lane) >> FirstLane;
      X.Out.at(Lane) = {Base.Bits + popcount(Mask.Bits.getZExtValue() & Below),
                        ofBits(std::max(Mask.State, Base.State))};
    });
  };
}

/// Only the high half of the program counter is known, and a Scalar is known
/// as a whole, so the instructions that take that half have to be recognized.
static Meaning highHalfOfCounter(const Instruction &I) {
  using namespace PatternMatch;
  auto Counter = m_Intrinsic<Intrinsic::amdgcn_s_getpc>();
  uint64_t Bits;
  if (match(&I, m_c_And(Counter, m_ConstantInt(Bits))) && !uint32_t(Bits))
    return fixedFact(address::Code & Bits);
  if (match(&I, m_Shr(Counter, m_ConstantInt(Bits))) && Bits >= 32 && Bits < 64)
    return fixedFact(address::Code >> Bits);
  if (!match(&I, m_BitCast(Counter)) ||
      I.getType()->getScalarSizeInBits() != 32)
    return nullptr;
  return [](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      X.fill(Lane, Certainty::Open);
      X.Out.at(Lane, 1) = {APInt(32, address::Code >> 32)};
    });
  };
}

static void assume(Execution &X) {
  X.eachLane([&](unsigned Lane) {
    const Scalar &Holds = X.In[0].at(Lane);
    if (Holds.State != Certainty::Open && decisive(Holds).isZero())
      throw Undefined();
  });
}

static void trap(Execution &X) {
  X.eachLane([](unsigned) { throw Obstruction{{false}, "it reached a trap"}; });
}

Meaning burnish::meaningOfEnvironment(const Instruction &I) {
  const auto *Call = dyn_cast<CallBase>(&I);
  if (!Call)
    return highHalfOfCounter(I);
  using namespace Intrinsic;
  switch (ID Which = Call->getIntrinsicID()) {
  case amdgcn_workitem_id_x:
  case amdgcn_workitem_id_y:
  case amdgcn_workitem_id_z:
    return itemId(Which - amdgcn_workitem_id_x);
  case amdgcn_workgroup_id_x:
  case amdgcn_workgroup_id_y:
  case amdgcn_workgroup_id_z:
    return groupId(Which - amdgcn_workgroup_id_x);
  case amdgcn_wavefrontsize:
    return fact([](const WaveState &Wave, unsigned) { return Wave.Size; });
  case amdgcn_dispatch_ptr:
    return fixedFact(address::Packet);
  case amdgcn_kernarg_segment_ptr:
    return fixedFact(address::Arguments);
  case amdgcn_implicitarg_ptr:
    return fact([](const WaveState &Wave, unsigned) {
      return Wave.Group.ImplicitArguments;
    });
  case amdgcn_implicit_buffer_ptr:
    return fixedFact(address::ScratchBuffer);
  case amdgcn_is_shared:
    return testAperture(address::Shared);
  case amdgcn_is_private:
    return testAperture(address::Private);
  case amdgcn_mbcnt_lo:
    return countLowerBits(0);
  case amdgcn_mbcnt_hi:
    return countLowerBits(32);
  case Intrinsic::assume:
    return ::assume;
  case Intrinsic::trap:
  case ubsantrap:
  case amdgcn_unreachable:
    return ::trap;
  case expect:
  case expect_with_probability:
  case launder_invariant_group:
  case strip_invariant_group:
  case arithmetic_fence:
    return copyOperand;
  case amdgcn_s_setreg:
    return PatternMatch::match(Call->getArgOperand(0),
                               PatternMatch::m_SpecificInt(SaturationBit))
               ? leaveOpen
               : Meaning();
  case amdgcn_s_getpc:
  case amdgcn_queue_ptr:
  case amdgcn_dispatch_id:
  case amdgcn_groupstaticsize:
  case amdgcn_s_memtime:
  case amdgcn_s_memrealtime:
  case amdgcn_dead:
  case readcyclecounter:
  case readsteadycounter:
  case stacksave:
  case invariant_start:
  // These have no result.
  case invariant_end:
  case stackrestore:
  case donothing:
  case sideeffect:
  case prefetch:
  case experimental_noalias_scope_decl:
  case amdgcn_s_barrier_signal:
  case amdgcn_s_waitcnt:
  case amdgcn_s_wait_dscnt:
  case amdgcn_s_wait_loadcnt:
  case amdgcn_s_wait_storecnt:
  case amdgcn_s_nop:
  case amdgcn_s_sleep:
  case amdgcn_s_setprio:
  case amdgcn_s_sendmsg:
  case amdgcn_sched_barrier:
  case amdgcn_sched_group_barrier:
  case amdgcn_iglp_opt:
    return leaveOpen;
  default:
    return nullptr;
  }
}
