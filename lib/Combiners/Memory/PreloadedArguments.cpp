// The target keeps a kernel's input registers in a private class. Its one
// public form is the text of a MIR file, so they are read and changed as that.

#include "Combiners/Memory/PreloadedArguments.h"
#include "llvm/AsmParser/SlotMapping.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/CodeGen/MIRParser/MIParser.h"
#include "llvm/CodeGen/MIRYamlMapping.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Target/TargetMachine.h"

using namespace burnish;

namespace {
class Preloading {
public:
  explicit Preloading(MachineFunction &MF);

  /// Tells the target, once.
  void commit();

  /// The SGPRs before the arguments, and the arguments'. None if they cannot be
  /// preloaded.
  unsigned First = 0, Count = 0;
  /// The first of the two SGPRs that point to the arguments in memory.
  unsigned Pointer = 0;

private:
  static constexpr unsigned MaxUserSGPRs = 16;

  bool readInputs();

  MachineFunction &MF;
  /// The lines of the description that stay as they are.
  std::string Kept;
  /// The inputs that follow the user SGPRs, with their numbers.
  SmallVector<std::pair<std::string, unsigned>> SystemInputs;
  bool IsCommitted = false;
};
} // namespace

/// A callee gets the inputs where the translator has already read them, and the
/// text knows only two denormal modes.
static bool canMoveInputs(const MachineFunction &MF) {
  const Function &F = MF.getFunction();
  auto IsPlain = [&](const fltSemantics &Type) {
    return is_contained(
        {DenormalMode::getIEEE(), DenormalMode::getPreserveSign()},
        F.getDenormalMode(Type));
  };
  return IsPlain(APFloat::IEEEsingle()) && IsPlain(APFloat::IEEEdouble()) &&
         none_of(instructions(F),
                 [](const Instruction &I) {
                   const auto *Call = dyn_cast<CallBase>(&I);
                   return Call && !isa<IntrinsicInst>(Call) &&
                          !Call->isInlineAsm();
                 }) &&
         none_of(MF, [](const MachineBasicBlock &MBB) {
           return any_of(MBB,
                         [](const MachineInstr &MI) { return MI.isCall(); });
         });
}

bool Preloading::readInputs() {
  std::unique_ptr<yaml::MachineFunctionInfo> Info(
      MF.getTarget().convertFuncInfoToYAML(MF));
  std::string Text;
  raw_string_ostream Stream(Text);
  yaml::Output Out(Stream, nullptr, /*WrapColumn=*/0);
  Out << Info;
  bool InInputs = false, HasPointer = false;
  for (StringRef Line : split(Text, '\n')) {
    if (!Line.starts_with(" "))
      InInputs = Line.starts_with("argumentInfo:");
    if (!InInputs) {
      if (Line != "..." && !Line.starts_with("numWaveDispatchSGPRs:") &&
          !Line.starts_with("numKernargPreloadSGPRs:"))
        Kept += (Line + "\n").str();
      continue;
    }
    StringRef Name = Line.split(':').first.trim();
    unsigned Low = 0, High = 0;
    if (Line.split("$sgpr").second.consumeInteger(10, Low) ||
        Line.rsplit("sgpr").second.consumeInteger(10, High))
      continue;
    if (Name == "LDSKernelId" || Name == "firstKernArgPreloadReg")
      return false;
    if (Name.starts_with("workGroup") || Name == "privateSegmentWaveByteOffset")
      SystemInputs.emplace_back(Name, Low);
    else
      First = std::max(First, High + 1);
    if (Name == "kernargSegmentPtr") {
      HasPointer = true;
      Pointer = Low;
    }
  }
  return HasPointer && all_of(SystemInputs, [&](const auto &Input) {
           return Input.second >= First &&
                  Input.second < First + SystemInputs.size();
         });
}

Preloading::Preloading(MachineFunction &MF) : MF(MF) {
  const Function &F = MF.getFunction();
  // Other systems put a header before the arguments, and gfx1250 has other
  // inputs.
  if (F.getCallingConv() != CallingConv::AMDGPU_KERNEL || F.arg_empty() ||
      !F.getArg(0)->hasInRegAttr() ||
      !is_contained({Triple::AMDHSA, Triple::Mesa3D},
                    MF.getTarget().getTargetTriple().getOS()) ||
      !MF.getSubtarget().hasFeature(AMDGPU::FeatureGfx90aInsts) ||
      !canMoveInputs(MF) || !readInputs())
    return;
  const DataLayout &DL = F.getDataLayout();
  uint64_t End = 0;
  for (const Argument &Arg : F.args()) {
    if (!Arg.hasInRegAttr() || Arg.hasByRefAttr() ||
        Arg.hasAttribute("amdgpu-hidden-argument"))
      break;
    End = alignTo(End, DL.getABITypeAlign(Arg.getType())) +
          DL.getTypeAllocSize(Arg.getType());
    if (First + divideCeil(End, 4) > MaxUserSGPRs)
      break;
    if (!Arg.use_empty())
      Count = divideCeil(End, 4);
  }
}

