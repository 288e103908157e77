#include "Machine/Transposes.h"
#include "Machine/Elements.h"

using namespace burnish;
using namespace llvm;

Action burnish::bindTransposingLoad(Transpose Shape, const Operand &To,
                                    Locator Where) {
  return [=, Where = std::move(Where)](Wave &W) {
    // With room to read two bytes at the last element.
    std::array<std::array<uint8_t, 17>, Wave::MaxLanes> Rows = {};
    unsigned Size = Shape.Loaded * Shape.Bits / 8,
             Kept = 32 * To.Count / Shape.Bits;
    W.forEachLane([&](unsigned Lane) {
      if (std::optional<uint64_t> Address = Where(W, Lane, 0, Size))
        W.Mem->read(*Address, Rows[Lane].data(), Size, W.item(Lane));
    });
    W.forEachLane([&](unsigned Lane) {
      for (unsigned Index = 0; Index < Kept; ++Index) {
        auto [Other, Element] = Shape.source(Lane, Index, Kept);
        unsigned At = Element * Shape.Bits;
        const uint8_t *Bytes = &Rows[Other][At / 8];
        writeElement(W, To, Lane, Shape.Bits, Index * Shape.Bits,
                     (Bytes[0] | Bytes[1] << 8) >> At % 8);
      }
    });
  };
}
