// Typing.cpp has no rule and no switch: with LLVM 23 no rule is right without it.
