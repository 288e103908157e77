#include "Evaluator/Objects.h"
#include "Support.h"

using namespace burnish;
using namespace llvm;

constexpr unsigned ObjectSlotBits = 20;
constexpr unsigned NumObjectSlots = 2047;
constexpr uint64_t MaxAllocaSize = 1 << 18;

uint32_t Objects::add(uint64_t Size) {
  constexpr uint32_t HalfSlot = 1 << (ObjectSlotBits - 1);
  uint64_t Needed = ((Size + HalfSlot) >> ObjectSlotBits) + 1, Free = 0;
  // A slot is used again as late as can be, which shows dangling pointers.
  for (unsigned Tried = 0; Free < Needed; ++Tried, ++Next) {
    if (Tried > NumObjectSlots)
      throw Unsupported("variables that are too many or too large");
    if (Next == NumObjectSlots) {
      Next = 1;
      Free = 0;
    }
    Slots.resize(std::max<size_t>(Slots.size(), Next + 1));
    Free = Slots[Next].Start ? 0 : Free + 1;
  }
  unsigned First = Next - Needed;
  // No power of two leads from one object to the next.
  uint32_t Start =
      First << ObjectSlotBits | alignDown(mix(First, 0) % HalfSlot, 4096);
  std::fill_n(&Slots[First], Needed, Object{Start, uint32_t(Size)});
  return Start;
}

void Objects::remove(uint32_t Start) {
  for (size_t Slot = Start >> ObjectSlotBits;
       Slot < Slots.size() && Slots[Slot].Start == Start; ++Slot)
    Slots[Slot] = {};
}

Objects::Object Objects::find(uint32_t Offset) const {
  size_t Slot = Offset >> ObjectSlotBits;
  return Slot < Slots.size() && Offset - Slots[Slot].Start <= Slots[Slot].Size
             ? Slots[Slot]
             : Object();
}

uint32_t PrivateMemory::push(uint64_t Size) {
  if (Size > MaxAllocaSize)
    throw Unsupported("an alloca of more than " + Twine(MaxAllocaSize) +
                      " bytes");
  return Starts.emplace_back(Places.add(Size));
}

void PrivateMemory::popTo(size_t Depth) {
  for (; Starts.size() > Depth; Starts.pop_back()) {
    Places.remove(Starts.back());
    Contents.erase(Starts.back());
  }
}

MutableArrayRef<Cell> PrivateMemory::cells(unsigned Lane, uint32_t Offset) {
  Objects::Object Found = Places.find(Offset);
  std::vector<std::vector<Cell>> &Lanes = Contents[Found.Start];
  if (Lanes.size() <= Lane)
    Lanes.resize(Lane + 1);
  if (Lanes[Lane].empty())
    Lanes[Lane].assign(Found.Size, {0, Certainty::Poison});
  return MutableArrayRef(Lanes[Lane]).drop_front(Offset - Found.Start);
}
