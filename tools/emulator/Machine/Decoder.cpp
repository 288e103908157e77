#include "Machine/Decoder.h"
#include "Support.h"
#include "llvm-c/Disassembler.h"
#include "llvm-c/Target.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Endian.h"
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

using InstructionText = char[512];

/// Gives the size of the instruction, or 0.
static unsigned disassemble(LLVMDisasmContextRef Context,
                            ArrayRef<uint8_t> Bytes, InstructionText &Text) {
  return LLVMDisasmInstruction(Context, const_cast<uint8_t *>(Bytes.data()),
                               Bytes.size(), 0, Text, sizeof(Text));
}

/// The disassembler takes the literal of v_fmaak and its like, if that is from
/// 0x80 to 0xff, for the number of an inline constant. So it is shown 0x7f.
static void mendSmallLiteral(LLVMDisasmContextRef Context,
                             ArrayRef<uint8_t> Bytes, InstructionText &Text) {
  ArrayRef<uint8_t> Literal = Bytes.take_back(4);
  if (support::endian::read32le(Literal.data()) >> 7 != 1 ||
      none_of(std::array{"fmaak", "fmamk", "madak", "madmk"},
              [&](StringRef Name) { return StringRef(Text).contains(Name); }))
    return;
  SmallVector<uint8_t, 12> Changed(Bytes);
  Changed[Bytes.size() - 4] = 0x7f;
  disassemble(Context, Changed, Text);
  std::string Digits = utohexstr(Literal[0], /*LowerCase=*/true);
  for (char *At = Text; (At = std::strstr(At, "0x7f")); At += 4)
    copy(Digits, At + 2);
}

std::pair<Action, unsigned> burnish::decode(ArrayRef<uint8_t> Bytes,
                                            StringRef Cpu, unsigned Generation,
                                            unsigned WaveSize) {
  LLVMDisasmContextRef Context = disassemblerFor(Cpu, Generation, WaveSize);
  InstructionText Text;
  unsigned Size = disassemble(Context, Bytes, Text);
  if (!Size)
    throw Unsupported("bytes that do not disassemble");
  mendSmallLiteral(Context, Bytes.take_front(Size), Text);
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
