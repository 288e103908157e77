#include "Machine/Wave.h"
#include "Support.h"

using namespace burnish;

uint64_t Wave::read(const Operand &O, unsigned Lane) const {
  switch (O.Kind) {
  case Operand::Off:
    return 0;
  case Operand::Scalar:
    return O.Count > 1 ? pair(O.Register) : S[O.Register];
  case Operand::Vector:
    return V[O.Register][Lane] |
           (O.Count > 1 ? uint64_t(V[O.Register + 1][Lane]) << 32 : 0);
  case Operand::Scc:
    return Scc;
  case Operand::Integer:
  case Operand::Literal:
    return O.Value;
  case Operand::Float:
    return llvm::bit_cast<uint32_t>(float(O.Real));
  default:
    throw Unsupported("unknown operand " + O.Text);
  }
}

void Wave::write(const Operand &O, unsigned Lane, uint64_t Value) {
  if (O.Kind == Operand::Off)
    return;
  if (O.Kind != Operand::Scalar && O.Kind != Operand::Vector)
    throw Unsupported("unknown operand " + O.Text);
  for (unsigned I = 0; I < O.Count; ++I, Value >>= 32)
    (O.Kind == Operand::Scalar ? S[O.Register + I] : V[O.Register + I][Lane]) =
        Value;
}
