#include "Repairs/Generic/LoadRepairs.h"
#include "Core/ConstantBus.h"
#include "Core/Vectors.h"
#include "Hardware/LoadWidths.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// The operand whose bits \p MI only moves, extends or masks.
static MachineOperand *findCarriedInput(CombineContext &C, MachineInstr &MI) {
  if (is_contained({G_AND, G_MUL}, MI.getOpcode()))
    return &MI.getOperand(C.constant(MI.getOperand(1)) ? 2 : 1);
  bool Carries = is_contained(
      {G_SHL, G_ZEXT, G_SEXT, G_ANYEXT, G_TRUNC, G_SEXT_INREG, G_BITCAST},
      MI.getOpcode());
  return Carries ? &MI.getOperand(1) : nullptr;
}

static bool isPartOfVector(CombineContext &C, VReg Reg) {
  while (MachineInstr *Def = C.def(Reg)) {
    if (Def->getOpcode() == G_BITCAST)
      return true;
    MachineOperand *Input = findCarriedInput(C, *Def);
    if (!Input)
      break;
    Reg = *Input;
  }
  return false;
}

static constexpr unsigned MaxRepeatDistance = 256;

static bool canRepeatAt(const GAnyLoad &Load, const MachineInstr &Place) {
  if (!Load.isSimple() || Load.getParent() != Place.getParent())
    return false;
  unsigned Distance = 0;
  for (const MachineInstr &MI :
       instructionsWithoutDebug(Load.getIterator(), Place.getIterator()))
    if (MI.mayStore() || MI.isCall() || MI.hasUnmodeledSideEffects() ||
        MI.hasOrderedMemoryRef() || ++Distance > MaxRepeatDistance)
      return false;
  return true;
}

/// Stock repeats the load at the pair, or at a cast of it that may come much
/// later.
static bool canRepeatAtPair(const GAnyLoad &Load, const MachineInstr &Pair) {
  Register Result = Pair.getOperand(0).getReg();
  if (!Pair.isCopy() && !canRepeatAt(Load, Pair))
    return false;
  return !Result.isVirtual() ||
         all_of(Pair.getMF()->getRegInfo().use_nodbg_instructions(Result),
                [&](const MachineInstr &User) {
                  return (User.getOpcode() != G_BITCAST && !User.isCopy()) ||
                         canRepeatAtPair(Load, User);
                });
}

MachineOperand *burnish::findDistantHalfLoad(CombineContext &C,
                                             MachineInstr &Pair, VReg Kept,
                                             MachineOperand &Loaded) {
  for (MachineOperand *Use = &Loaded; Use && C.def(*Use);
       Use = findCarriedInput(C, *C.def(*Use)))
    if (const auto *Load = dyn_cast<GAnyLoad>(C.def(*Use)))
      return Load->getMemSizeInBits().getValue() <= 16 &&
                     isPartOfVector(C, Kept) && !canRepeatAtPair(*Load, Pair)
                 ? Use
                 : nullptr;
  return nullptr;
}

/// The load that \p Piece carries, if it may come to fill only a part of that.
static const GAnyLoad *findLoadOfPiece(CombineContext &C, VReg Piece) {
  if (!C.type(Piece).isScalar())
    return nullptr;
  unsigned Whole = C.size(Piece);
  bool IsMasked = false;
  while (MachineInstr *Def = C.def(Piece)) {
    // Stock narrows a load that is masked.
    if (const auto *Load = dyn_cast<GAnyLoad>(Def))
      return Load->getMemSizeInBits().getValue() < Whole || IsMasked ? Load
                                                                     : nullptr;
    MachineOperand *Input = findCarriedInput(C, *Def);
    if (!Input)
      break;
    IsMasked |= Def->getOpcode() != G_SHL;
    Piece = *Input;
  }
  return nullptr;
}

bool burnish::isUnalignedPiece(CombineContext &C, VReg Piece) {
  const GAnyLoad *Load = findLoadOfPiece(C, Piece);
  return Load && Load->getAlign() == 1 &&
         Load->getMemSizeInBits().getValue() > 8;
}

namespace {
/// The flags that all loads of one block and address space have.
class CommonLoadFlags {
public:
  explicit CommonLoadFlags(MachineFunction &MF) {
    for (const MachineBasicBlock &MBB : MF)
      for (const MachineInstr &MI : MBB)
        if (const auto *Load = dyn_cast<GAnyLoad>(&MI))
          of(*Load) &= Load->getMMO().getFlags();
  }

