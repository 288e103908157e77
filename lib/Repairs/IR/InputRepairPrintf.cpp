// amdgpu-printf-runtime-binding counts the NUL of a string argument, but does
// not store it. If the string fills whole words, the runtime then finds no end
// to it, and reads every later argument one word late.

#include "Repairs/IR/InputRepair.h"
#include "llvm/Analysis/ValueTracking.h"
#include "llvm/IR/Module.h"

using namespace burnish;

namespace {
struct WholeWordString {
  unsigned Argument;
  StringRef Text;
  /// The format up to its precision, and from its s on.
  StringRef Before, After;
  size_t Precision;
};
} // namespace

static std::optional<WholeWordString> findWholeWordString(Instruction &I) {
  auto *Call = dyn_cast<CallInst>(&I);
  StringRef Format;
  const Function *Callee = Call ? Call->getCalledFunction() : nullptr;
  if (!Callee || Callee->getName() != "printf" || !Callee->isDeclaration() ||
      Call->isNoBuiltin() || Call->arg_empty() ||
      !Call->getArgOperand(0)->getType()->isPointerTy() ||
      !getConstantStringInfo(Call->getArgOperand(0), Format))
    return std::nullopt;
  size_t End = 0;
  for (unsigned Argument = 1; Argument < Call->arg_size();) {
    size_t Start = Format.find('%', End);
    if (Start == StringRef::npos)
      break;
    size_t Letter = Format.find_first_of("%cdieEfFgGaAosuxXp", Start + 1);
    if (Letter == StringRef::npos)
      break;
    End = Letter + 1;
    if (Format[Letter] == '%')
      continue;
    const Value *Printed = Call->getArgOperand(Argument);
    StringRef Text;
    if (Format[Letter] == 's' && Printed->getType()->isPointerTy() &&
        getConstantStringInfo(Printed, Text) && !Text.empty() &&
        Text.size() % 4 == 0) {
      size_t Dot = std::min(Format.find('.', Start), Letter);
      size_t Precision = Text.size();
      if (Dot < Letter &&
          Format.slice(Dot + 1, Letter).getAsInteger(10, Precision))
        Precision = 0;
      return WholeWordString{Argument, Text, Format.take_front(Dot),
                             Format.drop_front(Letter),
                             std::min(Precision, Text.size())};
    }
    ++Argument;
  }
  return std::nullopt;
}

static bool printsWholeWordString(Instruction &I, const IRContext &) {
  return findWholeWordString(I).has_value();
}

static void printLongerString(Instruction &I, const IRContext &) {
  std::optional<WholeWordString> Found = findWholeWordString(I);
  if (!Found)
    return;
  auto SetString = [&](unsigned Argument, const Twine &Text) {
    unsigned Space =
        I.getOperand(Argument)->getType()->getPointerAddressSpace();
    I.setOperand(Argument,
                 IRBuilder<>(&I).CreateGlobalString(Text.str(), "", Space));
  };
  SetString(0, Found->Before + "." + Twine(Found->Precision) + Found->After);
  SetString(Found->Argument, Found->Text + " ");
}

const IRRule burnish::WholeWordStringToPrecision = {
    "whole_word_string_to_precision", printsWholeWordString, printLongerString};
