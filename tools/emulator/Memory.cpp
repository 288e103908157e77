#include "Memory.h"
#include "Support.h"
#include "llvm/ADT/bit.h"
#include <algorithm>
#include <cstring>

using namespace burnish;

/// Frame layouts differ, so every byte is the same. Zero would hide a lost
/// store of zero.
constexpr uint32_t FreshScratch = 0xa5a5a5a5;

/// Selectors may differ on a signalling NaN, so seeded memory holds none.
static uint16_t quietAtEveryWidth(uint16_t Half) {
  return (Half & 0x7c00) == 0x7c00 ? Half | 0x248 : Half;
}

uint32_t InitialMemory::seededWord(uint64_t Index) const {
  uint64_t Hash = mix(Seed, Index);
  uint32_t Bits = Hash;
  uint32_t Sign = Hash >> 61 == 0 ? 0x80000000 : 0;
  switch (Kind) {
  case Filling::Bits:
    return quietAtEveryWidth(Bits) | uint32_t(quietAtEveryWidth(Bits >> 16))
                                         << 16;
  case Filling::SmallIntegers:
    return Bits % 8;
  case Filling::Addresses: // Aligned as a pointer, and small as an offset.
    return 16 + Bits % 8 * 16;
  case Filling::Halves: // The three kinds of float lie between 1/8 and 2.
    return Sign | 0x30003000 | (Bits & 0x0fff8fff);
  case Filling::Floats:
    return Sign | 0x3e000000 | (Bits & 0x01ffbfff);
  case Filling::Doubles:
    return Index % 2 ? Sign | 0x3fc00000 | (Bits & 0x003fffff)
                     : Bits & 0xbfffbfff;
  case Filling::Factors: {
    // Near 1 as a half, a bfloat or a float, and no NaN as any 8-bit float.
    uint32_t Word = 0x38003800 | (Bits & 0x87bf87bf);
    return Word | uint32_t((Word & 0xff) == 0x80) |
           uint32_t((Word >> 16 & 0xff) == 0x80) << 16;
  }
  }
  return 0;
}

void InitialMemory::read(uint64_t Address, uint8_t *Bytes,
                         unsigned Size) const {
  while (Size) {
    unsigned Skip = Address % 4, Count = std::min(Size, 4 - Skip);
    const Block *Given = llvm::find_if(Blocks, [&](const Block &B) {
      return Address - B.Address < B.Bytes.size();
    });
    if (Given != Blocks.end()) {
      auto Rest =
          Given->Bytes.drop_front(Address - Given->Address).take_front(Size);
      Count = Rest.size();
      llvm::copy(Rest, Bytes);
    } else {
      uint32_t Word = address::isStack(Address)
                          ? FreshScratch
                          : seededWord(Address / 4) >> 8 * Skip;
      std::memcpy(Bytes, &Word, Count);
    }
    Address += Count;
    Bytes += Count;
    Size -= Count;
  }
}

bool Memory::isAnothers(const Line &L, unsigned Offset, unsigned Item) const {
  return Item != NoItem && L.Epoch == Epoch && L.Writer[Offset] != NoItem &&
         L.Writer[Offset] != Item;
}

void Memory::read(uint64_t Address, void *Bytes, unsigned Size, unsigned Item) {
  auto *Out = static_cast<uint8_t *>(Bytes);
  for (unsigned Done = 0, Count; Done < Size; Done += Count) {
    unsigned Offset = (Address + Done) % LineSize;
    Count = std::min(Size - Done, LineSize - Offset);
    auto Found = Lines.find((Address + Done) / LineSize);
    if (Found == Lines.end()) {
      Initial.read(Address + Done, Out + Done, Count);
      continue;
    }
    std::memcpy(Out + Done, &Found->second->Bytes[Offset], Count);
    Raced |= isAnothers(*Found->second, Offset, Item);
  }
}

void Memory::write(uint64_t Address, const void *Bytes, unsigned Size,
                   unsigned Item) {
  const auto *In = static_cast<const uint8_t *>(Bytes);
  for (unsigned Done = 0; Done < Size;) {
    unsigned Offset = (Address + Done) % LineSize;
    std::unique_ptr<Line> &L = Lines[(Address + Done) / LineSize];
    if (!L) {
      L = std::make_unique<Line>();
      Initial.read(Address + Done - Offset, L->Bytes.data(), LineSize);
    }
    if (L->Epoch != Epoch) {
      L->Epoch = Epoch;
      L->Writer.fill(NoItem);
    }
    for (; Offset < LineSize && Done < Size; ++Offset, ++Done) {
      Raced |= isAnothers(*L, Offset, Item) && L->Bytes[Offset] != In[Done];
      L->Bytes[Offset] = In[Done];
      L->Writer[Offset] = Item;
      L->Stored |= 1U << Offset;
    }
  }
}

uint64_t Memory::readInteger(uint64_t Address, unsigned Size) {
  uint64_t Value = 0;
  read(Address, &Value, Size);
  return Value;
}

std::vector<uint64_t> Memory::storedBytes() const {
  std::vector<uint64_t> Addresses;
  for (const auto &[Index, L] : Lines)
    if (!address::isStack(Index * LineSize))
      for (uint32_t Left = L->Stored; Left; Left &= Left - 1)
        Addresses.push_back(Index * LineSize + llvm::countr_zero(Left));
  return Addresses;
}
