#include "Combiners/Memory/ArgumentLoads.h"
#include "Core/Addresses.h"
#include "Core/Vectors.h"
#include "Hardware/LoadWidths.h"
#include "llvm/ADT/MapVector.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;

/// Less than a page, so a word between two readable ones is readable too.
static constexpr int64_t MaxOffset = 1024;
static constexpr unsigned WidestLoad = 16;
/// Past this many dwords of arguments, early loads make SGPRs spill.
static constexpr unsigned MaxArgumentDwords = 32;

namespace {
/// Places are counted in dwords from the base.
struct ArgumentLoad {
  Register Result;
  unsigned Start;
  /// The part that is used.
  unsigned Begin, End;
  /// Holds pointers, which must stay in even-numbered registers.
  bool HasPairs;
};

struct SharedLoad {
  Register Base;
  unsigned Start = 0, Width = 0;
  SmallVector<ArgumentLoad, 4> Members;
};

struct Segment {
  SmallVector<ArgumentLoad> Loads;
  unsigned ReadableEnd = 0;
};

/// Which of a kernel's argument loads are to become one.
class ArgumentPlan {
public:
  explicit ArgumentPlan(CombineContext &C);

  SmallVector<SharedLoad> Shared;
  /// The place in Shared of each member.
  DenseMap<Register, unsigned> Places;

private:
  void collect(const GLoad &Load, bool AlwaysRuns);
  SharedLoad cover(ArrayRef<ArgumentLoad> Loads, unsigned ReadableEnd) const;
  void divide(Register Base, Segment &Arguments);

  CombineContext &C;
  MapVector<Register, Segment> Segments;
};
} // namespace

ArgumentPlan::ArgumentPlan(CombineContext &C) : C(C) {
  if (C.MF.getFunction().getCallingConv() != CallingConv::AMDGPU_KERNEL)
    return;
  for (const MachineBasicBlock &MBB : C.MF) {
    bool AlwaysRuns = MBB.isEntryBlock();
    for (const MachineInstr &MI : MBB) {
      AlwaysRuns &= !MI.isCall() && !MI.hasUnmodeledSideEffects();
      if (const auto *Load = dyn_cast<GLoad>(&MI))
        collect(*Load, AlwaysRuns);
    }
  }
  for (auto &[Base, Arguments] : Segments)
    divide(Base, Arguments);
}

static bool isReadableAnywhere(const MachineMemOperand &Access,
                               const DataLayout &Layout) {
  if (MarksArgumentLoads || Access.isDereferenceable() || !Access.getValue())
    return Access.isDereferenceable();
  int64_t Offset = 0;
  const auto *Base = dyn_cast<IntrinsicInst>(
      GetPointerBaseWithConstantOffset(Access.getValue(), Offset, Layout));
  Offset += Access.getOffset();
  return Base &&
         Base->getIntrinsicID() == Intrinsic::amdgcn_kernarg_segment_ptr &&
         Offset >= 0 && Access.getSize().hasValue() &&
         Offset + Access.getSize().getValue() <=
             Base->getRetDereferenceableBytes();
}

void ArgumentPlan::collect(const GLoad &Load, bool AlwaysRuns) {
  const MachineMemOperand &Access = Load.getMMO();
  Register Result = Load.getDstReg();
  LLT Ty = C.type(Result);
  unsigned Size = Ty.getSizeInBits();
  if (!C.inSGPR(Result) || !Load.isSimple() || !Access.isInvariant() ||
      !(AlwaysRuns || isReadableAnywhere(Access, C.MF.getDataLayout())) ||
      Access.getAlign() < 4 ||
      Access.getAddrSpace() != AMDGPUAS::CONSTANT_ADDRESS || Size % 32 ||
      Access.getSizeInBits() != LocationSize::precise(Size) ||
      Ty.isPointerVector())
    return;
  Displaced At = splitDisplacement(C, Load.getPointerReg());
  const MachineInstr *Input = C.def(At.Base, TargetOpcode::COPY);
  APInt Used = demandedLanes(C, Result, 32);
  if (!Input || !Input->getParent()->isEntryBlock() ||
      !Input->getOperand(1).getReg().isPhysical() || Used.isZero() ||
      At.Offset < 0 || At.Offset >= MaxOffset || At.Offset % 4)
    return;
  unsigned Start = At.Offset / 4;
  Segment &Arguments = Segments[At.Base];
  bool HasPairs =
      Ty.getScalarSizeInBits() == 64 && (Used & Used.lshr(1)).getBoolValue();
  Arguments.Loads.push_back({Result, Start, Start + Used.countr_zero(),
                             Start + Used.getActiveBits(), HasPairs});
  // An aligned unit never crosses a page.
  unsigned Readable = alignTo(Size / 8, std::min(Access.getAlign(), Align(16)));
  Arguments.ReadableEnd = std::max(Arguments.ReadableEnd, Start + Readable / 4);
}

