#include "Machine/Call.h"
#include "Machine/Program.h"
#include "Machine/Wave.h"
#include "Support.h"
#include "llvm/ADT/Sequence.h"

using namespace burnish;
using namespace llvm;

namespace {

/// The registers from First up to End take arguments.
struct ArgumentRegisters {
  unsigned FirstScalar, EndScalar, FirstVector, EndVector;
};

enum FixedRegister {
  DispatchPointer = 4,
  QueuePointer = 6,
  HiddenArguments = 8,
  DispatchId = 10,
  GroupIds = 12,
  LdsKernelId = 15,
  LinkRegister = 30,
  StackRegister = 32,
  FrameRegister = 33,
  ChainScratchBuffer = 48,
  EndOfScalars = 102,
  EndOfVectors = 256,
  ItemIds = 31,
};

} // namespace

/// By Call::ConventionType.
constexpr ArgumentRegisters ArgumentRanges[] = {
    {0, 30, 0, 32}, {4, 30, 0, 32}, {0, 44, 0, 136}, {0, 105, 8, 255}};
/// Outside every program.
constexpr uint64_t CallerAddress = address::Code + 0xffff'0000;

static bool calleeKeepsScalar(Call::ConventionType Convention, unsigned N) {
  if (N == StackRegister || N == FrameRegister)
    return true;
  if (Convention == Call::Graphics)
    return (N >= 4 && N < LinkRegister) || N >= 64;
  return N >= StackRegister && (N >= 96 || N / 8 % 2 == 0);
}

/// Every second group of eight, from v40 on.
static bool calleeKeepsVector(unsigned N) { return N >= 40 && N / 8 % 2 == 1; }

static uint32_t keptValue(unsigned Register) { return 0xdead0000 | Register; }

CallFrame::CallFrame(const Call &C, const Program &P, Wave &W, uint64_t End,
                     uint32_t LdsId)
    : C(C), W(W), HasFlatScratch(P.hasFlatScratch(C.Features)),
      // A shader that returns runs on into its epilog.
      ReturnAddress(C.isShader() ? End : CallerAddress),
      ProgramSize(P.image().size()), Lanes(W.mask(Exec)) {
  W.Mode = P.generation() < 12
               ? C.Mode
               : (C.Mode & ~uint32_t(Wave::Ieee)) | Wave::ClampNaNToZero;
  W.InWgpMode = !P.hasFeature("cumode", C.Features);
  W.S[Ttmp + 7] = W.S[Ttmp + 9] = 0;
  if (C.Convention == Call::Chain)
    W.setPair(ChainScratchBuffer, address::ScratchBuffer);
  if (C.isShader()) {
    passArguments();
    if (C.Convention == Call::Shader)
      passScratchBuffer();
    return;
  }
  markKeptRegisters();
  passImplicitArguments(LdsId);
  passArguments();
  W.S[StackRegister] = StackPointer * (HasFlatScratch ? 1 : W.Size);
  W.setPair(LinkRegister, ReturnAddress);
  for (unsigned N = 0; N < EndOfScalars; ++N)
    if (calleeKeepsScalar(C.Convention, N))
      KeptScalars.emplace_back(N, W.S[N]);
  CallerVectors.assign(W.V.begin(), W.V.begin() + EndOfVectors);
}

void CallFrame::markKeptRegisters() {
  for (unsigned N = 0; N < EndOfScalars; ++N)
    W.S[N] = keptValue(N);
  for (unsigned N = 0; N < EndOfVectors; ++N)
    if (calleeKeepsVector(N))
      W.V[N].fill(keptValue(Call::FirstVector + N));
}

