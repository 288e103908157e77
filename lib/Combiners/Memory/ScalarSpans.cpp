#include "Combiners/Memory/ScalarSpans.h"
#include "Core/Addresses.h"
#include "Core/Vectors.h"
#include "Hardware/LoadWidths.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// In bytes. Less than a page, and within the offset field of every GPU.
static constexpr int64_t MaxSpanOffset = 1020;
static constexpr unsigned WidestSpan = 16;
/// Past this many dwords in a function, wide and early loads make SGPRs spill.
static constexpr unsigned MaxScalarDwords = 64;
/// Costs are in dwords that nothing reads. A load that starts inside a cache
/// line and ends in the next costs one more.
static constexpr unsigned LoadCost = 6;

namespace {
/// Places are counted in dwords from the base.
struct SpanMember {
  Register Result;
  unsigned Begin, End;
};

struct Span {
  unsigned Begin = 0, Width = 0, Waste = 0;
  SmallVector<SpanMember, 4> Members;
};

/// Which scalar loads of a function are to become one.
class SpanPlan {
public:
  explicit SpanPlan(CombineContext &C);

  SmallVector<Span, 0> Spans;
  /// The place in Spans of each member.
  DenseMap<Register, unsigned> Places;

private:
  std::optional<Span> cover(ArrayRef<SpanMember> Loads, unsigned First,
                            unsigned Last) const;
  void divide(MutableArrayRef<SpanMember> Loads);

  CombineContext &C;
};
} // namespace

static bool isScalarBufferRead(const MachineInstr &MI) {
  return MI.getOpcode() == AMDGPU::G_AMDGPU_S_BUFFER_LOAD;
}

/// The descriptor or pointer of a load that may join others, and its offset.
static std::optional<Displaced> findSpanPlace(CombineContext &C,
                                              const MachineInstr &MI) {
  LLT Ty = C.type(MI.getOperand(0));
  if (Ty.getScalarType() != S32 || !isPowerOf2_32(Ty.getSizeInBits()))
    return std::nullopt;
  Displaced At;
  if (isScalarBufferRead(MI)) {
    At = splitDisplacement(C, MI.getOperand(2));
    if (At.Base || MI.getOperand(3).getImm())
      return std::nullopt;
    At.Base = C.source(MI.getOperand(1));
  } else {
    const auto &Load = cast<GLoad>(MI);
    const MachineMemOperand &Access = Load.getMMO();
    // A load that is used in part is still to be narrowed.
    if (!Load.isSimple() || !Access.isInvariant() || Access.getAlign() < 4 ||
        Access.getAddrSpace() != AMDGPUAS::CONSTANT_ADDRESS ||
        C.size(Load.getPointerReg()) != 64 ||
        Access.getMemoryType().getSizeInBits() != Ty.getSizeInBits() ||
        !demandedLanes(C, Load.getDstReg(), 32).isAllOnes())
      return std::nullopt;
    At = splitDisplacement(C, Load.getPointerReg());
  }
  if (At.Offset < 0 || At.Offset > MaxSpanOffset || At.Offset % 4 ||
      !C.inSGPR(At.Base))
    return std::nullopt;
  return At;
}

/// Whether the wave may end at \p MI, or memory change hands.
static bool endsSpans(const MachineInstr &MI) {
  return MI.isCall() || MI.isInlineAsm() || MI.mayStore() ||
         (MI.hasUnmodeledSideEffects() && !MI.mayLoad());
}

SpanPlan::SpanPlan(CombineContext &C) : C(C) {
  // A kernel's arguments have a plan of their own.
  bool TakesPointers =
      C.MF.getFunction().getCallingConv() != CallingConv::AMDGPU_KERNEL;
  // By the base, and by the stretch of code in which all run if one does.
  MapVector<std::pair<Register, unsigned>, SmallVector<SpanMember>> Groups;
  DenseMap<std::pair<Register, unsigned>, unsigned> Repeats;
  unsigned Dwords = 0, Stretch = 0;
  for (const MachineBasicBlock &MBB : C.MF) {
    unsigned WholeBlock = ++Stretch;
    for (const MachineInstr &MI : MBB) {
      Stretch += endsSpans(MI);
      bool IsBuffer = isScalarBufferRead(MI);
      if ((!IsBuffer && !isa<GLoad>(MI)) || !C.inSGPR(MI.getOperand(0)))
        continue;
      Register Result = MI.getOperand(0).getReg();
      unsigned Count = divideCeil(C.size(Result), 32);
      Dwords += Count;
      if (Dwords > MaxScalarDwords)
        return;
      if (!IsBuffer && !TakesPointers)
        continue;
      if (std::optional<Displaced> At = findSpanPlace(C, MI)) {
        unsigned Begin = At->Offset / 4;
        ++Repeats[{At->Base, Begin}];
        Groups[{At->Base, IsBuffer ? WholeBlock : Stretch}].push_back(
            {Result, Begin, Begin + Count});
      }
    }
  }
  for (auto &[Key, Loads] : Groups) {
    // machine-cse can drop a repeated load only while its twin stays as it is.
    erase_if(Loads, [&, Base = Key.first](const SpanMember &Load) {
      return Repeats.lookup({Base, Load.Begin}) > 1;
    });
    if (Loads.size() > 1)
      divide(Loads);
  }
}

