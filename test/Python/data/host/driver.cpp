// A driver: a library that links libLLVM, and that a program opens for itself.

#include "burnish.h"
#include "llvm-c/Core.h"
#include "llvm-c/IRReader.h"
#include "llvm-c/Target.h"
#include "llvm-c/TargetMachine.h"
#include "llvm/IR/LegacyPassManager.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/raw_ostream.h"
#include "llvm/Target/TargetMachine.h"

namespace {
/// Keeps its pass manager from one module to the next.
struct Compiler {
  LLVMTargetMachineRef Machine = nullptr;
  std::unique_ptr<llvm::legacy::PassManager> Passes;
  llvm::SmallString<0> Object;
  llvm::raw_svector_ostream Stream{Object};
  std::string Messages;
};
} // namespace

static void onDiagnostic(LLVMDiagnosticInfoRef Info, void *Messages) {
  if (LLVMGetDiagInfoSeverity(Info) == LLVMDSRemark)
    return;
  char *Text = LLVMGetDiagInfoDescription(Info);
  *static_cast<std::string *>(Messages) += Text;
  LLVMDisposeMessage(Text);
}

extern "C" {
void setUp() {
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUAsmPrinter();
}

Compiler *create(const char *Triple, const char *GPU) {
  LLVMTargetRef Target;
  LLVMGetTargetFromTriple(Triple, &Target, nullptr);
  auto *C = new Compiler;
  C->Machine =
      LLVMCreateTargetMachine(Target, Triple, GPU, "", LLVMCodeGenLevelDefault,
                              LLVMRelocPIC, LLVMCodeModelDefault);
  return C;
}

const char *enable(Compiler *C) { return burnishEnable(C->Machine); }

void useGlobalISel(Compiler *C) {
  LLVMSetTargetMachineGlobalISel(C->Machine, true);
}

/// Writes an object file, and gives the diagnostics.
const char *compile(Compiler *C, const char *IR, const char *Path) {
  auto *TM = reinterpret_cast<llvm::TargetMachine *>(C->Machine);
  if (!C->Passes) {
    C->Passes = std::make_unique<llvm::legacy::PassManager>();
    TM->addPassesToEmitFile(*C->Passes, C->Stream, nullptr,
                            llvm::CodeGenFileType::ObjectFile);
  }
  C->Messages.clear();
  C->Object.clear();
  LLVMContextRef Context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(Context, onDiagnostic, &C->Messages);
  LLVMMemoryBufferRef Text =
      LLVMCreateMemoryBufferWithMemoryRange(IR, strlen(IR), "", true);
  LLVMModuleRef Module;
  LLVMParseIRInContext2(Context, Text, &Module, nullptr);
  auto &Parsed = *reinterpret_cast<llvm::Module *>(Module);
  Parsed.setDataLayout(TM->createDataLayout());
  C->Passes->run(Parsed);
  if (LLVMContextGetDiagnosticHandler(Context) != onDiagnostic)
    C->Messages += "the handler is gone";
  LLVMContextDispose(Context);
  LLVMDisposeMemoryBuffer(Text);
  std::error_code Failure;
  llvm::raw_fd_ostream(Path, Failure) << C->Object;
  return C->Messages.c_str();
}
}
