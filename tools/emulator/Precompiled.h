// The headers that most files need, compiled once.

#ifndef BURNISH_EMULATOR_PRECOMPILED_H
#define BURNISH_EMULATOR_PRECOMPILED_H

#include "llvm/ADT/APFloat.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/IR/Module.h"
#include <map>
#include <random>
#include <set>

#endif
