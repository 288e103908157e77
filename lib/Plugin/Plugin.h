// What the plugin offers to the library that links it with libLLVM.

#ifndef BURNISH_PLUGIN_PLUGIN_H
#define BURNISH_PLUGIN_PLUGIN_H

#include "llvm-c/Error.h"
#include "llvm/Target/TargetMachine.h"

/// Fails if Burnish cannot work with the LLVM that made \p TM, an AMDGCN target
/// machine.
extern "C" LLVMErrorRef burnishPluginCheckLLVM(const llvm::TargetMachine *TM);

/// Fails if one of Burnish's options has a bad value.
extern "C" LLVMErrorRef burnishPluginCheckFlags();

#endif
