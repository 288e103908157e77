// Inline assembly that is empty, or one simple integer instruction.

#include "Evaluator/Execution.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/IR/DataLayout.h"
#include "llvm/IR/InlineAsm.h"
#include "llvm/IR/InstrTypes.h"

using namespace burnish;
using namespace llvm;

namespace {

/// An input of the statement, or a number in its text.
struct AssemblySource {
  std::optional<unsigned> Argument;
  int64_t Literal = 0;
  bool IsScalar = false;

  /// Open if a scalar register would have to hold different values.
  Scalar read(const Execution &X, unsigned Lane, unsigned Width) const;
};

/// What $0, $1 and so on hold at the start: nothing for an untied output.
struct AssemblyOperands {
  explicit AssemblyOperands(const CallBase &Call);

  SmallVector<std::optional<AssemblySource>, 4> Sources;
  unsigned NumOutputs = 0;
};

using AssemblyOperation = APInt (*)(const APInt &, const APInt &);

} // namespace

Scalar AssemblySource::read(const Execution &X, unsigned Lane,
                            unsigned Width) const {
  if (!Argument)
    return {APInt(Width, Literal, true, true)};
  Scalar S = regroup(X.In[*Argument][Lane], Width)[0];
  if (IsScalar)
    forEachLaneIn(X.Lanes, [&](unsigned Other) {
      for (auto [A, B] : zip(X.In[*Argument][Lane], X.In[*Argument][Other]))
        if (!B.isKnown() || A.Bits != B.Bits)
          S.State = Certainty::Open;
    });
  S.State = std::min(S.State, Certainty::Open);
  return S;
}

AssemblyOperands::AssemblyOperands(const CallBase &Call) {
  InlineAsm::ConstraintInfoVector Constraints =
      cast<InlineAsm>(Call.getCalledOperand())->ParseConstraints();
  auto IsScalar = [](const InlineAsm::ConstraintInfo &C) {
    return any_of(C.Codes, [](StringRef Code) {
      return Code.ltrim('{').starts_with("s") || Code == "r";
    });
  };
  unsigned Argument = 0;
  for (const InlineAsm::ConstraintInfo &C : Constraints) {
    if (C.isIndirect)
      throw Unsupported("inline assembly with a memory operand");
    if (C.Type == InlineAsm::isOutput) {
      Sources.emplace_back();
      ++NumOutputs;
    } else if (C.Type == InlineAsm::isInput) {
      AssemblySource Source{Argument++, 0, IsScalar(C)};
      if (unsigned Tied; to_integer(C.Codes[0], Tied)) {
        Source.IsScalar = IsScalar(Constraints[Tied]);
        Sources[Tied] = Source;
      }
      Sources.push_back(Source);
    }
  }
}

static unsigned widthOf(const CallBase &Call, Type *T) {
  return T->isSized() ? Call.getDataLayout().getTypeSizeInBits(T) : 0;
}

static Meaning keepTiedOperands(const CallBase &Call,
                                const AssemblyOperands &Operands) {
  SmallVector<std::pair<unsigned, unsigned>, 2> Results;
  for (unsigned Index = 0; Index < Operands.NumOutputs; ++Index) {
    Type *T = Call.getType()->isStructTy()
                  ? Call.getType()->getStructElementType(Index)
                  : Call.getType();
    const std::optional<AssemblySource> &Source = Operands.Sources[Index];
    if (Source &&
        widthOf(Call, T) !=
            widthOf(Call, Call.getArgOperand(*Source->Argument)->getType()))
      throw Unsupported("inline assembly that ties operands of two sizes");
    Results.emplace_back(widthOf(Call, T), widthOf(Call, T->getScalarType()));
  }
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      X.fill(Lane, Certainty::Open);
      Scalar *Next = X.Out[Lane].begin();
      for (auto [Source, Widths] :
           zip_first(ArrayRef(Operands.Sources).take_front(Results.size()),
                     Results)) {
        if (Source)
          copy(regroup(Source->read(X, Lane, Widths.first), Widths.second),
               Next);
        Next += Widths.first / Widths.second;
      }
    });
  };
}

