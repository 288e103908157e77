// DPP: a source that comes from another lane.

#include "Machine/Wave.h"
#include "Support.h"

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
      {"row_newbcast", [](int L, int N) { return (L & ~15) + N; }},
      {"row_mirror", [](int L, int) { return L ^ 15; }},
      {"row_half_mirror", [](int L, int) { return L ^ 7; }},
      {"row_bcast",
       [](int L, int N) { return N == 15  ? (L & ~15) - 1
                                 : L > 31 ? 31
                                          : -1; }},
      {"wave_shl", [](int L, int) { return L < 63 ? L + 1 : -1; }},
      {"wave_rol", [](int L, int) { return (L + 1) & 63; }},
      {"wave_ror", [](int L, int) { return (L - 1) & 63; }},
      {"wave_shr", [](int L, int) { return L - 1; }}};
  Pattern From;
  for (auto [Name, Size] : {std::pair("quad_perm", 4), {"dpp8", 8}})
    if (std::optional<StringRef> List = I.take(Name)) {
      for (auto [Lane, Source] : enumerate(From))
        Source = int(Lane / Size * Size) + (*List)[1 + Lane % Size * 2] - '0';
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

static unsigned firstSource(const Decoded &I) {
  StringRef Name = I.Name;
  if (Name.starts_with("v_cmpx_") && I.On.Generation >= 10)
    return 0;
  return Name.contains("_co_") ? 2 : 1;
}

/// These swap their sources before DPP applies: see docs/hardware/errata.md.
static bool permutesSecondSource(const Decoded &I) {
  StringRef Name = I.Name;
  if (Name.starts_with("v_sub"))
    return Name.contains("rev_") && !Name.contains("_f");
  return Name.contains("rev_") && Name.contains("sh") && I.On.Generation < 11;
}

static void checkEncoding(const Decoded &I, unsigned First) {
  bool TakesScalar = I.On.Generation >= 12 || I.On.Name.starts_with("gfx115");
  if (!TakesScalar && First + 1 < I.Operands.size() &&
      I.Operands[First + 1].Kind != Operand::Vector)
    throw MachineFault("invalid encoding: the second source of " + I.Name +
                       " with DPP is not a VGPR");
}

/// Runs the plain instruction on a permuted copy of one source.
Action burnish::bindDpp(Decoded &I) {
  constexpr unsigned Copy = NumVectorRegisters - 2;
  std::optional<Pattern> From = takePattern(I);
  if (!From)
    return nullptr;
  checkEncoding(I, firstSource(I));
  unsigned Index = firstSource(I) + permutesSecondSource(I);
  Operand Source = I.operand(Index);
  // DPP8 has neither masks nor a choice about lanes that cannot be read.
  int64_t Rows = I.takeNumber("row_mask", -1),
          Banks = I.takeNumber("bank_mask", -1);
  bool ReadsZero = I.takeFlag("bound_ctrl") || Rows < 0,
       ReadsInactive = I.takeFlag("fi");
  bool WritesExec = StringRef(I.Name).starts_with("v_cmpx_");
  I.Operands[Index].Register = Copy;
  Action Plain = bindAlu(I);
  if (!Plain || Source.Kind != Operand::Vector)
    throw Unsupported("unknown instruction: " + I.Name + " with DPP");
  return [=](Wave &W) {
    uint64_t Active = W.mask(Exec), Written = 0;
    std::array Saved = {W.V[Copy], W.V[Copy + 1]};
    W.forEachLane([&](unsigned Lane) {
      int Other = (*From)[Lane];
      bool IsValid = Other >= 0 && (ReadsInactive || Active >> Other & 1);
      for (unsigned Part = 0; Part < Source.Count; ++Part)
        W.V[Copy + Part][Lane] =
            IsValid ? W.V[Source.Register + Part][Other] : 0;
      Written |= uint64_t((IsValid || ReadsZero) &&
                          Rows >> Lane / 16 & Banks >> Lane / 4 % 4 & 1)
                 << Lane;
    });
    W.setMask(Exec, Written);
    Plain(W);
    if (!WritesExec)
      W.setMask(Exec, Active);
    copy(Saved, &W.V[Copy]);
  };
}
