#include "Machine/Dispatch.h"
#include "Machine/Wave.h"
#include "Support.h"
#include "llvm/Support/AMDHSAKernelDescriptor.h"

using namespace burnish;
using namespace llvm;
using namespace llvm::amdhsa;

namespace {

class Dispatcher {
public:
  Dispatcher(Program &P, const Launch &L, Memory &Mem);
  Ending runGroup(const Extent &Id);

private:
  void start(Wave &W, unsigned FirstItem, const Extent &Id) const;
  uint32_t ldsKernelId() const;
  void startKernel(Wave &W, const Extent &Id) const;
  void passScalars(Wave &W, const Extent &Id) const;
  Ending runToBarrier(Wave &W, CallFrame *Frame);

  Program &P;
  const Launch &L;
  Memory &Mem;
  kernel_descriptor_t Descriptor = {};
  unsigned NumItems, WaveSize;
  uint64_t StepsLeft;
};

} // namespace

/// What registers hold before they are written: neither zero nor a float.
constexpr uint32_t Junk = 0xdeadbeef;
constexpr unsigned PreloadHeaderSize = 256;

static std::optional<kernel_descriptor_t> descriptorOf(const Program &P,
                                                       StringRef Entry) {
  const Program::Symbol *Found = P.find((Entry + ".kd").str());
  if (!Found)
    return std::nullopt;
  kernel_descriptor_t Descriptor;
  std::memcpy(&Descriptor, &P.image()[Found->Address - address::Code],
              sizeof(Descriptor));
  return Descriptor;
}

unsigned burnish::waveSizeOf(const Program &P, StringRef Entry,
                             StringRef Features) {
  if (std::optional<kernel_descriptor_t> Descriptor = descriptorOf(P, Entry))
    return Descriptor->kernel_code_properties &
                   KERNEL_CODE_PROPERTY_ENABLE_WAVEFRONT_SIZE32
               ? 32
               : 64;
  return P.generation() < 10 || P.hasFeature("wavefrontsize64", Features) ? 64
                                                                          : 32;
}

Dispatcher::Dispatcher(Program &P, const Launch &L, Memory &Mem)
    : P(P), L(L), Mem(Mem),
      NumItems(L.GroupSize[0] * L.GroupSize[1] * L.GroupSize[2]),
      WaveSize(waveSizeOf(P, L.Entry,
                          L.Convention ? StringRef(L.Convention->Features)
                                       : StringRef())),
      StepsLeft(L.StepLimit) {
  if (L.Convention)
    return;
  std::optional<kernel_descriptor_t> Found = descriptorOf(P, L.Entry);
  if (!Found)
    throw Unsupported("the kernel has no descriptor");
  Descriptor = *Found;
}

void Dispatcher::passScalars(Wave &W, const Extent &Id) const {
  // In the order of their bits in the descriptor, with their sizes in dwords.
  static constexpr std::pair<uint64_t, unsigned> Offered[] = {
      {address::ScratchBuffer, 4},
      {address::Packet, 2},
      /*queue*/ {address::Packet + 4096, 2},
      {address::Arguments, 2},
      /*dispatch id*/ {0, 2},
      /*flat scratch*/ {0, 2},
      /*scratch size*/ {0, 1}};
  unsigned Next = 0;
  for (auto [Bit, User] : enumerate(Offered))
    if (Descriptor.kernel_code_properties >> Bit & 1)
      for (unsigned I = 0; I < User.second; ++I)
        W.S[Next++] = I < 2 ? User.first >> 32 * I : 0;
  // Firmware that preloads arguments skips the code that loads them for older
  // firmware. Both have to work, so the seed chooses.
  unsigned Preloaded =
      AMDHSA_BITS_GET(Descriptor.kernarg_preload, KERNARG_PRELOAD_SPEC_LENGTH);
  if (Preloaded && Mem.initial().Seed % 4) {
    uint64_t First = AMDHSA_BITS_GET(Descriptor.kernarg_preload,
                                     KERNARG_PRELOAD_SPEC_OFFSET);
    Mem.read(address::Arguments + 4 * First, &W.S[Next], 4 * Preloaded);
    W.Pc += PreloadHeaderSize;
  }

  uint32_t Resources = Descriptor.compute_pgm_rsrc2;
  Next =
      AMDHSA_BITS_GET(Resources, COMPUTE_PGM_RSRC2_GFX6_GFX120_USER_SGPR_COUNT);
  for (unsigned Axis = 0; Axis < 3; ++Axis)
    if (Resources & COMPUTE_PGM_RSRC2_ENABLE_SGPR_WORKGROUP_ID_X << Axis)
      W.S[Next++] = Id[Axis];
  if (Resources & COMPUTE_PGM_RSRC2_ENABLE_PRIVATE_SEGMENT)
    W.S[Next] = 0; // The wave's offset into scratch.
  W.S[Ttmp + 9] = Id[0];
  W.S[Ttmp + 7] = Id[1] | Id[2] << 16;
}

