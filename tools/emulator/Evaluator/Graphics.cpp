// Exports and interpolation.

#include "Evaluator/Accesses.h"
#include "Machine/Surfaces.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

/// As the disassembler names it.
static std::string exportTarget(unsigned Number) {
  static constexpr std::pair<unsigned, StringLiteral> Ranges[] = {
      {32, "param"}, {21, "dual_src_blend"},
      {20, "prim"},  {12, "pos"},
      {9, "null"},   {8, "mrtz"},
      {0, "mrt"}};
  auto [First, Name] = *find_if(
      Ranges, [&](const auto &Range) { return Range.first <= Number; });
  bool IsSingle = First == 8 || First == 9 || First == 20;
  return Name.str() + (IsSingle ? "" : utostr(Number - First));
}

static Meaning exportValues(const CallBase &Call, bool IsCompressed) {
  return [=, Form = Encoding(Call.getArgOperand(2)->getType(),
                             Call.getDataLayout())](Execution &X) {
    WaveState &Wave = X.Wave;
    unsigned Flags = IsCompressed ? 4 : 6;
    uint64_t Start = addressOfExport(
        exportTarget(X.immediate(0)), X.immediate(Flags),
        X.immediate(Flags + 1) && Wave.Group.Start.Target.Generation < 11,
        IsCompressed);
    X.eachLane([&](unsigned Lane) {
      for (unsigned Channel = 0; Channel < 4; ++Channel) {
        if (!(X.immediate(1) >> Channel & 1))
          continue;
        Location To{Start + 16 * (Wave.FirstItem + Lane + 1) + 4 * Channel};
        writeCells(Wave, Lane, To, 0,
                   SmallVector<Cell, 4>(4, {0, Certainty::Open}));
        storeValue(Wave, Lane, To, Form,
                   X.In[2 + (Channel >> IsCompressed)][Lane]);
      }
    });
  };
}

/// The channel, the attribute and M0 are the last three operands.
static Scalar coefficient(const Execution &X, unsigned Which) {
  unsigned First = X.In.size() - 3;
  const Scalar *Primitive = X.uniform(First + 2);
  if (!Primitive)
    return {APInt(32, 0), Certainty::Open};
  return {APInt::floatToBits(
      coefficientOfAttribute("attr" + utostr(X.immediate(First + 1)) + "." +
                                 "xyzw"[X.immediate(First) % 4],
                             Primitive->Bits.getZExtValue(), Which))};
}

static Scalar interpolate(const Scalar &Slope, const Scalar &Weight,
                          const Scalar &Base) {
  float Result = std::fma(Slope.Bits.bitsToFloat(), Weight.Bits.bitsToFloat(),
                          Base.Bits.bitsToFloat());
  auto IsPlain = [](float Value) { return Value == 0 || std::isnormal(Value); };
  bool IsKnown = IsPlain(Result);
  for (const Scalar *S : {&Slope, &Weight, &Base})
    IsKnown &= S->isKnown() && IsPlain(S->Bits.bitsToFloat());
  return {APInt::floatToBits(Result),
          IsKnown ? Certainty::Known : Certainty::Open};
}

static Meaning interpolateFromLds(bool IsFirst) {
  return [=](Execution &X) {
    Scalar Slope = coefficient(X, IsFirst ? P10 : P20),
           Base = coefficient(X, P0);
    X.eachLane([&](unsigned Lane) {
      X.Out.at(Lane) = interpolate(Slope, X.In[!IsFirst].at(Lane),
                                   IsFirst ? Base : X.In[0].at(Lane));
    });
  };
}

/// The coefficients lie in the first three lanes of a quad.
static Meaning interpolateFromQuad(bool IsFirst) {
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      unsigned Quad = Lane & ~3, Slope = Quad + (IsFirst ? P10 : P20),
               Base = IsFirst ? Quad : Lane;
      if ((laneBit(Slope) | laneBit(Base)) & ~X.Lanes)
        return X.fill(Lane, Certainty::Open);
      X.Out.at(Lane) =
          interpolate(X.In[0].at(Slope), X.In[1].at(Lane), X.In[2].at(Base));
    });
  };
}

Meaning burnish::meaningOfGraphics(const CallBase &Call) {
  using namespace Intrinsic;
  switch (ID Which = Call.getIntrinsicID()) {
  case amdgcn_exp:
  case amdgcn_exp_compr:
    return exportValues(Call, Which == amdgcn_exp_compr);
  case amdgcn_interp_p1:
  case amdgcn_interp_p2:
    return interpolateFromLds(Which == amdgcn_interp_p1);
  case amdgcn_interp_inreg_p10:
  case amdgcn_interp_inreg_p2:
    return interpolateFromQuad(Which == amdgcn_interp_inreg_p10);
  case amdgcn_interp_mov:
    return [](Execution &X) {
      Scalar Value = coefficient(X, (X.immediate(0) + 1) % 3);
      X.eachLane([&](unsigned Lane) { X.Out.at(Lane) = Value; });
    };
  case amdgcn_lds_param_load:
    return [](Execution &X) {
      Scalar Values[4];
      for (auto [Which, Value] : enumerate(Values))
        Value = coefficient(X, Which);
      X.eachLane([&](unsigned Lane) { X.Out.at(Lane) = Values[Lane % 4]; });
    };
  default:
    return nullptr;
  }
}
