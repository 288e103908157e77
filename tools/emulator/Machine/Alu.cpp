// Binds the operands of an instruction to an entry of the operation table.

#include "Machine/AluOperands.h"
#include "Machine/Elements.h"
#include "Machine/Floats.h"
#include "Support.h"
#include "llvm/ADT/StringSwitch.h"
#include <cmath>

using namespace burnish;
using namespace llvm;

namespace {

class Alu {
public:
  Alu(Decoded &I, const Operation &Op, bool WritesExec);
  void operator()(Wave &W) const { IsScalar ? runScalar(W) : runVector(W); }

private:
  void bindSources(Decoded &I, unsigned Next, unsigned OpSel);
  void bindResult(Decoded &I, bool High);
  Outcome compute(const Wave &W, unsigned Lane) const;
  void runScalar(Wave &W) const;
  void runVector(Wave &W) const;

  const Operation *Op;
  SmallVector<Source, 3> Sources;
  Destination Result;
  Operand Mask; ///< Takes the flag of each lane.
  bool IsScalar;
  bool IsComparison;
  bool WritesExec;
};

} // namespace

static Field takeSdwaField(Decoded &I, StringRef Modifier, bool High) {
  StringRef Text = I.take(Modifier).value_or("DWORD");
  if (Text == "DWORD")
    return High ? Field{16, 16} : Field{};
  unsigned Bits = Text.starts_with("BYTE") ? 8 : 16;
  return {Bits * (Text.back() - '0'), Bits};
}

Alu::Alu(Decoded &I, const Operation &Op, bool WritesExec)
    : Op(&Op),
      IsScalar(I.Name[0] == 's' || StringRef(I.Name).starts_with("v_s_")),
      IsComparison(Op.Result.Bits == 1), WritesExec(WritesExec) {
  unsigned Next = 0;
  if (!IsComparison)
    Result.To = I.operand(Next++);
  if (!IsScalar && (IsComparison || Op.Result.HasFlag) &&
      !(WritesExec && I.On.Generation >= 10))
    Mask = I.operand(Next++);
  unsigned OpSel = I.takeBits("op_sel");
  bindSources(I, Next, OpSel);
  // The entry for the result follows those of the sources that are values.
  unsigned NumValues =
      count_if(Op.Sources, [](ValueType T) { return T.Bits > 1 && !T.IsOld; });
  bindResult(I, OpSel >> std::min(NumValues, 3U) != 0);
  for (Source &S : Sources)
    if (S.Type.IsOld)
      S.Part = Result.Part;
}

void Alu::bindSources(Decoded &I, unsigned Next, unsigned OpSel) {
  StringRef Name = I.Name;
  for (auto [Index, Type] : enumerate(Op->Sources)) {
    Source &S = Sources.emplace_back();
    S.Type = Type;
    if (Type.IsOld)
      S.From = Result.To;
    else if (Type.Bits == 1 && Next == I.Operands.size())
      S.From = Operand::parse(IsScalar ? "src_scc" : "vcc");
    else
      S.From = I.operand(Next++);
    bool High = S.From.High || (!Type.IsOld && Index < 3 && OpSel >> Index & 1);
    if (High && Type.Bits != 16)
      throw Unsupported("op_sel on a 32-bit source of " + Name);
    S.Part = takeSdwaField(I, Index == 0 ? "src0_sel" : "src1_sel", High);
    if (int64_t Byte = I.takeNumber("byte_sel"))
      S.Part = {8 * unsigned(Byte), 8};
    S.KeepsDenormals = Name.contains("_class_");
    S.QuietOutsideIeee =
        Name.contains("min") || Name.contains("max") || Name.contains("med3");
    S.IndexBit = 1 << Index;
  }
  if (Next != I.Operands.size())
    throw Unsupported("too many operands for " + Name);
}

/// gfx9 clears the other half of the register, except in the instructions that
/// it gave an op_sel. Later GPUs always keep it.
static bool keepsOtherHalf(const Decoded &I) {
  StringRef Name = I.Name;
  if (I.On.Generation >= 10 || Name == "v_add_i16" || Name == "v_sub_i16" ||
      Name.starts_with("v_cvt_pk_"))
    return true;
  return I.Operands.size() >= 4 && !Name.contains("legacy") &&
         !Name.contains("k_f16");
}

void Alu::bindResult(Decoded &I, bool High) {
  Result.Type = Op->Result;
  Result.FollowsRounding = is_contained({"_cvt_f16_f32", "_cvt_f32_f64"},
                                        StringRef(I.Name).drop_front());
  if (Result.Type.IsFloat || Result.Type.Saturates)
    Result.Clamp = I.takeFlag("clamp");
  if (Result.Type.IsFloat)
    Result.Scale = F64(I.takeNumber("mul", 1)) / F64(I.takeNumber("div", 1));
  if (std::optional<StringRef> Unused = I.take("dst_unused")) {
    Result.Part = takeSdwaField(I, "dst_sel", false);
    Result.Rest = StringSwitch<Destination::RestType>(*Unused)
                      .Case("UNUSED_PAD", Destination::Zero)
                      .Case("UNUSED_SEXT", Destination::SignExtend)
                      .Default(Destination::Preserve);
  } else if (Result.Type.Bits == 16 && !IsScalar && keepsOtherHalf(I)) {
    Result.Part = {High || Result.To.High ? 16U : 0U, 16};
    Result.Rest = Destination::Preserve;
  }
}

