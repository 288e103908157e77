#include "Linked.h"
#include "Compat/Options.h"
#include "Options.h"
#include "Plugin/Plugin.h"
#include "llvm/CodeGen/MachineFunctionPass.h"
#include "llvm/CodeGen/Passes.h"
#include "llvm/CodeGen/TargetPassConfig.h"
#include "llvm/Target/CGPassBuilderOption.h"
#include "llvm/Target/RegisterTargetPassConfigCallback.h"
#include <dlfcn.h>
#include <fcntl.h>
#include <mutex>
#include <unistd.h>

using namespace llvm;

static const char *messageOf(Error Fault) {
  static thread_local std::string Message;
  Message = toString(std::move(Fault));
  return Message.empty() ? nullptr : Message.c_str();
}

/// An object of another LLVM has another layout, but also begins with the
/// address of its vtable, which lies in the library that made it.
static bool isOfOurLLVM(const LLVMOpaqueTargetMachine *Machine) {
  void *Ours = dlopen(BURNISH_LLVM_SONAME, RTLD_LAZY | RTLD_NOLOAD);
  Dl_info Maker;
  return dladdr(*reinterpret_cast<void *const *>(Machine), &Maker) &&
         dlopen(Maker.dli_fname, RTLD_LAZY | RTLD_NOLOAD) == Ours;
}

static void selectWithGlobalISel(TargetMachine &TM) {
  TM.setGlobalISel(true);
  TM.setGlobalISelAbort(GlobalISelAbortMode::DisableWithDiag);
}

static Error enable(LLVMOpaqueTargetMachine *Machine) {
  if (!Machine)
    return createStringError("the target machine is null");
  if (!isOfOurLLVM(Machine))
    return createStringError("Burnish needs " BURNISH_LLVM_SONAME
                             ", but another LLVM made this target machine");
  auto &TM = *reinterpret_cast<TargetMachine *>(Machine);
  if (!TM.getTargetTriple().isAMDGCN())
    return createStringError("Burnish is for amdgcn, not for " +
                             TM.getTargetTriple().str());
  if (Error Fault = unwrap(burnishPluginCheckLLVM(&TM)))
    return Fault;
  selectWithGlobalISel(TM);
  return Error::success();
}

const char *burnishLinkedEnable(LLVMOpaqueTargetMachine *Machine) {
  return messageOf(enable(Machine));
}

const char *burnishLinkedSetOptions(const char *Options) {
  return messageOf(burnish::replaceOptions(Options));
}

namespace {
/// The letters that `burnish run` counts.
enum class Event : char { Loaded = 'L', Burnish = 'B', SelectionDAG = 'S' };
} // namespace

/// Each letter is written at once, as a process may crash or close its files.
static void tally(Event Letter) {
  const char *Path = getenv("BURNISH_RUN_TALLY");
  int File = Path ? open(Path, O_WRONLY | O_APPEND | O_CLOEXEC) : -1;
  if (File < 0)
    return;
  std::ignore = write(File, &Letter, 1);
  close(File);
}

namespace {
class Tally : public MachineFunctionPass {
public:
  static inline char ID = 0;
  Tally() : MachineFunctionPass(ID) {}

  void getAnalysisUsage(AnalysisUsage &AU) const override {
    AU.setPreservesAll();
    MachineFunctionPass::getAnalysisUsage(AU);
  }

  bool runOnMachineFunction(MachineFunction &MF) override {
    tally(MF.getProperties().hasSelected() ? Event::Burnish
                                           : Event::SelectionDAG);
    return false;
  }
};
} // namespace

static const RegisterPass<Tally> RegisterTally("burnish-tally",
                                               "Burnish tally");

static void takeOverPipeline(TargetMachine &TM, PassManagerBase &,
                             TargetPassConfig *Config) {
  if (!TM.getTargetTriple().isAMDGCN())
    return;
  // The options are set late, and again if need be, since lld clears them all.
  if (const char *Fault = messageOf(
          joinErrors(unwrap(burnishPluginCheckLLVM(&TM)),
                     burnish::supplyOptions(getenv("BURNISH_RUN_FLAGS"))))) {
    static std::once_flag Warned;
    std::call_once(Warned,
                   [&] { errs() << "burnish: warning: " << Fault << "\n"; });
    return;
  }
  // A program that has chosen its selector has also chosen whether to abort.
  CGPassBuilderOption Flags = getCGPassBuilderOption();
  if (!TM.Options.EnableGlobalISel && !burnish::globalISelFlag()) {
    selectWithGlobalISel(TM);
    if (Flags.EnableGlobalISelAbort)
      TM.setGlobalISelAbort(*Flags.EnableGlobalISelAbort);
  }
  Config->insertPass(&FinalizeISelID, &Tally::ID);
}

const char *burnishLinkedTakeOver() {
  static const RegisterTargetPassConfigCallback Callback(takeOverPipeline);
  tally(Event::Loaded);
  return nullptr;
}
