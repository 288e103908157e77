// The repairs of amdgpu-lower-buffer-fat-pointers.

let Unproved = "the prover does not run passes on IR" in {
// LegalizeBufferContentTypesVisitor::visitLoadImpl and visitStoreImpl
def mislaid_aggregate_to_fields : NamedWorkaround<
  "load or store of an aggregate => one for each field, if it holds a fat pointer, or padded elements in a buffer",
  Avoids<"LegalizeBufferContentTypesVisitor::visitLoadImpl", [202530, 218973]>>;

def fat_pointer_layout_to_bytes : NamedWorkaround<
  "alloca or getelementptr of a type that holds a fat pointer => the same in bytes",
  Avoids<"BufferFatPtrToIntTypeMap::remapScalar", [218973]>>;

def defined_buffer_load_to_plain : NamedWorkaround<
  "load !noundef through a fat pointer => the same without",
  Avoids<"SplitPtrStructs::handleMemoryInst">>;

// SplitPtrStructs has no case for a bitcast.
def fat_pointer_copy_to_source : NamedWorkaround<
  "bitcast p, getelementptr p, 0 => p, for a fat pointer",
  Avoids<"SplitPtrStructs::getPtrParts">>;

def stored_fat_pointer_to_integer : NamedWorkaround<
  "store p => store (ptrtoint p), for a fat pointer with other uses",
  Avoids<"StoreFatPtrsAsIntsAndExpandMemcpyVisitor::fatPtrsToInts", [216962]>>;

def weak_buffer_exchange_to_strong : NamedWorkaround<
  "cmpxchg weak through a fat pointer => cmpxchg",
  Avoids<"SplitPtrStructs::visitAtomicCmpXchgInst", [203033]>>;

// SplitPtrStructs::handleMemoryInst keeps the scope only in its fences.
def shared_buffer_access_to_volatile : NamedWorkaround<
  "atomic load or store through a fat pointer => a volatile one, if other waves are in its scope",
  Avoids<"SplitPtrStructs::handleMemoryInst", [213585]>>;

def shared_buffer_update_to_scoped : NamedWorkaround<
  "atomicrmw or cmpxchg through a fat pointer => the same with its scope in the cache policy",
  Avoids<"SplitPtrStructs::handleMemoryInst", [213585]>>;
}
