#include "IR/Subjects.h"
#include "IR/Chains.h"
#include "IR/Freedom.h"
#include "IR/Wrappers.h"
#include "Support.h"
#include "llvm/ADT/SmallPtrSet.h"
#include "llvm/ADT/SmallVectorExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Module.h"

using namespace burnish;
using namespace llvm;

SmallVector<const Function *, 2> Subject::entries() const {
  if (Kernel)
    return {Kernel};
  return map_to_vector<2>(Variants, [](const Variant &V) { return V.Code; });
}

/// Gives \p F a symbol that the object keeps.
static void expose(Function &F, const Twine &Name) {
  F.setName(Name);
  F.setComdat(nullptr);
  F.setLinkage(Function::ExternalLinkage);
}

static void addVariants(Function &F, Subject &S, const std::string &Prefix) {
  S.Rows.emplace(F);
  S.Variants.push_back({&F, describeCall(F, *S.Rows)});
  expose(F, Prefix + (S.IsShader ? ".shader" : ".function"));
  // Unused inputs keep their registers.
  if (F.getCallingConv() == CallingConv::AMDGPU_PS)
    F.addFnAttr("InitialPSInputAddr", "65535");
  if (S.IsShader) {
    F.addFnAttr("amdgpu-git-ptr-high", utostr(Call::DriverTables >> 32));
    return;
  }
  if (Function *Copy = makeUniformCopy(F, *S.Rows, Prefix + ".uniform"))
    S.Variants.push_back({Copy, describeCall(*Copy, *S.Rows)});
  S.LdsOwners = makeLdsOwners(S.entries(), Prefix);
  if (!S.LdsOwners.empty())
    for (Variant &V : S.Variants)
      V.Convention.LdsOwner = S.LdsOwners[0]->getName();
}

static Subject makeSubject(Function &F, unsigned Index,
                           const Preparation &How) {
  Subject S;
  S.Index = Index;
  S.Name = F.getName();
  S.IsShader = isShader(F);
  std::string Prefix = "burnish." + std::to_string(Index);
  StringRef Cpu = F.getFnAttribute("target-cpu").getValueAsString();
  if (!Cpu.empty() && !How.Cpu.empty() && Cpu != How.Cpu) {
    S.Refusal = "its target-cpu attribute is " + Cpu.str();
  } else if (F.hasKernelCallingConv()) {
    expose(F, Prefix + ".kernel");
    S.Kernel = &F;
  } else {
    try {
      addVariants(F, S, Prefix);
    } catch (const Unsupported &Problem) {
      S.Refusal = Problem.what();
    }
  }
  return S;
}

static const Function *modelOf(const Subject &S, const Variant &V) {
  if (!S.IsShader)
    return makeCaller(*V.Code, *S.Rows);
  return V.Convention.JumpOffset ? makeReturningCopy(*V.Code) : V.Code;
}

static void keepOnly(Module &M, ArrayRef<Subject> Subjects) {
  SmallPtrSet<const Value *, 32> Entries;
  for (const Subject &S : Subjects) {
    Entries.insert_range(S.entries());
    Entries.insert_range(S.LdsOwners);
  }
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
  // An HSA object holds no shader.
  if (M.getTargetTriple().getOS() == Triple::AMDHSA)
    M.setTargetTriple(Triple("amdgcn-amd-amdpal"));
  SmallVector<Function *> Candidates;
  for (Function &F : M) {
    if (How.Strict)
      removeFastMath(F);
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
  for (Subject &S : Subjects)
    for (Variant &V : S.Variants)
      if (How.AddsModels)
        V.Model = modelOf(S, V);
  // Only an HSA object describes how its kernels start.
  if (none_of(Subjects,
              [](const Subject &S) { return S.IsShader && S.Refusal.empty(); }))
    M.setTargetTriple(Triple("amdgcn-amd-amdhsa"));
  return Subjects;
}
