#include "Machine/Instruction.h"
#include "Machine/Wave.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

using namespace burnish;
using namespace llvm;

static bool unwrap(StringRef &Text, StringRef Open, StringRef Close) {
  if (!Text.starts_with(Open) || !Text.ends_with(Close))
    return false;
  Text = Text.drop_front(Open.size()).drop_back(Close.size());
  return true;
}

static bool parseNamedRegister(StringRef Text, Operand &O) {
  bool IsHigh = Text.consume_back("_hi");
  bool IsPair = !IsHigh && !Text.consume_back("_lo") && Text != "m0";
  unsigned First = StringSwitch<unsigned>(Text)
                       .Case("vcc", Vcc)
                       .Case("m0", M0)
                       .Case("exec", Exec)
                       .Case("flat_scratch", FlatScratch)
                       .Case("src_shared_base", SharedBase)
                       .Case("src_private_base", PrivateBase)
                       .Default(0);
  if (!First)
    return false;
  O.Kind = Operand::Scalar;
  O.Register = First + IsHigh;
  O.Count = 1 + IsPair;
  return true;
}

static bool parseNumberedRegister(StringRef Text, Operand &O) {
  bool IsHigh = Text.consume_back(".h");
  Text.consume_back(".l");
  StringRef File = Text.take_while(isAlpha);
  if (!is_contained({"s", "v", "a", "ttmp"}, File))
    return false;
  Text = Text.drop_front(File.size());
  auto [From, To] =
      unwrap(Text, "[", "]") ? Text.split(':') : std::pair(Text, Text);
  unsigned First, Last;
  if (From.getAsInteger(10, First) || To.getAsInteger(10, Last))
    return false;
  O.Kind = File == "v" || File == "a" ? Operand::Vector : Operand::Scalar;
  O.Register = First + (File == "a"      ? FirstAccumulator
                        : File == "ttmp" ? unsigned(Ttmp)
                                         : 0);
  O.Count = Last - First + 1;
  O.High = IsHigh;
  return true;
}

Operand Operand::parse(StringRef Text) {
  Operand O;
  O.Text = Text;
  O.Sext = unwrap(Text, "sext(", ")");
  O.Neg = unwrap(Text, "neg(", ")") ||
          (Text.size() > 1 && !isDigit(Text[1]) && Text.consume_front("-"));
  O.Abs = unwrap(Text, "|", "|");
  bool IsLiteral = unwrap(Text, "lit(", ")") || Text.contains("0x");
  if (Text == "off" || Text == "null" || parseNumberedRegister(Text, O) ||
      parseNamedRegister(Text, O))
    return O;
  uint64_t Unsigned;
  if (!Text.getAsInteger(0, O.Value)) {
    O.Kind = IsLiteral ? Literal : Integer;
  } else if (!Text.getAsInteger(0, Unsigned)) {
    O.Kind = Literal;
    O.Value = int64_t(Unsigned);
  } else if (Text.starts_with("0.15915494")) { // 1/(2 pi) is printed rounded.
    O.Kind = Float;
    O.Real = bit_cast<double>(0x3fc45f306dc9c882);
  } else if (!Text.getAsDouble(O.Real)) {
    O.Kind = Float;
  } else {
    O.Kind = Text == "src_scc" ? Scc : Text.starts_with("[") ? List : Other;
  }
  return O;
}

SmallVector<unsigned, 4> Operand::registers() const {
  SmallVector<unsigned, 4> All;
  if (Kind == List)
    for (StringRef Part : split(Text.drop_front().drop_back(), ", "))
      All.append(parse(Part).registers());
  else if (Kind == Scalar || Kind == Vector)
    for (unsigned I = 0; I < Count; ++I)
      All.push_back(Register + I);
  return All;
}

