// Intrinsics by which a lane takes the value of another.

#include "Evaluator/Execution.h"
#include "llvm/IR/InstrTypes.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm;

namespace {
/// What a lane gets from one that is off. Old is the first operand.
enum class IfOff { Open, Zero, Old };
} // namespace

/// In place of a lane.
constexpr int NoLane = -1, UnknownLane = -2;

static void takeFrom(const Execution &X, unsigned Lane, unsigned Operand,
                     int Other, IfOff Otherwise) {
  uint64_t Bit = Other >= 0 && Other < int(X.Wave.Size) ? laneBit(Other) : 0;
  if (Bit & X.Sure || Other == int(Lane))
    copy(X.In[Operand][Other], X.Out[Lane].begin());
  else if (Bit & X.Maybe || Other == UnknownLane || Otherwise == IfOff::Open)
    X.fill(Lane, Certainty::Open);
  else if (Otherwise == IfOff::Zero)
    X.fill(Lane, Certainty::Known);
  else
    copy(X.In[0][Lane], X.Out[Lane].begin());
}

/// Each lane reads the operand in the lane that \p Pick names.
template <typename Function>
static Meaning permutation(unsigned Operand, IfOff Otherwise, Function Pick) {
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      takeFrom(X, Lane, Operand, Pick(X, int(Lane)), Otherwise);
    });
  };
}

static int laneNumber(const Scalar *S) {
  return S && S->isKnown() ? int(S->Bits.getLimitedValue(64)) : UnknownLane;
}

static void readFirstLane(Execution &X) {
  int First = countr_zero(X.Maybe);
  // Whichever lanes are on, a value that all have is what they read.
  if (!(X.Sure & laneBit(First)) && X.Maybe == X.Lanes && X.In[0].Count == 1 &&
      X.uniform(0))
    return copyOperand(X);
  X.eachLane([&](unsigned Lane) { takeFrom(X, Lane, 0, First, IfOff::Open); });
}

static void readLane(Execution &X) {
  int Other = laneNumber(X.uniform(1));
  X.eachLane([&](unsigned Lane) { takeFrom(X, Lane, 0, Other, IfOff::Open); });
}

static void writeLane(Execution &X) {
  int Written = laneNumber(X.uniform(1));
  if (Written < 0 || Written >= int(X.Wave.Size))
    return leaveOpen(X);
  bool IsUniform = X.uniform(0);
  X.eachLane([&](unsigned Lane) {
    if (int(Lane) == Written && !IsUniform)
      X.fill(Lane, Certainty::Open);
    else
      copy(X.In[int(Lane) == Written ? 0 : 2][Lane], X.Out[Lane].begin());
  });
}

// clang-format off
static int dppSource(unsigned Control, int Lane) {
  int Row = Lane & ~15, InRow = Lane % 16, N = Control % 16;
  if (Control < 0x100)
    return (Lane & ~3) + (Control >> Lane % 4 * 2 & 3);
  switch (Control & ~15) {
  case 0x100: return !N ? UnknownLane : InRow + N < 16 ? Lane + N : NoLane;
  case 0x110: return !N ? UnknownLane : InRow >= N ? Lane - N : NoLane;
  case 0x120: return !N ? UnknownLane : Row + ((Lane - N) & 15);
  case 0x150: return Row + N;
  case 0x160: return Lane ^ N;
  default: break;
  }
  switch (Control) {
  case 0x130: return Lane < 63 ? Lane + 1 : NoLane;
  case 0x134: return (Lane + 1) & 63;
  case 0x138: return Lane ? Lane - 1 : NoLane;
  case 0x13c: return (Lane - 1) & 63;
  case 0x140: return Lane ^ 15;
  case 0x141: return Lane ^ 7;
  // The manuals give the first rows of a broadcast no source.
  case 0x142: return Row ? Row - 1 : UnknownLane;
  case 0x143: return Lane > 31 ? 31 : UnknownLane;
  default: return UnknownLane;
  }
}
// clang-format on

/// Without an old value, a lane that is not written is open.
static Meaning dpp(bool HasOld) {
  return [=](Execution &X) {
    unsigned Control = X.immediate(HasOld + 1), Rows = X.immediate(HasOld + 2),
             Banks = X.immediate(HasOld + 3);
    IfOff Unwritten = HasOld ? IfOff::Old : IfOff::Open;
    X.eachLane([&](unsigned Lane) {
      if (Rows >> Lane / 16 & Banks >> Lane / 4 % 4 & 1)
        takeFrom(X, Lane, HasOld, dppSource(Control, Lane),
                 X.immediate(HasOld + 4) ? IfOff::Zero : Unwritten);
      else
        takeFrom(X, Lane, HasOld, NoLane, Unwritten);
    });
  };
}

