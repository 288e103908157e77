#include "IR/Subjects.h"
#include "IR/Freedom.h"
#include "IR/Wrappers.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Instructions.h"
#include "llvm/IR/Module.h"

using namespace burnish;
using namespace llvm;

SmallVector<const Function *, 2> Subject::entries() const {
  if (Kernel)
    return {Kernel};
  if (Uniform)
    return {Divergent, Uniform};
  return {};
}

/// Whether \p F has effects or inputs that a wrapper could not give it.
static bool needsGraphicsPipeline(const Function &F) {
  if (isCallableCC(F.getCallingConv()) || !F.getReturnType()->isVoidTy() ||
      F.getCallingConv() == CallingConv::AMDGPU_KERNEL)
    return false;
  return any_of(instructions(F), [](const Instruction &I) {
    if (isa<IntToPtrInst>(I)) // Sampled integers make no aligned pointers.
      return true;
    StringRef Name =
        isa<CallInst>(I) ? cast<CallInst>(I).getCalledOperand()->getName() : "";
    return Name.consume_front("llvm.amdgcn.") &&
           any_of(std::array{"exp.", "interp.", "lds.param.",
                             "implicit.buffer.", "init.exec", "s.barrier"},
                  [&](StringRef Prefix) { return Name.starts_with(Prefix); });
  });
}

static Subject makeSubject(Function &F, unsigned Index,
                           const Preparation &How) {
  Subject S;
  S.Index = Index;
  S.Name = F.getName();
  std::string Prefix = "burnish." + std::to_string(Index);
  StringRef Cpu = F.getFnAttribute("target-cpu").getValueAsString();
  if (!Cpu.empty() && !How.Cpu.empty() && Cpu != How.Cpu) {
    S.Refusal = "its target-cpu attribute is " + Cpu.str();
  } else if (F.getCallingConv() == CallingConv::AMDGPU_KERNEL) {
    F.setName(Prefix + ".kernel");
    S.Kernel = &F;
  } else if (needsGraphicsPipeline(F)) {
    F.setName(Prefix + ".shader");
    // Unused inputs keep their registers.
    if (F.getCallingConv() == CallingConv::AMDGPU_PS)
      F.addFnAttr("InitialPSInputAddr", "65535");
    S.Kernel = &F;
    S.IsShader = true;
  } else {
    wrapInKernels(F, S, Prefix);
  }
  return S;
}

static void keepOnly(Module &M, ArrayRef<Subject> Subjects) {
  SmallPtrSet<const Value *, 32> Entries;
  for (const Subject &S : Subjects)
    Entries.insert_range(S.entries());
  for (StringRef List : {"llvm.used", "llvm.compiler.used"})
    if (GlobalVariable *Used = M.getNamedGlobal(List))
      Used->eraseFromParent();
  for (bool Changed = true; std::exchange(Changed, false);)
    for (GlobalValue *G : to_vector(make_pointer_range(M.global_values()))) {
      G->removeDeadConstantUsers();
      if (G->use_empty() && !Entries.contains(G)) {
        G->eraseFromParent();
        Changed = true;
      }
    }
}

std::vector<Subject> burnish::prepare(Module &M, const Preparation &How) {
  M.setDataLayout(M.getTargetTriple().computeDataLayout());
  StripDebugInfo(M);
  SmallVector<Function *> Candidates;
  for (Function &F : M) {
    removeFastMath(F, !How.Strict && F.use_empty());
    if (How.Undef)
      replaceUndef(F, *How.Undef);
    if (!F.isDeclaration() && (!F.hasLocalLinkage() || F.use_empty()))
      Candidates.push_back(&F);
  }
  std::vector<Subject> Subjects;
  for (auto [Index, F] : enumerate(Candidates))
    if (How.Only.empty() || is_contained(How.Only, Index))
      Subjects.push_back(makeSubject(*F, Index, How));
  keepOnly(M, Subjects);
  // Only an HSA object describes how its kernels start, but it holds no shader.
  bool HasShader =
      any_of(Subjects, [](const Subject &S) { return S.IsShader; });
  M.setTargetTriple(
      Triple(HasShader ? "amdgcn-mesa-mesa3d" : "amdgcn-amd-amdhsa"));
  return Subjects;
}
