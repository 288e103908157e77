// Exports, which count as stores, and interpolation of hashed attributes.

#include "Machine/Floats.h"
#include "Machine/Surfaces.h"
#include "Machine/Wave.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

static F32 attribute(const Wave &W, StringRef Name, unsigned Which) {
  return coefficientOfAttribute(Name, W.S[M0], Which);
}

static F32 real(const Wave &W, const Operand &O, unsigned Lane) {
  F32 Value = fromBits<F32>(W.read(O, Lane));
  return O.Neg ? -Value : Value;
}

/// Lanes read their neighbours, so none is written until all are computed.
template <typename Function>
static Action eachLane(const Operand &To, Function Compute) {
  return [=](Wave &W) {
    Wave::Lanes Result = W.V[To.Register];
    W.forEachLane(
        [&](unsigned Lane) { Result[Lane] = toBits(F32(Compute(W, Lane))); });
    W.V[To.Register] = Result;
  };
}

static Action bindExport(Decoded &I) {
  bool IsDone = I.takeFlag("done"), HasValidMask = I.takeFlag("vm"),
       IsCompressed = I.takeFlag("compr");
  return [Target = addressOfExport(I.operand(0).Text, IsDone, HasValidMask,
                                   IsCompressed),
          Operands = I.Operands](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      uint64_t Address = Target + 16 * W.item(Lane);
      for (auto [Channel, Data] : enumerate(drop_begin(Operands)))
        if (Data.Kind == Operand::Vector)
          W.Mem->write(Address + 4 * Channel, &W.V[Data.Register][Lane], 4);
    });
  };
}

static Action bindParameterLoad(Decoded &I) {
  for (StringRef Modifier : {"wait_vdst", "wait_va_vdst", "wait_vm_vsrc"})
    I.take(Modifier);
  // This fills every quad that has an active lane.
  return [To = I.operand(0), Name = I.operand(1).Text](Wave &W) {
    for (unsigned Lane = 0; Lane < W.Size; ++Lane)
      if (W.mask(Exec) >> (Lane & ~3) & 15)
        W.write(To, Lane, toBits(attribute(W, Name, Lane % 4)));
  };
}

Action burnish::bindGraphics(Decoded &I) {
  StringRef Name = I.Name;
  if (Name == "exp" || Name == "export")
    return bindExport(I);
  if (Name == "lds_param_load" || Name == "ds_param_load")
    return bindParameterLoad(I);
  if (!Name.consume_front("v_interp_") || !Name.consume_back("_f32"))
    return nullptr;
  const Operand &To = I.operand(0), &A = I.operand(1), &B = I.operand(2),
                &C = I.Operands.back();
  if (I.Operands.size() == 4 && (Name == "p10" || Name == "p2")) {
    I.take("wait_exp");
    return eachLane(
        To, [=, IsFirst = Name == "p10"](const Wave &W, unsigned Lane) {
          unsigned Quad = Lane & ~3;
          return std::fma(real(W, A, Quad + (IsFirst ? P10 : P20)),
                          real(W, B, Lane), real(W, C, IsFirst ? Quad : Lane));
        });
  }
  if (Name == "mov")
    return eachLane(To, [=](const Wave &W, unsigned) {
      return attribute(W, B.Text,
                       A.Text == "p0"    ? P0
                       : A.Text == "p10" ? P10
                                         : P20);
    });
  if (A.Abs || (Name != "p1" && Name != "p2"))
    return nullptr;
  return eachLane(To, [=, IsFirst = Name == "p1"](const Wave &W,
                                                  unsigned Lane) {
    return std::fma(attribute(W, B.Text, IsFirst ? P10 : P20), real(W, A, Lane),
                    IsFirst ? attribute(W, B.Text, P0) : real(W, To, Lane));
  });
}