void CallFrame::passImplicitArguments(uint32_t LdsId) {
  if (!HasFlatScratch)
    W.setPair(0, address::ScratchBuffer);
  if (C.Convention != Call::Plain)
    return;
  W.setPair(DispatchPointer, address::Packet);
  W.setPair(QueuePointer, address::Packet + 4096);
  W.setPair(HiddenArguments, address::Arguments);
  W.setPair(DispatchId, 0);
  std::fill_n(&W.S[GroupIds], 3, 0);
  W.S[LdsKernelId] = LdsId;
  W.forEachLane(
      [&](unsigned Lane) { W.V[ItemIds][Lane] = W.FirstItem + Lane; });
}

uint32_t CallFrame::argument(const PassedWord &Word, unsigned Lane) const {
  uint64_t Row = Word.IsScalar ? 0 : W.FirstItem + Lane;
  uint32_t Value =
      W.Mem->readInteger(address::Inputs + Row * C.RowSize + Word.Offset, 4);
  uint32_t Mask = maskTrailingOnes<uint32_t>(Word.Bits);
  if (Word.Extension == PassedWord::Sign)
    return SignExtend32(Value, Word.Bits);
  // The bits that the convention leaves open are as unhelpful as can be.
  uint32_t Rest = Word.Extension == PassedWord::Any ? mix(Value, Row) : 0;
  return (Value & Mask) | (Rest & ~Mask);
}

void CallFrame::fillBlock(const PassedWord &Word, uint32_t Address) {
  Blocks.emplace_back(&Word, Address);
  if (C.ReturnsInMemory && &Word == C.Arguments.data())
    return;
  SmallVector<uint8_t, 256> Bytes(Word.Pointee->Size);
  W.forEachLane([&](unsigned Lane) {
    W.Mem->read(address::Inputs + uint64_t(W.FirstItem + Lane) * C.RowSize +
                    Word.Offset,
                Bytes.data(), Bytes.size());
    W.Mem->write(W.stack(Lane, Address), Bytes.data(), Bytes.size());
  });
}

void CallFrame::passArguments() {
  auto [Scalar, EndScalar, Vector, EndVector] = ArgumentRanges[C.Convention];
  uint64_t Taken = 0;
  if (C.Convention == Call::Plain) {
    Taken = C.ImplicitRegisters | (HasFlatScratch ? 0 : 0xf);
    EndVector = ItemIds;
  }
  if (C.Convention == Call::Shader && C.ScratchSource == Call::ImplicitBuffer)
    Taken = 3;
  // The caller's blocks lie below the stack, which is aligned to 16 only.
  uint32_t Free = 16;
  StackPointer = 64;
  for (const PassedWord &Word : C.Arguments)
    if (Word.Pointee)
      StackPointer += Word.Pointee->Size + Word.Pointee->Alignment;
  StackPointer = alignTo(StackPointer, 256) + 16;
  uint32_t Pushed = 0;
  for (const PassedWord &Word : C.Arguments) {
    uint32_t Pointer = 0;
    if (const std::optional<CallerBlock> &Block = Word.Pointee) {
      uint32_t &Next = Block->IsByValue ? Pushed : Free;
      Pointer = alignTo(Next, Block->Alignment);
      Next = Pointer + alignTo(std::max(Block->Size, 1U), 4);
      fillBlock(Word, Pointer + (Block->IsByValue ? StackPointer : 0));
      if (Block->IsByValue)
        continue;
    }
    auto Value = [&](unsigned Lane) {
      return Word.Pointee ? Pointer : argument(Word, Lane);
    };
    while (Scalar < 32 && Taken >> Scalar & 1)
      ++Scalar;
    if (Word.IsScalar && Scalar < EndScalar) {
      W.S[Scalar++] = Value(0);
    } else if (Vector < EndVector) {
      // A shader may turn on lanes that start inactive.
      for (unsigned Lane = 0; Lane < W.Size; ++Lane)
        if (C.isShader() || Lanes >> Lane & 1)
          W.V[Vector][Lane] = Value(Lane);
      ++Vector;
    } else {
      W.forEachLane([&](unsigned Lane) {
        uint32_t Bits = Value(Lane);
        W.Mem->write(W.stack(Lane, StackPointer + Pushed), &Bits, 4);
      });
      Pushed += 4;
    }
  }
  if (C.Convention == Call::Shader)
    W.S[Scalar] = 0; // The wave's offset into scratch.
}