static Meaning permuteRows(bool Crosses, bool IsVariable) {
  return [=](Execution &X) {
    unsigned Flags = IsVariable ? 3 : 4;
    IfOff Otherwise = X.immediate(Flags)       ? IfOff::Open
                      : X.immediate(Flags + 1) ? IfOff::Zero
                                               : IfOff::Old;
    const Scalar *Low = X.uniform(2), *High = X.uniform(3);
    X.eachLane([&](unsigned Lane) {
      const Scalar *Selects = IsVariable ? &X.In[2].at(Lane)
                              : Lane & 8 ? High
                                         : Low;
      int Other = UnknownLane;
      if (Selects && Selects->isKnown())
        Other = ((Lane & ~15) ^ (Crosses ? 16 : 0)) +
                Selects->Bits.extractBitsAsZExtValue(
                    4, IsVariable ? 0 : Lane % 8 * 4);
      takeFrom(X, Lane, 1, Other, Otherwise);
    });
  };
}

/// The odd rows of the first operand change places with the even of the second.
static Meaning swapRows(unsigned RowSize) {
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      unsigned Other = Lane ^ RowSize, Kept = (Lane & RowSize) != 0;
      X.fill(Lane, Certainty::Open);
      if (Other < X.Wave.Size && X.Sure & laneBit(Other)) {
        X.Out.at(Lane, Kept) = X.In[Kept].at(Lane);
        X.Out.at(Lane, !Kept) = X.In[Kept].at(Other);
      }
    });
  };
}

static int swizzleSource(const Execution &X, int Lane) {
  unsigned Pattern = X.immediate(1) & 0xffff;
  int Mask = Pattern & 31, Half = Lane & 32;
  if (Pattern >= 0xe000) // The pattern for Fourier transforms.
    return Half | (Lane & Mask) |
           int(reverseBits(unsigned(Lane)) >> 27 >> popcount(unsigned(Mask)));
  if (Pattern >= 0xc000) {
    int Turn = Pattern >> 5 & 31;
    int Turned = Pattern & 0x400 ? Lane - Turn : Lane + Turn;
    return Half | (Lane & Mask) | (Turned & ~Mask & 31);
  }
  if (Pattern >= 0x8000)
    return (Lane & ~3) + (Pattern >> Lane % 4 * 2 & 3);
  return Half | ((((Lane & Mask) | Pattern >> 5) ^ Pattern >> 10) & 31);
}

/// The lane that a byte address names. Some GPUs stay in each half of a wave.
static int addressedLane(const Execution &X, int Lane) {
  const Scalar &Address = X.In[0].at(Lane);
  int Other = Address.Bits.getZExtValue() / 4 % X.Wave.Size;
  return !Address.isKnown() || (X.Wave.Group.Start.Target.Generation >= 10 &&
                                (Other ^ Lane) & 32)
             ? UnknownLane
             : Other;
}

static void pushToLanes(Execution &X) {
  std::array<int, 64> From;
  From.fill(NoLane);
  bool IsOpen = X.Sure != X.Maybe;
  X.eachLane([&](unsigned Lane) {
    int To = addressedLane(X, Lane);
    IsOpen |= To < 0;
    if (To >= 0) // Manuals differ on which of two senders wins.
      From[To] = From[To] == NoLane ? int(Lane) : UnknownLane;
  });
  X.eachLane([&](unsigned Lane) {
    takeFrom(X, Lane, 1, IsOpen ? UnknownLane : From[Lane], IfOff::Zero);
  });
}

Meaning burnish::meaningOfPermutation(const CallBase &Call) {
  using namespace Intrinsic;
  switch (ID Which = Call.getIntrinsicID()) {
  case amdgcn_readfirstlane:
    return readFirstLane;
  case amdgcn_readlane:
    return readLane;
  case amdgcn_writelane:
    return writeLane;
  case amdgcn_update_dpp:
  case amdgcn_mov_dpp:
    return dpp(Which == amdgcn_update_dpp);
  case amdgcn_mov_dpp8:
    return permutation(0, IfOff::Zero, [](const Execution &X, int Lane) {
      return int((Lane & ~7) + (X.immediate(1) >> Lane % 8 * 3 & 7));
    });
  case amdgcn_permlane16:
  case amdgcn_permlanex16:
    return permuteRows(Which == amdgcn_permlanex16, false);
  case amdgcn_permlane16_var:
  case amdgcn_permlanex16_var:
    return permuteRows(Which == amdgcn_permlanex16_var, true);
  case amdgcn_permlane64:
    return permutation(0, IfOff::Open, [](const Execution &X, int Lane) {
      return X.Wave.Size == 64 ? Lane ^ 32 : Lane;
    });
  case amdgcn_permlane16_swap:
    return swapRows(16);
  case amdgcn_permlane32_swap:
    return swapRows(32);
  case amdgcn_ds_swizzle:
    return permutation(0, IfOff::Zero, swizzleSource);
  case amdgcn_ds_bpermute:
    return permutation(1, IfOff::Zero, addressedLane);
  case amdgcn_ds_bpermute_fi_b32:
    return permutation(1, IfOff::Open, addressedLane);
  case amdgcn_ds_permute:
    return pushToLanes;
  case amdgcn_wave_shuffle:
    return permutation(0, IfOff::Open, [](const Execution &X, int Lane) {
      return laneNumber(&X.In[1].at(Lane));
    });
  default:
    return nullptr;
  }
}
