// Turns the generated tables of one stage into a pass. A stage's file defines
// BURNISH_REPAIRS, and BURNISH_OPTIMIZATIONS if it has any, includes this
// header and registers StagePass under the stage's name.

#ifndef BURNISH_PLUGIN_STAGETABLES_H
#define BURNISH_PLUGIN_STAGETABLES_H

#include "Core/GlobalISelPass.h"
#include "Plugin/Families.h"
#include "Plugin/StageCombiner.h"
#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutor.h"
#include "llvm/CodeGen/TargetInstrInfo.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/CommandLine.h"

// LLVM's matcher has no hooks for these three, and its own versions need
// register types and refuse any instruction that reads EXEC.
#define getDefIgnoringCopies burnish::findDefinition
#define getSrcRegIgnoringCopies burnish::skipCopies
#define isObviouslySafeToFold Exec.canMatchThrough
// It would also give the root's flags to all of an apply pattern, and no banks
// or classes. So it only drafts the instructions, and hands them over where it
// would erase the root.
#define buildInstr(Opcode) buildInstrNoInsert(Opcode)
#define eraseImpl(Root) Exec.applyPattern(*(Root), OutMIs)
#define propagateFlags()
#include "llvm/CodeGen/GlobalISel/GIMatchTableExecutorImpl.h"
#undef buildInstr
#undef eraseImpl
#undef propagateFlags
#undef getDefIgnoringCopies
#undef getSrcRegIgnoringCopies
#undef isObviouslySafeToFold

#define GET_GICOMBINER_DEPS
#include BURNISH_REPAIRS
#undef GET_GICOMBINER_DEPS

// Each stage's file needs its own copy of these classes.
// NOLINTNEXTLINE(misc-anonymous-namespace-in-header)
namespace {
using namespace burnish;
using AMDGPUSubtarget = TargetSubtargetInfo;

namespace repairs {
#define BURNISH_TABLE BURNISH_REPAIRS
#include "Plugin/MatchTable.inc"
} // namespace repairs

namespace optimizations {
#ifdef BURNISH_OPTIMIZATIONS
#define BURNISH_TABLE BURNISH_OPTIMIZATIONS
#include "Plugin/MatchTable.inc"
#else
inline std::unique_ptr<RuleTable> create(CombineContext &C) {
  return createNoTable(C);
}
#endif
} // namespace optimizations

template <Stage Current> class StagePass : public GlobalISelPass {
public:
  static inline char ID = 0;
  StagePass() : GlobalISelPass(ID) {}

protected:
  bool run(MachineFunction &MF) override {
    return runStage(Current, MF, repairs::create, optimizations::create);
  }
};

} // namespace

#endif
