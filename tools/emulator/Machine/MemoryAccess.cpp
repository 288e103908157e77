#include "Machine/MemoryAccess.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"

using namespace burnish;
using namespace llvm;

namespace {
struct Shape {
  unsigned Bytes = 0; ///< Of each register's worth.
  bool IsSigned = false;
  bool IsD16 = false;
  bool IsHigh = false;
};
} // namespace

static std::optional<Shape> parseShape(StringRef Text, const Operand &Data) {
  Shape S;
  S.IsHigh = Data.High;
  for (StringRef Word : split(Text, '_')) {
    unsigned Bytes =
        StringSwitch<unsigned>(Word)
            .Cases({"byte", "ubyte", "sbyte", "b8", "u8", "i8"}, 1)
            .Cases({"short", "ushort", "sshort", "b16", "u16", "i16"}, 2)
            .Cases({"b32", "b64", "b96", "b128", "b256", "b512"}, 4)
            .StartsWith("dword", 4)
            .Default(0);
    if (!Bytes && Word != "d16" && Word != "hi")
      return std::nullopt;
    S.Bytes += Bytes;
    S.IsSigned |= is_contained({"sbyte", "sshort", "i8", "i16"}, Word);
    S.IsD16 |= Word == "d16";
    S.IsHigh |= Word == "hi";
  }
  return S.Bytes ? std::optional(S) : std::nullopt;
}

Operand burnish::slice(Operand O, unsigned Index, unsigned Parts) {
  O.Count /= Parts;
  O.Register += Index * O.Count;
  return O;
}

Action burnish::bindLoad(StringRef Text, const Operand &To, Locator Where) {
  std::optional<Shape> Parsed = parseShape(Text, To);
  if (!Parsed || To.Count > 16)
    return nullptr;
  return [To, Where = std::move(Where), S = *Parsed](Wave &W) {
    auto Load = [&](unsigned Lane, unsigned Item) {
      // The result may overwrite the address, so all is read first.
      uint32_t Words[16] = {};
      for (unsigned I = 0; I < To.Count; ++I)
        if (std::optional<uint64_t> Address = Where(W, Lane, 4 * I, S.Bytes))
          W.Mem->read(*Address, &Words[I], S.Bytes, Item);
      if (S.IsSigned)
        Words[0] = SignExtend32(Words[0], 8 * S.Bytes);
      if (S.IsD16) {
        uint32_t Before = W.read(To, Lane);
        Words[0] = S.IsHigh ? Words[0] << 16 | (Before & 0xffff)
                            : (Before & ~0xffff) | (Words[0] & 0xffff);
      }
      for (unsigned I = 0; I < To.Count; ++I)
        W.write(slice(To, I, To.Count), Lane, Words[I]);
    };
    if (To.Kind == Operand::Vector)
      W.forEachLane([&](unsigned Lane) { Load(Lane, W.item(Lane)); });
    else
      Load(0, Memory::NoItem);
  };
}

Action burnish::bindStore(StringRef Text, const Operand &From, Locator Where) {
  std::optional<Shape> Parsed = parseShape(Text, From);
  if (!Parsed || From.Kind != Operand::Vector)
    return nullptr;
  return [From, Where = std::move(Where), S = *Parsed](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      for (unsigned I = 0; I < From.Count; ++I) {
        uint32_t Word = W.V[From.Register + I][Lane] >> 16 * S.IsHigh;
        if (std::optional<uint64_t> Address = Where(W, Lane, 4 * I, S.Bytes))
          W.Mem->write(*Address, &Word, S.Bytes, W.item(Lane));
      }
    });
  };
}
