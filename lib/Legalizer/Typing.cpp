// From LLVM 23 a generic register is an integer or a float, and stock's passes
// leave some that are neither, or the wrong one. Burnish's rules see only
// sizes, as in LLVM 22: one pass erases the types before them, and another
// works them out again, from the opcodes, for the stock pass that follows.

#include "Core/GlobalISelPass.h"
#include "Legalizer/TypingKinds.h"
#include "llvm/ADT/IntEqClasses.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/MachineOptimizationRemarkEmitter.h"
#include "llvm/CodeGen/RegisterBankInfo.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// Marks a copy that stands for a bitcast. It means nothing else on a copy.
static constexpr auto CastFlag = MachineInstr::Unpredictable;

/// Pointers and tokens have no kind.
static bool holdsNumbers(LLT Ty) {
  return Ty.isValid() && !Ty.isPointerOrPointerVector() &&
         Ty.getScalarSizeInBits();
}

static bool holdsNumbers(const MachineOperand &MO,
                         const MachineRegisterInfo &MRI) {
  return MO.isReg() && holdsNumbers(MRI.getType(MO.getReg()));
}

static LLT erased(LLT Ty) {
  return holdsNumbers(Ty)
             ? Ty.changeElementType(LLT::scalar(Ty.getScalarSizeInBits()))
             : Ty;
}

static LLT ofKind(LLT Ty, OperandKind Kind) {
  unsigned Bits = Ty.getScalarSizeInBits();
  if (Kind == OperandKind::Bare)
    return erased(Ty);
  return Ty.changeElementType(Kind == OperandKind::BFloat ? typedBFloat()
                              : Kind == OperandKind::Float
                                  ? typedFloat(Bits)
                                  : typedInteger(Bits));
}

static bool computesWithFloat(const MachineOperand &MO) {
  // A constant keeps its format in its value, for bfloat_constant_to_bits.
  unsigned Opcode = MO.getParent()->getOpcode();
  return Opcode != G_FCONSTANT && (kindOf(MO) == OperandKind::Float ||
                                   isPreISelGenericFloatingPointOpcode(Opcode));
}

/// Arithmetic that would pass for IEEE's once it had only a size.
static const MachineInstr *findUnusualArithmetic(const MachineFunction &MF) {
  const MachineRegisterInfo &MRI = MF.getRegInfo();
  for (unsigned Index : seq(MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    if (!isUnusualFloat(MRI.getType(Reg).getScalarType()))
      continue;
    for (const MachineOperand &MO : MRI.reg_nodbg_operands(Reg))
      if (computesWithFloat(MO))
        return MO.getParent();
  }
  return nullptr;
}

/// Some workarounds hide a value behind a plain copy, which must stay.
static bool changesOnlyKind(const MachineInstr &MI) {
  // The legalizer makes a concatenation of one vector for this.
  if (!is_contained({COPY, G_BITCAST, G_CONCAT_VECTORS}, MI.getOpcode()))
    return false;
  auto [ToTy, FromTy] = MI.getFirst2LLTs();
  return holdsNumbers(ToTy) && holdsNumbers(FromTy) &&
         erased(ToTy) == erased(FromTy) &&
         (!MI.isCopy() || MI.getFlag(CastFlag) || ToTy != FromTy);
}

static void eraseTypes(MachineFunction &MF) {
  MachineRegisterInfo &MRI = MF.getRegInfo();
  SmallVector<MachineInstr *> Casts;
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB) {
      for (MachineMemOperand *Access : MI.memoperands())
        Access->setType(erased(Access->getMemoryType()));
      if (changesOnlyKind(MI))
        Casts.push_back(&MI);
    }
  for (unsigned Index : seq(MRI.getNumVirtRegs())) {
    Register Reg = Register::index2VirtReg(Index);
    if (LLT Ty = MRI.getType(Reg); Ty.isValid())
      MRI.setType(Reg, erased(Ty));
  }
  for (MachineInstr *Cast : Casts) {
    auto [To, From] = Cast->getFirst2Regs();
    if (canReplaceReg(To, From, MRI)) {
      Cast->eraseFromParent();
      MRI.replaceRegWith(To, From);
    } else {
      Cast->setDesc(MF.getSubtarget().getInstrInfo()->get(COPY));
    }
  }
}