// clang-format off
static AssemblyOperation findAssemblyOperation(StringRef Name) {
  using In = const APInt &;
  return StringSwitch<AssemblyOperation>(Name)
      .Cases({"mov_b32", "mov_b64"}, [](In A, In) { return A; })
      .Cases({"not_b32", "not_b64"}, [](In A, In) { return ~A; })
      .Cases({"and_b32", "and_b64"}, [](In A, In B) { return A & B; })
      .Cases({"or_b32", "or_b64"}, [](In A, In B) { return A | B; })
      .Cases({"xor_b32", "xor_b64"}, [](In A, In B) { return A ^ B; })
      .Cases({"add_u32", "add_i32", "add_nc_u32"}, [](In A, In B) { return A + B; })
      .Cases({"sub_u32", "sub_i32", "sub_nc_u32"}, [](In A, In B) { return A - B; })
      .Cases({"mul_i32", "mul_lo_u32"}, [](In A, In B) { return A * B; })
      .Case("min_u32", [](In A, In B) { return APInt(APIntOps::umin(A, B)); })
      .Case("max_u32", [](In A, In B) { return APInt(APIntOps::umax(A, B)); })
      .Case("lshl_b32", [](In A, In B) { return A.shl(B.urem(32)); })
      .Case("lshlrev_b32", [](In A, In B) { return B.shl(A.urem(32)); })
      .Default(nullptr);
}
// clang-format on

Meaning burnish::meaningOfAssembly(const CallBase &Call) {
  AssemblyOperands Operands(Call);
  SmallVector<StringRef, 1> Lines;
  for (StringRef Line :
       split(cast<InlineAsm>(Call.getCalledOperand())->getAsmString(), '\n')) {
    Line = Line.split(';').first.trim();
    if (!Line.empty() && !Line.starts_with("s_nop") &&
        !Line.starts_with("s_sleep") && !Line.starts_with("s_wait"))
      Lines.push_back(Line);
  }
  if (Lines.empty())
    return keepTiedOperands(Call, Operands);

  auto [Name, Rest] = getToken(Lines[0]);
  if (!Name.consume_back("_e32"))
    Name.consume_back("_e64");
  AssemblyOperation Apply = findAssemblyOperation(Name.substr(2));
  unsigned Width = Name.ends_with("64") ? 64 : 32;
  SmallVector<StringRef, 3> Words(split(Rest, ','));
  bool IsKnown = Apply && Lines.size() == 1 && Operands.NumOutputs == 1 &&
                 Words.size() >= 2 && Words[0].trim() == "$0" &&
                 widthOf(Call, Call.getType()) == Width;
  SmallVector<AssemblySource, 2> Sources;
  for (StringRef Word : drop_begin(Words)) {
    Word = Word.trim();
    AssemblySource &Source = Sources.emplace_back();
    unsigned Index = 0;
    if (!Word.consume_front("$")) {
      IsKnown &= to_integer(Word, Source.Literal);
    } else if (to_integer(Word, Index) && Index < Operands.Sources.size() &&
               Operands.Sources[Index]) {
      Source = *Operands.Sources[Index];
      IsKnown &=
          widthOf(Call, Call.getArgOperand(*Source.Argument)->getType()) ==
          Width;
    } else {
      IsKnown = false;
    }
  }
  if (!IsKnown)
    throw Unsupported("inline assembly");
  return [=](Execution &X) {
    X.eachLane([&](unsigned Lane) {
      Scalar A = Sources.front().read(X, Lane, Width),
             B = Sources.back().read(X, Lane, Width);
      Scalar Result{Apply(A.Bits, B.Bits), ofBits(std::max(A.State, B.State))};
      copy(regroup(Result, X.Zero[0].Bits.getBitWidth()), X.Out[Lane].begin());
    });
  };
}
