#include "Machine/Operation.h"
#include "llvm/ADT/StringExtras.h"

using namespace burnish;
using namespace llvm;

void OperationTable::insert(StringRef Names, StringRef Suffix,
                            const ValueType *Types, unsigned NumSources,
                            Operation::Erased Function,
                            decltype(Operation::Caller) Caller) {
  for (StringRef Name : split(Names, ' '))
    Entries[(Name + Suffix).str()] = {
        Types[0], {Types + 1, Types + 1 + NumSources}, Function, Caller};
}

const Operation *OperationTable::find(StringRef Name) {
  static const OperationTable Table = [] {
    OperationTable T;
    addIntegerOperations(T);
    addBitOperations(T);
    addFloatOperations(T);
    addConversions(T);
    return T;
  }();
  auto Found = Table.Entries.find(Name);
  return Found == Table.Entries.end() ? nullptr : &Found->second;
}
