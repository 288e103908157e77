// Loads the library that links the plugin with libLLVM. This side needs only
// libc, so that it can look at a process before it brings anything into it.

#ifndef BURNISH_HOST_LOADER_H
#define BURNISH_HOST_LOADER_H

namespace burnish {

/// Finds a function of Linked.h, or sets \p Fault.
void *findLinked(const char *Name, const char *&Fault);

/// Calls the function of Linked.h that has this name and type.
template <typename Function, typename... Arguments>
const char *callLinked(const char *Name, Arguments... Given) {
  const char *Fault = nullptr;
  auto *Callee = reinterpret_cast<Function *>(findLinked(Name, Fault));
  return Callee ? Callee(Given...) : Fault;
}

} // namespace burnish

#endif
