// Rules name opcodes as LLVM 22 does.

#ifndef LLVM22
defvar G_CTLZ_ZERO_UNDEF = G_CTLZ_ZERO_POISON;
defvar G_CTTZ_ZERO_UNDEF = G_CTTZ_ZERO_POISON;
#endif
