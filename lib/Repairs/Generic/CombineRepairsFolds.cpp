#include "Repairs/Generic/CombineRepairsFolds.h"
#include "Core/Hiding.h"
#include "llvm/ADT/SetVector.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr unsigned MaxFoldedInstructions = 64;

/// A plain freeze does not: stock deletes it if its input is not poison.
static bool stopsFolds(CombineContext &C, const MachineInstr &MI) {
  return MI.mayLoadOrStore() || MI.isPHI() || isa<GIntrinsic>(MI) ||
         (isa<GFreeze>(MI) && isOpaque(C, MI.getOperand(0)));
}

/// Whether \p Reg is computed from a \p Wanted instruction, through values of
/// at least \p MinSize bits. Nothing undefined gets past a freeze. There is no
/// answer if the search runs out.
static std::optional<bool>
searchFoldSources(CombineContext &C, VReg Reg, unsigned MinSize,
                  function_ref<bool(const MachineInstr &)> Wanted,
                  bool SeeksUndefined = false) {
  SmallSetVector<const MachineInstr *, 8> Sources;
  Sources.insert(C.def(Reg));
  for (unsigned I = 0; I < Sources.size(); ++I) {
    const MachineInstr &Source = *Sources[I];
    if (Wanted(Source))
      return true;
    if (I == MaxFoldedInstructions)
      return std::nullopt;
    if (stopsFolds(C, Source) || (SeeksUndefined && isa<GFreeze>(Source)))
      continue;
    for (const MachineOperand &Input : Source.all_uses())
      if (const MachineInstr *Def = C.def(Input))
        if (C.size(Input) >= MinSize)
          Sources.insert(Def);
  }
  return false;
}

static bool hasFoldSource(CombineContext &C, VReg Reg, unsigned MinSize,
                          function_ref<bool(const MachineInstr &)> Wanted,
                          bool SeeksUndefined = false) {
  return searchFoldSources(C, Reg, MinSize, Wanted, SeeksUndefined)
      .value_or(true);
}

bool burnish::mayFoldToUndefined(CombineContext &C, VReg Reg) {
  auto IsUndefined = [](const MachineInstr &MI) {
    return MI.getOpcode() == G_IMPLICIT_DEF;
  };
  return hasFoldSource(C, Reg, 0, IsUndefined, /*SeeksUndefined=*/true);
}

bool burnish::mayFoldToSignExtension(CombineContext &C, VReg Reg) {
  // A select of constants can become an extension of its condition.
  return hasFoldSource(C, Reg, 65, [](const MachineInstr &MI) {
    return isa<GSext, GSelect>(MI);
  });
}

static bool mayComeFromConstants(CombineContext &C, VReg Reg) {
  auto IsVariable = [&](const MachineInstr &MI) {
    return MI.isCopy() || stopsFolds(C, MI);
  };
  return !searchFoldSources(C, Reg, 0, IsVariable).value_or(false);
}

bool burnish::mayFoldToConstantLanes(CombineContext &C, VReg Reg) {
  auto IsConstant = [&](const MachineOperand &Input) {
    return Input.isReg() && !isa<GImplicitDef>(C.def(Input)) &&
           mayComeFromConstants(C, Input);
  };
  // What is not constant may be left out on the way.
  auto PicksConstant = [&](const MachineInstr &MI) {
    return isa<GInsertVectorElement, GShuffleVector>(MI) &&
           (IsConstant(MI.getOperand(1)) || IsConstant(MI.getOperand(2)));
  };
  return mayComeFromConstants(C, Reg) ||
         hasFoldSource(C, Reg, 0, PicksConstant);
}

bool burnish::mayFoldToOneOfResults(CombineContext &C, VReg Reg) {
  // A quotient joins its remainder, and a shuffle becomes an unmerge.
  return hasFoldSource(C, Reg, C.size(Reg), [](const MachineInstr &MI) {
    return MI.getNumExplicitDefs() > 1 ||
           is_contained({G_SDIV, G_UDIV, G_SREM, G_UREM, G_SHUFFLE_VECTOR},
                        MI.getOpcode());
  });
}

static constexpr unsigned MaxConstantDepth = 4;

static bool mayFoldToConstantAt(CombineContext &C, VReg Reg, unsigned Depth) {
  const MachineInstr &Def = *C.def(Reg);
  if (Def.isCopy() || stopsFolds(C, Def))
    return false;
  // Any other operation may drop an input, or cancel one against another.
  bool NeedsEveryInput =
      is_contained({G_SEXT, G_ZEXT, G_ASSERT_SEXT, G_ASSERT_ZEXT, G_SITOFP,
                    G_UITOFP, G_FPEXT, G_FPTRUNC, G_FNEG, G_FABS, G_FADD,
                    G_FSUB, G_FMUL, G_FMA, G_FSQRT, G_FREEZE},
                   Def.getOpcode());
  if (!NeedsEveryInput || Depth == MaxConstantDepth)
    return true;
  return all_of(Def.all_uses(), [&](const MachineOperand &Input) {
    return mayFoldToConstantAt(C, Input, Depth + 1);
  });
}

bool burnish::mayFoldToConstant(CombineContext &C, VReg Reg) {
  return mayFoldToConstantAt(C, Reg, 0);
}

