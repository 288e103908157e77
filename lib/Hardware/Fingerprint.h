// Identifies the numbering of one LLVM build's AMDGPU backend. The build
// records it, and the plugin refuses an LLVM that gives another.

#ifndef BURNISH_HARDWARE_FINGERPRINT_H
#define BURNISH_HARDWARE_FINGERPRINT_H

#include "Compat/MC.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/MC/MCInstrInfo.h"
#include "llvm/MC/MCRegisterInfo.h"
#include "llvm/MC/MCSubtargetInfo.h"
#include "llvm/Support/Compiler.h"
#include "llvm/Support/xxhash.h"
#include "llvm/Target/TargetMachine.h"

namespace burnish {

inline std::string fingerprint(const llvm::TargetMachine &TM) {
  uint64_t Hash = 0;
  auto Add = [&](llvm::StringRef Name, unsigned Number) {
    Hash = Hash * 31 + llvm::xxh3_64bits(Name) + Number;
  };
  const llvm::MCInstrInfo &Instrs = *TM.getMCInstrInfo();
  for (unsigned Op = 0; Op < Instrs.getNumOpcodes(); ++Op) {
    if (!Instrs.get(Op).isPseudo())
      break;
    // The names are scattered over a megabyte that nothing has read yet.
    if (unsigned Ahead = Op + 16; Ahead < Instrs.getNumOpcodes())
      LLVM_PREFETCH(Instrs.getName(Ahead).data(), 0, 3);
    Add(Instrs.getName(Op), Instrs.get(Op).getNumOperands());
  }
  const llvm::MCRegisterInfo &Regs = referent(TM.getMCRegisterInfo());
  Add("registers", Regs.getNumRegs());
  Add("subregisters", Regs.getNumSubRegIndices());
  for (const llvm::MCRegisterClass &Class : Regs.regclasses())
    Add(Regs.getRegClassName(&Class), Class.getID());
  for (const auto &Feature :
       referent(TM.getMCSubtargetInfo()).getAllProcessorFeatures())
    Add(keyOf(Feature), Feature.Value);
  return "amdgpu-numbering-" + llvm::utohexstr(Hash, /*LowerCase=*/true, 16);
}

} // namespace burnish

#endif