void Preloading::commit() {
  if (std::exchange(IsCommitted, true))
    return;
  // The target counts each input that is named, so those that stay are not.
  std::string Text = Kept;
  raw_string_ostream Stream(Text);
  Stream << "numKernargPreloadSGPRs: " << Count
         << "\nnumWaveDispatchSGPRs: " << First + Count + SystemInputs.size()
         << "\nargumentInfo:\n  firstKernArgPreloadReg: { reg: '$sgpr" << First
         << "' }\n";
  for (const auto &[Name, Number] : SystemInputs)
    Stream << "  " << Name << ": { reg: '$sgpr" << Number + Count << "' }\n";

  const TargetMachine &TM = MF.getTarget();
  std::unique_ptr<yaml::MachineFunctionInfo> Info(
      TM.createDefaultFuncInfoYAML());
  yaml::Input In(Text);
  In.setContext(&In);
  In >> Info;
  SourceMgr Sources;
  Sources.AddNewSourceBuffer(MemoryBuffer::getMemBuffer(Text), SMLoc());
  SlotMapping Slots;
  PerTargetMIParsingState Target(MF.getSubtarget());
  PerFunctionMIParsingState State(MF, Sources, Slots, Target);
  SMDiagnostic Error;
  SMRange Range;
  if (In.error() || TM.parseMachineFunctionInfo(*Info, State, Error, Range))
    MF.getFunction().getContext().emitError(
        "Burnish cannot preload the arguments of " + MF.getName() + ": " +
        Error.getMessage());
}

static MCRegister numberedSGPR(CombineContext &C, unsigned Number) {
  return C.TRI.getRegClass(AMDGPU::SGPR_32RegClassID)->getRegister(Number);
}

bool burnish::matchPreloaded(CombineContext &C, const MachineInstr &MI,
                             unsigned &Offset) {
  const auto &Plan = C.analysis<Preloading>();
  const auto &Load = cast<GLoad>(MI);
  const MachineInstr *Sum =
      C.def(Load.getPointerReg(), TargetOpcode::G_PTR_ADD);
  if (!Plan.Count || !Sum || !Load.isSimple())
    return false;
  // The translator reads the arguments straight from the input register.
  const MachineInstr *Base = C.def(Sum->getOperand(1), TargetOpcode::COPY);
  Register Input = Base ? Base->getOperand(1).getReg() : Register();
  std::optional<unsigned> Bytes =
      C.constantBelow(Sum->getOperand(2), 4 * Plan.Count);
  if (!Bytes || !Input.isPhysical() ||
      C.TRI.getSubReg(Input, AMDGPU::sub0) != numberedSGPR(C, Plan.Pointer))
    return false;
  Offset = *Bytes;
  LLT Ty = C.type(Load.getDstReg());
  unsigned Size = Ty.getSizeInBits();
  bool IsWords = Size % 32 == 0 && Offset % 4 == 0 && !Ty.isPointerVector();
  bool IsField = Ty.isScalar() && Size % 8 == 0 && Offset % 4 * 8 + Size <= 32;
  return (IsWords || IsField) && Load.getMemSizeInBits() == Size &&
         Offset + Size / 8 <= 4 * Plan.Count;
}

Register burnish::buildPreloaded(CombineContext &C, LLT Ty, unsigned Offset) {
  auto &Plan = C.analysis<Preloading>();
  Plan.commit();
  SmallVector<Register> Words;
  for (unsigned I : seq<unsigned>(divideCeil(Ty.getSizeInBits(), 32))) {
    Register Input = getFunctionLiveInPhysReg(
        C.MF, C.TII, numberedSGPR(C, Plan.First + Offset / 4 + I),
        *C.TRI.getRegClass(AMDGPU::SGPR_32RegClassID), DebugLoc());
    Words.push_back(C.B.buildCopy(I32, Input).getReg(0));
  }
  if (Ty.getSizeInBits() >= 32)
    return C.buildWhole(Ty, Words);
  auto Shift = C.B.buildConstant(I32, Offset % 4 * 8);
  return C.B.buildTrunc(Ty, C.B.buildLShr(I32, Words.front(), Shift)).getReg(0);
}