static bool mayBeSignedBound(CombineContext &C, const MachineInstr &MI) {
  if (const auto *Select = dyn_cast<GSelect>(&MI))
    return !C.def(Select->getCondReg(), G_FCMP);
  return MI.getOpcode() == G_SMIN || MI.getOpcode() == G_SMAX;
}

bool burnish::mayBeCrossedClamp(CombineContext &C, const MachineInstr &Outer) {
  if (!mayBeSignedBound(C, Outer))
    return false;
  const MachineInstr *Inner = C.def(Outer.getOperand(1));
  if (!isa<GSelect>(Outer) && Inner->getOpcode() != Outer.getOpcode() &&
      is_contained({G_SMIN, G_SMAX}, Inner->getOpcode())) {
    std::optional<APInt> Last = C.constant(Outer.getOperand(2));
    std::optional<APInt> First = C.constant(Inner->getOperand(2));
    if (First && Last)
      return Outer.getOpcode() == G_SMIN ? First->sgt(*Last)
                                         : First->slt(*Last);
  }
  return any_of(Outer.uses(), [&](const MachineOperand &Input) {
    return C.size(Input) == 64 &&
           hasFoldSource(C, Input, 64, [&](const MachineInstr &MI) {
             return mayBeSignedBound(C, MI);
           });
  });
}

bool burnish::mayBeShortened(CombineContext &C, VReg Reg) {
  SmallSetVector<Register, 8> Values;
  Values.insert(Reg);
  for (unsigned I = 0; I < Values.size(); ++I) {
    if (C.type(Values[I]).getScalarSizeInBits() <= 16)
      return true;
    for (const MachineInstr &Reader : C.MRI.use_nodbg_instructions(Values[I])) {
      if (stopsFolds(C, Reader) || isa<GAnyCmp, GPtrAdd>(Reader))
        continue;
      // Stock narrows the operation before a mask.
      if (Reader.getOpcode() == G_AND || Values.size() > MaxFoldedInstructions)
        return true;
      for (const MachineOperand &Result : Reader.all_defs())
        if (C.type(Result).isValid())
          Values.insert(Result.getReg());
    }
  }
  return false;
}

/// Whether \p MI may come to give a constant float if it reads one.
static bool mayPassOnConstant(CombineContext &C, const MachineInstr &MI) {
  if (isa<GMergeLikeInstr, GUnmerge, GInsertVectorElement,
          GExtractVectorElement, GShuffleVector, GSelect, GFreeze>(MI) ||
      MI.isCopy() || MI.getOpcode() == G_BITCAST)
    return true;
  return isPreISelGenericFloatingPointOpcode(MI.getOpcode()) &&
         mayComeFromConstants(C, MI.getOperand(0));
}

static bool leadsToCast(CombineContext &C, const MachineInstr &First) {
  SmallSetVector<const MachineInstr *, 8> Readers;
  Readers.insert(&First);
  for (unsigned I = 0; I < Readers.size(); ++I) {
    const MachineInstr &Reader = *Readers[I];
    if (isa<GTrunc, GZext, GSext>(Reader) || I == MaxFoldedInstructions)
      return true;
    if (!mayPassOnConstant(C, Reader))
      continue;
    for (const MachineOperand &Result : Reader.all_defs())
      if (Result.getReg().isVirtual())
        Readers.insert_range(
            make_pointer_range(C.MRI.use_nodbg_instructions(Result.getReg())));
  }
  return false;
}

MachineOperand *burnish::findUseBeforeCast(CombineContext &C, VReg Reg) {
  for (MachineOperand &Use : C.MRI.use_nodbg_operands(Reg))
    if (leadsToCast(C, *Use.getParent()))
      return &Use;
  return nullptr;
}

/// Whether one of \p Opcodes reads what is computed from \p Reg, through values
/// that are no narrower.
static bool hasFoldReader(CombineContext &C, VReg Reg,
                          ArrayRef<unsigned> Opcodes) {
  SmallSetVector<Register, 8> Values;
  Values.insert(Reg);
  for (unsigned I = 0; I < Values.size(); ++I)
    for (const MachineInstr &Reader : C.MRI.use_nodbg_instructions(Values[I])) {
      if (is_contained(Opcodes, Reader.getOpcode()) ||
          I == MaxFoldedInstructions)
        return true;
      // An extension moves from a phi to its inputs.
      if (stopsFolds(C, Reader) && !Reader.isPHI())
        continue;
      for (const MachineOperand &Result : Reader.all_defs())
        if (C.type(Result).isValid() && C.size(Result) >= C.size(Reg))
          Values.insert(Result.getReg());
    }
  return false;
}

bool burnish::mayBeAnyExtended(CombineContext &C, VReg Reg) {
  // Stock's folds themselves widen what does not fill its registers.
  return C.size(Reg) % 32 || hasFoldReader(C, Reg, G_ANYEXT);
}

bool burnish::mayBeAddedTo(CombineContext &C, VReg Reg) {
  return hasFoldReader(C, Reg,
                       {G_ADD, G_SUB, G_UADDO, G_SADDO, G_USUBO, G_SSUBO});
}
