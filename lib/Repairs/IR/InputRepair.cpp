// The IR pass that mends a function as it enters the code generator. It runs
// again after inlining, and before the control flow is structured.

#include "Repairs/IR/InputRepair.h"
#include "Core/Opaque.h"
#include "Hardware/FatPointers.h"
#include "llvm/IR/IRBuilder.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"
#include "llvm/Support/CommandLine.h"

using namespace burnish;

template <unsigned Index>
static void hideInput(Instruction &I, const IRContext &) {
  hide(I.getOperandUse(Index));
}

static bool changesNothing(const AtomicRMWInst &Update) {
  const auto *Operand = dyn_cast<ConstantInt>(Update.getValOperand());
  if (!Operand)
    return false;
  switch (Update.getOperation()) {
  case AtomicRMWInst::Add:
  case AtomicRMWInst::Sub:
  case AtomicRMWInst::Or:
  case AtomicRMWInst::Xor:
  case AtomicRMWInst::UMax:
    return Operand->isZero();
  case AtomicRMWInst::And:
  case AtomicRMWInst::UMin:
    return Operand->isMinusOne();
  case AtomicRMWInst::Min:
    return Operand->isMaxValue(/*IsSigned=*/true);
  case AtomicRMWInst::Max:
    return Operand->isMinValue(/*IsSigned=*/true);
  default:
    return false;
  }
}

/// atomic-expand turns it into a load, which need not see the latest value.
static bool isIdleUpdate(Instruction &I, const IRContext &) {
  const auto *Update = dyn_cast<AtomicRMWInst>(&I);
  return Update && changesNothing(*Update) &&
         (Update->isVolatile() || !isReleaseOrStronger(Update->getOrdering()));
}

/// Every bus has an atomic addition, where the others may need a loop.
static void addHiddenZero(Instruction &I, const IRContext &) {
  cast<AtomicRMWInst>(I).setOperation(AtomicRMWInst::Add);
  I.setOperand(1, Constant::getNullValue(I.getType()));
  hide(I.getOperandUse(1));
}

/// The atomic optimizer makes one access for the wave if the address is
/// uniform. It leaves alone the updates that it cannot sum up.
static bool isVolatileUpdate(Instruction &I, const IRContext &) {
  const auto *Update = dyn_cast<AtomicRMWInst>(&I);
  if (!Update || !Update->isVolatile() ||
      is_contained({AtomicRMWInst::Xchg, AtomicRMWInst::Nand,
                    AtomicRMWInst::UIncWrap, AtomicRMWInst::UDecWrap},
                   Update->getOperation()) ||
      !is_contained({AMDGPUAS::GLOBAL_ADDRESS, AMDGPUAS::LOCAL_ADDRESS},
                    Update->getPointerAddressSpace()))
    return false;
  const auto *Sum = dyn_cast<GetElementPtrInst>(Update->getPointerOperand());
  // Later passes move a constant offset outwards.
  while (Sum && Sum->hasAllConstantIndices())
    Sum = dyn_cast<GetElementPtrInst>(Sum->getPointerOperand());
  return !Sum || none_of(Sum->indices(), [](const Value *Index) {
    if (const auto *Widened = dyn_cast<ZExtInst>(Index))
      Index = Widened->getOperand(0);
    return isMarkedDivergent(Index);
  });
}

static void addDivergentZero(Instruction &I, const IRContext &) {
  IRBuilder<> B(&I);
  Value *Address = I.getOperand(0);
  Value *Zero =
      B.CreateZExt(buildDivergent(B, B.getInt32(0)),
                   I.getDataLayout().getIndexType(Address->getType()));
  I.setOperand(0, B.CreatePtrAdd(Address, Zero));
}

/// The legalizer refines a reciprocal, which makes NaN of an infinite one.
static bool approximatesDoubleQuotient(Instruction &I, const IRContext &) {
  return I.getOpcode() == Instruction::FDiv &&
         I.getType()->getScalarType()->isDoubleTy() && I.hasApproxFunc() &&
         !I.hasNoInfs();
}

static void dropApproximation(Instruction &I, const IRContext &) {
  I.setHasApproxFunc(false);
}

/// When amdgpu-promote-alloca moves an array to LDS, it gives these the start
/// of the array for their operand.
static bool marksScratchElement(Instruction &I, const IRContext &) {
  if (!I.isLaunderOrStripInvariantGroup())
    return false;
  const Value *Marked = I.getOperand(0);
  return I.getType()->getPointerAddressSpace() == AMDGPUAS::PRIVATE_ADDRESS &&
         !isa<AllocaInst>(Marked) && !isHidden(Marked);
}

/// amdgpu-promote-alloca may make it a variable in LDS, which
/// amdgpu-lower-buffer-fat-pointers refuses.
static bool isKernelSlotOfFatPointers(Instruction &I, const IRContext &) {
  const auto *Slot = dyn_cast<AllocaInst>(&I);
  return Slot && I.getFunction()->hasKernelCallingConv() &&
         holdsFatPointer(Slot->getAllocatedType());
}

