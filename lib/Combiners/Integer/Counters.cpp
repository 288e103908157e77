#include "Combiners/Integer/Counters.h"
#include "Analysis/ScalarGuess.h"
#include "Core/WideIntegers.h"
#include "Hardware/Costs.h"
#include "llvm/CodeGen/MachineDominators.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Each new counter holds a register for the whole loop, so a phi with more
/// readers gets none.
static constexpr unsigned MaxCounterUses = 8;
static constexpr unsigned MaxComparedPhis = 32;

static bool readsLowHalfOnly(CombineContext &C, const MachineOperand &Use) {
  const MachineInstr &User = *Use.getParent();
  // Flags speak of the bits that are dropped.
  if (User.getFlags())
    return false;
  if (User.getOpcode() == G_TRUNC)
    return C.size(User.getOperand(0)) <= 32;
  if (!is_contained({G_AND, G_SHL}, User.getOpcode()) ||
      Use.getOperandNo() != 1)
    return false;
  std::optional<APInt> Other = C.constant(User.getOperand(2));
  return Other &&
         (User.getOpcode() == G_AND ? Other->isIntN(32) : Other->uge(32));
}

bool burnish::isHighHalfUnread(CombineContext &C, VReg Wide) {
  return C.MRI.hasAtMostUserInstrs(Wide, MaxCounterUses) &&
         all_of(C.MRI.use_nodbg_operands(Wide), [&](const MachineOperand &Use) {
           return readsLowHalfOnly(C, Use);
         });
}

static void insertAtEnd(CombineContext &C, MachineBasicBlock &MBB) {
  C.B.setInsertPt(MBB, MBB.getFirstTerminatorForward());
}

static Register buildPhi(CombineContext &C, MachineInstr &Model,
                         Register Result, ArrayRef<Register> Inputs) {
  C.B.setInsertPt(*Model.getParent(), Model);
  auto Phi = C.B.buildInstrNoInsert(G_PHI).addDef(Result);
  for (auto [Index, Input] : enumerate(Inputs))
    Phi.addUse(Input).addMBB(cast<GPhi>(Model).getIncomingBlock(Index));
  return C.B.insertInstr(Phi).getReg(0);
}

/// The optimizer often keeps the low half in a phi of its own as well.
static Register findNarrowTwin(CombineContext &C, const MachineInstr &Phi) {
  auto IsTruncation = [&](const MachineOperand &Narrow) {
    const MachineInstr *Def = C.def(Narrow, G_TRUNC);
    return Def && !Def->getFlags() &&
           any_of(Phi.all_uses(), [&](const MachineOperand &Wide) {
             return &incomingBlock(Wide) == &incomingBlock(Narrow) &&
                    C.source(Wide) == C.source(Def->getOperand(1));
           });
  };
  unsigned Seen = 0;
  for (const MachineInstr &Other : Phi.getParent()->phis()) {
    if (++Seen > MaxComparedPhis)
      break;
    if (C.type(Other.getOperand(0)) == S32 &&
        all_of(Other.all_uses(), IsTruncation))
      return Other.getOperand(0).getReg();
  }
  return {};
}

Register burnish::buildNarrowPhi(CombineContext &C, MachineInstr &Phi) {
  Register Narrow = findNarrowTwin(C, Phi);
  if (!Narrow) {
    SmallVector<Register> Inputs;
    for (const MachineOperand &Input : Phi.all_uses()) {
      insertAtEnd(C, incomingBlock(Input));
      Inputs.push_back(buildHalf(C, Input, 0));
    }
    Narrow = buildPhi(C, Phi, C.MRI.createGenericVirtualRegister(I32), Inputs);
  }
  C.B.setInsertPt(*Phi.getParent(), Phi.getParent()->getFirstNonPHI());
  return C.B.buildAnyExt(I64, Narrow).getReg(0);
}

bool burnish::isInvariant(CombineContext &C, VReg Value, const Counter &Of) {
  return C.constant(Value) ||
         C.analysis<MachineDominatorTree>().properlyDominates(
             C.MRI.getVRegDef(Value)->getParent(), Of.Phi->getParent());
}

/// \p Add is the opcode of the step.
static bool matchPhi(CombineContext &C, Register Value, unsigned Add,
                     Counter &Found) {
  Found.Phi = dyn_cast<GPhi>(C.MRI.getVRegDef(Value));
  if (!Found.Phi || Found.Phi->getNumIncomingValues() != 2)
    return false;
  for (unsigned Back : {0, 1}) {
    Found.Next = Found.Phi->getIncomingValue(Back);
    Found.Latch = Found.Phi->getIncomingBlock(Back);
    Found.Start = Found.Phi->getIncomingValue(1 - Back);
    Found.Entry = Found.Phi->getIncomingBlock(1 - Back);
    const MachineInstr &Sum = *C.def(Found.Next);
    if (Sum.getOpcode() != Add)
      continue;
    for (unsigned Side : {1, 2}) {
      Found.Step = Sum.getOperand(3 - Side).getReg();
      if (Sum.getOperand(Side).getReg() == Value)
        return isInvariant(C, Found.Step, Found) &&
               !C.analysis<MachineDominatorTree>().dominates(
                   Found.Phi->getParent(), Found.Entry);
    }
  }
  return false;
}

bool burnish::matchCounter(CombineContext &C, VReg Value, Counter &Found) {
  const MachineInstr &Sum = *C.MRI.getVRegDef(Value);
  Found.Addend = Register();
  if (Sum.getOpcode() != G_ADD)
    return matchPhi(C, Value, G_ADD, Found);
  return any_of(std::array{1, 2}, [&](unsigned Side) {
    Found.Addend = Sum.getOperand(3 - Side).getReg();
    return matchPhi(C, Sum.getOperand(Side).getReg(), G_ADD, Found) &&
           isInvariant(C, Found.Addend, Found);
  });
}

