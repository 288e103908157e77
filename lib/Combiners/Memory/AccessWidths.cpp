#include "Combiners/Memory/AccessWidths.h"
#include "Hardware/LoadWidths.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

/// LLVM has turned longer copies into loops.
static constexpr unsigned MaxCopyBytes = 1024;
static constexpr unsigned WidestAccess = 16;
/// How many bytes are held in registers between their load and their store.
static constexpr unsigned BytesInFlight = 128;

bool burnish::isDwordCopy(CombineContext &C, const MachineInstr &Copy) {
  std::optional<unsigned> Size =
      C.constantBelow(Copy.getOperand(2), MaxCopyBytes + 1);
  return Size && *Size >= WidestAccess && *Size % 4 == 0 &&
         Copy.getNumMemOperands() == 2 &&
         all_of(Copy.memoperands(), [&](const MachineMemOperand *Access) {
           return Access->getAlign() >=
                      (needsNaturalAlignment(C.ST, Access->getAddrSpace())
                           ? WidestAccess
                           : 4) &&
                  !Access->isVolatile() &&
                  Access->getAddrSpace() <= AMDGPUAS::PRIVATE_ADDRESS;
         });
}

void burnish::replaceWithWideAccesses(CombineContext &C, MachineInstr &Copy) {
  unsigned Size = C.constant(Copy.getOperand(2))->getZExtValue();
  // Operand 0 is stored to and operand 1 loaded from; so are the accesses
  // listed.
  auto Address = [&](unsigned Operand, unsigned Offset) {
    Register Base = Copy.getOperand(Operand).getReg(), Result;
    C.B.materializePtrAdd(Result, Base, integerType(C.size(Base)), Offset);
    return Result;
  };
  auto Access = [&](unsigned Operand, unsigned Offset,
                    LLT Ty) -> MachineMemOperand & {
    return *C.MF.getMachineMemOperand(Copy.memoperands()[Operand], Offset, Ty);
  };
  for (unsigned Start = 0; Start < Size; Start += BytesInFlight) {
    SmallVector<std::pair<unsigned, Register>, 8> Loaded;
    // Last first, so that the wait for the first store serves them all.
    unsigned Bytes = std::min(Size - Start, BytesInFlight);
    for (unsigned I : reverse(seq(divideCeil(Bytes, WidestAccess)))) {
      unsigned At = Start + I * WidestAccess;
      LLT Ty = LLT::scalarOrVector(
          ElementCount::getFixed(std::min(WidestAccess, Size - At) / 4), I32);
      Loaded.emplace_back(
          At, C.B.buildLoad(Ty, Address(1, At), Access(1, At, Ty)).getReg(0));
    }
    for (auto [At, Value] : reverse(Loaded))
      C.B.buildStore(Value, Address(0, At), Access(0, At, C.type(Value)));
  }
  Copy.eraseFromParent();
}

bool burnish::isBetterAligned(CombineContext &C, const MachineInstr &Access) {
  const auto &MI = cast<GLoadStore>(Access);
  uint64_t Size = MI.getMemSize().getValue();
  return MI.getMMO().getAddrSpace() == AMDGPUAS::LOCAL_ADDRESS &&
         MI.isSimple() && (Size == 8 || Size == 16) && MI.getAlign() < Size &&
         C.Facts.knownBits(MI.getPointerReg()).countMinTrailingZeros() >=
             Log2_64(Size);
}

void burnish::markAligned(CombineContext &C, MachineInstr &Access) {
  const MachineMemOperand &Old = cast<GLoadStore>(Access).getMMO();
  Align Size(Old.getSize().getValue());
  // An operand's alignment is that of its base and its offset together.
  MachinePointerInfo Place = isAligned(Size, Old.getOffset())
                                 ? Old.getPointerInfo()
                                 : MachinePointerInfo(Old.getAddrSpace());
  C.Observer.changingInstr(Access);
  Access.setMemRefs(C.MF, C.MF.getMachineMemOperand(Place, Old.getFlags(),
                                                    Old.getMemoryType(), Size,
                                                    Old.getAAInfo()));
  C.Observer.changedInstr(Access);
}