namespace {
/// Gives each register the kind that its definition asks for. Where that is
/// open, the registers that pass a value on agree on the kind that needs the
/// fewest casts.
class Typer {
public:
  Typer(MachineFunction &MF, bool CastsByCopy)
      : MF(MF), MRI(MF.getRegInfo()), B(MF), CastsByCopy(CastsByCopy),
        Kinds(MRI.getNumVirtRegs(), OperandKind::Free),
        Groups(MRI.getNumVirtRegs()), Votes(MRI.getNumVirtRegs()) {}

  void run();

private:
  template <typename Fn> void forEachOperand(Fn Visit) {
    for (MachineInstr *MI : Instructions)
      for (MachineOperand &MO : MI->operands())
        if (holdsNumbers(MO, MRI))
          Visit(MO, staysBare(MO) ? OperandKind::Bare : kindOf(MO));
  }

  /// Between the kinds of 16 bits the legalizer makes casts that it refuses. It
  /// must know only what a double is rounded to.
  bool staysBare(const MachineOperand &MO) const {
    return CastsByCopy && !MF.getProperties().hasLegalized() &&
           MO.getParent()->getOpcode() != G_FPTRUNC &&
           MRI.getType(MO.getReg()).getScalarSizeInBits() == 16;
  }

  OperandKind &kind(Register Reg) { return Kinds[Reg.virtRegIndex()]; }
  bool isOpen(Register Reg) { return kind(Reg) >= OperandKind::Shared; }
  int &votes(Register Reg) {
    return Votes[Groups.findLeader(Reg.virtRegIndex())];
  }
  void vote(Register Reg, OperandKind Kind);
  void chooseKinds();
  Register convert(MachineOperand &Use, OperandKind Kind);

  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  MachineIRBuilder B;
  const bool CastsByCopy;
  SmallVector<MachineInstr *, 0> Instructions;
  SmallVector<OperandKind, 0> Kinds;
  IntEqClasses Groups;
  /// For floats, less those for integers.
  SmallVector<int, 0> Votes;
  DenseMap<std::pair<Register, OperandKind>, Register> Conversions;
};
} // namespace

/// The register whose kind a shared operand has.
static Register firstResult(const MachineOperand &MO) {
  return MO.getParent()->getOperand(0).getReg();
}

void Typer::vote(Register Reg, OperandKind Kind) {
  votes(Reg) += Kind == OperandKind::Float ? 1 : -1;
}

void Typer::chooseKinds() {
  forEachOperand([&](MachineOperand &MO, OperandKind Kind) {
    if (MO.isDef())
      kind(MO.getReg()) = Kind;
  });
  forEachOperand([&](MachineOperand &MO, OperandKind Kind) {
    if (Kind == OperandKind::Shared && isOpen(MO.getReg()))
      Groups.join(MO.getReg().virtRegIndex(), firstResult(MO).virtRegIndex());
  });
  forEachOperand([&](MachineOperand &MO, OperandKind Kind) {
    Register Reg = MO.getReg();
    if (Kind == OperandKind::Shared && !isOpen(Reg))
      vote(firstResult(MO), kind(Reg));
    else if (Kind < OperandKind::Shared && isOpen(Reg))
      vote(Reg, Kind);
  });
  for (unsigned Index : seq<unsigned>(Kinds.size()))
    if (Register Reg = Register::index2VirtReg(Index); isOpen(Reg))
      kind(Reg) = votes(Reg) > 0 ? OperandKind::Float : OperandKind::Integer;
}