/// The narrowest load that serves all of \p Loads; its width is 0 if none does.
SharedLoad ArgumentPlan::cover(ArrayRef<ArgumentLoad> Loads,
                               unsigned ReadableEnd) const {
  unsigned Start = Loads.front().Begin, End = 0;
  for (const ArgumentLoad &Load : Loads) {
    End = std::max(End, Load.End);
    if (Load.HasPairs && (Load.Start - Start) % 2)
      return {};
  }
  for (unsigned Width = End - Start;
       Width <= WidestLoad && Start + Width <= ReadableEnd; ++Width)
    if (hasLoadWidth(C.ST, LoadUnit::Scalar, Width))
      return {Register(), Start, Width, to_vector<4>(Loads)};
  return {};
}

/// Cuts the loads, in the order of their addresses, into the cheapest runs. An
/// instruction costs as much as a dword.
void ArgumentPlan::divide(Register Base, Segment &Arguments) {
  sort(Arguments.Loads, [](const auto &A, const auto &B) {
    return std::pair(A.Begin, A.Result.id()) <
           std::pair(B.Begin, B.Result.id());
  });
  ArrayRef<ArgumentLoad> Loads = Arguments.Loads;
  unsigned Dwords = 0;
  for (const ArgumentLoad &Load : Loads)
    Dwords += Load.End - Load.Begin;
  if (Dwords > MaxArgumentDwords)
    return;

  // For the first N loads: their least cost, and where their last run begins.
  SmallVector<unsigned> Cost(Loads.size() + 1), Cut(Loads.size() + 1);
  auto Run = [&](unsigned From, unsigned To) {
    return cover(Loads.slice(From, To - From), Arguments.ReadableEnd);
  };
  for (unsigned To = 1; To <= Loads.size(); ++To) {
    Cost[To] = std::numeric_limits<unsigned>::max();
    for (unsigned From : reverse(seq(To))) {
      unsigned Width = Run(From, To).Width;
      if (!Width && From + 1 == To)
        Width = C.size(Loads[From].Result) / 32;
      if (Width && Cost[From] + 1 + Width < Cost[To]) {
        Cost[To] = Cost[From] + 1 + Width;
        Cut[To] = From;
      }
    }
  }
  for (unsigned To = Loads.size(); To; To = Cut[To]) {
    if (To - Cut[To] == 1)
      continue;
    Shared.push_back(Run(Cut[To], To));
    Shared.back().Base = Base;
    for (const ArgumentLoad &Member : Shared.back().Members)
      Places[Member.Result] = Shared.size() - 1;
  }
}

bool burnish::sharesArgumentLoad(CombineContext &C, VReg Result) {
  return C.analysis<ArgumentPlan>().Places.contains(Result);
}

static Register buildSharedLoad(CombineContext &C, const SharedLoad &Shared) {
  MachineInstr &Input = *C.def(Shared.Base);
  C.B.setInsertPt(*Input.getParent(), std::next(Input.getIterator()));
  Align Alignment(4);
  for (const ArgumentLoad &Member : Shared.Members)
    if (auto *Load = dyn_cast_or_null<GLoad>(C.MRI.getVRegDef(Member.Result)))
      Alignment = std::max(
          Alignment,
          commonAlignment(Load->getAlign(),
                          4 * AbsoluteDifference(Member.Start, Shared.Start)));
  Register Address;
  C.B.materializePtrAdd(Address, Shared.Base, I64, 4 * Shared.Start);
  LLT Ty = LLT::scalarOrVector(ElementCount::getFixed(Shared.Width), I32);
  Register Words =
      C.B.buildLoad(Ty, Address, MachinePointerInfo(AMDGPUAS::CONSTANT_ADDRESS),
                    Alignment,
                    MachineMemOperand::MOInvariant |
                        MachineMemOperand::MODereferenceable)
          .getReg(0);
  C.MRI.setRegBank(Words, *C.MRI.getRegBankOrNull(Shared.Base));
  return Words;
}

/// The value that \p Member loaded, with undefined words where none is used.
static Register buildMember(CombineContext &C, const SharedLoad &Shared,
                            Register Words, const ArgumentLoad &Member) {
  // A pointer that is rebuilt from single words ends up being copied.
  unsigned Step = Member.HasPairs && Shared.Width % 2 == 0 ? 2 : 1;
  LLT Piece = integerType(32 * Step);
  if (Step == 2)
    Words = C.B.buildBitcast(LLT::scalarOrVector(
                                 ElementCount::getFixed(Shared.Width / 2), I64),
                             Words)
                .getReg(0);
  SmallVector<Register> Loaded = C.buildPieces(Words, Piece), Pieces;
  for (unsigned I = 0; I < C.size(Member.Result) / 32; I += Step) {
    unsigned Word = Member.Start + I - Shared.Start;
    Pieces.push_back(Word < Shared.Width ? Loaded[Word / Step]
                                         : C.B.buildUndef(Piece).getReg(0));
  }
  return C.buildWhole(C.type(Member.Result), Pieces);
}