void Dispatcher::start(Wave &W, unsigned FirstItem, const Extent &Id) const {
  W.S.fill(Junk);
  for (Wave::Lanes &Register : W.V)
    Register.fill(Junk);
  W.Pc = P.find(L.Entry)->Address;
  W.Size = WaveSize;
  W.FirstItem = FirstItem;
  W.ImageRank = L.ImageRank;
  W.Mem = &Mem;
  W.SharedSize = address::sharedSizeOf(P.cpu());
  W.setPair(SharedBase, address::Shared);
  W.setPair(PrivateBase, address::Private);
  W.setPair(Exec, L.Live & maskTrailingOnes<uint64_t>(
                               std::min(WaveSize, NumItems - FirstItem)));
  if (!L.Convention)
    startKernel(W, Id);
}

/// The number by which a function finds its LDS variables. Their owner passes
/// it in s15 to an empty function, and then ends.
uint32_t Dispatcher::ldsKernelId() const {
  if (!L.Convention || L.Convention->LdsOwner.empty())
    return 0;
  Launch Owner;
  Owner.Entry = L.Convention->LdsOwner;
  Owner.StepLimit = L.StepLimit;
  Memory Unseen(Mem.initial());
  Dispatcher D(P, Owner, Unseen);
  std::unique_ptr<Wave> W(new Wave);
  D.start(*W, 0, {});
  D.runToBarrier(*W, nullptr);
  return W->S[15];
}

void Dispatcher::startKernel(Wave &W, const Extent &Id) const {
  passScalars(W, Id);
  uint32_t Resources = Descriptor.compute_pgm_rsrc1;
  W.Mode = Resources >> COMPUTE_PGM_RSRC1_FLOAT_ROUND_MODE_32_SHIFT & 0xff;
  W.InWgpMode = Resources & COMPUTE_PGM_RSRC1_GFX10_PLUS_WGP_MODE;
  if (P.generation() >= 12 ||
      Resources & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_DX10_CLAMP)
    W.Mode |= Wave::ClampNaNToZero;
  if (P.generation() < 12 &&
      Resources & COMPUTE_PGM_RSRC1_GFX6_GFX11_ENABLE_IEEE_MODE)
    W.Mode |= Wave::Ieee;

  bool PacksIds = P.generation() >= 11 ||
                  is_contained({"gfx90a", "gfx942", "gfx950"}, P.cpu());
  unsigned LastAxis = AMDHSA_BITS_GET(
      Descriptor.compute_pgm_rsrc2, COMPUTE_PGM_RSRC2_ENABLE_VGPR_WORKITEM_ID);
  W.forEachLane([&](unsigned Lane) {
    unsigned Item = W.FirstItem + Lane;
    W.V[0][Lane] = 0;
    for (unsigned Axis = 0; Axis <= LastAxis; Item /= L.GroupSize[Axis++]) {
      if (PacksIds)
        W.V[0][Lane] |= Item % L.GroupSize[Axis] << 10 * Axis;
      else
        W.V[Axis][Lane] = Item % L.GroupSize[Axis];
    }
  });
}

Ending Dispatcher::runToBarrier(Wave &W, CallFrame *Frame) {
  for (W.State = Wave::Running; W.State == Wave::Running; --StepsLeft) {
    if (Frame && Frame->hasEnded()) {
      Frame->leave();
      W.State = Wave::Ended;
      break;
    }
    if (!StepsLeft)
      return Ending::OutOfSteps;
    const Program::Step *Next = P.fetch(W.Pc, WaveSize);
    if (!Next)
      return Ending::LeftProgram;
    W.Pc += Next->Size;
    Next->Run(W);
  }
  return Ending::Finished;
}

Ending Dispatcher::runGroup(const Extent &Id) {
  struct Started {
    std::unique_ptr<Wave> W;
    std::unique_ptr<CallFrame> Frame;
  };
  std::vector<Started> Waves;
  uint32_t LdsId = ldsKernelId();
  for (unsigned First = 0; First < NumItems; First += WaveSize) {
    Started &Next = Waves.emplace_back();
    Next.W.reset(new Wave);
    start(*Next.W, First, Id);
    if (L.Convention)
      Next.Frame = std::make_unique<CallFrame>(
          *L.Convention, P, *Next.W, Next.W->Pc + P.find(L.Entry)->Size, LdsId);
  }
  while (!Waves.empty()) {
    for (auto &[W, Frame] : Waves)
      if (Ending End = runToBarrier(*W, Frame.get()); End != Ending::Finished)
        return End;
    erase_if(Waves, [](const Started &S) { return S.W->State == Wave::Ended; });
    Mem.barrier();
  }
  return Ending::Finished;
}

Ending burnish::dispatch(Program &P, const Launch &L, Memory &Mem) {
  Dispatcher D(P, L, Mem);
  for (const Extent &Id : L.Groups)
    if (Ending End = D.runGroup(Id); End != Ending::Finished)
      return End;
  return Ending::Finished;
}
