#include "Combiners/Integer/KnownBits.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many instructions may lie between a use and the operation it bypasses.
static constexpr unsigned MaxBypassDepth = 3;

/// Promises that may rest on the bits which a bypass changes.
static constexpr unsigned PoisonFlags =
    MachineInstr::NoUWrap | MachineInstr::NoSWrap | MachineInstr::IsExact |
    MachineInstr::Disjoint | MachineInstr::NonNeg;

/// The number of low bits that \p MI passes on from its source before it
/// extends them, or 0.
static unsigned keptLowBits(CombineContext &C, const MachineInstr &MI,
                            Register &Source) {
  unsigned Size = C.size(MI.getOperand(0));
  Source = MI.getOperand(1).getReg();
  switch (MI.getOpcode()) {
  case G_SEXT_INREG:
    return MI.getOperand(2).getImm();
  case G_UBFX:
  case G_SBFX:
    return C.constant(MI.getOperand(2)) == 0
               ? C.constantBelow(MI.getOperand(3), Size).value_or(0)
               : 0;
  case G_LSHR:
  case G_ASHR: {
    std::optional<unsigned> N = C.constantBelow(MI.getOperand(2), Size);
    const MachineInstr *Up = C.def(Source, G_SHL);
    if (!N || !Up || C.constant(Up->getOperand(2)) != *N)
      return 0;
    Source = Up->getOperand(1).getReg();
    return Size - *N;
  }
  default: {
    const MachineInstr *Trunc = C.def(Source, G_TRUNC);
    unsigned Kept = C.size(Source);
    // The selector recognises a 32-bit offset by its extension to 64 bits.
    if (!Trunc || Kept == 1 || Size == 64 ||
        C.type(Trunc->getOperand(1)) != C.type(MI.getOperand(0)))
      return 0;
    Source = Trunc->getOperand(1).getReg();
    return Kept;
  }
  }
}

/// An input of \p Reg's definition that equals it in the \p Read bits.
static Register sameInBits(CombineContext &C, Register Reg, const APInt &Read) {
  const MachineInstr *MI = C.def(Reg);
  if (!MI)
    return {};
  unsigned Opcode = MI->getOpcode();
  switch (Opcode) {
  case G_AND:
  case G_OR:
  case G_XOR:
  case G_ADD:
    for (unsigned I : {1, 2}) {
      KnownBits Kept = C.Facts.knownBits(MI->getOperand(I));
      KnownBits Other = C.Facts.knownBits(MI->getOperand(3 - I));
      if (Opcode == G_AND  ? Read.isSubsetOf(Other.One | Kept.Zero)
          : Opcode == G_OR ? Read.isSubsetOf(Other.Zero | Kept.One)
          : Opcode == G_XOR
              ? Read.isSubsetOf(Other.Zero)
              : Read.getActiveBits() <= Other.countMinTrailingZeros())
        return MI->getOperand(I).getReg();
    }
    return {};
  case G_SHL:
  case G_LSHR:
  case G_ASHR:
    if (C.constant(MI->getOperand(2)) == 0)
      return MI->getOperand(1).getReg();
    if (Opcode == G_SHL)
      return {};
    break;
  case G_SEXT_INREG:
  case G_UBFX:
  case G_SBFX:
  case G_ZEXT:
  case G_SEXT:
  case G_ANYEXT:
    break;
  default:
    return {};
  }

  Register Source;
  unsigned Kept = keptLowBits(C, *MI, Source);
  if (!Kept)
    return {};
  bool Zeros = Opcode == G_UBFX || Opcode == G_ZEXT || Opcode == G_LSHR;
  if (Opcode == G_ANYEXT || Read.getActiveBits() <= Kept ||
      (Zeros ? C.Facts.unsignedBits(Source) : C.Facts.signedBits(Source)) <=
          Kept)
    return Source;
  return {};
}

bool burnish::matchIdleOperation(CombineContext &C, VReg Dst, Register &Same) {
  if (!isInteger(C.type(Dst)))
    return false;
  Same = sameInBits(C, Dst, APInt::getAllOnes(C.size(Dst)));
  return Same.isValid();
}

