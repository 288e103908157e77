#include "Analysis/SelectedConstants.h"
#include "llvm/CodeGen/TargetRegisterInfo.h"

using namespace burnish;
using Word = std::optional<uint32_t>;

unsigned SelectedConstants::size(const MachineOperand &MO) const {
  if (MO.getSubReg())
    return TRI.getSubRegIdxSize(MO.getSubReg());
  return TRI.getRegSizeInBits(MO.getReg(), MRI);
}

Word SelectedConstants::word(const MachineOperand &MO, unsigned Index,
                             unsigned Depth) {
  if (MO.isImm())
    return Index ? Hi_32(MO.getImm()) : Lo_32(MO.getImm());
  if (!MO.isReg() || !MO.getReg().isVirtual() || Depth > MaxDepth ||
      size(MO) < 32 * (Index + 1))
    return std::nullopt;
  if (MO.getSubReg())
    Index += TRI.getSubRegIdxOffset(MO.getSubReg()) / 32;
  // An entry that is still empty also ends the search round a loop.
  auto [Entry, IsNew] = Words.try_emplace({MO.getReg(), Index});
  if (!IsNew)
    return Entry->second;
  const MachineInstr *Def = MRI.getUniqueVRegDef(MO.getReg());
  Word Result = Def ? compute(*Def, Index, Depth + 1) : std::nullopt;
  Words[{MO.getReg(), Index}] = Result;
  return Result;
}

std::optional<uint64_t> SelectedConstants::value(const MachineOperand &MO) {
  Word Low = MO.isReg() ? word(MO) : std::nullopt;
  if (!Low || size(MO) == 32)
    return Low;
  Word High = size(MO) == 64 ? word(MO, 1) : std::nullopt;
  return High ? std::optional(Make_64(*High, *Low)) : std::nullopt;
}

Word SelectedConstants::compute(const MachineInstr &MI, unsigned Index,
                                unsigned Depth) {
  auto Input = [&](unsigned I) { return word(MI.getOperand(I), Index, Depth); };
  switch (MI.getOpcode()) {
  case TargetOpcode::COPY:
  case AMDGPU::AV_MOV_B32_IMM_PSEUDO:
  case AMDGPU::AV_MOV_B64_IMM_PSEUDO:
  case AMDGPU::S_MOV_B32:
  case AMDGPU::S_MOV_B64:
  case AMDGPU::S_MOV_B64_IMM_PSEUDO:
  case AMDGPU::V_ACCVGPR_WRITE_B32_e64:
  case AMDGPU::V_MOV_B32_e32:
  case AMDGPU::V_MOV_B64_PSEUDO:
  case AMDGPU::V_READFIRSTLANE_B32:
    return Input(1);
  case TargetOpcode::REG_SEQUENCE:
    for (unsigned I = 1; I < MI.getNumOperands(); I += 2) {
      unsigned Part = MI.getOperand(I + 1).getImm();
      unsigned Offset = TRI.getSubRegIdxOffset(Part);
      if (Offset <= 32 * Index &&
          32 * (Index + 1) <= Offset + TRI.getSubRegIdxSize(Part))
        return word(MI.getOperand(I), Index - Offset / 32, Depth);
    }
    return std::nullopt;
  case TargetOpcode::PHI: {
    Word First = Input(1);
    for (unsigned I = 3; First && I < MI.getNumOperands(); I += 2)
      if (skipCopies(MI.getOperand(I).getReg(), MRI) !=
              MI.getOperand(0).getReg() &&
          Input(I) != First)
        return std::nullopt;
    return First;
  }
  case AMDGPU::V_CNDMASK_B32_e64:
    if (MI.getOperand(1).getImm() || MI.getOperand(3).getImm() || !Input(2) ||
        Input(2) != Input(4))
      return std::nullopt;
    return Input(2);
  case AMDGPU::S_NOT_B32:
  case AMDGPU::V_NOT_B32_e32:
  case AMDGPU::V_NOT_B32_e64:
    if (Word X = Input(1))
      return ~*X;
    return std::nullopt;
  default:
    return computeLogic(MI, Depth);
  }
}

Word SelectedConstants::computeLogic(const MachineInstr &MI, unsigned Depth) {
  // An input equal to Absorbing decides the result alone.
  auto Apply = [&](auto Operation, Word Absorbing = std::nullopt) -> Word {
    Word X = word(MI.getOperand(1), 0, Depth);
    Word Y = word(MI.getOperand(2), 0, Depth);
    if (X && Y)
      return Operation(*X, *Y);
    return X == Absorbing || Y == Absorbing ? Absorbing : std::nullopt;
  };
  using U = uint32_t;
  auto ShiftArithmetic = [](U X, U N) {
    return static_cast<U>(static_cast<int32_t>(X) >> (N & 31));
  };
  switch (MI.getOpcode()) {
  case AMDGPU::S_AND_B32:
  case AMDGPU::V_AND_B32_e32:
  case AMDGPU::V_AND_B32_e64:
    return Apply(std::bit_and<U>(), 0);
  case AMDGPU::S_OR_B32:
  case AMDGPU::V_OR_B32_e32:
  case AMDGPU::V_OR_B32_e64:
    return Apply(std::bit_or<U>(), UINT32_MAX);
  case AMDGPU::S_XOR_B32:
  case AMDGPU::V_XOR_B32_e32:
  case AMDGPU::V_XOR_B32_e64:
    return Apply(std::bit_xor<U>());
  case AMDGPU::S_XNOR_B32:
    return Apply([](U X, U Y) { return ~(X ^ Y); });
  case AMDGPU::S_NAND_B32:
    return Apply([](U X, U Y) { return ~(X & Y); });
  case AMDGPU::S_NOR_B32:
    return Apply([](U X, U Y) { return ~(X | Y); });
  case AMDGPU::S_ANDN2_B32:
    return Apply([](U X, U Y) { return X & ~Y; });
  case AMDGPU::S_ORN2_B32:
    return Apply([](U X, U Y) { return X | ~Y; });
  case AMDGPU::S_LSHL_B32:
    return Apply([](U X, U N) { return X << (N & 31); });
  case AMDGPU::V_LSHLREV_B32_e64:
    return Apply([](U N, U X) { return X << (N & 31); });
  case AMDGPU::S_LSHR_B32:
    return Apply([](U X, U N) { return X >> (N & 31); });
  case AMDGPU::V_LSHRREV_B32_e64:
    return Apply([](U N, U X) { return X >> (N & 31); });
  case AMDGPU::S_ASHR_I32:
    return Apply(ShiftArithmetic);
  case AMDGPU::V_ASHRREV_I32_e64:
    return Apply([&](U N, U X) { return ShiftArithmetic(X, N); });
  default:
    return std::nullopt;
  }
}
