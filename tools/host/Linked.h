// The library that names both the plugin and libLLVM, so that the plugin finds
// LLVM's symbols even where they are not global. Each function returns null, or
// a message that lasts until the thread's next call.

#ifndef BURNISH_HOST_LINKED_H
#define BURNISH_HOST_LINKED_H

struct LLVMOpaqueTargetMachine;

#pragma GCC visibility push(default)
extern "C" {
const char *burnishLinkedEnable(LLVMOpaqueTargetMachine *Machine);
const char *burnishLinkedSetOptions(const char *Options);

/// Enables Burnish on every AMDGCN target machine, for `burnish run`.
const char *burnishLinkedTakeOver();
}
#pragma GCC visibility pop

#endif
