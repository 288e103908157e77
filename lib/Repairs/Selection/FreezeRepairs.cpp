#include "Repairs/Selection/FreezeRepairs.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Whether the selector may make no more than copies of \p MI.
static bool onlyRegroupsBits(const MachineInstr &MI) {
  return isa<GMergeLikeInstr, GUnmerge>(MI) ||
         is_contained({COPY, G_BITCAST, G_TRUNC, G_ANYEXT, G_INTTOPTR,
                       G_PTRTOINT, G_INSERT, G_EXTRACT, G_INSERT_VECTOR_ELT,
                       G_EXTRACT_VECTOR_ELT},
                      MI.getOpcode());
}

/// Whether legal instructions can make a zero of that type.
static bool hasLegalZero(LLT Ty) {
  return Ty.isPointerOrPointerVector()
             ? Ty.isPointer() && Ty.getSizeInBits() <= 64
             : Ty == S1 || Ty == S16 || Ty.getSizeInBits() % 32 == 0;
}

Register burnish::findUndefinedPart(CombineContext &C, VReg Whole) {
  SmallVector<Register, 8> Pending = {Whole};
  SmallPtrSet<const MachineInstr *, 8> Seen;
  while (!Pending.empty()) {
    Register Part = Pending.pop_back_val();
    const MachineInstr *Def =
        Part.isVirtual() ? C.MRI.getVRegDef(Part) : nullptr;
    if (!Def)
      continue;
    if (isa<GImplicitDef>(Def) && hasLegalZero(C.type(Part)))
      return Part;
    if (onlyRegroupsBits(*Def) && Seen.insert(Def).second)
      for (const MachineOperand &Input : Def->all_uses())
        Pending.push_back(Input.getReg());
  }
  return Register();
}

void burnish::replaceWithZeros(CombineContext &C, Register Undefined) {
  MachineInstr &Def = *C.MRI.getVRegDef(Undefined);
  InsertingAt There(C.B, *Def.getParent(), Def.getIterator());
  LLT Ty = C.type(Undefined);
  bool IsConstant = !Ty.isVector() && Ty.getSizeInBits() <= 64;
  Register Zero = C.B.buildConstant(IsConstant ? Ty : LLT(I32), 0).getReg(0);
  if (!IsConstant)
    Zero =
        C.buildWhole(Ty, SmallVector<Register>(Ty.getSizeInBits() / 32, Zero));
  C.replace(Undefined, Zero);
}
