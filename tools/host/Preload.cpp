// What `burnish run` preloads. It stays idle until the process sets up the
// AMDGPU target of our libLLVM, which it must do before it can generate code.

#include "Linked.h"
#include "Loader.h"
#include <cstdio>
#include <dlfcn.h>

using namespace burnish;

static constexpr char SetUpName[] = "LLVMInitializeAMDGPUTarget";

using LookUp = void *(void *, const char *);

static LookUp *nextLookUp() {
  return reinterpret_cast<LookUp *>(dlvsym(RTLD_NEXT, "dlsym", "GLIBC_2.34"));
}

/// LLVM's own function, if the process has our libLLVM.
static void *findSetUp() {
  void *LLVM = dlopen(BURNISH_LLVM_SONAME, RTLD_LAZY | RTLD_NOLOAD);
  return LLVM ? nextLookUp()(LLVM, SetUpName) : nullptr;
}

/// Its locals would keep a caller from ending in a jump.
[[gnu::noinline]] static void takeOver() {
  if (const char *Fault =
          callLinked<decltype(burnishLinkedTakeOver)>("burnishLinkedTakeOver"))
    fprintf(stderr, "burnish: warning: %s\n", Fault);
}

/// A sanitizer calls dlsym to find strcmp, which cannot be called until then.
static bool isSetUpName(const char *Name) {
  for (const char Letter : SetUpName)
    if (*Name++ != Letter)
      return false;
  return true;
}

#pragma GCC visibility push(default)

// With this version, only the callers of our libLLVM bind to it.
__asm__(
    ".symver burnishSetUp, LLVMInitializeAMDGPUTarget@" BURNISH_LLVM_SYMVER);

extern "C" void burnishSetUp() {
  if (void *SetUp = findSetUp()) {
    reinterpret_cast<void (*)()>(SetUp)();
    takeOver();
  }
}

/// For programs that look LLVM's functions up, as Python's ctypes does.
extern "C" void *dlsym(void *Library, const char *Name) noexcept {
  if (isSetUpName(Name) && findSetUp())
    takeOver();
  // RTLD_NEXT and RTLD_DEFAULT depend on the caller, so this must be a jump.
  return nextLookUp()(Library, Name);
}

#pragma GCC visibility pop
