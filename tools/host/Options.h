// Sets Burnish's options without LLVM's parser, which exits on an error.

#ifndef BURNISH_HOST_OPTIONS_H
#define BURNISH_HOST_OPTIONS_H

#include "llvm/Support/Error.h"

namespace burnish {

/// Sets the options of \p Line and clears the others. After a failure the last
/// good line holds.
llvm::Error replaceOptions(llvm::StringRef Line);

/// Sets those options of \p Line that are not yet set.
llvm::Error supplyOptions(llvm::StringRef Line);

} // namespace burnish

#endif
