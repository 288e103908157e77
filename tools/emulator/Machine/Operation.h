// The table of arithmetic instructions.
//
// An entry is a function on one lane, and its C++ signature says how operands
// are read and written. The types give the width, the extension of a literal
// and whether float modes apply. A bool is SCC or a bit of a lane mask.

#ifndef BURNISH_EMULATOR_MACHINE_OPERATION_H
#define BURNISH_EMULATOR_MACHINE_OPERATION_H

#include "llvm/ADT/SmallVector.h"
#include "llvm/ADT/StringMap.h"
#include <algorithm>
#include <cstring>
#include <limits>
#include <type_traits>

namespace burnish {

using U16 = uint16_t;
using I16 = int16_t;
using U32 = uint32_t;
using I32 = int32_t;
using U64 = uint64_t;
using I64 = int64_t;
using F16 = _Float16;
using F32 = float;
using F64 = double;
using Wide = __int128;

/// A source that is the destination's value before the instruction.
template <typename T> struct Old {
  T Value;
};
/// An exact result that wraps to T, or saturates under `clamp`.
template <typename T> struct Exact {
  Wide Value;
};
/// As Exact, with a flag that says whether it did not fit.
template <typename T> struct Carrying {
  Wide Value;
};
template <typename T> struct Flagged {
  T Value;
  bool Flag;
};
template <typename T> Flagged<T> flagNonZero(T Value) {
  return {Value, Value != 0};
}

template <typename T> T fromBits(U64 Bits) {
  T Value;
  std::memcpy(&Value, &Bits, sizeof(T));
  return Value;
}
template <typename T> U64 toBits(T Value) {
  U64 Bits = 0;
  std::memcpy(&Bits, &Value, sizeof(T));
  return Bits;
}

struct ValueType {
  unsigned Bits = 0; ///< 1 for a flag.
  bool IsFloat = false;
  bool IsSigned = false;
  bool IsOld = false;
  bool HasFlag = false;
  bool Saturates = false;
};

struct Outcome {
  U64 Bits;
  bool Flag;
};

template <typename T> struct Codec {
  static constexpr ValueType Type = {
      std::is_same_v<T, bool> ? 1 : 8 * sizeof(T), !std::is_integral_v<T>,
      std::is_signed_v<T>};
  static Outcome encode(T Value, bool) { return {toBits(Value), false}; }
};
template <typename T> struct Codec<Old<T>> {
  static constexpr ValueType Type = {8 * sizeof(T), !std::is_integral_v<T>,
                                     false, true};
};
template <typename T> struct Codec<Flagged<T>> {
  static constexpr ValueType Type = {8 * sizeof(T), !std::is_integral_v<T>,
                                     false, false, true};
  static Outcome encode(Flagged<T> R, bool) {
    return {toBits(R.Value), R.Flag};
  }
};
template <typename T> struct Codec<Exact<T>> {
  static constexpr ValueType Type = {8 * sizeof(T), false, false,
                                     false,         false, true};
  static Outcome encode(Exact<T> R, bool Clamp) {
    using Limits = std::numeric_limits<T>;
    Wide Nearest = std::clamp<Wide>(R.Value, Limits::min(), Limits::max());
    return {toBits(T(Clamp ? Nearest : R.Value)), Nearest != R.Value};
  }
};
template <typename T> struct Codec<Carrying<T>> {
  static constexpr ValueType Type = {8 * sizeof(T), false, false,
                                     false,         true,  true};
  static Outcome encode(Carrying<T> R, bool Clamp) {
    return Codec<Exact<T>>::encode({R.Value}, Clamp);
  }
};

struct Operation {
  static constexpr unsigned MaxSources = 4;
  using Erased = void (*)();

  ValueType Result;
  llvm::SmallVector<ValueType, MaxSources> Sources;
  Erased Function;
  Outcome (*Caller)(Erased, const U64 *, bool);

  Outcome operator()(const U64 *Values, bool Clamp) const {
    return Caller(Function, Values, Clamp);
  }
};

class OperationTable {
public:
  /// \p Names are separated by spaces, and \p Suffix ends each of them.
  template <typename Lambda>
  void add(const char *Names, const char *Suffix, Lambda Function) {
    addFunction(Names, Suffix, +Function);
  }
  template <typename Lambda> void add(const char *Names, Lambda Function) {
    addFunction(Names, "", +Function);
  }

  static const Operation *find(llvm::StringRef Name);

private:
  template <typename R, typename... Ts, size_t... Is>
  static R spread(R (*Function)(Ts...), const U64 *Values,
                  std::index_sequence<Is...>) {
    return Function(fromBits<Ts>(Values[Is])...);
  }
  template <typename R, typename... Ts>
  static Outcome call(Operation::Erased Function, const U64 *Values,
                      bool Clamp) {
    auto Typed = reinterpret_cast<R (*)(Ts...)>(Function);
    return Codec<R>::encode(
        spread(Typed, Values, std::index_sequence_for<Ts...>()), Clamp);
  }
  template <typename R, typename... Ts>
  void addFunction(const char *Names, const char *Suffix,
                   R (*Function)(Ts...)) {
    static constexpr ValueType Types[] = {Codec<R>::Type, Codec<Ts>::Type...};
    insert(Names, Suffix, Types, sizeof...(Ts),
           reinterpret_cast<Operation::Erased>(Function), call<R, Ts...>);
  }
  void insert(llvm::StringRef Names, llvm::StringRef Suffix,
              const ValueType *Types, unsigned NumSources,
              Operation::Erased Function, decltype(Operation::Caller) Caller);

  llvm::StringMap<Operation> Entries;
};

void addIntegerOperations(OperationTable &T);
void addBitOperations(OperationTable &T);
void addFloatOperations(OperationTable &T);
void addConversions(OperationTable &T);

} // namespace burnish

#endif
