// What a memory instruction moves, apart from where it finds its address.

#ifndef BURNISH_EMULATOR_MACHINE_MEMORYACCESS_H
#define BURNISH_EMULATOR_MACHINE_MEMORYACCESS_H

#include "Machine/Wave.h"

namespace burnish {

/// The address of \p Size bytes that lie \p Skip bytes into a lane's access, or
/// nothing if they are out of range.
using Locator = std::function<std::optional<uint64_t>(
    const Wave &, unsigned Lane, unsigned Skip, unsigned Size)>;

/// \p Shape is the end of the mnemonic, such as "dwordx2" or "d16_hi_u8".
/// These return no action for one that they do not know.
Action bindLoad(llvm::StringRef Shape, const Operand &To, Locator Where);
Action bindStore(llvm::StringRef Shape, const Operand &From, Locator Where);
/// \p Expected is the value that a compare-and-swap looks for.
Action bindAtomic(llvm::StringRef Name, const Operand &To, const Operand &Data,
                  const Operand &Expected, Locator Where);
/// The second half of a compare-and-swap's \p Data is what it looks for.
Action bindAtomicPair(llvm::StringRef Name, const Operand &To,
                      const Operand &Data, Locator Where);

/// Part \p Index of a register range that is cut into \p Parts.
Operand slice(Operand O, unsigned Index, unsigned Parts);

} // namespace burnish

#endif
