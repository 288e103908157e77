#include "Hardware/LoadIntrinsics.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/CodeGen/GlobalISel/GenericMachineInstrs.h"
#include "llvm/CodeGen/MachineFunction.h"
#include "llvm/IR/Intrinsics.h"

using namespace burnish;

/// What follows "llvm.amdgcn." in the name of an intrinsic that has a result.
static StringRef shortName(const MachineInstr &MI) {
  unsigned Results = MI.getNumExplicitDefs();
  if (!Results || MI.getNumOperands() <= Results ||
      !MI.getOperand(Results).isIntrinsicID())
    return {};
  StringRef Name =
      Intrinsic::getBaseName(MI.getOperand(Results).getIntrinsicID());
  return Name.consume_front("llvm.amdgcn.") ? Name : StringRef();
}

bool burnish::isVolatile(const MachineInstr &MI, unsigned CachePolicy) {
  return uint32_t(MI.getOperand(CachePolicy).getImm()) >> 31 ||
         any_of(MI.memoperands(), [](const MachineMemOperand *MMO) {
           return !MMO->isUnordered();
         });
}

bool burnish::isSwizzled(const MachineInstr &MI, unsigned CachePolicy) {
  unsigned Bit =
      MI.getMF()->getSubtarget().hasFeature(AMDGPU::FeatureGfx12Insts) ? 6 : 3;
  return MI.getOperand(CachePolicy).getImm() >> Bit & 1;
}

std::optional<ImageLoad> burnish::describeImageLoad(const MachineInstr &MI) {
  StringRef Name = shortName(MI);
  if (!Name.consume_front("image."))
    return std::nullopt;
  StringRef Operation = Name.split('.').first;
  bool HasLanePerChannel =
      is_contained({"load", "sample", "getlod", "getresinfo"}, Operation);
  if (!HasLanePerChannel && !is_contained({"gather4", "msaa"}, Operation))
    return std::nullopt;
  // The legalizer appends an operand of its own.
  unsigned Policy = MI.getNumExplicitOperands() - (isa<GIntrinsic>(MI) ? 1 : 2);
  return ImageLoad{MI.getNumExplicitDefs() + 1, Policy - 1, HasLanePerChannel,
                   Operation == "gather4", isVolatile(MI, Policy)};
}

std::optional<BufferLoad> burnish::describeBufferLoad(const MachineInstr &MI) {
  StringRef Name = shortName(MI);
  bool HasIndex = Name.consume_front("struct.");
  if (HasIndex || Name.consume_front("raw."))
    Name.consume_front("ptr.");
  auto Form = StringSwitch<std::optional<BufferLoad::Kind>>(Name)
                  .Case("s.buffer.load", BufferLoad::Scalar)
                  .Case("buffer.load", BufferLoad::Dwords)
                  .Case("buffer.load.format", BufferLoad::Format)
                  .Case("tbuffer.load", BufferLoad::Typed)
                  .Default(std::nullopt);
  if (!Form)
    return std::nullopt;
  BufferLoad Load;
  Load.Form = *Form;
  Load.Descriptor = MI.getNumExplicitDefs() + 1;
  Load.Offset = Load.Descriptor + 1 + HasIndex;
  Load.CachePolicy = MI.getNumExplicitOperands() - 1;
  if (Load.Form == BufferLoad::Scalar && Load.CachePolicy > Load.Offset + 1)
    Load.Immediate = Load.CachePolicy--;
  return Load;
}