static void measureSlot(Instruction &I, const IRContext &) {
  allocateInBytes(cast<AllocaInst>(I));
}

static bool preloadsArgumentsByFlag() {
  const auto *Count = static_cast<const cl::opt<unsigned> *>(
      cl::getRegisteredOptions().lookup("amdgpu-kernarg-preload-count"));
  return Count && Count->getValue() != 0;
}

/// Once every argument is preloaded, amdgpu-preload-kernel-arguments adds the
/// implicit ones that it sees loaded, and the IR translator refuses those.
static bool mayBePreloaded(Instruction &I, const IRContext &C) {
  using namespace PatternMatch;
  const Function &F = *I.getFunction();
  return match(&I, m_Intrinsic<Intrinsic::amdgcn_implicitarg_ptr>()) &&
         F.getCallingConv() == CallingConv::AMDGPU_KERNEL &&
         C.Target.hasFeature(AMDGPU::FeatureKernargPreload) &&
         !all_of(I.users(), isHidden) &&
         (preloadsArgumentsByFlag() ||
          all_of(F.args(), std::mem_fn(&Argument::hasInRegAttr)));
}

static void hideFromReaders(Instruction &I, const IRContext &) {
  for (Use *U : to_vector(make_pointer_range(I.uses())))
    if (!isHidden(U->getUser()))
      hide(*U);
}

/// amdgpu-lower-kernel-arguments puts its range on the load of a whole word.
static Argument *findShortRangedArgument(const Instruction &I) {
  for (Value *Input : I.operands())
    if (auto *Arg = dyn_cast<Argument>(Input))
      if (Arg->getParent()->getCallingConv() == CallingConv::AMDGPU_KERNEL &&
          Arg->hasAttribute(Attribute::Range) &&
          Arg->getType()->getScalarSizeInBits() < 32)
        return Arg;
  return nullptr;
}

static bool readsShortRangedArgument(Instruction &I, const IRContext &) {
  return findShortRangedArgument(I);
}

static void dropArgumentRange(Instruction &I, const IRContext &) {
  findShortRangedArgument(I)->removeAttr(Attribute::Range);
}

/// LICM moves a term to the other side, and codegenprepare moves a freeze to
/// the input. Both keep the promise about the signs. LICM leaves alone the sum
/// that the loop carries.
static bool promisesSignOfSum(Instruction &I, const IRContext &) {
  const auto *Compare = dyn_cast<ICmpInst>(&I);
  auto IsMovableSum = [](const Value *Side) {
    return isa<Instruction>(Side) && isa<AddOperator, SubOperator>(Side) &&
           none_of(Side->users(), IsaPred<PHINode>);
  };
  return Compare && Compare->hasSameSign() &&
         (any_of(I.operand_values(), IsMovableSum) ||
          any_of(I.users(), IsaPred<FreezeInst>));
}

static void dropSignPromise(Instruction &I, const IRContext &) {
  I.dropPoisonGeneratingFlags();
}

static constexpr unsigned IterativeStrategy = 1;

static bool reducesAcrossHalves(Instruction &I, const IRContext &C) {
  using namespace PatternMatch;
  const auto *Call = dyn_cast<IntrinsicInst>(&I);
  return Call && C.Target.hasFeature(AMDGPU::FeatureGfx10Insts) &&
         !C.Target.hasFeature(AMDGPU::FeatureGfx12Insts) &&
         C.Target.hasFeature(AMDGPU::FeatureWavefrontsize64) &&
         Intrinsic::getBaseName(Call->getIntrinsicID())
             .contains(".wave.reduce.") &&
         !match(I.getOperand(1), m_SpecificInt(IterativeStrategy));
}

static void reduceInLoop(Instruction &I, const IRContext &) {
  I.setOperand(1,
               ConstantInt::get(I.getOperand(1)->getType(), IterativeStrategy));
}

static const IRRule InputRules[] = {
    {"permuting_reduction_to_loop", reducesAcrossHalves, reduceInLoop},
    WideIntegerToOddDouble,
    HugeIntegerToInfinity,
    WideSaturationToSelects,
    BFloatRemainderToFloat,
    MaskedItemToWaveBase,
    WholeWordStringToPrecision,
    {"idle_update_to_opaque", isIdleUpdate, addHiddenZero},
    {"volatile_update_to_divergent_address", isVolatileUpdate,
     addDivergentZero},
    {"approximate_double_quotient_to_exact", approximatesDoubleQuotient,
     dropApproximation},
    {"marked_scratch_element_to_opaque", marksScratchElement, hideInput<0>},
    {"fat_pointer_layout_to_bytes", isKernelSlotOfFatPointers, measureSlot},
    {"implicit_arguments_to_opaque", mayBePreloaded, hideFromReaders},
    {"short_argument_range_to_none", readsShortRangedArgument,
     dropArgumentRange},
    {"same_sign_sum_to_plain_compare", promisesSignOfSum, dropSignPromise},
};

static const RegisterPass<IRRulesPass<InputRules>>
    RegisterInputRepair("burnish-input-repair", "Burnish input repair");
