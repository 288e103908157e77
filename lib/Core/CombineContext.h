// What a rule's C++ sees of the function. In td/ it is called C.

#ifndef BURNISH_CORE_COMBINECONTEXT_H
#define BURNISH_CORE_COMBINECONTEXT_H

#include "Analysis/Definitions.h"
#include "Analysis/ValueFacts.h"
#include "Core/BankAssigner.h"
#include "Core/RuleControl.h"
#include "llvm/CodeGen/GlobalISel/CombinerHelper.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/GlobalISel/MachineIRBuilder.h"
#include "llvm/CodeGen/TargetInstrInfo.h"

namespace burnish {

/// In the order of the pipeline.
enum class Stage : uint8_t {
  PreLegalizer,
  Expansion,
  MergeRepair,
  PostLegalizer,
  BankRepair,
  PostRegBank,
  PreSelect,
  PostSelect,
  FoldRepair,
  SdwaRepair
};

class CombineContext {
public:
  CombineContext(Stage Current, MachineIRBuilder &B,
                 GISelChangeObserver &Observer, GISelValueTracking &VT);

  const Stage Current;
  MachineFunction &MF;
  MachineRegisterInfo &MRI;
  const TargetSubtargetInfo &ST;
  const TargetInstrInfo &TII;
  const TargetRegisterInfo &TRI;
  /// Inserts before the rule's root, with the root's debug location.
  MachineIRBuilder &B;
  GISelChangeObserver &Observer;
  const CombinerHelper Helper;
  /// Not available after selection, when registers have no types.
  ValueFacts Facts;

  /// \name Questions
  /// @{
  bool has(unsigned Feature) const { return ST.hasFeature(Feature); }
  LLT type(VReg Reg) const { return MRI.getType(Reg); }
  unsigned size(VReg Reg) const { return TRI.getRegSizeInBits(Reg, MRI); }
  bool inSGPR(VReg Reg) const { return Banks.isIn(Reg, AMDGPU::SGPRRegBankID); }
  bool inVGPR(VReg Reg) const { return Banks.isIn(Reg, AMDGPU::VGPRRegBankID); }

  /// These look through copies. The second gives null for another opcode.
  MachineInstr *def(VReg Reg) const { return findDefinition(Reg, MRI); }
  MachineInstr *def(VReg Reg, unsigned Opcode) const;
  Register source(VReg Reg) const { return skipCopies(Reg, MRI); }

  bool isFirstResult(VReg Reg) const {
    return !Reg.isVirtual() || def(Reg)->getOperand(0).getReg() == source(Reg);
  }

  /// The value of a scalar integer constant in generic MIR.
  std::optional<APInt> constant(VReg Reg) const;
  /// The same, if it is less than \p Limit as an unsigned number.
  std::optional<unsigned> constantBelow(VReg Reg, unsigned Limit) const;

  /// The value of an immediate, or of a register that a selected 32-bit move
  /// loads with one.
  std::optional<int64_t> immediate(const MachineOperand &MO) const;

  /// Whether source(Reg) and its copies have at most \p Count real uses.
  bool hasAtMostUses(VReg Reg, unsigned Count) const;
  bool hasOneUse(VReg Reg) const { return hasAtMostUses(Reg, 1); }
  bool isOnlyCopied(VReg Reg) const;
  /// def(Reg), if it dies with \p User and lies in its block.
  const MachineInstr *privateDef(VReg Reg, const MachineInstr &User) const;
  /// @}

  /// \name Changes
  /// @{
  /// Makes the users of \p Old read \p New, and erases the instruction that
  /// defined \p Old unless it has other results in use.
  void replace(VReg Old, VReg New);

  /// \p Value, or a copy of it if it lacks the bank or class of \p Model.
  Register copyLike(VReg Model, VReg Value);

  /// Makes \p Use read \p New, through a copy if their banks or classes differ.
  void setOperand(MachineOperand &Use, VReg New);
  /// The same with no copy, for a change of bank or type.
  void redirect(MachineOperand &Use, VReg New);

  /// Makes the readers of \p MI read a copy of its result.
  void copyResult(MachineInstr &MI);

  /// \p Reg, or a copy of it in VGPRs. For the post-regbank stage.
  Register toVGPR(VReg Reg);

