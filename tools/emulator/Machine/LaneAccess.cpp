// Instructions that pick a lane or a register at run time.

#include "Machine/Wave.h"
#include "llvm/Support/MathExtras.h"

using namespace burnish;
using namespace llvm;

/// Adds M0 to a register. Past the end of the file, hardware uses register 0.
/// VCC is the last two SGPRs; see docs/hardware/lanes.md.
static Operand relative(const Wave &W, Operand O) {
  uint64_t Register = uint64_t(O.Register) + W.S[M0];
  unsigned End = O.Kind == Operand::Vector ? FirstAccumulator : unsigned(Ttmp);
  O.Register = Register + O.Count <= End ? Register : 0;
  return O;
}

static Action bindRelativeMove(const Decoded &I) {
  StringRef Form =
      StringRef(I.Name).drop_front(strlen("v_movrel")).split('_').first;
  if (I.Name.find("_2_") != std::string::npos)
    return nullptr;
  return
      [To = I.operand(0), From = I.operand(1), MovesSource = Form.contains('s'),
       MovesTarget = Form.contains('d')](Wave &W) {
        Operand Target = MovesTarget ? relative(W, To) : To;
        Operand Source = MovesSource ? relative(W, From) : From;
        auto Move = [&](unsigned Lane) {
          W.write(Target, Lane, W.read(Source, Lane));
        };
        if (To.Kind == Operand::Vector)
          W.forEachLane(Move);
        else
          Move(0);
      };
}

static Action bindIndexing(const Decoded &I) {
  if (I.Name == "s_set_gpr_idx_off")
    return [](Wave &W) { W.IndexedOperands = 0; };
  if (I.Name != "s_set_gpr_idx_on")
    return nullptr;
  unsigned Which = 0, Bit = 0;
  for (StringRef Role : {"SRC0", "SRC1", "SRC2", "DST"})
    Which |= unsigned(I.operand(1).Text.contains(Role)) << Bit++;
  return [Which, Index = I.operand(0)](Wave &W) {
    W.IndexedOperands = Which;
    W.S[M0] = (W.S[M0] & ~0xf0ff) | Which << 12 | (W.read(Index) & 0xff);
  };
}

static Action bindSwap(const Operand &A, const Operand &B, uint32_t Mask) {
  return [=](Wave &W) {
    W.forEachLane([&](unsigned Lane) {
      uint32_t &X = W.V[A.Register][Lane], &Y = W.V[B.Register][Lane];
      uint32_t Difference = (X >> 16 * A.High ^ Y >> 16 * B.High) & Mask;
      X ^= Difference << 16 * A.High;
      Y ^= Difference << 16 * B.High;
    });
  };
}

Action burnish::bindLaneAccess(Decoded &I) {
  StringRef Name = I.Name;
  if (Name.drop_front().starts_with("_movrel"))
    return bindRelativeMove(I);
  if (Name.starts_with("s_set_gpr_idx"))
    return bindIndexing(I);
  if (I.Operands.size() < 2)
    return nullptr;
  const Operand &To = I.Operands[0], &A = I.Operands[1], &B = I.Operands.back();
  if (Name == "v_swap_b32" || Name == "v_swap_b16")
    return bindSwap(To, A, Name == "v_swap_b32" ? ~0U : 0xffff);
  if (Name == "v_readfirstlane_b32")
    return [=](Wave &W) {
      W.write(To, 0, W.read(A, countr_zero(W.mask(Exec)) % 64));
    };
  if (Name == "v_readlane_b32")
    return [=](Wave &W) { W.write(To, 0, W.read(A, W.read(B) % W.Size)); };
  if (Name == "v_writelane_b32")
    return [=](Wave &W) { W.write(To, W.read(B) % W.Size, W.read(A)); };
  if (Name == "v_mbcnt_lo_u32_b32" || Name == "v_mbcnt_hi_u32_b32")
    return [=, First = Name.contains("_hi_") ? 32 : 0](Wave &W) {
      W.forEachLane([&](unsigned Lane) {
        uint32_t Below = maskTrailingOnes<uint64_t>(Lane) >> First;
        W.write(To, Lane,
                popcount(uint32_t(W.read(A, Lane)) & Below) + W.read(B, Lane));
      });
    };
  return nullptr;
}
