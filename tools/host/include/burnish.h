/* Burnish for a program that generates AMDGPU code through libLLVM 22. Link
 * with -lBurnishHost, or with the CMake target Burnish::host.
 *
 * Each function returns NULL on success, and otherwise a message, which lasts
 * until the same thread's next call. The first call loads Burnish into LLVM for
 * the rest of the process; no other thread may be generating code during it. */

#ifndef BURNISH_H
#define BURNISH_H

#ifdef __cplusplus
extern "C" {
#endif

/* An LLVMTargetMachineRef points to this. */
struct LLVMOpaqueTargetMachine;

/* Makes an AMDGCN target machine select with GlobalISel and Burnish. Call it
 * before building a pass manager for that machine. A function that GlobalISel
 * cannot select goes to SelectionDAG, with a warning to the diagnostic handler
 * of its context. After a failure the machine is as it was. */
const char *burnishEnable(struct LLVMOpaqueTargetMachine *Machine);

/* Replaces Burnish's options with those of a command line, such as
 * "-burnish-disable-rule=a,b -burnish-selectiondag=gemm*". Like LLVM's, they
 * hold for the whole process, so no other thread may be generating code. After
 * a failure those of the last successful call hold. */
const char *burnishSetOptions(const char *Options);

#ifdef __cplusplus
}
#endif

#endif
