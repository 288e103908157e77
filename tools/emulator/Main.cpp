// The engine of `burnish verify` and `burnish fuzz`, which are its only users.
//
// With -o it writes the module to compile; with objects that were compiled from
// that module it checks them. Either way it prints one JSON object a line.

#include "Check/Judge.h"
#include "Support.h"
#include "llvm/Bitcode/BitcodeWriter.h"
#include "llvm/IR/AutoUpgrade.h"
#include "llvm/IR/Module.h"
#include "llvm/IRReader/IRReader.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/JSON.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/WithColor.h"
#include "llvm/Support/xxhash.h"

using namespace burnish;
using namespace llvm;

static cl::opt<std::string> InputPath(cl::Positional, cl::Required,
                                      cl::desc("<IR file>"));
static cl::list<std::string> ObjectPaths(cl::Positional,
                                         cl::desc("<objects to check>"));
static cl::opt<std::string> OutputPath("o",
                                       cl::desc("Write the module to compile"));
static cl::list<std::string>
    ReferencePaths("reference",
                   cl::desc("Compare with this object, not with the IR"));
static cl::list<unsigned>
    Only("only", cl::CommaSeparated,
         cl::desc("Take only the subjects with these indices"));
static cl::opt<std::string>
    Cpu("cpu", cl::desc("Refuse functions that name another processor"));
static cl::opt<bool> Strict("strict", cl::desc("Drop every fast-math flag"));
static cl::list<std::string> Features(
    "features",
    cl::desc("The -mattr that llc had: once for each object, or once for all"));
static cl::opt<double> Undef("undef",
                             cl::desc("Replace undef with this number"));
static cl::opt<uint64_t> Seed("input-seed", cl::desc("The seed of all inputs"));

static json::Value text(StringRef Text) {
  return json::isUTF8(Text) ? Text.str() : json::fixUTF8(Text);
}

static void writeModule(const Module &M, ArrayRef<Subject> Subjects) {
  std::error_code Code;
  raw_fd_ostream Out(OutputPath, Code);
  if (!Code) {
    WriteBitcodeToFile(M, Out);
    Out.close();
    Code = Out.error();
    Out.clear_error();
  }
  if (Code)
    throw Unsupported(OutputPath + ": " + Code.message());
  for (const Subject &S : Subjects)
    outs() << json::Object{{"index", S.Index},
                           {"name", text(S.Name)},
                           {"kind", S.IsShader ? "shader"
                                    : S.Kernel ? "kernel"
                                               : "function"},
                           {"refusal", text(S.Refusal)}}
           << '\n';
}

static void report(const Subject &S, size_t Object, const Verdict &V) {
  static constexpr const char *Statuses[] = {"match", "mismatch", "unchecked",
                                             "needs-reference"};
  outs() << json::Object{{"index", S.Index},
                         {"object", Object},
                         {"status", Statuses[V.Status]},
                         {"detail", text(V.Detail)},
                         {"coverage", V.Coverage},
                         {"undefined", V.SawUndefined}}
         << '\n';
  outs().flush();
}

static void checkSubject(const Subject &S, MutableArrayRef<Program> Candidates,
                         MutableArrayRef<Program> AllReferences) {
  auto Holds = [&](const Program &P) {
    return P.find(S.entries().front()->getName());
  };
  SmallVector<Program *> Reference;
  for (Program &P : make_filter_range(AllReferences, Holds))
    Reference.push_back(&P);
  if (none_of(Candidates, Holds) ||
      (Reference.empty() && !AllReferences.empty()))
    return;
  // Should this crash or hang, the caller knows on which subject.
  outs() << json::Object{{"started", S.Index}} << '\n';
  outs().flush();
  // Seeding by name keeps the inputs when a function moves to another file.
  Judge J(S, mix(Seed, xxh3_64bits(S.Name)), Reference);
  for (auto [Index, Candidate] : enumerate(Candidates))
    if (Holds(Candidate))
      report(S, Index, J.verdictOn(Candidate));
}

static std::vector<Program> loadAll(ArrayRef<std::string> Paths) {
  std::vector<Program> Programs;
  for (auto [Index, Path] : enumerate(Paths))
    Programs.emplace_back(Path, Features.empty()
                                    ? std::string()
                                    : Features[Index % Features.size()]);
  return Programs;
}

static void run() {
  LLVMContext Context;
  SMDiagnostic Diagnostic;
  std::unique_ptr<Module> M = parseIRFile(InputPath, Diagnostic, Context);
  if (!M)
    throw Unsupported(InputPath + ": " + Diagnostic.getMessage());
  // Only the bitcode reader does this by itself.
  for (Function &F : *M)
    UpgradeFunctionAttributes(F);
  std::vector<Subject> Subjects =
      prepare(*M, {Only, Cpu, Strict,
                   Undef.getNumOccurrences() ? std::optional<double>(Undef)
                                             : std::nullopt,
                   OutputPath.empty()});
  if (!OutputPath.empty())
    return writeModule(*M, Subjects);
  std::vector<Program> Candidates = loadAll(ObjectPaths),
                       Reference = loadAll(ReferencePaths);
  for (const Subject &S : Subjects)
    if (S.Refusal.empty())
      checkSubject(S, Candidates, Reference);
}

int main(int Count, char **Arguments) {
  cl::ParseCommandLineOptions(Count, Arguments,
                              "Runs and checks AMDGPU machine code\n");
  try {
    run();
  } catch (const std::exception &Problem) {
    WithColor::error() << Problem.what() << '\n';
    return 1;
  }
}