  /// \p Whole cut into pieces of type \p Piece, lowest first.
  SmallVector<Register> buildPieces(VReg Whole, LLT Piece);
  /// The inverse, for any type \p Ty but a vector of pointers.
  Register buildWhole(LLT Ty, ArrayRef<Register> Pieces);

  /// \p Value as the first active lane has it, read a word at a time.
  Register buildFirstLane(VReg Value);

  /// Builds an instruction that has no generic form. \p Ty is the type of its
  /// result before selection.
  Register buildSelected(unsigned Opcode, LLT Ty, ArrayRef<SrcOp> Operands);
  /// @}

  /// \name The combiner's side
  /// @{
  /// Gives the Computed value at one step of a stated result.
  using ComputeFn = std::function<VReg(int64_t Step, LLT Ty)>;

  /// The last condition of every rule.
  bool admit(StringRef Rule);
  bool admit(StringRef Rule, ComputeFn Values) {
    Compute = std::move(Values);
    return admit(Rule);
  }

  /// Puts \p Steps, the admitted rule's apply pattern, in the place of \p Root.
  /// They have only the flags that it states, and get banks or classes as a
  /// builder's instructions do. A COPY just passes its input on.
  void applyPattern(MachineInstr &Root, ArrayRef<MachineInstrBuilder> Steps);

  /// Runs the generated matcher on \p Root, and follows up a rule that fires.
  bool combine(MachineInstr &Root, function_ref<bool()> TryRules);
  /// Runs it with every rule held back, and says whether one would have fired.
  bool wouldFire(function_ref<bool()> TryRules);

  /// Combiner drops its observers as a sweep begins, so the analyses that
  /// follow changes must then be built anew.
  void forgetObservers() { ObservingAnalyses.clear(); }
  /// @}

  /// The function's one instance of an analysis, built on first use from this
  /// context or from the function.
  template <typename Analysis> Analysis &analysis() {
    // A linker may merge constants.
    static char Key = 0;
    auto &Built = std::is_base_of_v<GISelChangeObserver, Analysis>
                      ? ObservingAnalyses
                      : Analyses;
    if (auto Found = Built.find(&Key); Found != Built.end())
      return *static_cast<Analysis *>(Found->second.get());
    std::shared_ptr<Analysis> New;
    if constexpr (std::is_constructible_v<Analysis, CombineContext &>)
      New = std::make_shared<Analysis>(*this);
    else
      New = std::make_shared<Analysis>(MF);
    Built[&Key] = New;
    return *New;
  }

private:
  /// Rules that undo each other cost time, but never hang a user's build.
  static constexpr int64_t MaxFiringsPerInstruction = 32;
  /// A repair cannot be left out, so one that fires this often more is an
  /// error.
  static constexpr int64_t MaxExtraRepairs = 1 << 16;

  static constexpr unsigned MaxLivenessDistance = 32;

  bool isUnread(const MachineOperand &Result) const;
  bool canStandFor(Register New, Register Old) const;
  void erase(MachineInstr &MI);

  /// For a selected instruction: a register for one of its results, and classes
  /// for its inputs.
  Register createResult(const MCInstrDesc &Desc, unsigned Index, LLT Ty);
  void constrain(MachineInstr &MI);

  RuleControl Rules;
  BankAssigner Banks;
  StringRef Admitted;
  ComputeFn Compute;
  int64_t FiringsLeft;
  bool HoldsBack = false;
  SmallDenseMap<const char *, std::shared_ptr<void>, 8> Analyses,
      ObservingAnalyses;
};

/// Moves the builder for a while.
class InsertingAt {
public:
  InsertingAt(MachineIRBuilder &B, MachineBasicBlock &MBB,
              MachineBasicBlock::iterator Place)
      : B(B), OldBlock(B.getMBB()), OldPlace(B.getInsertPt()) {
    B.setInsertPt(MBB, Place);
  }
  ~InsertingAt() { B.setInsertPt(OldBlock, OldPlace); }

private:
  MachineIRBuilder &B;
  MachineBasicBlock &OldBlock;
  MachineBasicBlock::iterator OldPlace;
};

} // namespace burnish

#endif
