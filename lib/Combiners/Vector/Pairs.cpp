#include "Combiners/Vector/Pairs.h"
#include "Core/FieldSources.h"
#include "llvm/CodeGen/GlobalISel/Utils.h"

using namespace burnish;
using namespace llvm::TargetOpcode;

static constexpr LLT ShortPair = LLT::fixed_vector(2, I16);
/// How many operations deep the cost of a pair is reckoned.
static constexpr unsigned MaxPairDepth = 4;

static std::optional<HalvesOfWord>
findWordOfHalves(CombineContext &C, const MachineBasicBlock &Here, VReg Low,
                 VReg High) {
  return FieldTracer(C, Here).findCommonWord({Low, 0, 16}, {High, 0, 16});
}

bool burnish::matchRejoinedHalves(CombineContext &C, VReg Dst, Register &Word) {
  const MachineInstr &Pair = *C.def(Dst);
  std::optional<HalvesOfWord> Halves = findWordOfHalves(
      C, *Pair.getParent(), Pair.getOperand(1), Pair.getOperand(2));
  if (!Halves || !Halves->areInOrder())
    return false;
  Word = Halves->Word;
  return C.inVGPR(Dst) || C.inSGPR(Word);
}

bool burnish::matchHighHalfOfWord(CombineContext &C, VReg Dst, Register &Word) {
  std::optional<Field> High =
      FieldTracer(C, Dst).earliest({Dst, 16, 16}, [&](Field F) {
        return F.Start == 16 && F.Reg != Dst &&
               (C.inVGPR(Dst) || C.inSGPR(F.Reg));
      });
  Word = High ? High->Reg : Register();
  return High.has_value();
}

Register burnish::buildAsPair(CombineContext &C, VReg Word) {
  return C.type(Word).isVector()
             ? Register(Word)
             : C.B.buildBitcast(ShortPair, Register(Word)).getReg(0);
}

static std::optional<uint32_t> shortConstant(CombineContext &C, VReg Reg) {
  if (auto Found = getAnyConstantVRegValWithLookThrough(C.source(Reg), C.MRI))
    return Found->Value.getZExtValue();
  return std::nullopt;
}

static bool isFixed(CombineContext &C, VReg Reg) {
  return shortConstant(C, Reg) || C.def(Reg, G_IMPLICIT_DEF);
}

static Register buildShortPair(CombineContext &C, VReg Low, VReg High) {
  std::optional<uint32_t> A = shortConstant(C, Low), B = shortConstant(C, High);
  if (A && B)
    return buildAsPair(C, C.B.buildConstant(I32, APInt(32, *A | *B << 16)));
  return C.B.buildBuildVector(ShortPair, {C.source(Low), C.source(High)})
      .getReg(0);
}

/// The input of \p Phi that comes the same way as \p Input of another phi.
static VReg matchingInput(const MachineInstr &Phi,
                          const MachineOperand &Input) {
  return *find_if(Phi.all_uses(), [&](const MachineOperand &Other) {
    return &incomingBlock(Other) == &incomingBlock(Input);
  });
}

bool burnish::arePhisOfWords(CombineContext &C, VReg Low, VReg High) {
  const MachineInstr *A = C.def(Low, G_PHI), *B = C.def(High, G_PHI);
  if (!A || !B || A == B || A->getParent() != B->getParent() ||
      !C.inVGPR(A->getOperand(0)) || !C.inVGPR(B->getOperand(0)))
    return false;
  bool HasWord = false;
  for (const MachineOperand &Input : A->all_uses()) {
    VReg Other = matchingInput(*B, Input);
    if (isFixed(C, Input) && isFixed(C, Other))
      continue;
    std::optional<HalvesOfWord> Halves =
        findWordOfHalves(C, incomingBlock(Input), Input, Other);
    if (!Halves || !Halves->areInOrder())
      return false;
    HasWord = true;
  }
  return HasWord;
}

void burnish::replaceWithPairPhi(CombineContext &C, VReg Low, VReg High) {
  MachineInstr &A = *C.def(Low), &B = *C.def(High);
  SmallVector<Register, 4> Inputs;
  for (const MachineOperand &Input : A.all_uses()) {
    MachineBasicBlock &From = incomingBlock(Input);
    C.B.setInsertPt(From, From.getFirstTerminatorForward());
    Inputs.push_back(
        C.toVGPR(buildShortPair(C, Input, matchingInput(B, Input))));
  }
  MachineBasicBlock &MBB = *A.getParent();
  C.B.setInsertPt(MBB, A);
  Register Both = C.MRI.createVirtualRegister(
      {C.MRI.getRegClassOrRegBank(Inputs.front()), ShortPair});
  auto Phi = C.B.buildInstr(G_PHI).addDef(Both);
  for (auto [Input, Old] : zip_equal(Inputs, A.all_uses()))
    Phi.addUse(Input).addMBB(&incomingBlock(Old));
  C.B.setInsertPt(MBB, MBB.getFirstNonPHI());
  // Poison in one lane must not reach the other.
  Register Word = buildWord(C, C.B.buildFreeze(ShortPair, Both));
  auto Shifted = C.B.buildLShr(I32, Word, C.B.buildConstant(I32, 16));
  C.replace(A.getOperand(0), C.B.buildTrunc(I16, Word));
  C.replace(B.getOperand(0), C.B.buildTrunc(I16, Shifted));
}

namespace {
/// What serves both lanes of an operation.
enum class PackedForm : uint8_t {
  None,
  /// An instruction on 32 bits.
  Word,
  /// A packed one, whose lanes can each read either half of an input.
  Lanes
};
} // namespace

