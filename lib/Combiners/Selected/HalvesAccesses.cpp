// Loads into one half of a register, and stores from the high one.

#include "Combiners/Selected/Halves.h"
#include "Core/Vectors.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// How many of the values that the other half comes from are looked at.
static constexpr unsigned MaxHalfInputs = 16;

/// Whether \p Reg may have to wait for a vector load in \p MBB.
static bool mayAwaitLoad(CombineContext &C, Register Reg,
                         const MachineBasicBlock &MBB) {
  SmallSetVector<Register, 8> Inputs;
  Inputs.insert(Reg);
  for (unsigned I = 0; I < Inputs.size(); ++I) {
    const MachineInstr *Def = C.def(Inputs[I]);
    if (!Def || Def->getParent() != &MBB || Def->isPHI() ||
        C.inSGPR(C.source(Inputs[I])))
      continue;
    if (Def->mayLoad() || Inputs.size() > MaxHalfInputs)
      return true;
    for (VReg Input : Def->all_uses())
      Inputs.insert(Input);
  }
  return false;
}

/// Whether \p From is read only on its way to \p To.
static bool leadsOnlyTo(CombineContext &C, Register From, Register To) {
  for (unsigned Step = 0; From != To; ++Step) {
    if (Step > FieldTracer::MaxDepth || !C.MRI.hasOneNonDBGUse(From))
      return false;
    const MachineInstr &User = *C.MRI.use_instr_nodbg_begin(From);
    if (User.getNumDefs() != 1)
      return false;
    From = User.getOperand(0).getReg();
  }
  return true;
}

static GAnyLoad *findShortLoad(CombineContext &C, VReg Pair, Field Half) {
  auto *Load = dyn_cast_or_null<GAnyLoad>(C.def(Half.Reg));
  if (!Load || Half.Start || Load->isAtomic() || !C.inVGPR(Half.Reg) ||
      Load->getParent() != C.def(Pair)->getParent())
    return nullptr;
  unsigned Space = Load->getMMO().getAddrSpace();
  uint64_t Bytes = Load->getMemSize().getValue();
  return Bytes <= 2 && Load->getAlign() >= Bytes &&
                 Space <= AMDGPUAS::PRIVATE_ADDRESS &&
                 Space != AMDGPUAS::REGION_ADDRESS &&
                 leadsOnlyTo(C, Half.Reg, Pair)
             ? Load
             : nullptr;
}

/// Fills in the other half, which starts at bit \p Start of \p Pair.
static bool matchKeptHalf(CombineContext &C, VReg Pair, unsigned Start,
                          HalfLoad &Found) {
  Field Kept = FieldTracer(C, Pair).places({Pair, Start, 16}).back();
  Found.Place = Found.Load;
  if (isUndefinedValue(C, Kept.Reg))
    return Found.IsHigh;
  if (auto Value = getAnyConstantVRegValWithLookThrough(Kept.Reg, C.MRI)) {
    Found.Constant = Value->Value.extractBitsAsZExtValue(16, Kept.Start)
                     << Start;
    // A zero takes at most a shift, and an or takes its constant for free.
    return C.type(Pair).isVector() && *Found.Constant != 0;
  }
  // The load waits for the register that it fills.
  if (Kept.Reg == Pair || Kept.Start != Start ||
      mayAwaitLoad(C, Kept.Reg, *Found.Load->getParent()))
    return false;
  Found.Kept = Kept.Reg;
  Found.Place = findPlaceWithBoth(C, *Found.Load, *C.def(Kept.Reg));
  return Found.Place != nullptr;
}

bool burnish::matchHalfLoad(CombineContext &C, VReg Pair, HalfLoad &Found) {
  for (unsigned Start : {16, 0}) {
    Found = {};
    Found.IsHigh = Start;
    Found.Load = findShortLoad(
        C, Pair, FieldTracer(C, Pair).places({Pair, Start, 16}).back());
    if (Found.Load && matchKeptHalf(C, Pair, 16 - Start, Found))
      return true;
  }
  return false;
}