/// The bits of the integer \p Use that reach the \p Read bits of its
/// instruction's result.
static APInt bitsRead(CombineContext &C, const MachineOperand &Use,
                      const APInt &Read) {
  const MachineInstr &MI = *Use.getParent();
  unsigned Size = C.size(Use), Index = Use.getOperandNo();
  auto Low = [&](unsigned Bits) {
    return APInt::getLowBitsSet(Size, std::min(Bits, Size));
  };
  auto Count = [&](unsigned I) {
    return Index == 1 ? C.constantBelow(MI.getOperand(I), Size) : std::nullopt;
  };
  switch (MI.getOpcode()) {
  case G_AND:
    return Read & ~C.Facts.knownBits(MI.getOperand(3 - Index)).Zero;
  case G_OR:
    return Read & ~C.Facts.knownBits(MI.getOperand(3 - Index)).One;
  case G_XOR:
    return Read;
  case G_ADD:
  case G_SUB:
  case G_MUL:
    return Low(Read.getActiveBits());
  case G_SHL:
    if (auto N = Count(2))
      return Read.lshr(*N);
    break;
  case G_LSHR:
    if (auto N = Count(2))
      return Read.shl(*N);
    break;
  case G_ASHR:
    if (auto N = Count(2))
      return Read.shl(*N) | APInt::getSignMask(Size);
    break;
  case G_UBFX:
  case G_SBFX:
    if (auto N = Count(2), W = Count(3); N && W && *N + *W <= Size)
      return Low(*W).shl(*N);
    break;
  case G_SEXT_INREG:
    return Low(MI.getOperand(2).getImm());
  case G_TRUNC:
    return Read.zext(Size);
  case G_ANYEXT:
  case G_ZEXT:
    return Read.trunc(Size);
  case G_STORE:
    return Low(cast<GStore>(MI).getMemSizeInBits().getValue());
  case G_INTRINSIC:
    // A 64-bit product may be selected as a mad64, which reads every bit.
    if (Read.getBitWidth() == 32 &&
        is_contained({Intrinsic::amdgcn_mul_u24, Intrinsic::amdgcn_mul_i24,
                      Intrinsic::amdgcn_mulhi_u24, Intrinsic::amdgcn_mulhi_i24},
                     cast<GIntrinsic>(MI).getIntrinsicID()))
      return Low(24);
    break;
  default:
    break;
  }
  return APInt::getAllOnes(Size);
}

static bool findBypass(CombineContext &C, MachineInstr &MI, const APInt &Read,
                       Bypass &Found) {
  for (MachineOperand &Use : MI.all_uses()) {
    if (!Use.getReg().isVirtual() || !isInteger(C.type(Use)))
      continue;
    APInt Bits = bitsRead(C, Use, Read);
    if (Bits.isAllOnes())
      continue;
    Found.Path.push_back(&Use);
    Found.Replacement = sameInBits(C, Use.getReg(), Bits);
    if (Found.Replacement)
      return true;
    // An instruction on the way is rebuilt beside the root, so it must die.
    MachineInstr *Inner = C.def(Use);
    if (Found.Path.size() <= MaxBypassDepth && Inner &&
        Inner->getParent() == MI.getParent() && Inner->getNumDefs() == 1 &&
        C.hasOneUse(Use) && findBypass(C, *Inner, Bits, Found))
      return true;
    Found.Path.pop_back();
  }
  return false;
}

bool burnish::matchBypass(CombineContext &C, MachineInstr &Use, Bypass &Found) {
  Found = {};
  return isInteger(C.type(Use.getOperand(0))) &&
         findBypass(C, Use, APInt::getAllOnes(C.size(Use.getOperand(0))),
                    Found);
}

void burnish::applyBypass(CombineContext &C, const Bypass &Found) {
  Register Value = Found.Replacement;
  for (const MachineOperand *Use : reverse(drop_begin(Found.Path))) {
    MachineInstr *Clone = C.MF.CloneMachineInstr(Use->getParent());
    Clone->clearFlags(PoisonFlags);
    MachineOperand &Result = Clone->getOperand(0);
    Result.setReg(C.MRI.cloneVirtualRegister(Result.getReg()));
    Clone->getOperand(Use->getOperandNo())
        .setReg(C.copyLike(Use->getReg(), Value));
    C.B.insertInstr({C.MF, Clone});
    Value = Result.getReg();
  }
  Found.Path.front()->getParent()->clearFlags(PoisonFlags);
  C.setOperand(*Found.Path.front(), Value);
}

