// Branches, barriers, the MODE register, and what only matters for timing.

#include "Machine/Wave.h"
#include "Support.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include "llvm/Support/MathExtras.h"

using namespace burnish;
using namespace llvm;

static bool hasNoEffect(StringRef Name) {
  static constexpr StringLiteral Prefixes[] = {
      "s_wait",         "s_nop",           "v_nop",
      "s_delay_alu",    "s_clause",        "s_setprio",
      "s_sleep",        "s_inst_prefetch", "s_set_inst_prefetch",
      "s_prefetch",     "s_dcache_",       "s_gl1_inv",
      "buffer_gl",      "buffer_wb",       "buffer_inv",
      "global_inv",     "global_wb",       "s_barrier_signal",
      "s_icache_inv",   "s_ttracedata",    "s_incperflevel",
      "s_decperflevel", "s_wakeup",        "s_buffer_prefetch",
      "ds_nop"};
  return any_of(Prefixes,
                [&](StringRef Prefix) { return Name.starts_with(Prefix); });
}

static Action bindBranch(const Decoded &I) {
  using Condition = bool (*)(const Wave &);
  Condition Taken =
      StringSwitch<Condition>(I.Name)
          .Case("s_branch", [](const Wave &) { return true; })
          .Case("s_cbranch_scc0", [](const Wave &W) { return !W.Scc; })
          .Case("s_cbranch_scc1", [](const Wave &W) { return W.Scc; })
          .Case("s_cbranch_vccz",
                [](const Wave &W) { return W.mask(Vcc) == 0; })
          .Case("s_cbranch_vccnz",
                [](const Wave &W) { return W.mask(Vcc) != 0; })
          .Case("s_cbranch_execz",
                [](const Wave &W) { return W.mask(Exec) == 0; })
          .Case("s_cbranch_execnz",
                [](const Wave &W) { return W.mask(Exec) != 0; })
          .Default(nullptr);
  if (!Taken)
    return nullptr;
  return [Taken, Distance = 4 * SignExtend64<16>(I.operand(0).Value)](Wave &W) {
    if (Taken(W))
      W.Pc += Distance;
  };
}

namespace {
struct ModeField {
  unsigned Offset = 0;
  unsigned Bits = 32;

  uint32_t mask() const { return maskTrailingOnes<uint32_t>(Bits) << Offset; }
};
} // namespace

static Action setMode(ModeField Field, const Operand &Value) {
  return [=](Wave &W) {
    W.Mode = (W.Mode & ~Field.mask()) |
             (W.read(Value) << Field.Offset & Field.mask());
  };
}

/// Reads `hwreg(HW_REG_MODE, offset, bits)`.
static std::optional<ModeField> parseModeField(StringRef Text) {
  SmallVector<StringRef, 3> Parts(split(Text.drop_back(), ", "));
  ModeField Field;
  if (!Parts[0].ends_with("_MODE") ||
      (Parts.size() == 3 && (!to_integer(Parts[1], Field.Offset) ||
                             !to_integer(Parts[2], Field.Bits))))
    return std::nullopt;
  return Field;
}

static Action bindMode(const Decoded &I) {
  if (I.Name == "s_round_mode")
    return setMode({0, 4}, I.operand(0));
  if (I.Name == "s_denorm_mode")
    return setMode({4, 4}, I.operand(0));
  if (I.Name == "s_setreg_b32" || I.Name == "s_setreg_imm32_b32") {
    // Scratch is always set up here.
    if (I.operand(0).Text.contains("FLAT_SCR"))
      return [](Wave &) {};
    if (std::optional<ModeField> Field = parseModeField(I.operand(0).Text))
      return setMode(*Field, I.operand(1));
  }
  if (I.Name == "s_getreg_b32")
    if (std::optional<ModeField> Field = parseModeField(I.operand(1).Text))
      return [F = *Field, To = I.operand(0)](Wave &W) {
        W.write(To, 0, (W.Mode & F.mask()) >> F.Offset);
      };
  return nullptr;
}

Action burnish::bindControl(Decoded &I) {
  StringRef Name = I.Name;
  if (Name[0] == 'v' && Name != "v_nop")
    return nullptr;
  if (hasNoEffect(Name) ||
      (Name == "s_sendmsg" && I.operand(0).Text.contains("ALLOC_")))
    return [](Wave &) {};
  if (Name == "s_endpgm")
    return [](Wave &W) { W.State = Wave::Ended; };
  if (Name == "s_trap" && I.operand(0).Value == 2)
    return [](Wave &) { throw MachineFault("the code traps"); };
  if (Name == "s_barrier" || Name == "s_barrier_wait")
    return [](Wave &W) { W.State = Wave::AtBarrier; };
  if (Name == "s_getpc_b64")
    return [To = I.operand(0)](Wave &W) { W.write(To, 0, W.Pc); };
  if (Name == "s_setpc_b64")
    return [Target = I.operand(0)](Wave &W) { W.Pc = W.read(Target); };
  if (Name == "s_swappc_b64")
    return [Link = I.operand(0), Target = I.operand(1)](Wave &W) {
      W.write(Link, 0, std::exchange(W.Pc, W.read(Target)));
    };
  if (Action Branch = bindBranch(I))
    return Branch;
  return bindMode(I);
}
