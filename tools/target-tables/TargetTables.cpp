// LLVM installs neither AMDGPU's .td files nor its private headers. This build
// step reads their numbering out of libLLVM and writes both again: a stand-in
// target for TableGen, and the matching C++ enums.

#include "Hardware/Fingerprint.h"
#include "llvm/CodeGen/RegisterBankInfo.h"
#include "llvm/CodeGen/TargetOpcodes.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"
#include "llvm/CodeGen/TargetSubtargetInfo.h"
#include "llvm/IR/Module.h"
#include "llvm/MC/TargetRegistry.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/TargetSelect.h"

using namespace llvm;

static cl::opt<std::string> RecordsPath("records", cl::Required,
                                        cl::desc("TableGen file to write"));
static cl::opt<std::string> EnumsPath("enums", cl::Required,
                                      cl::desc("C++ file to write"));

/// The target's own pseudos: the only opcodes that code generation handles.
static auto targetPseudos(const MCInstrInfo &Instrs) {
  unsigned First = TargetOpcode::GENERIC_OP_END + 1, End = First;
  while (Instrs.get(End).isPseudo())
    ++End;
  return seq(First, End);
}

static void writeOperands(raw_ostream &OS, const MCInstrDesc &Desc,
                          unsigned Begin, unsigned End) {
  ListSeparator Comma;
  for (unsigned I = Begin; I < End; ++I) {
    const MCOperandInfo &Info = Desc.operands()[I];
    OS << Comma;
    if (Info.isGenericType())
      OS << "type" << Info.getGenericTypeIndex();
    else
      OS << "unknown";
    OS << ":$op" << I;
  }
}

// TableGen sorts pseudos by name, so these records get their real numbers.
static void writeRecords(raw_ostream &OS, const MCInstrInfo &Instrs) {
  for (unsigned Op : targetPseudos(Instrs)) {
    const MCInstrDesc &Desc = Instrs.get(Op);
    OS << "def " << Instrs.getName(Op) << " : "
       << (Desc.isPreISelOpcode() ? "GenericOpcode" : "SelectedOpcode")
       << "<(outs ";
    writeOperands(OS, Desc, 0, Desc.getNumDefs());
    OS << "), (ins ";
    writeOperands(OS, Desc, Desc.getNumDefs(), Desc.getNumOperands());
    if (Desc.isVariadic())
      OS << (Desc.getNumOperands() > Desc.getNumDefs() ? ", " : "")
         << "variable_ops";
    OS << ")>;\n";
  }
}

/// "vop3-literal" becomes FeatureVop3Literal.
static std::string featureName(StringRef Key) {
  std::string Snake = Key.str();
  std::replace_if(
      Snake.begin(), Snake.end(), [](char C) { return !isAlnum(C); }, '_');
  std::string Name = convertToCamelFromSnakeCase(Snake, true);
  erase(Name, '_');
  return "Feature" + Name;
}

static void writeEnums(raw_ostream &OS, const TargetMachine &TM,
                       const TargetSubtargetInfo &ST) {
  auto Entry = [&](const Twine &Name, unsigned Number) {
    OS << "constexpr unsigned " << Name << " = " << Number << ";\n";
  };
  OS << "constexpr char Fingerprint[] = \"" << burnish::fingerprint(TM)
     << "\";\n";
  const MCInstrInfo &Instrs = *TM.getMCInstrInfo();
  for (unsigned Op : targetPseudos(Instrs))
    Entry(Instrs.getName(Op), Op);
  const TargetRegisterInfo &TRI = *ST.getRegisterInfo();
  for (unsigned Reg = 1; Reg < TRI.getNumRegs(); ++Reg)
    if (StringRef Name = TRI.getName(Reg);
        !Name.contains("GPR") || Name.starts_with("SGPR_NULL"))
      Entry(Name, Reg);
  for (unsigned Index = 1; Index < TRI.getNumSubRegIndices(); ++Index)
    Entry(TRI.getSubRegIndexName(Index), Index);
  for (unsigned ID = 0; ID < TRI.getNumRegClasses(); ++ID)
    Entry(TRI.getRegClassName(TRI.getRegClass(ID)) + Twine("RegClassID"), ID);
  const RegisterBankInfo &Banks = *ST.getRegBankInfo();
  for (unsigned ID = 0; ID < Banks.getNumRegBanks(); ++ID)
    Entry(Banks.getRegBank(ID).getName() + Twine("RegBankID"), ID);
  for (const auto &Feature : ST.getAllProcessorFeatures())
    Entry(featureName(burnish::keyOf(Feature)), Feature.Value);
}

int main(int Argc, char **Argv) {
  cl::ParseCommandLineOptions(Argc, Argv);
  ExitOnError Check("burnish-target-tables: ");
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();

  Triple GPU("amdgcn-amd-amdhsa");
  std::string Problem;
  std::unique_ptr<TargetMachine> TM(
      TargetRegistry::lookupTarget(GPU, Problem)
          ->createTargetMachine(GPU, "gfx900", "", {}, std::nullopt));
  LLVMContext Context;
  Module M("", Context);
  const Function *F =
      Function::Create(FunctionType::get(Type::getVoidTy(Context), false),
                       Function::ExternalLinkage, "f", M);

  Check(writeToOutput(RecordsPath, [&](raw_ostream &OS) {
    writeRecords(OS, *TM->getMCInstrInfo());
    return Error::success();
  }));
  Check(writeToOutput(EnumsPath, [&](raw_ostream &OS) {
    writeEnums(OS, *TM, *TM->getSubtargetImpl(*F));
    return Error::success();
  }));
}
