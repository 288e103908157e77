// Turns machine code into actions with LLVM's disassembler.

#ifndef BURNISH_EMULATOR_MACHINE_DECODER_H
#define BURNISH_EMULATOR_MACHINE_DECODER_H

#include "Machine/Instruction.h"
#include "llvm/ADT/ArrayRef.h"

namespace burnish {

/// Decodes the first instruction of \p Bytes, and gives its action and size.
std::pair<Action, unsigned> decode(llvm::ArrayRef<uint8_t> Bytes,
                                   llvm::StringRef Cpu, unsigned Generation,
                                   unsigned WaveSize);

} // namespace burnish

#endif