static PackedForm packedForm(unsigned Opcode) {
  if (is_contained({G_SELECT, G_AND, G_OR, G_XOR}, Opcode))
    return PackedForm::Word;
  return is_contained(
             {G_FADD,          G_FSUB,    G_FMUL,         G_FMA,
              G_FMINNUM,       G_FMAXNUM, G_FMINNUM_IEEE, G_FMAXNUM_IEEE,
              G_FCANONICALIZE, G_ADD,     G_SUB,          G_MUL,
              G_SMIN,          G_SMAX,    G_UMIN,         G_UMAX,
              G_SHL,           G_LSHR,    G_ASHR,         G_UADDSAT,
              G_USUBSAT,       G_SADDSAT, G_SSUBSAT},
             Opcode)
             ? PackedForm::Lanes
             : PackedForm::None;
}

/// The first operand that has a value for each lane.
static unsigned firstLaneInput(const MachineInstr &MI) {
  return isa<GSelect>(MI) ? 2 : 1;
}

namespace {
/// Counts the instructions that a pair adds to those of its two halves.
class PairCosts {
public:
  PairCosts(CombineContext &C, const MachineInstr &Root) : C(C), Root(Root) {}

  /// Of joining the halves as they are.
  int ofJoining(VReg Low, VReg High) const;
  /// Of one operation in place of the two that give the halves.
  std::optional<int> ofPacking(VReg Low, VReg High, unsigned Depth = 0) const;

private:
  int ofInput(VReg Low, VReg High, PackedForm Reader, unsigned Depth) const;

  CombineContext &C;
  const MachineInstr &Root;
};
} // namespace

int PairCosts::ofJoining(VReg Low, VReg High) const {
  // A new 16-bit register can be given its place in the pair from the start.
  auto IsPlaced = [&](VReg Half) {
    return C.privateDef(Half, Root) && C.inVGPR(C.source(Half)) &&
           !C.def(Half, G_TRUNC) && !isFixed(C, Half);
  };
  if (!C.has(AMDGPU::FeatureRealTrue16))
    return 1;
  return !IsPlaced(Low) + !IsPlaced(High);
}

std::optional<int> PairCosts::ofPacking(VReg Low, VReg High,
                                        unsigned Depth) const {
  const MachineInstr *A = C.privateDef(Low, Root),
                     *B = C.privateDef(High, Root);
  if (!A || !B || A->getOpcode() != B->getOpcode() || Depth >= MaxPairDepth ||
      !C.inVGPR(A->getOperand(0)) || !C.inVGPR(B->getOperand(0)))
    return std::nullopt;
  PackedForm Form = packedForm(A->getOpcode());
  if (Form == PackedForm::None ||
      (isa<GSelect>(A) &&
       C.source(A->getOperand(1)) != C.source(B->getOperand(1))))
    return std::nullopt;
  int Cost = -1;
  for (unsigned I : seq(firstLaneInput(*A), A->getNumOperands())) {
    if (C.type(A->getOperand(I)) != S16 || C.type(B->getOperand(I)) != S16)
      return std::nullopt;
    Cost += ofInput(A->getOperand(I), B->getOperand(I), Form, Depth + 1);
  }
  return Cost;
}

int PairCosts::ofInput(VReg Low, VReg High, PackedForm Reader,
                       unsigned Depth) const {
  bool Chooses = Reader == PackedForm::Lanes;
  std::optional<HalvesOfWord> Halves =
      findWordOfHalves(C, *Root.getParent(), Low, High);
  SmallIntegers Integers;
  if ((isFixed(C, Low) && isFixed(C, High)) ||
      (C.inSGPR(C.source(Low)) && C.inSGPR(C.source(High))) ||
      (Halves && (Chooses || Halves->areInOrder())) ||
      (Chooses && C.source(Low) == C.source(High)) ||
      arePhisOfWords(C, Low, High) ||
      matchSmallIntegers(C, Root, Low, High, Integers))
    return 0;
  int Joined = ofJoining(Low, High);
  return std::min(Joined, ofPacking(Low, High, Depth).value_or(Joined));
}

bool burnish::isCheaperAsOneOperation(CombineContext &C, VReg Dst) {
  const MachineInstr &Pair = *C.def(Dst);
  VReg Low = Pair.getOperand(1), High = Pair.getOperand(2);
  PairCosts Costs(C, Pair);
  std::optional<int> Packed = Costs.ofPacking(Low, High);
  return Packed && *Packed < Costs.ofJoining(Low, High);
}

Register burnish::buildPackedOperation(CombineContext &C, VReg Dst) {
  const MachineInstr &Pair = *C.def(Dst);
  const MachineInstr &A = *C.def(Pair.getOperand(1));
  const MachineInstr &B = *C.def(Pair.getOperand(2));
  unsigned Opcode = A.getOpcode();
  SmallVector<SrcOp, 3> Inputs;
  if (Opcode == G_SELECT)
    Inputs.push_back(A.getOperand(1).getReg());
  for (unsigned I : seq(firstLaneInput(A), A.getNumOperands()))
    Inputs.push_back(
        C.toVGPR(buildShortPair(C, A.getOperand(I), B.getOperand(I))));
  // There is no packed subtraction of floats.
  if (Opcode == G_FSUB) {
    Opcode = G_FADD;
    Inputs[1] = C.B.buildFNeg(ShortPair, Inputs[1]);
  }
  return C.B
      .buildInstr(Opcode, {ShortPair}, Inputs, A.getFlags() & B.getFlags())
      .getReg(0);
}