static bool isOnEveryTrip(CombineContext &C, VReg Value, const Counter &Of) {
  return C.analysis<MachineDominatorTree>().dominates(
      C.MRI.getVRegDef(Value)->getParent(), Of.Latch);
}

bool burnish::isCheaperAsCounter(CombineContext &C, VReg Product,
                                 const Counter &Of) {
  return costOf(Cost::Plain, C.ST) < costOf(Cost::Multiply32, C.ST) &&
         C.MRI.hasAtMostUserInstrs(Of.Phi->getReg(0), MaxCounterUses) &&
         isOnEveryTrip(C, Product, Of) &&
         !C.analysis<ScalarGuess>().isScalar(Product);
}

/// An invariant value, for use before the loop. A constant may stand in it.
static Register beforeLoop(CombineContext &C, Register Value) {
  std::optional<APInt> Number = C.constant(Value);
  return Number ? C.B.buildConstant(C.type(Value), *Number).getReg(0) : Value;
}

static Register buildSteps(CombineContext &C, const Counter &Like,
                           Register Start, Register Step) {
  LLT Ty = C.type(Start);
  Register Result = C.MRI.createGenericVirtualRegister(Ty);
  insertAtEnd(C, *Like.Latch);
  Register Next =
      C.B.buildInstr(Ty.isPointer() ? G_PTR_ADD : G_ADD, {Ty}, {Result, Step})
          .getReg(0);
  if (Like.Phi->getIncomingBlock(0) == Like.Latch)
    return buildPhi(C, *Like.Phi, Result, {Next, Start});
  return buildPhi(C, *Like.Phi, Result, {Start, Next});
}

Register burnish::buildCounter(CombineContext &C, const Counter &Of,
                               VReg Factor) {
  insertAtEnd(C, *Of.Entry);
  Register Start = Of.Start, Step = beforeLoop(C, Of.Step);
  if (Of.Addend)
    Start = C.B.buildAdd(I32, Start, beforeLoop(C, Of.Addend)).getReg(0);
  if (Factor) {
    Factor = beforeLoop(C, Factor);
    Start = C.B.buildMul(I32, Start, Factor).getReg(0);
    Step = C.B.buildMul(I32, Step, Factor).getReg(0);
  }
  return buildSteps(C, Of, Start, Step);
}

bool burnish::isOnlyReader(CombineContext &C, VReg Sum, const Counter &Of) {
  return Sum != Of.Next && C.MRI.hasOneNonDBGUse(Of.Next) &&
         C.MRI.hasAtMostUserInstrs(Of.Phi->getReg(0), 2) &&
         isOnEveryTrip(C, Sum, Of) &&
         !C.analysis<ScalarGuess>().isScalar(Of.Phi->getReg(0));
}

void burnish::replaceCounter(CombineContext &C, VReg Sum, const Counter &Of) {
  C.replace(Sum, buildCounter(C, Of));
  // The old counter now feeds only itself, which does not count as dead.
  C.B.setInstr(*C.MRI.getVRegDef(Of.Next));
  C.replace(Of.Next, C.B.buildUndef(I32));
}

bool burnish::matchAdvancingAddress(CombineContext &C, VReg Pointer,
                                    Counter &Found) {
  LLT Ty = C.type(Pointer);
  if (!Ty.isPointer() || Ty.getAddressSpace() != AMDGPUAS::GLOBAL_ADDRESS ||
      !matchPhi(C, Pointer, G_PTR_ADD, Found))
    return false;
  const MachineInstr *First = C.def(Found.Start, G_PTR_ADD);
  if (!First)
    return false;
  Found.Start = C.source(First->getOperand(1));
  Found.Addend = First->getOperand(2).getReg();
  auto &Guess = C.analysis<ScalarGuess>();
  return C.Facts.unsignedBits(Found.Addend) <= 32 &&
         Guess.isScalar(Found.Start) && Guess.isScalar(Found.Step) &&
         !Guess.isScalar(Found.Addend);
}

namespace {
/// The new phis of each loop, by their starts and steps.
struct AdvancingBases
    : DenseMap<const MachineBasicBlock *,
               SmallDenseMap<std::pair<Register, Register>, Register>> {
  explicit AdvancingBases(CombineContext &) {}
};
} // namespace

bool burnish::isCheaperInBase(CombineContext &C, const Counter &Of) {
  const auto &Bases = C.analysis<AdvancingBases>()[Of.Phi->getParent()];
  auto OnlyAddresses = [&](Register Pointer) {
    return all_of(C.MRI.use_nodbg_operands(Pointer), [&](MachineOperand &Use) {
      const MachineInstr &User = *Use.getParent();
      return &User == Of.Phi || User.isCopy() ||
             (isa<GLoadStore, GPtrAdd>(User) && Use.getOperandNo() == 1);
    });
  };
  return (Bases.size() < MaxCounterUses ||
          Bases.contains({Of.Start, Of.Step})) &&
         OnlyAddresses(Of.Phi->getReg(0)) && OnlyAddresses(Of.Next);
}

Register burnish::buildAdvancingBase(CombineContext &C, const Counter &Of) {
  MachineBasicBlock &Header = *Of.Phi->getParent();
  Register &Base = C.analysis<AdvancingBases>()[&Header][{Of.Start, Of.Step}];
  if (!Base || !C.MRI.getVRegDef(Base)) {
    insertAtEnd(C, *Of.Entry);
    Base = buildSteps(C, Of, Of.Start, beforeLoop(C, Of.Step));
  }
  C.B.setInsertPt(Header, Header.getFirstNonPHI());
  return C.B.buildPtrAdd(C.type(Base), Base, Of.Addend).getReg(0);
}
