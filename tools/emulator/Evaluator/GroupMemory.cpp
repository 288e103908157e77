#include "Evaluator/GroupMemory.h"
#include "Support.h"

using namespace burnish;
using namespace llvm;

/// In place of a number of barriers.
constexpr unsigned AtAnyTime = ~0U;

GroupMemory::Line &GroupMemory::line(uint64_t Address) {
  uint64_t Start = alignDown(Address, LineSize);
  if (Latest.first == Start)
    return *Latest.second;
  Line *&L = Lines[Start];
  if (!L) {
    L = new (Allocator) Line();
    uint8_t Bytes[LineSize];
    Initial.read(Start, Bytes, LineSize);
    bool IsVariable = isVariable(Start);
    for (unsigned I = 0; I < LineSize; ++I)
      L->Bytes[I] =
          IsVariable ? Variables.initialCell(Start + I) : Cell{Bytes[I]};
  }
  Latest = {Start, L};
  return *L;
}

unsigned GroupMemory::waveOf(unsigned Item) const {
  return Item < ManyInWave ? Item >> countr_zero(WaveSize) : Item - ManyInWave;
}

bool GroupMemory::isUnordered(Mark Earlier, unsigned Item) const {
  if (Earlier.Item == Invariant || Item == Invariant)
    return Earlier.Time != 0;
  return Earlier.Time >= GroupTime && Earlier.Item != Item &&
         (waveOf(Earlier.Item) != waveOf(Item) ||
          Earlier.Time >= WaveTimes[waveOf(Item)]);
}

void GroupMemory::note(Mark &M, unsigned Item) const {
  if (M.Item == Invariant || Item == Invariant)
    Item = Invariant;
  else if (isUnordered(M, Item))
    Item = waveOf(M.Item) == waveOf(Item) ? ManyInWave + waveOf(Item) : Many;
  M = {Clock, Item};
}

void GroupMemory::peek(uint64_t Address, MutableArrayRef<Cell> Bytes) {
  for (Cell &C : Bytes) {
    C = line(Address).Bytes[Address % LineSize];
    ++Address;
  }
}

void GroupMemory::read(uint64_t Address, MutableArrayRef<Cell> Bytes,
                       unsigned Item) {
  if (IsAlone && Item != Invariant)
    return peek(Address, Bytes);
  unsigned When = Item == Invariant ? AtAnyTime : Barriers;
  for (Cell &C : Bytes) {
    Line &L = line(Address);
    unsigned At = Address % LineSize;
    bool Races = (L.Writer[At].Time && isUnordered(L.Writer[At], Item)) ||
                 (!Contended.empty() && Contended.contains({Address, When}));
    C = Races ? Cell{0, Certainty::Open} : L.Bytes[At];
    note(L.Reader[At], Item);
    ++Address;
  }
}

void GroupMemory::write(uint64_t Address, ArrayRef<Cell> Bytes, unsigned Item,
                        uint8_t Family) {
  for (const Cell &C : Bytes) {
    Line &L = line(Address);
    unsigned At = Address % LineSize;
    Cell &Held = L.Bytes[At];
    bool Changes = C.State != Certainty::Known ||
                   Held.State != Certainty::Known || C.Byte != Held.Byte;
    if (Changes && isUnordered(L.Reader[At], Item)) {
      bool IsNew = Contended.insert({Address, Barriers}).second;
      if (L.Reader[At].Item == Invariant)
        IsNew |= Contended.insert({Address, AtAnyTime}).second;
      if (IsNew)
        Racer = Item;
    }
    Mark &Writer = L.Writer[At];
    if (!Writer.Time && !isVariable(Address))
      Written.push_back(Address);
    bool IsFirst = Writer.Time < GroupTime,
         Commutes = Family && Family != InOrder && Family == L.Family[At];
    // Equal stores agree, but not an update and a store that happen to.
    bool IsOpen = isUnordered(Writer, Item) && !Commutes &&
                  (Changes || Family || L.Family[At]);
    Held = IsOpen ? Cell{0, Certainty::Open} : C;
    L.Family[At] = IsFirst || Family == L.Family[At] ? Family : InOrder;
    note(Writer, Item);
    ++Address;
  }
}

unsigned GroupMemory::tick() {
  if (!isUInt<20>(++Clock))
    throw Unsupported("more than a million barriers");
  return Clock;
}

void GroupMemory::synchronizeGroup() {
  GroupTime = tick();
  ++Barriers;
}

void GroupMemory::synchronizeWave(unsigned Item) {
  WaveTimes[waveOf(Item)] = tick();
}

Cells GroupMemory::stores() const {
  Cells Result(Written.size());
  for (uint64_t Address : Written)
    Result[Address] =
        Lines.at(alignDown(Address, LineSize))->Bytes[Address % LineSize];
  return Result;
}