void burnish::replaceWithSharedLoad(CombineContext &C, VReg Result) {
  auto &Plan = C.analysis<ArgumentPlan>();
  const SharedLoad &Shared = Plan.Shared[Plan.Places.at(Result)];
  Register Words = buildSharedLoad(C, Shared);
  for (const ArgumentLoad &Member : Shared.Members) {
    Plan.Places.erase(Member.Result);
    // Other rules may have erased or narrowed it since the plan was made.
    auto *Load = dyn_cast_or_null<GLoad>(C.MRI.getVRegDef(Member.Result));
    if (!Load)
      continue;
    C.B.setInstrAndDebugLoc(*Load);
    C.replace(Member.Result, buildMember(C, Shared, Words, Member));
  }
}

bool burnish::endsInsideDword(CombineContext &C, const MachineInstr &MI) {
  const auto &Load = cast<GLoad>(MI);
  LLT Ty = C.type(Load.getDstReg());
  return Ty.isVector() && Ty.getSizeInBits() > 32 && Ty.getSizeInBits() % 32 &&
         is_contained({8U, 16U}, Ty.getScalarSizeInBits()) &&
         Load.getMMO().getMemoryType() == Ty && Load.isSimple() &&
         Load.getAlign() >= 4 &&
         AMDGPU::isConstantAddressSpace(Load.getMMO().getAddrSpace());
}

void burnish::loadWholeDwords(CombineContext &C, MachineInstr &MI) {
  const auto &Load = cast<GLoad>(MI);
  LLT Ty = C.type(Load.getDstReg());
  LLT Wide = LLT::fixed_vector(alignTo(Ty.getSizeInBits(), 32) /
                                   Ty.getScalarSizeInBits(),
                               Ty.getElementType());
  auto Whole =
      C.B.buildLoad(Wide, Load.getPointerReg(),
                    *C.MF.getMachineMemOperand(&Load.getMMO(), 0, Wide));
  C.replace(Load.getDstReg(), C.B.buildDeleteTrailingVectorElements(Ty, Whole));
}

bool burnish::readsWholeDwords(CombineContext &C, const MachineInstr &MI,
                               VReg Offset) {
  const auto &Load = cast<GLoad>(MI);
  std::optional<APInt> Bytes = C.constant(Offset);
  return Bytes && Bytes->countr_zero() >= 2 && Load.isSimple() &&
         Load.getMMO().getOffset() == 0 && Load.getAlign() < 4 &&
         Load.getMemSize().getValue() % 4 == 0;
}

void burnish::markDwordAligned(CombineContext &C, MachineInstr &Load) {
  const MachineMemOperand &Old = cast<GLoad>(Load).getMMO();
  C.Observer.changingInstr(Load);
  Load.setMemRefs(
      C.MF, C.MF.getMachineMemOperand(Old.getPointerInfo(), Old.getFlags(),
                                      Old.getMemoryType(), Align(4)));
  C.Observer.changedInstr(Load);
}

/// How far back an equal load is looked for.
static constexpr unsigned MaxEqualLoadDistance = 8;

bool burnish::matchEarlierLoad(CombineContext &C, const MachineInstr &MI,
                               Register &First) {
  const auto &Load = cast<GLoad>(MI);
  if (!Load.isSimple() || !C.inSGPR(Load.getDstReg()) ||
      !AMDGPU::isConstantAddressSpace(Load.getMMO().getAddrSpace()))
    return false;
  auto SamePlace = [&](VReg A, VReg B) {
    const MachineInstr *X = C.def(A, TargetOpcode::G_PTR_ADD);
    const MachineInstr *Y = C.def(B, TargetOpcode::G_PTR_ADD);
    return A == B ||
           (X && Y && X->isIdenticalTo(*Y, MachineInstr::IgnoreVRegDefs) &&
            X->getParent() == Y->getParent());
  };
  unsigned Distance = 0;
  for (const MachineInstr &Before : instructionsWithoutDebug(
           std::next(MI.getReverseIterator()), MI.getParent()->instr_rend())) {
    if (++Distance > MaxEqualLoadDistance || Before.isLoadFoldBarrier())
      break;
    const auto *Other = dyn_cast<GLoad>(&Before);
    if (Other && Other->isSimple() && C.inSGPR(Other->getDstReg()) &&
        C.type(Other->getDstReg()) == C.type(Load.getDstReg()) &&
        Other->getMemSize() == Load.getMemSize() &&
        Other->getMMO().getRanges() == Load.getMMO().getRanges() &&
        SamePlace(Other->getPointerReg(), Load.getPointerReg())) {
      First = Other->getDstReg();
      return true;
    }
  }
  return false;
}