void CallFrame::passScratchBuffer() {
  if (C.ScratchSource == Call::ImplicitBuffer) {
    W.setPair(0, address::ScratchBuffer);
  } else if (C.ScratchSource != Call::Relocation) {
    uint64_t Table =
        Call::DriverTables +
        alignDown(W.S[C.ScratchSource == Call::TableInS8 ? 8 : 0], 4);
    // Compute shaders take the second descriptor.
    uint64_t Descriptors[] = {address::ScratchBuffer, ~0U,
                              address::ScratchBuffer, ~0U};
    W.Mem->write(Table, Descriptors, sizeof(Descriptors));
  }
}

void CallFrame::storeResults(unsigned Lane) {
  uint64_t Row = address::Results + uint64_t(W.FirstItem + Lane) * C.ResultSize;
  unsigned Scalar = 0, Vector = 0;
  if (C.JumpOffset) {
    Vector = ArgumentRanges[Call::Chain].FirstVector;
    uint64_t Jump[] = {W.Pc, W.mask(Exec)};
    W.Mem->write(Row + *C.JumpOffset, Jump, sizeof(Jump));
  }
  for (const PassedWord &Word : C.Results) {
    uint32_t Value = 0;
    if (C.ReturnsInMemory)
      W.Mem->read(W.stack(Lane, Blocks[0].second + Word.Home), &Value, 4);
    else
      Value = Word.IsScalar ? W.S[Scalar++] : W.V[Vector++][Lane];
    Value &= maskTrailingOnes<uint32_t>(Word.Bits);
    W.Mem->write(Row + Word.Offset, &Value, divideCeil(Word.Bits, 8));
  }
  for (auto [Word, Address] : Blocks)
    if (std::optional<unsigned> Offset = Word->Pointee->ResultOffset) {
      SmallVector<uint8_t, 256> Bytes(Word->Pointee->Size);
      W.Mem->read(W.stack(Lane, Address), Bytes.data(), Bytes.size());
      W.Mem->write(Row + *Offset, Bytes.data(), Bytes.size());
    }
}

bool CallFrame::hasLostVector(unsigned N) const {
  if (W.V[N] == CallerVectors[N])
    return false;
  // A graphics function returns its results in as many VGPRs as they need.
  if (calleeKeepsVector(N) && (C.ReturnsInMemory || N >= C.Results.size()))
    return true;
  // In every VGPR, the lanes that make no call are the caller's.
  return !C.MayWriteInactiveLanes && any_of(seq(W.Size), [&](unsigned Lane) {
    return !(Lanes >> Lane & 1) && W.V[N][Lane] != CallerVectors[N][Lane];
  });
}

void CallFrame::checkKeptRegisters() {
  auto Report = [&](unsigned Register) {
    uint8_t Changed = ~W.Mem->readInteger(Call::Clobbers + Register, 1);
    W.Mem->write(Call::Clobbers + Register, &Changed, 1);
  };
  for (auto [N, Value] : KeptScalars)
    if (W.S[N] != Value)
      Report(N);
  if (W.mask(Exec) != Lanes)
    Report(Exec);
  for (unsigned N = 0; N < EndOfVectors; ++N)
    if (hasLostVector(N))
      Report(Call::FirstVector + N);
}

bool CallFrame::hasEnded() const {
  return C.JumpOffset ? W.Pc - address::Code >= ProgramSize
                      : W.Pc == ReturnAddress;
}

void CallFrame::leave() {
  // A jump has already set EXEC for the next shader.
  for (uint64_t Left = C.JumpOffset ? Lanes : W.mask(Exec); Left;
       Left &= Left - 1)
    storeResults(countr_zero(Left));
  if (!C.isShader())
    checkKeptRegisters();
}
