// DPP and v_permlane: a source that comes from another lane.

#include "Machine/Operation.h"
#include "Machine/Wave.h"

using namespace burnish;
using namespace llvm;

/// The lane that each lane reads, or -1 for none.
using Pattern = std::array<int, Wave::MaxLanes>;

static std::optional<Pattern> takePattern(Decoded &I) {
  using Rule = int (*)(int Lane, int N);
  static constexpr std::pair<const char *, Rule> Rules[] = {
      {"row_shl", [](int L, int N) { return L % 16 + N < 16 ? L + N : -1; }},
      {"row_shr", [](int L, int N) { return L % 16 >= N ? L - N : -1; }},
      {"row_ror", [](int L, int N) { return (L & ~15) + ((L - N) & 15); }},
      {"row_xmask", [](int L, int N) { return L ^ N; }},
      {"row_share", [](int L, int N) { return (L & ~15) + N; }},
      {"row_mirror", [](int L, int) { return L ^ 15; }},
      {"row_half_mirror", [](int L, int) { return L ^ 7; }},
      {"row_bcast",
       [](int L, int N) { return N == 15  ? (L & ~15) - 1
                                 : L > 31 ? 31
                                          : -1; }},
      {"wave_shr", [](int L, int) { return L - 1; }}};
  Pattern From;
  if (std::optional<StringRef> Quad = I.take("quad_perm")) {
    for (auto [Lane, Source] : enumerate(From))
      Source = (Lane & ~3) + (*Quad)[1 + Lane % 4 * 2] - '0';
    return From;
  }
  for (auto [Name, Pick] : Rules)
    if (std::optional<StringRef> Text = I.take(Name)) {
      int Amount = 0;
      Text->getAsInteger(10, Amount);
      for (auto [Lane, Source] : enumerate(From))
        Source = Pick(Lane, Amount);
      return From;
    }
  return std::nullopt;
}

/// Runs the plain instruction on a permuted copy of its first source.
static Action bindDpp(Decoded &I, unsigned Generation) {
  constexpr unsigned Copy = NumVectorRegisters - 1;
  I.Name.resize(std::min(I.Name.find("_e64"), I.Name.find("_dpp")));
  const Operation *Op = OperationTable::find(I.Name);
  std::optional<Pattern> From = takePattern(I);
  if (!Op || !From || Op->Result.Bits == 1 || Op->Result.HasFlag ||
      I.operand(1).Count != 1)
    return nullptr;
  unsigned Rows = I.takeNumber("row_mask"), Banks = I.takeNumber("bank_mask");
  bool ReadsZero = I.takeFlag("bound_ctrl"), ReadsInactive = I.takeFlag("fi");
  unsigned Source = std::exchange(I.Operands[1].Register, Copy);
  return [=, Plain = bindAlu(I, Generation)](Wave &W) {
    uint64_t Active = W.mask(Exec), Written = 0;
    Wave::Lanes Saved = W.V[Copy];
    W.forEachLane([&](unsigned Lane) {
      int Other = (*From)[Lane];
      bool IsValid = Other >= 0 && (ReadsInactive || Active >> Other & 1);
      W.V[Copy][Lane] = IsValid ? W.V[Source][Other] : 0;
      Written |= uint64_t((IsValid || ReadsZero) &&
                          Rows >> Lane / 16 & Banks >> Lane / 4 % 4 & 1)
                 << Lane;
    });
    W.setMask(Exec, Written);
    Plain(W);
    W.setMask(Exec, Active);
    W.V[Copy] = Saved;
  };
}

static Action bindPermlane(Decoded &I) {
  return [O = I.Operands, Flags = I.takeBits("op_sel"),
          OtherRow = I.Name == "v_permlanex16_b32" ? 16U : 0U](Wave &W) {
    Wave::Lanes Before = W.V[O[1].Register];
    uint64_t Selects = uint32_t(W.read(O[2])) | W.read(O[3]) << 32;
    W.forEachLane([&](unsigned Lane) {
      unsigned Other =
          ((Lane & ~15) ^ OtherRow) + (Selects >> Lane % 16 * 4 & 15);
      bool IsValid = Flags & 1 || W.mask(Exec) >> Other & 1;
      if (IsValid || Flags & 2)
        W.write(O[0], Lane, IsValid ? Before[Other] : 0);
    });
  };
}

Action burnish::bindPermute(Decoded &I, unsigned Generation) {
  if (StringRef(I.Name).ends_with("_dpp"))
    return bindDpp(I, Generation);
  return I.Name == "v_permlane16_b32" || I.Name == "v_permlanex16_b32"
             ? bindPermlane(I)
             : nullptr;
}
