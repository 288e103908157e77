#include "Core/OffsetOperands.h"
#include "Hardware/LoadWidths.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;

bool burnish::isScalarBufferLoad(const MachineInstr &MI) {
  const auto *Call = dyn_cast<GIntrinsic>(&MI);
  return Call && Call->is(Intrinsic::amdgcn_s_buffer_load);
}

/// Reads the mark that amdgpu-annotate-uniform leaves on an address. Stock
/// takes a load without one to be divergent.
static bool hasUniformAddress(const MachineMemOperand &Access) {
  const auto *Address = dyn_cast_if_present<Instruction>(Access.getValue());
  return !Address || Address->getMetadata("amdgpu.uniform");
}

bool burnish::mayBeScalarLoad(const MachineInstr &MI) {
  const auto *Load = dyn_cast<GAnyLoad>(&MI);
  if (!Load || !Load->isSimple())
    return false;
  const MachineMemOperand &Access = Load->getMMO();
  return canLoadAsScalar(Access) &&
         (Access.getAddrSpace() == AMDGPUAS::CONSTANT_ADDRESS_32BIT ||
          hasUniformAddress(Access));
}

bool burnish::isOffsetOperand(const MachineOperand &Use) {
  const MachineInstr &MI = *Use.getParent();
  if (isScalarBufferLoad(MI))
    return Use.getOperandNo() == sbuffer::Offset;
  const auto *Call = dyn_cast<GIntrinsic>(&MI);
  if (!Call)
    return mayBeScalarLoad(MI);
  StringRef Name = Intrinsic::getBaseName(Call->getIntrinsicID());
  if (!Name.contains("buffer.load") && !Name.contains("buffer.store"))
    return false;
  // The scalar offset, a typed access's format and the cache policy follow.
  unsigned Following = Name.contains("tbuffer") ? 3 : 2;
  return !Name.contains(".lds") &&
         Use.getOperandNo() + Following + 1 == MI.getNumOperands();
}