Register Typer::convert(MachineOperand &Use, OperandKind Kind) {
  Register Reg = Use.getReg(), Own;
  MachineInstr &Def = *MRI.getVRegDef(Reg), &User = *Use.getParent();
  // The localizer moves a constant to its readers, but not a cast. And the
  // constant must keep its kind: some workarounds hide a float as an integer.
  bool AtUser =
      is_contained({G_CONSTANT, G_FCONSTANT}, Def.getOpcode()) && !User.isPHI();
  Register &New = AtUser ? Own : Conversions[{Reg, Kind}];
  if (New)
    return New;
  MachineBasicBlock &MBB = *Def.getParent();
  if (AtUser)
    B.setInstr(User);
  else
    B.setInsertPt(MBB, MBB.SkipPHIsAndLabels(std::next(Def.getIterator())));
  B.setDebugLoc(Def.getDebugLoc());
  const TargetSubtargetInfo &ST = MF.getSubtarget();
  auto Create = [&](LLT Ty) {
    Register Made = MRI.createGenericVirtualRegister(Ty);
    if (MF.getProperties().hasRegBankSelected())
      MRI.setRegBank(Made, *ST.getRegBankInfo()->getRegBank(
                               Reg, MRI, *ST.getRegisterInfo()));
    return Made;
  };
  LLT Ty = ofKind(MRI.getType(Reg), Kind);
  New = Create(Ty);
  if (Def.getOpcode() == G_IMPLICIT_DEF)
    B.buildUndef(New);
  else if (!CastsByCopy)
    B.buildBitcast(New, Reg);
  else {
    // A bare size agrees with either kind. Bank selection lacks some bitcasts,
    // and the legalizer and the selector look through copies.
    auto Bare = B.buildInstr(COPY, {Create(erased(Ty))}, {Reg}, CastFlag);
    B.buildInstr(COPY, {New}, {Bare}, CastFlag);
  }
  return New;
}

void Typer::run() {
  for (MachineBasicBlock &MBB : MF)
    for (MachineInstr &MI : MBB)
      if (!MI.isDebugInstr())
        Instructions.push_back(&MI);
  chooseKinds();
  for (auto [Index, Kind] : enumerate(Kinds))
    if (Register Reg = Register::index2VirtReg(Index);
        holdsNumbers(MRI.getType(Reg)))
      MRI.setType(Reg, ofKind(MRI.getType(Reg), Kind));
  forEachOperand([&](MachineOperand &MO, OperandKind Kind) {
    if (Kind == OperandKind::Shared)
      Kind = kind(firstResult(MO));
    if (MO.isUse() && Kind != OperandKind::Free && Kind != kind(MO.getReg()))
      MO.setReg(convert(MO, Kind));
  });
}

namespace {
class EraseTypes : public GlobalISelPass {
public:
  static inline char ID = 0;
  EraseTypes() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    if (const MachineInstr *MI = findUnusualArithmetic(MF)) {
      MachineOptimizationRemarkEmitter Remarks(MF, nullptr);
      reportGISelFailure(MF, Remarks, "gisel-legalize",
                         "unable to legalize instruction", *MI);
      return true;
    }
    eraseTypes(MF);
    MF.getProperties().resetFailsVerification();
    return true;
  }
};

/// For where no erasure follows.
class ResumeVerifying : public MachineFunctionPass {
public:
  static inline char ID = 0;
  ResumeVerifying() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    MF.getProperties().resetFailsVerification();
    return false;
  }
};

template <bool CastsByCopy> class InferTypes : public GlobalISelPass {
public:
  static inline char ID = 0;
  InferTypes() : GlobalISelPass(ID) {}

private:
  bool run(MachineFunction &MF) override {
    // LLVM's helpers build typed registers for the rules too.
    eraseTypes(MF);
    Typer(MF, CastsByCopy).run();
    // The stock pass that follows may mix the kinds up. The verifier sees its
    // output once they are erased again.
    MF.getProperties().setFailsVerification();
    return true;
  }
};
} // namespace

static const RegisterPass<EraseTypes>
    RegisterEraseTypes("burnish-erase-types", "Burnish type erasure");
static const RegisterPass<InferTypes<false>>
    RegisterInferTypes("burnish-infer-types", "Burnish type inference");
static const RegisterPass<InferTypes<true>>
    RegisterInferCopiedTypes("burnish-infer-copied-types",
                             "Burnish type inference with copies");
static const RegisterPass<ResumeVerifying>
    RegisterResumeVerifying("burnish-resume-verifying",
                            "Burnish verifier switch");