bool burnish::matchRestoredField(CombineContext &C, VReg Field, VReg Back,
                                 APInt &Mask) {
  const MachineInstr &MI = *C.def(Field);
  std::optional<unsigned> N = C.constantBelow(MI.getOperand(2), 32);
  std::optional<unsigned> W =
      MI.getOpcode() == G_UBFX ? C.constantBelow(MI.getOperand(3), 32) : 32;
  if (!N || !W || C.constant(Back) != *N || !C.hasOneUse(Field))
    return false;
  Mask = APInt::getLowBitsSet(32, *W).shl(*N);
  return true;
}

bool burnish::matchMaskedByte(CombineContext &C, VReg Field, VReg Scale,
                              MaskedByte &Byte) {
  const MachineInstr &MI = *C.def(Field);
  std::optional<unsigned> N = C.constantBelow(MI.getOperand(2), 32);
  if (!N || *N % 8 == 0 || C.constant(Scale) != *N % 8)
    return false;
  std::optional<unsigned> W = MI.getOpcode() == G_UBFX
                                  ? C.constantBelow(MI.getOperand(3), 32)
                                  : 32 - *N;
  if (!W || *N % 8 + *W > 8)
    return false;
  Byte = {*N - *N % 8, maskTrailingOnes<unsigned>(*W) << *N % 8};
  return true;
}

bool burnish::keepsOnePart(CombineContext &C, VReg Amount, VReg Mask) {
  std::optional<unsigned> N = C.constantBelow(Amount, 32);
  std::optional<APInt> Bits = C.constant(Mask);
  unsigned Scale = 0, Width = 0;
  // A part that moves by whole bytes is left to v_perm.
  return N && Bits && Bits->isShiftedMask(Scale, Width) && Scale % 8 != 0 &&
         (Width == 8 || Width == 16) && (*N + Scale) % Width == 0 &&
         *N + Scale < 32;
}

bool burnish::matchRepeatedShift(CombineContext &C, VReg Dst, VReg First,
                                 unsigned &Total) {
  const MachineInstr &MI = *C.def(Dst);
  std::optional<unsigned> A = C.constantBelow(First, 32);
  std::optional<unsigned> B = C.constantBelow(MI.getOperand(2), 32);
  std::optional<unsigned> Width =
      MI.getNumOperands() > 3 ? C.constantBelow(MI.getOperand(3), 32) : 1;
  if (!A || !B || !Width)
    return false;
  Total = *A + *B;
  return Total + *Width <= 32;
}

bool burnish::matchMaskedTerms(CombineContext &C, const MachineInstr &And,
                               MaskedTerms &Found) {
  constexpr unsigned MaxKeptTerms = 4;
  std::optional<APInt> Outer = C.constant(And.getOperand(2));
  if (!Outer)
    return false;
  Found.Others.clear();
  auto IsKept = [&](VReg Term) {
    return (C.Facts.knownBits(Term).Zero | *Outer).isAllOnes();
  };
  const MachineInstr *Def = C.privateDef(And.getOperand(1), And);
  while (Def && Def->getOpcode() == G_OR &&
         Found.Others.size() < MaxKeptTerms) {
    unsigned Kept = IsKept(Def->getOperand(2)) ? 2 : 1;
    if (!IsKept(Def->getOperand(Kept)))
      return false;
    Found.Others.push_back(Def->getOperand(Kept).getReg());
    Def = C.privateDef(Def->getOperand(3 - Kept), And);
  }
  if (!Def || Def->getOpcode() != G_AND || !C.constant(Def->getOperand(2)))
    return false;
  Found.Word = Def->getOperand(1).getReg();
  Found.Mask = *Outer & *C.constant(Def->getOperand(2));
  return true;
}

Register burnish::buildMaskedTerms(CombineContext &C,
                                   const MaskedTerms &Found) {
  auto Value =
      C.B.buildAnd(I32, Found.Word, C.B.buildConstant(I32, Found.Mask));
  for (Register Other : reverse(Found.Others))
    Value = C.B.buildOr(I32, Value, Other);
  return Value.getReg(0);
}
