// GlobalISel tells why it failed only in a remark. While code is generated, a
// handler stands in front of the host's and carries that over to the warning.

#include "Plugin/FallbackWarning.h"
#include "llvm/IR/DiagnosticInfo.h"
#include "llvm/IR/DiagnosticPrinter.h"
#include "llvm/IR/Module.h"

using namespace llvm;

static bool reportsSelectionFailures(StringRef Pass) {
  return Pass.starts_with("gisel-") || Pass == "amdgpu-regbanklegalize";
}

static std::string describeFailure(const DiagnosticInfoOptimizationBase &R) {
  std::string Text = R.getMsg();
  Text.resize(std::min(Text.size(), Text.rfind(" (in function: ")));
  replace(Text, '\n', ' ');
  Text = StringRef(Text).trim().str();
  return R.isLocationAvailable() ? R.getLocationStr() + ": " + Text : Text;
}

namespace {
class ExplainedFallback : public DiagnosticInfoISelFallback {
public:
  ExplainedFallback(const Function &F, std::string Cause)
      : DiagnosticInfoISelFallback(F), Cause(std::move(Cause)) {}

  // Scripts take the rest of LLVM's line for the function's name.
  void print(DiagnosticPrinter &Printer) const override {
    DiagnosticInfoISelFallback::print(Printer);
    Printer << "\n  cause: " << Cause;
  }

private:
  std::string Cause;
};

class CauseHandler : public DiagnosticHandler {
public:
  explicit CauseHandler(std::unique_ptr<DiagnosticHandler> Inner)
      : DiagnosticHandler(*Inner), Host(std::move(Inner)) {}

  bool handleDiagnostics(const DiagnosticInfo &Info) override {
    Host->HasErrors |= HasErrors;
    if (const auto *Remark = dyn_cast<DiagnosticInfoOptimizationBase>(&Info);
        Remark && Remark->isMissed() &&
        reportsSelectionFailures(Remark->getPassName())) {
      if (Cause.empty() && Remark->getRemarkName().starts_with("GISelFailure"))
        Cause = describeFailure(*Remark);
      if (!Host->isMissedOptRemarkEnabled(Remark->getPassName()))
        return true;
    }
    if (const auto *Fallback = dyn_cast<DiagnosticInfoISelFallback>(&Info);
        Fallback && !Cause.empty()) {
      burnish::warnOfFallback(Fallback->getFunction(),
                              std::exchange(Cause, {}));
      return true;
    }
    return Host->handleDiagnostics(Info);
  }

  bool isMissedOptRemarkEnabled(StringRef Pass) const override {
    return reportsSelectionFailures(Pass) ||
           Host->isMissedOptRemarkEnabled(Pass);
  }
  bool isAnalysisRemarkEnabled(StringRef Pass) const override {
    return Host->isAnalysisRemarkEnabled(Pass);
  }
  bool isPassedOptRemarkEnabled(StringRef Pass) const override {
    return Host->isPassedOptRemarkEnabled(Pass);
  }
  bool isAnyRemarkEnabled() const override {
    return Host->isAnyRemarkEnabled();
  }

  std::unique_ptr<DiagnosticHandler> Host;

private:
  std::string Cause;
};

class FallbackWarning : public ImmutablePass {
public:
  static inline char ID = 0;
  explicit FallbackWarning(const TargetMachine &TM)
      : ImmutablePass(ID), TM(TM) {}

  StringRef getPassName() const override { return "Burnish fallback warning"; }

  bool doInitialization(Module &M) override {
    if (!TM.Options.EnableGlobalISel ||
        TM.Options.GlobalISelAbort != GlobalISelAbortMode::DisableWithDiag)
      return false;
    LLVMContext &Context = M.getContext();
    auto New = std::make_unique<CauseHandler>(Context.getDiagnosticHandler());
    Installed = New.get();
    Context.setDiagnosticHandler(std::move(New), /*RespectFilters=*/true);
    return false;
  }

  bool doFinalization(Module &M) override {
    // LLVM does not tell whether the host wanted the remarks that are not
    // enabled. Only a host that did not could be disturbed by them.
    if (M.getContext().getDiagHandlerPtr() == Installed) {
      std::unique_ptr<DiagnosticHandler> Host = std::move(Installed->Host);
      M.getContext().setDiagnosticHandler(std::move(Host),
                                          /*RespectFilters=*/true);
    }
    Installed = nullptr;
    return false;
  }

private:
  const TargetMachine &TM;
  CauseHandler *Installed = nullptr;
};
} // namespace

void burnish::warnOfFallback(const Function &F, std::string Cause) {
  F.getContext().diagnose(ExplainedFallback(F, std::move(Cause)));
}

Pass *burnish::createFallbackWarning(const TargetMachine &TM) {
  return new FallbackWarning(TM);
}
