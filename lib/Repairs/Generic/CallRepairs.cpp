#include "Repairs/Generic/CallRepairs.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;

static constexpr unsigned ArgumentSGPRs = 30;
/// The next one holds the work-item's id.
static constexpr unsigned ArgumentVGPRs = 31;

static MCRegister nth(CombineContext &C, unsigned ClassID, unsigned N) {
  return C.TRI.getRegClass(ClassID)->getRegister(N);
}

/// A call lists its arguments, then the descriptor, then other hidden inputs.
static int findDescriptor(CombineContext &C, const MachineInstr &Call) {
  return Call.findRegisterUseOperandIdx(nth(C, AMDGPU::SGPR_128RegClassID, 0),
                                        /*TRI=*/nullptr);
}

bool burnish::overwritesDescriptor(CombineContext &C,
                                   const MachineInstr &Call) {
  return findDescriptor(C, Call) >= 0 &&
         Call.readsRegister(nth(C, AMDGPU::SGPR_32RegClassID, 0),
                            /*TRI=*/nullptr);
}

static MachineInstr &findCopyInto(Register Reg, MachineInstr &Call) {
  return *find_if(
      make_range(Call.getReverseIterator(), Call.getParent()->instr_rend()),
      [&](const MachineInstr &MI) {
        return MI.isCopy() && MI.getOperand(0).getReg() == Reg;
      });
}

void burnish::reassignArguments(CombineContext &C, MachineInstr &Call) {
  MutableArrayRef<MachineOperand> All(Call.operands_begin(),
                                      Call.operands_end());
  unsigned Descriptor = findDescriptor(C, Call);
  auto IsHidden = [&](MCRegister Reg) {
    return any_of(All.drop_front(Descriptor), [&](const MachineOperand &MO) {
      return MO.isReg() && MO.isUse() && C.TRI.regsOverlap(MO.getReg(), Reg);
    });
  };
  SmallVector<MCRegister> FreeSGPRs;
  for (unsigned N : reverse(seq(ArgumentSGPRs)))
    if (MCRegister Reg = nth(C, AMDGPU::SGPR_32RegClassID, N); !IsHidden(Reg))
      FreeSGPRs.push_back(Reg);

  SmallVector<std::pair<MachineOperand *, MachineInstr *>> Arguments;
  for (MachineOperand &MO : All.take_front(Descriptor))
    if (MO.isReg() && MO.isImplicit() && MO.isUse())
      Arguments.emplace_back(&MO, &findCopyInto(MO.getReg(), Call));
  unsigned UsedVGPRs = 0;
  bool NeedsMoreVGPRs = false;
  for (auto [Use, Copy] : Arguments) {
    bool IsScalar =
        C.TRI.getRegClass(AMDGPU::SGPR_32RegClassID)->contains(Use->getReg());
    NeedsMoreVGPRs |= IsScalar && FreeSGPRs.empty();
    MCRegister Reg = IsScalar && !FreeSGPRs.empty()
                         ? FreeSGPRs.pop_back_val()
                         : nth(C, AMDGPU::VGPR_32RegClassID, UsedVGPRs++);
    Use->setReg(Reg);
    Copy->getOperand(0).setReg(Reg);
  }
  // The stores of the arguments that are on the stack cannot be told apart.
  if (NeedsMoreVGPRs && UsedVGPRs > ArgumentVGPRs) {
    const Function &F = C.MF.getFunction();
    F.getContext().diagnose(DiagnosticInfoUnsupported(
        F,
        "a call whose inreg arguments overflow the SGPRs, and push others onto "
        "the stack",
        Call.getDebugLoc()));
  }
}

static bool copiesResultOf(CombineContext &C, const MachineInstr &Call,
                           const MachineInstr &MI) {
  return MI.isCopy() && MI.getOperand(1).getReg().isPhysical() &&
         Call.definesRegister(MI.getOperand(1).getReg(), &C.TRI);
}

MachineInstr *burnish::findLateResultCopy(CombineContext &C,
                                          MachineInstr &Call) {
  bool IsLate = false;
  for (MachineInstr &MI : instructionsWithoutDebug(
           std::next(Call.getIterator()), Call.getParent()->instr_end())) {
    if (MI.getOpcode() == C.TII.getCallFrameDestroyOpcode())
      break;
    bool IsResult = copiesResultOf(C, Call, MI);
    if (IsResult && IsLate)
      return &MI;
    IsLate |= !IsResult;
  }
  return nullptr;
}

void burnish::gatherResultCopies(CombineContext &C, MachineInstr &Call) {
  while (MachineInstr *Copy = findLateResultCopy(C, Call))
    Copy->moveBefore(Call.getNextNode());
}

/// The markers around \p Call, which are in its block.
static std::pair<MachineInstr *, MachineInstr *>
findSequence(CombineContext &C, MachineInstr &Call) {
  MachineInstr *Begin = &Call, *End = &Call;
  while (Begin && Begin->getOpcode() != C.TII.getCallFrameSetupOpcode())
    Begin = Begin->getPrevNode();
  while (End && End->getOpcode() != C.TII.getCallFrameDestroyOpcode())
    End = End->getNextNode();
  return {Begin, End};
}

MachineInstr *burnish::findWorkInSequence(CombineContext &C,
                                          MachineInstr &Call) {
  auto [Begin, End] = findSequence(C, Call);
  if (!Begin || !End)
    return nullptr;
  // Last first, since each goes to just after the sequence.
  for (MachineInstr *MI = End->getPrevNode(); MI != &Call;
       MI = MI->getPrevNode())
    if (!MI->isDebugInstr() && !copiesResultOf(C, Call, *MI))
      return MI;
  SmallPtrSet<const MachineInstr *, 16> Staying;
  auto Stays = [&](const MachineOperand &Use) {
    return !Use.getReg().isVirtual() ||
           Staying.contains(C.MRI.getVRegDef(Use.getReg()));
  };
  for (MachineInstr &MI :
       make_range(Begin->getIterator(), Call.getIterator())) {
    if (MI.isPreISelOpcode() && !MI.mayLoadOrStore() &&
        !MI.hasUnmodeledSideEffects() && none_of(MI.all_uses(), Stays))
      return &MI;
    Staying.insert(&MI);
  }
  return nullptr;
}

void burnish::moveWorkOutOfSequence(CombineContext &C, MachineInstr &Call) {
  auto [Begin, End] = findSequence(C, Call);
  while (MachineInstr *Work = findWorkInSequence(C, Call))
    if (C.Helper.dominates(*Work, Call))
      Work->moveBefore(Begin);
    else
      Call.getParent()->splice(std::next(End->getIterator()), Call.getParent(),
                               Work);
}

std::optional<uint32_t>
burnish::findPlacedAddress(CombineContext &C, const MachineOperand &Variable) {
  const GlobalValue &Symbol = *Variable.getGlobal();
  std::optional<ConstantRange> Range = Symbol.getAbsoluteSymbolRange();
  // In a kernel, the legalizer also counts the variable's size.
  if (Symbol.getAddressSpace() != AMDGPUAS::LOCAL_ADDRESS || !Range ||
      !Range->isSingleElement() || C.MF.getFunction().hasKernelCallingConv())
    return std::nullopt;
  return Range->getLower().getZExtValue() + Variable.getOffset();
}
