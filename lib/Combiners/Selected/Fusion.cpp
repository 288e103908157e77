#include "Combiners/Selected/Fusion.h"
#include "Core/ConstantBus.h"
#include "Hardware/Literals.h"
#include "llvm/ADT/SmallSet.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How far apart the two halves of a 64-bit add may stand.
static constexpr unsigned MaxPairDistance = 8;

/// Whether \p Reg holds the same value in every lane because an SGPR does.
static bool comesFromSGPR(CombineContext &C, VReg Reg) {
  const MachineInstr *Def = C.def(Reg);
  return C.inSGPR(C.source(Reg)) ||
         (Def && Def->isCopy() && Def->getNumOperands() == 2 &&
          C.inSGPR(Def->getOperand(1)));
}

bool burnish::canFuse(CombineContext &C, VReg Dst, const MachineOperand &Inner,
                      SourceList Sources) {
  const MachineInstr &First = *C.def(Inner);
  if (!isWholeRegister(Inner) || !C.hasOneUse(Inner) ||
      First.getParent() != C.def(Dst)->getParent())
    return false;
  SmallSet<int64_t, 3> Literals;
  SmallSet<Register, 3> Scalars;
  for (const MachineOperand *Source : Sources) {
    if (std::optional<int64_t> Value = C.immediate(*Source)) {
      if (!isInlineConstant(*Value, 32, C.ST))
        Literals.insert(*Value);
    } else if (!isWholeRegister(*Source) || C.size(*Source) != 32) {
      return false;
    } else if (comesFromSGPR(C, *Source)) {
      Scalars.insert(C.source(*Source));
    }
  }
  if (!C.has(AMDGPU::FeatureVop3Literal))
    return Literals.empty() && Scalars.size() <= 1;
  return Literals.size() <= 1 && Literals.size() + Scalars.size() <= 2;
}

/// \p Source in a VGPR. si-fold-operands removes the move where it may.
static Register buildVectorSource(CombineContext &C,
                                  const MachineOperand &Source) {
  if (Source.isImm())
    return C.buildSelected(AMDGPU::V_MOV_B32_e32, I32, {Source.getImm()});
  return offConstantBus(C, Source);
}

bool burnish::canFuseScalarShift(CombineContext &C, VReg Dst,
                                 const MachineOperand &Shifted,
                                 const MachineOperand &Addend) {
  const MachineInstr &Shift = *C.def(Shifted), &Add = *C.def(Dst);
  // A frame index is better off in the add, where it becomes an offset.
  const MachineInstr *Move = C.def(Addend, AMDGPU::S_MOV_B32);
  return Add.registerDefIsDead(AMDGPU::SCC, &C.TRI) &&
         isWholeRegister(Shifted) && isWholeRegister(Shift.getOperand(1)) &&
         isWholeRegister(Addend) && !(Move && Move->getOperand(1).isFI()) &&
         C.hasOneUse(Shifted) && Shift.getParent() == Add.getParent();
}

static bool extractsPart(CombineContext &C, const MachineInstr &MI) {
  auto Value = [&](unsigned I) {
    return C.immediate(MI.getOperand(I)).value_or(-1);
  };
  auto IsVector = [&](unsigned I) {
    return MI.getOperand(I).isReg() && !comesFromSGPR(C, MI.getOperand(I));
  };
  switch (MI.getOpcode()) {
  case AMDGPU::V_AND_B32_e64:
    return any_of(seq(1U, 3U), [&](unsigned I) {
      return IsVector(I) && (Value(3 - I) == 0xff || Value(3 - I) == 0xffff);
    });
  case AMDGPU::V_LSHRREV_B32_e64:
  case AMDGPU::V_ASHRREV_I32_e64:
    return IsVector(2) && (Value(1) == 16 || Value(1) == 24);
  case AMDGPU::V_BFE_U32_e64:
  case AMDGPU::V_BFE_I32_e64:
    return IsVector(1) && (Value(3) == 8 || Value(3) == 16) &&
           Value(2) % Value(3) == 0;
  default:
    return false;
  }
}

bool burnish::multipliesParts(CombineContext &C, const MachineInstr &Multiply) {
  return C.has(AMDGPU::FeatureSdwa) && all_of(seq(1U, 3U), [&](unsigned I) {
           const MachineOperand &Factor = Multiply.getOperand(I);
           const MachineInstr *Def = isWholeRegister(Factor)
                                         ? C.privateDef(Factor, Multiply)
                                         : nullptr;
           return Def && extractsPart(C, *Def);
         });
}

bool burnish::areInlineBounds(CombineContext &C, const MachineOperand &Low,
                              const MachineOperand &High, bool Signed) {
  std::optional<int64_t> A = C.immediate(Low), B = C.immediate(High);
  return A && B && isInlineConstant(*A, 32, C.ST) &&
         isInlineConstant(*B, 32, C.ST) &&
         (Signed ? SignExtend64<32>(*A) <= SignExtend64<32>(*B)
                 : Lo_32(*A) <= Lo_32(*B));
}

bool burnish::isPlainAdd64(CombineContext &C, const MachineInstr &Low,
                           const MachineInstr &High) {
  auto IsSource = [](const MachineOperand &MO) {
    return MO.isImm() || isWholeRegister(MO);
  };
  if (!C.hasOneUse(Low.getOperand(1)) ||
      !C.MRI.use_nodbg_empty(High.getOperand(1).getReg()) ||
      !all_of(Low.explicit_uses(), IsSource) ||
      !all_of(High.explicit_uses(), IsSource))
    return false;
  // The low half of the sum is made later than it was, so nothing in between
  // may read it. That includes the second add itself.
  unsigned Distance = 0;
  for (const MachineInstr &MI : instructionsWithoutDebug(
           Low.getIterator(), Low.getParent()->instr_end())) {
    if (MI.readsVirtualRegister(Low.getOperand(0).getReg()) ||
        ++Distance > MaxPairDistance)
      break;
    if (&MI == &High)
      return true;
  }
  return false;
}