  MachineMemOperand::Flags &of(const GAnyLoad &Load) {
    const MachineMemOperand &Access = Load.getMMO();
    return Flags
        .try_emplace({Load.getParent(), Access.getAddrSpace()},
                     Access.getFlags())
        .first->second;
  }

private:
  DenseMap<std::pair<const MachineBasicBlock *, unsigned>,
           MachineMemOperand::Flags>
      Flags;
};
} // namespace

bool burnish::isPieceWithOwnPromise(CombineContext &C, VReg Piece) {
  // The target's first flag is MONoClobber.
  constexpr auto Promises =
      MachineMemOperand::MOInvariant | MachineMemOperand::MOTargetFlag1;
  const GAnyLoad *Load = findLoadOfPiece(C, Piece);
  return Load && (Load->getMMO().getFlags() & Promises &
                  ~C.analysis<CommonLoadFlags>().of(*Load));
}

bool burnish::hasSignExtendingReader(CombineContext &C, VReg Reg) {
  Readers Found;
  return !collectReaders(C, Reg, Found) ||
         any_of(Found, [](const MachineOperand *Use) {
           return Use->getParent()->getOpcode() == G_SEXT;
         });
}

static constexpr unsigned MaxExtensionDepth = 6;

/// Whether a combine may turn \p MI into an input of it, or an extension of
/// one.
static bool mayFoldToInput(CombineContext &C, const MachineInstr &MI) {
  auto Reads = [&](int64_t Neutral) {
    return any_of(MI.all_uses(), [&](const MachineOperand &Input) {
      return C.constant(Input) == Neutral;
    });
  };
  if (is_contained({G_ADD, G_SUB, G_OR, G_XOR}, MI.getOpcode()))
    return Reads(0);
  if (is_contained({G_MUL, G_UDIV, G_SDIV}, MI.getOpcode()))
    return Reads(1);
  return isa<GMergeLikeInstr, GUnmerge>(MI) ||
         is_contained({G_SEXT, G_ZEXT, G_ANYEXT, G_TRUNC, G_SEXT_INREG, G_AND,
                       G_SHL, G_LSHR, G_ASHR, G_FREEZE, G_BITCAST, G_SELECT,
                       G_EXTRACT_VECTOR_ELT, G_INSERT_VECTOR_ELT,
                       G_SHUFFLE_VECTOR},
                      MI.getOpcode());
}

static bool comesFromLoad(CombineContext &C, VReg Reg, unsigned Depth) {
  const MachineInstr *Def = C.def(Reg);
  if (!Def)
    return false;
  if (isa<GAnyLoad>(Def) || Depth == MaxExtensionDepth)
    return true;
  return mayFoldToInput(C, *Def) &&
         any_of(Def->all_uses(), [&](const MachineOperand &Input) {
           return comesFromLoad(C, Input, Depth + 1);
         });
}

bool burnish::mayBecomeExtendingLoad(CombineContext &C, VReg Reg) {
  return C.type(Reg).isScalar() && C.size(Reg) > 8 && !C.def(Reg, G_LOAD) &&
         comesFromLoad(C, Reg, 0);
}

bool burnish::isMisalignedForLDS(CombineContext &C, const GLoadStore &Access) {
  uint64_t Size = Access.getMemSize().getValue();
  return needsNaturalAlignment(C.ST, Access.getMMO().getAddrSpace()) &&
         Size > 4 && Access.getAlign() < PowerOf2Ceil(Size) &&
         !Access.isAtomic();
}

void burnish::accessInAlignedPieces(CombineContext &C, GLoadStore &Access) {
  Register Value = Access.getReg(0);
  LLT Ty = C.type(Value), Whole = integerType(Ty.getSizeInBits());
  unsigned Size = Ty.getSizeInBytes();
  LLT Piece = Access.getAlign() >= 8 && Size % 8 == 0 ? I64 : I32;
  auto Cast = [&](LLT To, Register From) {
    return C.type(From) == To ? From : buildCastThroughIntegers(C, To, From);
  };
  SmallVector<Register> Pieces;
  if (isa<GStore>(Access))
    Pieces = C.buildPieces(Cast(Whole, Value), Piece);
  for (unsigned At = 0; At < Size; At += Piece.getSizeInBytes()) {
    Register Address;
    C.B.materializePtrAdd(Address, Access.getPointerReg(), I64, At);
    auto &Memory = *C.MF.getMachineMemOperand(&Access.getMMO(), At, Piece);
    if (isa<GStore>(Access))
      C.B.buildStore(Pieces[At / Piece.getSizeInBytes()], Address, Memory);
    else
      Pieces.push_back(C.B.buildLoad(Piece, Address, Memory).getReg(0));
  }
  if (isa<GLoad>(Access))
    C.B.buildCopy(Value, Cast(Ty, C.buildWhole(Whole, Pieces)));
  Access.eraseFromParent();
}
