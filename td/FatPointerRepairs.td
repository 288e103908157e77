// The repairs of amdgpu-lower-buffer-fat-pointers.

let IsRepair = true, Unproved = "the prover does not run passes on IR" in {
// LegalizeBufferContentTypesVisitor::visitLoadImpl and visitStoreImpl
def mislaid_aggregate_to_fields : NamedRewrite<
  "load or store of an aggregate => one for each field, if it holds a fat pointer, or padded elements in a buffer">;

// BufferFatPtrToIntTypeMap
def fat_pointer_layout_to_bytes : NamedRewrite<
  "alloca or getelementptr of a type that holds a fat pointer => the same in bytes">;

// SplitPtrStructs has no case for a bitcast.
def fat_pointer_copy_to_source : NamedRewrite<
  "bitcast p, getelementptr p, 0 => p, for a fat pointer">;

// StoreFatPtrsAsIntsAndExpandMemcpyVisitor::fatPtrsToInts
def stored_fat_pointer_to_integer : NamedRewrite<
  "store p => store (ptrtoint p), for a fat pointer with other uses">;

// SplitPtrStructs::visitAtomicCmpXchgInst
def weak_buffer_exchange_to_strong : NamedRewrite<
  "cmpxchg weak through a fat pointer => cmpxchg">;

// SplitPtrStructs::handleMemoryInst keeps the scope only in its fences.
def shared_buffer_access_to_volatile : NamedRewrite<
  "atomic load or store through a fat pointer => a volatile one, if other waves are in its scope">;

def shared_buffer_update_to_scoped : NamedRewrite<
  "atomicrmw or cmpxchg through a fat pointer => the same with its scope in the cache policy">;
}
