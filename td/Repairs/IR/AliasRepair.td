// Alias analysis of pointers that are cast to flat ones.

let Unproved = "it only adds a cast or hides a value" in
def loaded_local_pointer_to_opaque : NamedWorkaround<
  "load of an LDS or scratch pointer from constant memory => inttoptr (load), where one is cast",
  Avoids<"AMDGPUAAResult::alias">>;
