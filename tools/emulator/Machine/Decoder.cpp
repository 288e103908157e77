#include "Machine/Decoder.h"
#include "Support.h"
#include "llvm-c/Disassembler.h"
#include "llvm-c/Target.h"
#include "llvm/ADT/StringMap.h"
#include <cstdio>
#include <cstring>

using namespace burnish;
using namespace llvm;

static LLVMDisasmContextRef disassemblerFor(StringRef Cpu, unsigned Generation,
                                            unsigned WaveSize) {
  static StringMap<LLVMDisasmContextRef> Made;
  std::string Features = "+wavefrontsize" + std::to_string(WaveSize);
  // This reads the top bit of a 16-bit register as hardware does.
  if (Generation >= 11)
    Features += ",+real-true16";
  LLVMDisasmContextRef &Context = Made[Cpu.str() + Features];
  if (!Context) {
    LLVMInitializeAMDGPUTargetInfo();
    LLVMInitializeAMDGPUTargetMC();
    LLVMInitializeAMDGPUDisassembler();
    Context = LLVMCreateDisasmCPUFeatures("amdgcn-amd-amdhsa",
                                          Cpu.str().c_str(), Features.c_str(),
                                          nullptr, 0, nullptr, nullptr);
  }
  return Context;
}

std::pair<Action, unsigned> burnish::decode(ArrayRef<uint8_t> Bytes,
                                            StringRef Cpu, unsigned Generation,
                                            unsigned WaveSize) {
  char Text[512];
  unsigned Size = LLVMDisasmInstruction(
      disassemblerFor(Cpu, Generation, WaveSize),
      const_cast<uint8_t *>(Bytes.data()), Bytes.size(), 0, Text, sizeof(Text));
  if (!Size)
    throw Unsupported("bytes that do not disassemble");
  // The disassembler leaves out which lanes a swizzle rotates among.
  if (char *End = std::strstr(Text, "swizzle(ROTATE") ? std::strrchr(Text, ')')
                                                      : nullptr)
    std::snprintf(End, std::end(Text) - End, ",%d)", Bytes[0] & 31);
  // An action points into its text, which the key of this map keeps alive.
  static StringMap<StringMap<Action>> Bound;
  auto &ForCpu = *Bound.try_emplace(Cpu).first;
  auto &Entry = *ForCpu.second.try_emplace(StringRef(Text).trim()).first;
  if (!Entry.second)
    Entry.second = bind(Entry.first(), Gpu{ForCpu.first(), Generation});
  return {std::cref(Entry.second), Size};
}
