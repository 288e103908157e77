// amdgpu-lower-buffer-fat-pointers lays out some types differently from the
// data layout, and drops parts of what an atomic access means. One IR pass runs
// before it and spells those things out. A second runs after it, and puts the
// scope of each update into the cache policy of its intrinsic.

#include "Core/IRRuleSet.h"
#include "Hardware/FatPointers.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Analysis/Utils/Local.h"
#include "llvm/IR/IntrinsicInst.h"

using namespace burnish;

/// The pass puts the elements of those one right after the other.
static bool holdsPaddedOrEmptyArray(Type *Ty, const DataLayout &Layout) {
  // An empty array would become a buffer access of no type.
  if (Ty->isEmptyTy() ||
      (Ty->isArrayTy() &&
       Layout.getTypeSizeInBits(Ty->getArrayElementType()) !=
           Layout.getTypeAllocSizeInBits(Ty->getArrayElementType())))
    return true;
  return Ty->isAggregateType() && any_of(Ty->subtypes(), [&](Type *Part) {
           return holdsPaddedOrEmptyArray(Part, Layout);
         });
}

static bool accessesMislaidAggregate(Instruction &I, const IRContext &C) {
  if (!isa<LoadInst, StoreInst>(I))
    return false;
  Type *Ty = getLoadStoreType(&I);
  return Ty->isAggregateType() &&
         (holdsFatPointer(Ty) ||
          (isFatPointer(getLoadStorePointerOperand(&I)->getType()) &&
           holdsPaddedOrEmptyArray(Ty, C.Query.DL)));
}

static void accessByField(Instruction &I, const IRContext &C) {
  const DataLayout &Layout = C.Query.DL;
  IRBuilder<> B(&I);
  Type *Ty = getLoadStoreType(&I);
  auto *Struct = dyn_cast<StructType>(Ty);
  Value *Loaded = PoisonValue::get(Ty);
  for (unsigned Field : seq<unsigned>(Struct ? Struct->getNumElements()
                                             : Ty->getArrayNumElements())) {
    Type *Part = ExtractValueInst::getIndexedType(Ty, Field);
    uint64_t Offset =
        Struct ? Layout.getStructLayout(Struct)->getElementOffset(Field)
               : Layout.getTypeAllocSize(Part) * Field;
    Value *Address =
        B.CreatePtrAdd(getLoadStorePointerOperand(&I), B.getInt32(Offset), "",
                       GEPNoWrapFlags::noUnsignedWrap());
    Align Alignment = commonAlignment(getLoadStoreAlignment(&I), Offset);
    Instruction *Access = nullptr;
    if (isa<LoadInst>(I)) {
      Access = B.CreateAlignedLoad(Part, Address, Alignment, I.isVolatile());
      Loaded = B.CreateInsertValue(Loaded, Access, Field);
    } else {
      Access =
          B.CreateAlignedStore(B.CreateExtractValue(I.getOperand(0), Field),
                               Address, Alignment, I.isVolatile());
    }
    Access->copyMetadata(
        I, {LLVMContext::MD_nontemporal, LLVMContext::MD_invariant_load,
            LLVMContext::MD_alias_scope, LLVMContext::MD_noalias});
  }
  if (isa<LoadInst>(I))
    I.replaceAllUsesWith(Loaded);
  I.eraseFromParent();
}

/// The pass takes a fat pointer for an i160, which is smaller and less aligned.
static bool measuresFatPointer(Instruction &I, const IRContext &) {
  if (auto *Slot = dyn_cast<AllocaInst>(&I))
    return holdsFatPointer(Slot->getAllocatedType());
  auto *Address = dyn_cast<GetElementPtrInst>(&I);
  return Address && holdsFatPointer(Address->getSourceElementType());
}

static void measureInBytes(Instruction &I, const IRContext &C) {
  IRBuilder<> B(&I);
  if (auto *Slot = dyn_cast<AllocaInst>(&I)) {
    allocateInBytes(*Slot);
    return;
  }
  Value *Offset = emitGEPOffset(&B, C.Query.DL, &I);
  replaceAndErase(I, B.CreatePtrAdd(I.getOperand(0), Offset, "",
                                    cast<GEPOperator>(I).getNoWrapFlags()));
}

/// The pass converts it at the first store, which may not dominate the others.
static bool storesSharedFatPointer(Instruction &I, const IRContext &) {
  if (!isa<StoreInst>(I))
    return false;
  const Value *Stored = I.getOperand(0);
  return isFatPointer(Stored->getType()) && !isa<Constant>(Stored) &&
         !Stored->hasOneUse();
}

static void storeAsInteger(Instruction &I, const IRContext &C) {
  Value *Stored = I.getOperand(0);
  I.setOperand(0, IRBuilder<>(&I).CreatePtrToInt(
                      Stored, C.Query.DL.getIntPtrType(Stored->getType())));
}

/// codegenprepare makes a cast of such an address, and the pass keeps the cast.
static bool copiesFatPointer(Instruction &I, const IRContext &) {
  const auto *Address = dyn_cast<GetElementPtrInst>(&I);
  return isFatPointer(I.getType()) &&
         (Address ? Address->hasAllZeroIndices() : isa<BitCastInst>(I)) &&
         I.getOperand(0)->getType() == I.getType();
}

static void replaceWithSource(Instruction &I, const IRContext &) {
  replaceAndErase(I, I.getOperand(0));
}