static unsigned halfLoadOpcode(const GAnyLoad &Load, bool IsHigh) {
  using namespace AMDGPU;
  if (Load.getMemSize().getValue() == 2)
    return IsHigh ? G_AMDGPU_LOAD_D16_HI : G_AMDGPU_LOAD_D16_LO;
  if (isa<GSExtLoad>(Load))
    return IsHigh ? G_AMDGPU_LOAD_D16_HI_I8 : G_AMDGPU_LOAD_D16_LO_I8;
  return IsHigh ? G_AMDGPU_LOAD_D16_HI_U8 : G_AMDGPU_LOAD_D16_LO_U8;
}

void burnish::replaceWithHalfLoad(CombineContext &C, VReg Pair,
                                  const HalfLoad &Found) {
  constexpr LLT Halves = LLT::fixed_vector(2, I16);
  GAnyLoad &Load = *Found.Load;
  Register Both;
  {
    InsertingAt There(C.B, *Load.getParent(), Found.Place->getIterator());
    Register Word =
        Found.Kept ? buildWord(C, Found.Kept)
        : Found.Constant
            ? VReg(C.B.buildConstant(I32, APInt(32, *Found.Constant)))
            : VReg(C.B.buildUndef(I32));
    Register Kept = C.toVGPR(C.B.buildBitcast(Halves, Word));
    auto New = C.B.buildInstr(halfLoadOpcode(Load, Found.IsHigh), {Halves},
                              {Load.getPointerReg(), Kept});
    New.cloneMemRefs(Load)->setDebugLoc(Load.getDebugLoc());
    Both = New.getReg(0);
  }
  C.replace(Pair, C.type(Pair).isVector() ? Both : buildWord(C, Both));
  // A volatile load would stay.
  MachineBasicBlock &MBB = *Load.getParent();
  C.B.setInsertPt(MBB, Load.getIterator());
  C.replace(Load.getDstReg(), C.B.buildUndef(C.type(Load.getDstReg())));
}

static MachineOperand &storedData(CombineContext &C, MachineInstr &Store) {
  StringRef Name = C.TII.getName(Store.getOpcode());
  return Store.getOperand(
      Name.starts_with("BUFFER") || Name.starts_with("SCRATCH") ? 0 : 1);
}

Register burnish::findShiftedData(CombineContext &C, MachineInstr &Store) {
  const MachineOperand &Data = storedData(C, Store);
  if (!isWholeRegister(Data) || !C.hasOneUse(Data) ||
      !C.has(AMDGPU::FeatureGfx9Insts))
    return {};
  StringRef Name = C.TII.getName(Store.getOpcode());
  unsigned Bits = Name.contains("BYTE") || Name.contains("B8") ? 8 : 16;
  std::optional<Field> Read = findSelectedField(C, Data);
  return Read && Read->Start == 16 && Read->Width >= Bits ? Read->Reg
                                                          : Register();
}

void burnish::turnIntoHighStore(CombineContext &C, MachineInstr &Store) {
  Register Word = findShiftedData(C, Store);
  unsigned Opcode = Store.getOpcode();
  StringRef Old = C.TII.getName(Opcode), Plain = Old;
  Plain.consume_back("_gfx9");
  // The third word of a name is the size.
  size_t End = Plain.find('_', Plain.find('_', Plain.find('_') + 1) + 1);
  std::string Name =
      (Plain.take_front(End) + "_D16_HI" + Plain.substr(End)).str();
  // Opcodes are numbered by name, so the other form is close by.
  int Step = Name < Old ? -1 : 1;
  while (C.TII.getName(Opcode) != Name)
    Opcode += Step;
  Store.setDesc(C.TII.get(Opcode));
  C.setOperand(storedData(C, Store), Word);
}
