// The image intrinsics, each hashed as the instruction that it stands for.

#include "Evaluator/Accesses.h"
#include "Machine/Surfaces.h"
#include "llvm/ADT/StringSwitch.h"

using namespace burnish;
using namespace llvm;

namespace {

class ImageIntrinsic {
public:
  ImageIntrinsic(const CallBase &Call, StringRef Name);
  void operator()(Execution &X) const;

private:
  uint64_t method(const Execution &X) const;
  unsigned numHashedCoordinates(const Execution &X) const;
  /// With \p Sample, that of the four samples around the one that is named.
  std::optional<uint64_t> texel(const Execution &X, unsigned Lane,
                                uint64_t Hash,
                                std::optional<unsigned> Sample = {}) const;
  void load(const Execution &X, unsigned Lane, uint64_t Hash) const;
  void store(const Execution &X, unsigned Lane, uint64_t Texel) const;

  std::string Mnemonic;
  StringRef Dimension;
  bool IsStore, IsGather, LoadsFourSamples, HasSampler, HasStatus;
  std::optional<AtomicUpdate> Atomic;
  std::optional<Encoding> ChannelForm;
  SmallVector<unsigned, 4> Channels;
  /// Indices of operands.
  unsigned FirstCoordinate, Resource;
  unsigned CoordinateWidth;
  /// How many of the offset, bias, comparand and gradients come first.
  unsigned NumExtras;
};

} // namespace

ImageIntrinsic::ImageIntrinsic(const CallBase &Call, StringRef Name) {
  auto Refuse = [&] {
    return Unsupported("a call of " + Call.getCalledOperand()->getName());
  };
  std::tie(Name, Dimension) = Name.rsplit('.');
  SmallVector<StringRef> Words(split(Name, '.'));
  bool IsAtomic = Words[0] == "atomic";
  IsStore = Words[0] == "store";
  IsGather = Words[0] == "gather4";
  LoadsFourSamples = Name == "msaa.load";
  HasSampler = IsGather || Words[0] == "sample" || Name == "getlod";
  HasStatus = Call.getType()->isStructTy();
  Mnemonic =
      "image_" + (IsAtomic                  ? "store"
                  : LoadsFourSamples        ? "load"
                  : Name.starts_with("get") ? "get_" + Name.drop_front(3).str()
                                            : join(Words, "_"));
  NumExtras = count_if(Words, [](StringRef Word) {
    return is_contained({"o", "b", "c", "d", "cd"}, Word);
  });
  FirstCoordinate = 1 + (IsStore || Name == "atomic.cmpswap");
  Resource = Call.arg_size() - (HasSampler ? 5 : 3);
  if (Name.starts_with("bvh") || Name == "msaa.load.x" ||
      Call.getArgOperand(Resource)->getType()->getPrimitiveSizeInBits() != 256)
    throw Refuse();
  CoordinateWidth =
      Call.getArgOperand(Resource - 1)->getType()->getScalarSizeInBits();
  // How short extras share registers is not modelled.
  for (unsigned Index = FirstCoordinate; Index < Resource; ++Index)
    if (NumExtras &&
        Call.getArgOperand(Index)->getType()->getScalarSizeInBits() != 32)
      throw Refuse();

  if (IsAtomic) {
    std::optional<AtomicRMWInst::BinOp> Operation = atomicOperation(Words[1]);
    if ((!Operation && Words[1] != "cmpswap") || Words.size() > 2 ||
        (Operation && AtomicRMWInst::isFPOperation(*Operation) !=
                          Call.getType()->isFPOrFPVectorTy()))
      throw Refuse();
    Atomic.emplace(Call, Call.getType(), Operation);
    return;
  }
  if (IsStore)
    ChannelForm.emplace(Call.getArgOperand(0)->getType()->getScalarType(),
                        Call.getDataLayout());
  unsigned Mask =
      cast<ConstantInt>(Call.getArgOperand(IsStore))->getZExtValue();
  for (unsigned C = 0; C < 4 && Mask; ++C)
    if (IsGather || LoadsFourSamples || Mask >> C & 1)
      Channels.push_back(LoadsFourSamples ? countr_zero(Mask)
                         : IsGather       ? 4 * Mask + C
                                          : C);
}

