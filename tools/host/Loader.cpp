#include "Loader.h"
#include <climits>
#include <cstdio>
#include <cstring>
#include <dlfcn.h>

static thread_local char LoadMessage[2 * PATH_MAX];

static const char *explainLoadFailure(const char *Cause) {
  snprintf(LoadMessage, sizeof LoadMessage, "cannot load Burnish: %s", Cause);
  return LoadMessage;
}

/// The plugin names no library for LLVM's symbols, so it takes the first that
/// the dynamic linker finds.
static const char *checkVisibleLLVM() {
  void *Visible = dlsym(RTLD_DEFAULT, "_ZN4llvm2cl6Option6anchorEv");
  Dl_info Owner;
  if (!Visible || !dladdr(Visible, &Owner))
    return nullptr;
  void *Ours = dlopen(BURNISH_LLVM_SONAME, RTLD_LAZY | RTLD_NOLOAD);
  if (Ours && dlsym(Ours, "_ZN4llvm2cl6Option6anchorEv") == Visible)
    return nullptr;
  snprintf(LoadMessage, sizeof LoadMessage,
           "Burnish needs " BURNISH_LLVM_SONAME
           ", but this program uses the LLVM in %s",
           Owner.dli_fname);
  return LoadMessage;
}

void *burnish::findLinked(const char *Name, const char *&Fault) {
  Fault = checkVisibleLLVM();
  if (Fault)
    return nullptr;
  // Unlike the name of this file, its origin outlasts a change of directory.
  Dl_info Info;
  void *Self = nullptr;
  char Path[PATH_MAX + sizeof BURNISH_LINKED];
  if (!dladdr1(reinterpret_cast<void *>(&findLinked), &Info, &Self,
               RTLD_DL_LINKMAP) ||
      dlinfo(Self, RTLD_DI_ORIGIN, Path) != 0) {
    Fault = explainLoadFailure("its folder is unknown");
    return nullptr;
  }
  memcpy(Path + strlen(Path), BURNISH_LINKED, sizeof BURNISH_LINKED);
  void *Linked = dlopen(Path, RTLD_LAZY | RTLD_LOCAL | RTLD_NODELETE);
  void *Function = Linked ? dlsym(Linked, Name) : nullptr;
  if (!Function)
    Fault = explainLoadFailure(dlerror());
  return Function;
}
