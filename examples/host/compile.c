// Compiles a module of IR with Burnish, and prints the assembly.

#include <burnish.h>
#include <llvm-c/Core.h>
#include <llvm-c/IRReader.h>
#include <llvm-c/Target.h>
#include <llvm-c/TargetMachine.h>
#include <stdio.h>

static int fail(const char *Message) {
  fprintf(stderr, "compile: error: %s\n", Message);
  return 1;
}

// Without a handler, LLVM exits on an error.
static void onDiagnostic(LLVMDiagnosticInfoRef Info, void *Failed) {
  char *Text = LLVMGetDiagInfoDescription(Info);
  if (LLVMGetDiagInfoSeverity(Info) == LLVMDSError)
    *(int *)Failed = fail(Text);
  else if (LLVMGetDiagInfoSeverity(Info) == LLVMDSWarning)
    fprintf(stderr, "compile: warning: %s\n", Text);
  LLVMDisposeMessage(Text);
}

int main(int Count, char **Arguments) {
  if (Count < 3 || Count > 4)
    return fail("usage: compile FILE GPU ['BURNISH OPTIONS']");
  LLVMInitializeAMDGPUTargetInfo();
  LLVMInitializeAMDGPUTarget();
  LLVMInitializeAMDGPUTargetMC();
  LLVMInitializeAMDGPUAsmParser();
  LLVMInitializeAMDGPUAsmPrinter();

  int Failed = 0;
  LLVMContextRef Context = LLVMContextCreate();
  LLVMContextSetDiagnosticHandler(Context, onDiagnostic, &Failed);

  const char *Triple = "amdgcn-amd-amdhsa";
  char *Message;
  LLVMMemoryBufferRef Input, Output;
  LLVMModuleRef Module;
  LLVMTargetRef Target;
  if (LLVMCreateMemoryBufferWithContentsOfFile(Arguments[1], &Input,
                                               &Message) ||
      LLVMParseIRInContext2(Context, Input, &Module, &Message) ||
      LLVMGetTargetFromTriple(Triple, &Target, &Message))
    return fail(Message);
  LLVMTargetMachineRef Machine = LLVMCreateTargetMachine(
      Target, Triple, Arguments[2], "", LLVMCodeGenLevelDefault, LLVMRelocPIC,
      LLVMCodeModelDefault);
  LLVMSetTarget(Module, Triple);

  const char *Fault = burnishSetOptions(Count == 4 ? Arguments[3] : "");
  if (Fault || (Fault = burnishEnable(Machine)))
    return fail(Fault);

  if (LLVMTargetMachineEmitToMemoryBuffer(Machine, Module, LLVMAssemblyFile,
                                          &Message, &Output))
    return fail(Message);
  if (!Failed)
    fwrite(LLVMGetBufferStart(Output), 1, LLVMGetBufferSize(Output), stdout);

  LLVMDisposeMemoryBuffer(Output);
  LLVMDisposeTargetMachine(Machine);
  LLVMDisposeModule(Module);
  LLVMDisposeMemoryBuffer(Input);
  LLVMContextDispose(Context);
  return Failed;
}