/// Takes the text up to the next space that is outside all brackets.
static StringRef takeWord(StringRef &Text) {
  size_t End = 0;
  for (int Depth = 0; End < Text.size() && (Depth || Text[End] != ' '); ++End)
    Depth += (Text[End] == '[' || Text[End] == '(') -
             (Text[End] == ']' || Text[End] == ')');
  StringRef Word = Text.take_front(End);
  Text = Text.drop_front(End).ltrim();
  return Word;
}

Decoded::Decoded(StringRef Text, Gpu On) : On(On) {
  StringRef Mnemonic = takeWord(Text);
  for (StringRef Encoding : {"_dpp", "_e32", "_e64", "_sdwa"})
    Mnemonic.consume_back(Encoding);
  Name = Mnemonic;
  for (StringRef Infix : {"_dual_", "_nc_", "_num_"})
    if (size_t At = Name.find(Infix); At != std::string::npos)
      Name.erase(At, Infix.size() - 1);

  if (Name == "exp" || Name == "export") // Only LLVM 23 puts a comma here.
    Operands.push_back(Operand::parse(takeWord(Text).rtrim(',')));
  for (bool More = !Text.empty(); More;) {
    StringRef Word = takeWord(Text);
    More = Word.consume_back(",");
    Operands.push_back(Operand::parse(Word));
  }
  while (!Text.empty())
    Modifiers.push_back(takeWord(Text).split(':'));
}

const Operand &Decoded::operand(unsigned Index) const {
  if (Index >= Operands.size())
    throw Unsupported("too few operands for " + Name);
  return Operands[Index];
}

std::optional<StringRef> Decoded::take(StringRef Modifier) {
  auto *Found =
      find_if(Modifiers, [&](auto &M) { return M.first == Modifier; });
  if (Found == Modifiers.end())
    return std::nullopt;
  StringRef Value = Found->second;
  Modifiers.erase(Found);
  return Value;
}

int64_t Decoded::takeNumber(StringRef Modifier, int64_t Default) {
  std::optional<StringRef> Text = take(Modifier);
  if (Text && Text->getAsInteger(0, Default))
    throw Unsupported("unknown modifier " + Modifier + ":" + *Text);
  return Default;
}

unsigned Decoded::takeBits(StringRef Modifier, unsigned Default) {
  std::optional<StringRef> Text = take(Modifier);
  if (!Text)
    return Default;
  unsigned Bits = 0;
  for (size_t I = 1; I < Text->size(); I += 2)
    Bits |= unsigned((*Text)[I] == '1') << I / 2;
  return Bits;
}

bool Decoded::takeReturnFlag() {
  return takeFlag("glc") || takeFlag("sc0") ||
         take("th").value_or("").contains("RETURN");
}

void Decoded::takeCachePolicy() {
  for (StringRef Policy :
       {"glc", "slc", "dlc", "sc0", "sc1", "scc", "nt", "th", "scope"})
    take(Policy);
}

/// Both halves of a VOPD pair read their sources before either writes.
static Action bindPair(StringRef First, StringRef Second, Gpu On) {
  unsigned Target = Decoded(First, On).operand(0).Register;
  return [Target, X = bind(First, On), Y = bind(Second, On)](Wave &W) {
    Wave::Lanes Held = W.V[Target];
    X(W);
    std::swap(Held, W.V[Target]);
    Y(W);
    W.V[Target] = Held;
  };
}

Action burnish::bind(StringRef Text, Gpu On) {
  if (auto [First, Second] = Text.split(" :: "); !Second.empty())
    return bindPair(First, Second, On);
  Decoded I(Text, On);
  if (Action Control = bindControl(I))
    return Control;
  Action A;
  for (auto *Group : {bindDpp, bindLaneAccess, bindPermute, bindAlu,
                      bindMatrixProduct, bindGraphics, bindImage, bindMemory})
    if (!A)
      A = Group(I);
  if (!A || I.hasModifiersLeft())
    throw Unsupported("unknown instruction: " + Text);
  return A;
}