/// The pass leaves undefined whether it succeeded.
static bool isWeakBufferExchange(Instruction &I, const IRContext &) {
  auto *Exchange = dyn_cast<AtomicCmpXchgInst>(&I);
  return Exchange && Exchange->isWeak() &&
         isFatPointer(Exchange->getPointerOperand()->getType());
}

static void makeExchangeStrong(Instruction &I, const IRContext &) {
  cast<AtomicCmpXchgInst>(I).setWeak(false);
}

namespace {
enum class BufferScope : uint8_t { Wave, Workgroup, Agent, System };
} // namespace

/// Wave, unless \p I is an ordered access through a fat pointer.
static BufferScope bufferScopeOf(const Instruction &I) {
  std::optional<SyncScope::ID> Scope = getAtomicSyncScopeID(&I);
  if (!Scope || isa<FenceInst>(I) ||
      !isFatPointer(I.getOperand(isa<StoreInst>(I))->getType()))
    return BufferScope::Wave;
  return StringSwitch<BufferScope>(
             I.getContext().getSyncScopeName(*Scope).value_or(""))
      .StartsWith("singlethread", BufferScope::Wave)
      .StartsWith("wavefront", BufferScope::Wave)
      .StartsWith("workgroup", BufferScope::Workgroup)
      .StartsWith("agent", BufferScope::Agent)
      .Default(BufferScope::System);
}

/// The pass lets it use the nearest cache, but a volatile access passes all.
static bool isSharedBufferAccess(Instruction &I, const IRContext &) {
  return isa<LoadInst, StoreInst>(I) && !I.isVolatile() &&
         bufferScopeOf(I) != BufferScope::Wave;
}

static void makeAccessVolatile(Instruction &I, const IRContext &) {
  if (auto *Load = dyn_cast<LoadInst>(&I))
    Load->setVolatile(true);
  else
    cast<StoreInst>(I).setVolatile(true);
}

static constexpr StringLiteral PolicyNote = "burnish.policy";

/// The bits of the cache policy with which an update reaches its scope.
static unsigned policyOfUpdate(const Instruction &I, const IRContext &C) {
  constexpr unsigned ScopeShift = 3, SC1 = 16;
  BufferScope Scope = bufferScopeOf(I);
  if (C.Target.hasFeature(AMDGPU::FeatureGfx12Insts))
    return to_underlying(Scope) << ScopeShift;
  return C.Target.hasFeature(AMDGPU::FeatureGfx940Insts) &&
                 Scope == BufferScope::System
             ? SC1
             : 0;
}

static bool isSharedBufferUpdate(Instruction &I, const IRContext &C) {
  return isa<AtomicRMWInst, AtomicCmpXchgInst>(I) && policyOfUpdate(I, C) &&
         !I.hasMetadata(PolicyNote);
}

/// The pass copies the note to the intrinsic.
static void notePolicy(Instruction &I, const IRContext &C) {
  Constant *Policy = IRBuilder<>(&I).getInt32(policyOfUpdate(I, C));
  I.setMetadata(PolicyNote,
                MDNode::get(I.getContext(), ConstantAsMetadata::get(Policy)));
}

static bool hasPolicyNote(Instruction &I, const IRContext &) {
  return isa<IntrinsicInst>(I) && I.hasMetadata(PolicyNote);
}

static void applyPolicyNote(Instruction &I, const IRContext &) {
  Use &Policy = *std::prev(cast<CallInst>(I).arg_end());
  auto *Noted =
      mdconst::extract<ConstantInt>(I.getMetadata(PolicyNote)->getOperand(0));
  Policy.set(IRBuilder<>(&I).CreateOr(Policy.get(), Noted));
  I.setMetadata(PolicyNote, nullptr);
}

/// The lowering copies it to a call, where the verifier rejects it.
static bool promisesDefinedValue(Instruction &I, const IRContext &) {
  return isa<LoadInst>(I) && isFatPointer(I.getOperand(0)->getType()) &&
         I.hasMetadata(LLVMContext::MD_noundef);
}

static void dropDefinedPromise(Instruction &I, const IRContext &) {
  I.setMetadata(LLVMContext::MD_noundef, nullptr);
}

static constexpr IRRule FatPointerRules[] = {
    {"defined_buffer_load_to_plain", promisesDefinedValue, dropDefinedPromise},
    {"mislaid_aggregate_to_fields", accessesMislaidAggregate, accessByField},
    {"fat_pointer_layout_to_bytes", measuresFatPointer, measureInBytes},
    {"fat_pointer_copy_to_source", copiesFatPointer, replaceWithSource},
    {"stored_fat_pointer_to_integer", storesSharedFatPointer, storeAsInteger},
    {"weak_buffer_exchange_to_strong", isWeakBufferExchange,
     makeExchangeStrong},
    {"shared_buffer_access_to_volatile", isSharedBufferAccess,
     makeAccessVolatile},
    {"shared_buffer_update_to_scoped", isSharedBufferUpdate, notePolicy},
};

static constexpr IRRule BufferPolicyRules[] = {
    {"shared_buffer_update_to_scoped", hasPolicyNote, applyPolicyNote}};

static const RegisterPass<IRRulesPass<FatPointerRules>>
    RegisterFatPointerRepair("burnish-fat-pointer-repair",
                             "Burnish fat pointer repair");
static const RegisterPass<IRRulesPass<BufferPolicyRules>>
    RegisterBufferPolicyRepair("burnish-buffer-policy-repair",
                               "Burnish buffer policy repair");