/// The 64-bit register of which \p Half is the part \p Index, if there is one.
static Register wholeOf(CombineContext &C, const MachineOperand &Half,
                        unsigned Index) {
  const MachineInstr *Copy = C.def(Half, COPY);
  if (!Copy || Copy->getNumOperands() != 2)
    return {};
  const MachineOperand &Part = Copy->getOperand(1);
  return Part.getSubReg() == Index && C.size(Part) == 64 ? Part.getReg()
                                                         : Register();
}

static Register buildPair(CombineContext &C, const TargetRegisterClass *Class,
                          const MachineOperand &Low,
                          const MachineOperand &High) {
  Register Whole = wholeOf(C, Low, AMDGPU::sub0);
  if (!Whole || Whole != wholeOf(C, High, AMDGPU::sub1)) {
    std::optional<int64_t> A = C.immediate(Low), B = C.immediate(High);
    auto IsScalar = [&](const MachineOperand &MO) {
      return MO.isReg() && C.inSGPR(C.source(MO));
    };
    if (A && B) {
      Whole = C.buildSelected(AMDGPU::S_MOV_B64_IMM_PSEUDO, I64,
                              {int64_t(Make_64(*B, *A))});
    } else {
      bool Scalar = IsScalar(Low) && IsScalar(High);
      Register L = Scalar ? C.source(Low) : buildVectorSource(C, Low);
      Register H = Scalar ? C.source(High) : buildVectorSource(C, High);
      Whole =
          C.B.buildInstr(REG_SEQUENCE,
                         {Scalar ? C.TRI.getRegClass(AMDGPU::SReg_64RegClassID)
                                 : Class},
                         {L, int64_t(AMDGPU::sub0), H, int64_t(AMDGPU::sub1)})
              .getReg(0);
    }
  }
  return C.B.buildCopy(Class, Whole).getReg(0);
}

void burnish::replaceWithAdd64(CombineContext &C, const MachineInstr &Low,
                               const MachineInstr &High) {
  constexpr unsigned Opcode = AMDGPU::V_LSHL_ADD_U64_e64;
  const TargetRegisterClass *Class = C.TII.getRegClass(C.TII.get(Opcode), 0);
  Register A = buildPair(C, Class, Low.getOperand(2), High.getOperand(2));
  Register B = buildPair(C, Class, Low.getOperand(3), High.getOperand(3));
  Register Sum = C.buildSelected(Opcode, I64, {A, int64_t(0), B});
  auto Part = [&](unsigned Index) {
    return C.B
        .buildInstr(COPY, {C.TRI.getRegClass(AMDGPU::VGPR_32RegClassID)}, {})
        .addReg(Sum, {}, Index);
  };
  Register OldLow = Low.getOperand(0).getReg();
  VReg NewLow = Part(AMDGPU::sub0);
  C.replace(High.getOperand(0), Part(AMDGPU::sub1));
  C.replace(OldLow, NewLow);
}

/// Whether \p Whole needs moves that adds of its halves would do without.
static bool needsMoves(CombineContext &C, VReg Whole) {
  const MachineInstr &Def = *C.def(Whole);
  if (Def.isRegSequence())
    return any_of(Def.all_uses(), [&](const MachineOperand &Half) {
      return C.immediate(Half).has_value();
    });
  return Def.isMoveImmediate() &&
         !(Def.getOperand(1).isImm() &&
           isInlineConstant(Def.getOperand(1).getImm(), 64, C.ST));
}

bool burnish::isScalarAdd64(CombineContext &C, const MachineInstr &Pair) {
  auto Half = [&](unsigned I, unsigned Index, unsigned Opcode) {
    const MachineInstr *Add = isWholeRegister(Pair.getOperand(I))
                                  ? C.privateDef(Pair.getOperand(I), Pair)
                                  : nullptr;
    return Add && Add->getOpcode() == Opcode &&
                   Pair.getOperand(I + 1).getImm() == Index &&
                   all_of(Add->explicit_uses(), isWholeRegister)
               ? Add
               : nullptr;
  };
  if (Pair.getNumOperands() != 5 || !C.inSGPR(Pair.getOperand(0)))
    return false;
  const MachineInstr *Low = Half(1, AMDGPU::sub0, AMDGPU::S_ADD_U32);
  const MachineInstr *High = Half(3, AMDGPU::sub1, AMDGPU::S_ADDC_U32);
  return Low && High && Low->getNextNode() == High &&
         High->registerDefIsDead(AMDGPU::SCC, /*TRI=*/nullptr) &&
         all_of(std::array{1, 2}, [&](unsigned I) {
           Register Whole = wholeOf(C, Low->getOperand(I), AMDGPU::sub0);
           return Whole.isVirtual() && !needsMoves(C, Whole) &&
                  Whole == wholeOf(C, High->getOperand(I), AMDGPU::sub1);
         });
}

Register burnish::buildScalarAdd64(CombineContext &C,
                                   const MachineInstr &Pair) {
  const MachineInstr &Low = *C.def(Pair.getOperand(1));
  return C.buildSelected(AMDGPU::S_ADD_U64, I64,
                         {wholeOf(C, Low.getOperand(1), AMDGPU::sub0),
                          wholeOf(C, Low.getOperand(2), AMDGPU::sub0)});
}
