// Takes from a function what lets two right compilers give different results.

#ifndef BURNISH_EMULATOR_IR_FREEDOM_H
#define BURNISH_EMULATOR_IR_FREEDOM_H

namespace llvm {
class Function;
} // namespace llvm

namespace burnish {

void removeFastMath(llvm::Function &F);
/// Integers become all ones unless \p Number is zero.
void replaceUndef(llvm::Function &F, double Number);

} // namespace burnish

#endif
