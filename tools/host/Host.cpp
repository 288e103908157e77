#include "Linked.h"
#include "Loader.h"

#pragma GCC visibility push(default)
#include "burnish.h"
#pragma GCC visibility pop

using namespace burnish;

const char *burnishEnable(LLVMOpaqueTargetMachine *Machine) {
  return callLinked<decltype(burnishLinkedEnable)>("burnishLinkedEnable",
                                                   Machine);
}

const char *burnishSetOptions(const char *Options) {
  return callLinked<decltype(burnishLinkedSetOptions)>(
      "burnishLinkedSetOptions", Options);
}