/// The narrowest load from \p First to \p Last that serves all of \p Loads.
std::optional<Span> SpanPlan::cover(ArrayRef<SpanMember> Loads, unsigned First,
                                    unsigned Last) const {
  unsigned Begin = Loads.front().Begin, End = 0, Used = 0;
  for (const SpanMember &Load : Loads) {
    Used += std::max(End, Load.End) - std::max(End, Load.Begin);
    End = std::max(End, Load.End);
  }
  unsigned Width = End - Begin;
  while (Width <= WidestSpan && !hasLoadWidth(C.ST, LoadUnit::Scalar, Width))
    ++Width;
  if (Width > std::min(WidestSpan, Last - First) || 4 * Used < 3 * Width)
    return std::nullopt;
  Begin = std::min(Begin, Last - Width);
  // A tuple of SGPRs starts at a multiple of two or four.
  for (const SpanMember &Load : Loads)
    if ((Load.Begin - Begin) % std::min(Load.End - Load.Begin, 4U))
      return std::nullopt;
  bool Straddles = Begin % WidestSpan + Width > WidestSpan;
  return Span{Begin, Width, Width - Used + Straddles, to_vector<4>(Loads)};
}

/// Cuts the loads, in the order of their addresses, into the cheapest runs.
void SpanPlan::divide(MutableArrayRef<SpanMember> Loads) {
  stable_sort(Loads, [](const SpanMember &A, const SpanMember &B) {
    return A.Begin < B.Begin;
  });
  unsigned First = Loads.front().Begin, Last = 0;
  for (const SpanMember &Load : Loads)
    Last = std::max(Last, Load.End);
  auto Run = [&](unsigned From, unsigned To) {
    return cover(Loads.slice(From, To - From), First, Last);
  };
  // For the first N loads: their least cost, and where their last run begins.
  SmallVector<unsigned> Cost(Loads.size() + 1), Cut(Loads.size() + 1);
  for (unsigned To = 1; To <= Loads.size(); ++To) {
    Cut[To] = To - 1;
    Cost[To] = Cost[To - 1] + LoadCost;
    for (unsigned From = To - std::min(To, WidestSpan); From + 1 < To; ++From)
      if (std::optional<Span> Joined = Run(From, To);
          Joined && Cost[From] + LoadCost + Joined->Waste < Cost[To]) {
        Cost[To] = Cost[From] + LoadCost + Joined->Waste;
        Cut[To] = From;
      }
  }
  for (unsigned To = Loads.size(); To; To = Cut[To]) {
    std::optional<Span> Joined = Run(Cut[To], To);
    if (!Joined || Joined->Members.size() == 1)
      continue;
    for (const SpanMember &Member : Joined->Members)
      Places[Member.Result] = Spans.size();
    Spans.push_back(std::move(*Joined));
  }
}

bool burnish::isInScalarSpan(CombineContext &C, VReg Result) {
  if (!C.inSGPR(Result))
    return false;
  const auto &Plan = C.analysis<SpanPlan>();
  auto Found = Plan.Places.find(Result);
  // Other rules may have changed a member since the plan was made.
  return Found != Plan.Places.end() &&
         all_of(Plan.Spans[Found->second].Members, [&](const SpanMember &M) {
           const MachineInstr *Load = C.MRI.getVRegDef(M.Result);
           if (!Load || Load->getOpcode() != C.def(Result)->getOpcode() ||
               Load->getParent() != C.def(Result)->getParent())
             return false;
           std::optional<Displaced> At = findSpanPlace(C, *Load);
           return At && At->Offset == 4 * int64_t(M.Begin);
         });
}

/// Builds the load of \p Joined before \p First, the first of its members.
static Register buildSpan(CombineContext &C, const Span &Joined,
                          MachineInstr &First, Register Base) {
  C.B.setInstrAndDebugLoc(First);
  LLT Ty = LLT::scalarOrVector(ElementCount::getFixed(Joined.Width), I32);
  const MachineMemOperand &Old = **First.memoperands_begin();
  MachineMemOperand *Access = C.MF.getMachineMemOperand(
      MachinePointerInfo(Old.getAddrSpace()),
      Old.getFlags() & ~MachineMemOperand::MODereferenceable, Ty, Align(4));
  Register Words =
      C.MRI.createVirtualRegister({C.MRI.getRegBankOrNull(Base), Ty});
  if (isScalarBufferRead(First)) {
    auto Offset = C.B.buildConstant(I32, 4 * Joined.Begin);
    Access->setFlags(MachineMemOperand::MODereferenceable);
    C.B.buildInstr(First.getOpcode(), {Words}, {Base, Offset, int64_t(0)})
        .addMemOperand(Access);
    return Words;
  }
  Register Address;
  C.B.materializePtrAdd(Address, Base, I64, 4 * Joined.Begin);
  C.B.buildLoad(Words, Address, *Access);
  return Words;
}

void burnish::loadScalarSpan(CombineContext &C, VReg Result) {
  auto &Plan = C.analysis<SpanPlan>();
  const Span &Joined = Plan.Spans[Plan.Places.at(Result)];
  MachineInstr &First =
      *find_if(*C.def(Result)->getParent(), [&](const MachineInstr &MI) {
        return any_of(Joined.Members, [&](const SpanMember &Member) {
          return C.MRI.getVRegDef(Member.Result) == &MI;
        });
      });
  Register Base = findSpanPlace(C, First).value_or(Displaced()).Base;
  Register Words = buildSpan(C, Joined, First, Base);
  SmallVector<Register> Dwords = C.buildPieces(Words, I32), Values;
  for (auto [Old, Begin, End] : Joined.Members)
    Values.push_back(
        C.buildWhole(C.type(Old), ArrayRef(Dwords).slice(Begin - Joined.Begin,
                                                         End - Begin)));
  for (auto [Member, Value] : zip(Joined.Members, Values)) {
    Plan.Places.erase(Member.Result);
    C.replace(Member.Result, Value);
  }
}