uint64_t ImageIntrinsic::method(const Execution &X) const {
  unsigned Generation = X.Wave.Group.Start.Target.Generation;
  uint64_t Hash = hashImageMnemonic(Mnemonic);
  if (Generation >= 10)
    Hash = mix(Hash, xxh3_64bits("dimSQ_RSRC_IMG_" +
                                 StringSwitch<std::string>(Dimension)
                                     .Case("1darray", "1D_ARRAY")
                                     .Case("2darray", "2D_ARRAY")
                                     .Case("2dmsaa", "2D_MSAA")
                                     .Case("2darraymsaa", "2D_MSAA_ARRAY")
                                     .Default(Dimension.upper())));
  if (HasSampler ? X.immediate(Resource + 2) : Generation < 12)
    Hash = mix(Hash, xxh3_64bits("unorm"));
  if (Generation < 10 && (Dimension.contains("array") || Dimension == "cube"))
    Hash = mix(Hash, xxh3_64bits("da"));
  return Hash;
}

/// Those that the interpreter can tell are there.
unsigned ImageIntrinsic::numHashedCoordinates(const Execution &X) const {
  const GroupState &Group = X.Wave.Group;
  unsigned Count = Resource - FirstCoordinate;
  if (Group.Start.Target.Generation < 10)
    Count = 1 + NumExtras;
  else if (CoordinateWidth == 16 && !Dimension.contains("msaa"))
    Count -= Count % 2 == 0;
  return std::max(Count, Group.How.ImageRank);
}

std::optional<uint64_t>
ImageIntrinsic::texel(const Execution &X, unsigned Lane, uint64_t Hash,
                      std::optional<unsigned> Sample) const {
  bool IsKnown = true;
  for (unsigned Operand = Resource; Operand <= Resource + HasSampler; ++Operand)
    for (const Scalar &Word : X.In[Operand][Lane]) {
      IsKnown &= Word.isKnown();
      Hash = mix(Hash, Word.Bits.getLimitedValue());
    }
  for (unsigned Index = 0; Index < numHashedCoordinates(X); ++Index) {
    if (FirstCoordinate + Index >= Resource)
      return std::nullopt;
    const Scalar &S = X.In[FirstCoordinate + Index].at(Lane);
    uint32_t Word = S.Bits.getZExtValue();
    if (Sample && FirstCoordinate + Index + 1 == Resource)
      Word = (Word & ~3) + *Sample;
    IsKnown &= S.isKnown();
    Hash += hashCoordinate(Index, Word, CoordinateWidth);
  }
  return IsKnown ? std::optional(mix(Hash, 0)) : std::nullopt;
}

void ImageIntrinsic::load(const Execution &X, unsigned Lane,
                          uint64_t Hash) const {
  X.fill(Lane, Certainty::Open);
  std::optional<uint64_t> Texel = texel(X, Lane, Hash);
  if (!Texel || Channels.empty())
    return;
  MutableArrayRef<Scalar> Value = X.Out[Lane].drop_back(HasStatus);
  for (unsigned Index = 0; Index < std::min(Value.size(), Channels.size());
       ++Index) {
    unsigned Width = Value[Index].Bits.getBitWidth();
    Value[Index] = {APInt(
        Width,
        channelOfTexel(LoadsFourSamples ? *texel(X, Lane, Hash, Index) : *Texel,
                       Channels[Index], Width))};
  }
  if (HasStatus)
    X.Out[Lane].back() = {APInt(32, failsToFetch(*Texel))};
}

void ImageIntrinsic::store(const Execution &X, unsigned Lane,
                           uint64_t Texel) const {
  for (auto [Index, Channel] : enumerate(Channels)) {
    Location To{addressOfTexel(Texel) + 4 * Channel};
    bool IsGiven = Index < X.In[0].Count;
    SmallVector<Cell, 4> Word(
        4, {0, IsGiven ? Certainty::Known : Certainty::Open});
    if (IsGiven)
      ChannelForm->encode(
          X.In[0].at(Lane, Index),
          [&](uint64_t, ArrayRef<Cell> Bytes) { copy(Bytes, Word.begin()); },
          false);
    writeCells(X.Wave, Lane, To, 0, Word);
  }
}

void ImageIntrinsic::operator()(Execution &X) const {
  uint64_t Hash = method(X);
  X.eachLane([&](unsigned Lane) {
    if (!IsStore && !Atomic)
      return load(X, Lane, Hash);
    std::optional<uint64_t> Texel = texel(X, Lane, Hash);
    if (!Texel)
      throw Obstruction{{false}, OpenDecision};
    if (Atomic)
      Atomic->apply(X, Lane, {addressOfTexel(*Texel)}, X.In[0][Lane],
                    X.In[1].at(Lane));
    else
      store(X, Lane, *Texel);
  });
}

Meaning burnish::meaningOfImage(const CallBase &Call) {
  StringRef Name = targetIntrinsicName(Call);
  return Name.consume_front("image.") ? ImageIntrinsic(Call, Name) : Meaning();
}
