#include "Check/Trial.h"
#include "llvm/IR/Constants.h"
#include "llvm/IR/Instruction.h"
#include "llvm/IR/Module.h"
#include "llvm/Support/FormatVariadic.h"
#include <cstring>

using namespace burnish;
using namespace llvm;

constexpr unsigned GroupsPerAxis = 2;

/// How many coordinates every image access of \p Kernel has at least.
static unsigned imageRank(const Function &Kernel) {
  unsigned Least = 4;
  for (const Function &F : *Kernel.getParent()) {
    StringRef Name = F.getName();
    if (Name.starts_with("llvm.amdgcn.image.") &&
        any_of(F.users(), [&](const User *U) {
          return cast<Instruction>(U)->getFunction() == &Kernel;
        }))
      Least = std::min(
          Least,
          Name.contains("getresinfo") || Name.contains(".1d.") ? 1U : 2U);
  }
  return Least == 4 ? 1 : Least;
}

Trial::Trial(const Function &Kernel) {
  How.Entry = Kernel.getName();
  How.ImageRank = imageRank(Kernel);
}

InitialMemory Trial::initialMemory(const Program *P) const {
  InitialMemory Initial{Seed, Kind, {}};
  for (const auto &[Address, Bytes] : Blocks)
    Initial.Blocks.push_back({Address, Bytes});
  if (P)
    Initial.Blocks.push_back({address::Code, P->image()});
  return Initial;
}

template <typename T>
static void put(std::vector<uint8_t> &Bytes, size_t Offset, T Value) {
  Bytes.resize(std::max(Bytes.size(), Offset + sizeof(T)));
  std::memcpy(&Bytes[Offset], &Value, sizeof(T));
}

void Trial::describeGrid(const Function &Kernel) {
  auto *Version = mdconst::extract_or_null<ConstantInt>(
      Kernel.getParent()->getModuleFlag("amdhsa_code_object_version"));
  std::vector<uint8_t> &Arguments = Blocks[address::Arguments],
                       &Packet = Blocks[address::Packet];
  size_t Hidden = alignTo(Arguments.size(), 8);
  Arguments.resize(Hidden + 256);
  Packet.resize(64);
  put<uint16_t>(Packet, 2, 3);
  for (size_t Axis = 0; Axis < 3; ++Axis) {
    uint32_t Groups = std::max<uint32_t>(Axis < 2 ? GroupsPerAxis : 1,
                                         How.Groups.back()[Axis] + 1);
    put(Packet, 4 + 2 * Axis, How.GroupSize[Axis]);
    put(Packet, 12 + 4 * Axis, Groups * How.GroupSize[Axis]);
    if (!Version || Version->getZExtValue() >= 500) {
      put(Arguments, Hidden + 4 * Axis, Groups);
      put(Arguments, Hidden + 12 + 2 * Axis, How.GroupSize[Axis]);
      put<uint16_t>(Arguments, Hidden + 64, 3);
    }
  }
}

Cell Trial::expectedCell(const InitialMemory &Initial, uint64_t Address) const {
  if (auto Found = Expected.find(Address); Found != Expected.end())
    return Found->second;
  // The IR does not say where variables lie.
  if ((!IsUntyped && Address - address::Code < address::ProgramRoom) ||
      (IgnoresShared && address::inAperture(Address, address::Shared)))
    return {0, Certainty::Open};
  Cell Untouched;
  Initial.read(Address, &Untouched.Byte, 1);
  return Untouched;
}

uint64_t Trial::expectedInteger(const InitialMemory &Initial, uint64_t Address,
                                unsigned Size) const {
  uint64_t Value = 0;
  for (unsigned I = 0; I < Size; ++I)
    Value |= uint64_t(expectedCell(Initial, Address + I).Byte) << 8 * I;
  return Value;
}

std::string Trial::explainStore(Memory &Actual, uint64_t Address) const {
  Address = alignDown(Address, 4);
  return formatv("at {0:x}: expected {1:x8}, got {2:x8}", Address,
                 expectedInteger(Actual.initial(), Address, 4),
                 Actual.readInteger(Address, 4));
}