/// Moves the float that is \p Nearest to \p Exactly in the mode's direction.
static U64 roundAsModeSays(const Wave &W, FloatFormat Format, U64 Nearest,
                           F64 Exactly) {
  enum { ToNearest, Up, Down, ToZero };
  unsigned Direction = W.Mode >> 2 & 3; // The field for halves and doubles.
  F64 Excess = std::abs(Format.toReal(Nearest)) - std::abs(Exactly);
  if (Direction == ToNearest)
    return Nearest;
  bool Grows = Direction == (Exactly < 0 ? Down : Up);
  return Grows ? Nearest + (Excess < 0) : Nearest - (Excess > 0);
}

Outcome Alu::compute(const Wave &W, unsigned Lane) const {
  U64 Values[Operation::MaxSources];
  for (unsigned I = 0; I < Sources.size(); ++I)
    Values[I] = Sources[I].read(W, Lane);
  Outcome O = (*Op)(Values, Result.Clamp);
  if (Result.FollowsRounding)
    O.Bits =
        roundAsModeSays(W, {Result.Type.Bits}, O.Bits,
                        FloatFormat{Sources[0].Type.Bits}.toReal(Values[0]));
  return {Result.finish(W, O.Bits), IsComparison ? O.Bits != 0 : O.Flag};
}

void Alu::runScalar(Wave &W) const {
  Outcome O = compute(W, 0);
  W.write(Result.To, 0, O.Bits);
  if (IsComparison || Op->Result.HasFlag)
    W.Scc = O.Flag;
}

void Alu::runVector(Wave &W) const {
  U64 Flags = 0;
  W.forEachLane([&](unsigned Lane) {
    Outcome O = compute(W, Lane);
    Result.write(W, Lane, O.Bits);
    Flags |= U64(O.Flag) << Lane;
  });
  W.write(Mask, 0, Flags);
  if (WritesExec)
    W.setMask(Exec, Flags);
}

/// s_and_saveexec and its kin: EXEC becomes `source op EXEC`.
static Action bindExecUpdate(Decoded &I) {
  for (StringRef Infix : {"_saveexec", "_wrexec"}) {
    size_t At = I.Name.find(Infix);
    if (At == std::string::npos)
      continue;
    I.Name.erase(At, Infix.size());
    const Operation *Op = OperationTable::find(I.Name);
    if (!Op)
      return nullptr;
    Operand Copy = I.operand(0),
            Mask = Operand::parse(Copy.Count == 2 ? "exec" : "exec_lo");
    I.Operands = {Mask, I.operand(1), Mask};
    return [=, SavesOld = Infix == "_saveexec",
            Update = Alu(I, *Op, false)](Wave &W) {
      U64 Before = W.read(Mask);
      Update(W);
      W.write(Copy, 0, SavesOld ? Before : W.read(Mask));
    };
  }
  return nullptr;
}

Action burnish::bindAlu(Decoded &I) {
  StringRef Name = I.Name;
  if (Name.starts_with("v_pk_"))
    return bindPacked(I);
  if (Name.contains("_mix"))
    return bindMixedPrecision(I);
  if (Name.starts_with("v_dot2") && Name.ends_with("f16"))
    return bindFloatDot(I);
  if (Name.starts_with("v_dot2_"))
    return bindShortDot(I);
  if (Name.starts_with("v_bitop3_")) // The truth table is one more source.
    I.Operands.push_back(Operand::literal(I.takeNumber("bitop3")));
  if (Name.starts_with("v_dot") && Name.contains("_iu"))
    I.Operands.push_back(Operand::literal(I.takeBits("neg_lo")));
  if (Name.starts_with("v_dot4_f32_")) {
    I.Operands.back().Neg = I.takeBits("neg_lo") & 4;
    I.Operands.back().Abs = I.takeBits("neg_hi") & 4;
  }
  if (Action Conversion = bindSmallConversion(I))
    return Conversion;
  if (Name == "v_cvt_f32_bf16")
    I.Operands.back() = asBfloat(I.Operands.back());
  if (Name.starts_with("v_cvt_") &&
      (Name.contains("_fp8") || Name.contains("_bf8")) &&
      hasUnsignedZeroBytes(I.On.Name))
    Name = I.Name += "_fnuz";
  if (Name.contains("exec_"))
    return bindExecUpdate(I);
  bool WritesExec = Name.consume_front("v_cmpx_");
  const Operation *Op =
      OperationTable::find(WritesExec ? "v_cmp_" + Name.str() : I.Name);
  return Op ? Alu(I, *Op, WritesExec) : Action();
}
