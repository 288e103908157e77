// Images. A texel is a hash of the kind of access, the descriptors, the
// coordinates and the channel.

#include "Machine/MemoryAccess.h"
#include "Machine/Surfaces.h"
#include "llvm/Support/xxhash.h"

using namespace burnish;
using namespace llvm;

namespace {

class ImageAccess {
public:
  ImageAccess(Decoded &I);
  void operator()(Wave &W) const;
  /// With \p Sample, that of the four samples around the one that is named.
  uint64_t texel(const Wave &W, unsigned Lane,
                 std::optional<unsigned> Sample = {}) const;

private:
  void load(Wave &W, unsigned Lane) const;
  void store(Wave &W, unsigned Lane, uint64_t Texel) const;

  unsigned Data;
  SmallVector<unsigned, 4> Coordinates, Descriptors, Channels;
  uint64_t Method = 0;
  /// How many coordinates a multisampled image has, the sample being the last.
  unsigned MultisampleRank = 0;
  bool LoadsFourSamples;
  bool IsStore, IsD16, IsA16, HasStatus;
};

} // namespace

ImageAccess::ImageAccess(Decoded &I)
    : Data(I.operand(0).Register), Coordinates(I.operand(1).registers()),
      LoadsFourSamples(I.Name == "image_msaa_load" && I.On.Generation >= 11),
      IsStore(StringRef(I.Name).contains("store")), IsD16(I.takeFlag("d16")),
      IsA16(I.takeFlag("a16")), HasStatus(I.takeFlag("tfe")) {
  HasStatus |= I.takeFlag("lwe");
  for (const Operand &O : drop_begin(I.Operands, 2))
    Descriptors.append(O.registers());
  unsigned Mask = I.takeNumber("dmask");
  bool IsGather =
      StringRef(I.Name).contains("gather4") || I.Name == "image_msaa_load";
  for (unsigned C = 0; C < 4; ++C)
    if (LoadsFourSamples)
      Channels.push_back(countr_zero(Mask));
    else if (IsGather || Mask >> C & 1)
      Channels.push_back(IsGather ? 4 * Mask + C : C);
  StringRef Name = LoadsFourSamples ? "image_load" : StringRef(I.Name);
  // Atomics see what stores wrote.
  if (Name.starts_with("image_atomic"))
    Name = "image_store";
  Method = hashImageMnemonic(Name);
  I.takeCachePolicy();
  for (StringRef Modifier : {"dim", "unorm", "da"})
    if (std::optional<StringRef> Value = I.take(Modifier)) {
      Method = mix(Method, xxh3_64bits((Modifier + *Value).str()));
      if (Value->contains("MSAA"))
        MultisampleRank = 3 + Value->contains("ARRAY");
    }
}

uint64_t ImageAccess::texel(const Wave &W, unsigned Lane,
                            std::optional<unsigned> Sample) const {
  uint64_t Hash = Method;
  for (unsigned Register : Descriptors)
    Hash = mix(Hash, W.S[Register]);
  // gfx9 does not encode how many coordinates there are, and the last register
  // may hold one 16-bit coordinate or two.
  unsigned PerRegister = 1 + IsA16;
  unsigned Count = std::max({unsigned(PerRegister * Coordinates.size() - IsA16),
                             W.ImageRank, MultisampleRank});
  for (unsigned I = 0; I < Count; ++I) {
    unsigned Index = I / PerRegister;
    uint32_t Word =
        W.V[Index < Coordinates.size() ? Coordinates[Index]
                                       : Coordinates[0] + Index][Lane];
    if (IsA16)
      Word = Word >> I % 2 * 16 & 0xffff;
    if (Sample && I + 1 == MultisampleRank)
      Word = (Word & ~3) + *Sample;
    Hash += hashCoordinate(I, Word, 32 / PerRegister);
  }
  return mix(Hash, 0);
}

void ImageAccess::load(Wave &W, unsigned Lane) const {
  // The result may overwrite the coordinates.
  uint64_t Texel = texel(W, Lane), Texels[4];
  for (unsigned Index = 0; Index < 4; ++Index)
    Texels[Index] = LoadsFourSamples ? texel(W, Lane, Index) : Texel;
  for (auto [Index, Channel] : enumerate(Channels)) {
    uint32_t &Word = W.V[Data + (IsD16 ? Index / 2 : Index)][Lane];
    unsigned At = IsD16 ? Index % 2 * 16 : 0;
    Word = (IsD16 ? Word & ~(0xffffU << At) : 0) |
           channelOfTexel(Texels[Index], Channel, IsD16 ? 16 : 32) << At;
  }
  // The status is only written on a failure, so code has to clear it first.
  if (HasStatus && !Channels.empty() && failsToFetch(Texel))
    W.V[Data + (IsD16 ? (Channels.size() + 1) / 2 : Channels.size())][Lane] = 1;
}

void ImageAccess::store(Wave &W, unsigned Lane, uint64_t Texel) const {
  for (auto [Index, Channel] : enumerate(Channels)) {
    uint32_t Word = IsD16
                        ? W.V[Data + Index / 2][Lane] >> Index % 2 * 16 & 0xffff
                        : W.V[Data + Index][Lane];
    W.Mem->write(addressOfTexel(Texel) + 4 * uint64_t(Channel), &Word, 4,
                 W.item(Lane));
  }
}

void ImageAccess::operator()(Wave &W) const {
  W.forEachLane([&](unsigned Lane) {
    IsStore ? store(W, Lane, texel(W, Lane)) : load(W, Lane);
  });
}

Action burnish::bindImage(Decoded &I) {
  StringRef Name = I.Name;
  if (!Name.consume_front("image_") || Name.starts_with("bvh"))
    return nullptr;
  if (!Name.consume_front("atomic_"))
    return ImageAccess(I);
  Operand To = I.takeReturnFlag() ? I.operand(0) : Operand();
  return bindAtomicPair(Name, To, I.operand(0),
                        [Access = ImageAccess(I)](const Wave &W, unsigned Lane,
                                                  unsigned, unsigned) {
                          return addressOfTexel(Access.texel(W, Lane));
                        });
}
