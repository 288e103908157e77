#include "Options.h"
#include "Plugin/Plugin.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Support/StringSaver.h"
#include <mutex>

using namespace llvm;

static std::mutex OptionsLock;

static bool isBurnishOption(StringRef Name) {
  return Name.starts_with("burnish-");
}

static Error setUnsetOptions(StringRef Line) {
  BumpPtrAllocator Memory;
  StringSaver Saver(Memory);
  SmallVector<const char *> Words;
  cl::TokenizeGNUCommandLine(Line, Saver, Words);
  SmallVector<std::pair<cl::Option *, StringRef>> Settings;
  for (StringRef Word : Words) {
    auto [Name, Value] = Word.ltrim('-').split('=');
    cl::Option *Option = cl::getRegisteredOptions().lookup(Name);
    if (!Word.starts_with("-") || !isBurnishOption(Name) || !Option)
      return createStringError("'" + Word + "' is not an option of Burnish");
    if (Option->getValueExpectedFlag() == cl::ValueRequired && Value.empty())
      return createStringError("-" + Name + " needs a value, after '='");
    if (!Option->getNumOccurrences())
      Settings.emplace_back(Option, Value);
  }
  for (auto [Option, Value] : Settings)
    if (cl::ProvidePositionalOption(Option, Value, 0))
      return createStringError("-" + Option->ArgStr + " cannot be '" + Value +
                               "'");
  return unwrap(burnishPluginCheckFlags());
}

static Error setOnlyOptions(StringRef Line) {
  for (auto &[Name, Option] : cl::getRegisteredOptions())
    if (isBurnishOption(Name))
      Option->reset();
  return setUnsetOptions(Line);
}

Error burnish::replaceOptions(StringRef Line) {
  static std::string LastGood;
  std::scoped_lock Guard(OptionsLock);
  if (Error Fault = setOnlyOptions(Line)) {
    cantFail(setOnlyOptions(LastGood));
    return Fault;
  }
  LastGood = Line;
  return Error::success();
}

Error burnish::supplyOptions(StringRef Line) {
  std::scoped_lock Guard(OptionsLock);
  return setUnsetOptions(Line);
}
