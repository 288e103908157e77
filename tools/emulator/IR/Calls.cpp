// The evaluator's calls, of functions and of intrinsics that do not work lane
// by lane.

#include "IR/Evaluator.h"
#include "Support.h"
#include "llvm/IR/IntrinsicInst.h"
#include "llvm/IR/IntrinsicsAMDGPU.h"
#include "llvm/Support/AMDGPUAddrSpace.h"

using namespace burnish;
using namespace llvm;

constexpr uint64_t MaxBlockSize = 4096;

Datum Evaluator::withOverflow(const CallBase &Call) {
  const auto &Op = cast<WithOverflowInst>(Call);
  Datum Results, Flags, Left = get(Op.getLHS()), Right = get(Op.getRHS());
  for (auto [A, B] : zip(Left, Right)) {
    unsigned Width = A.Bits.getBitWidth();
    auto Widen = [&](const APInt &X) {
      return Op.isSigned() ? X.sext(2 * Width) : X.zext(2 * Width);
    };
    APInt X = Widen(A.Bits), Y = Widen(B.Bits);
    APInt Exact = Op.getBinaryOp() == Instruction::Add   ? X + Y
                  : Op.getBinaryOp() == Instruction::Sub ? X - Y
                                                         : X * Y;
    Results.push_back({Exact.trunc(Width), std::max(A.State, B.State)});
    Flags.push_back(
        {APInt(1, Widen(Exact.trunc(Width)) != Exact), Results.back().State});
  }
  Results.append(Flags);
  return Results;
}

/// The operands are the data of a store, the descriptor, and then the offsets.
Datum Evaluator::accessBuffer(const CallBase &Call, bool IsScalar,
                              bool IsStore) {
  Type *T = IsStore ? Call.getArgOperand(0)->getType() : Call.getType();
  if (T->isAggregateType() || T->isPtrOrPtrVectorTy())
    throw Unsupported("a buffer access of this type");
  Type *Word = Type::getInt32Ty(Call.getContext());
  uint32_t Words[4];
  for (auto [To, S] : zip(Words, reinterpret(get(Call.getArgOperand(IsStore)),
                                             FixedVectorType::get(Word, 4)))) {
    if (!S.isKnown())
      throw Undefined{S.State == Certainty::Poison};
    To = S.Bits.getZExtValue();
  }
  Buffer B(Words);
  uint64_t Offset = decisive(Call.getArgOperand(IsStore + 1)).getZExtValue();
  uint64_t Size = Layout.getTypeStoreSize(T),
           Unit = std::min<uint64_t>(Size, 4);
  // Manuals differ on misaligned offsets and on ones that wrap in an access.
  if (Offset % Unit || Size % Unit || !isUInt<32>(Offset + Size - 1))
    throw Undefined{false};
  if (!IsScalar)
    Offset += decisive(Call.getArgOperand(IsStore + 2)).getZExtValue();

  Type *Piece = Type::getIntNTy(Call.getContext(), 8 * Unit);
  Type *AllPieces = FixedVectorType::get(Piece, Size / Unit);
  Datum Pieces = IsStore ? reinterpret(get(Call.getArgOperand(0)), AllPieces)
                         : filled(AllPieces, Certainty::Known);
  for (Scalar &S : Pieces) {
    if (B.holds(Offset, Unit) && IsStore)
      Mem->store(B.Base + Offset, Piece, {S});
    else if (B.holds(Offset, Unit))
      S = Mem->load(B.Base + Offset, Piece)[0];
    Offset += Unit;
  }
  return IsStore ? Datum() : reinterpret(Pieces, T);
}

/// memcpy, memmove and memset.
void Evaluator::writeBlock(const MemIntrinsic &Call) {
  uint64_t Size = decisive(Call.getLength()).getLimitedValue();
  if (Size > MaxBlockSize)
    throw Unsupported("a block of more than " + Twine(MaxBlockSize) + " bytes");
  if (!Size)
    return;
  Type *Bytes = ArrayType::get(Type::getInt8Ty(Call.getContext()), Size);
  uint64_t To =
      address(Call.getRawDest(), Call.getDestAlign().valueOrOne().value());
  if (const auto *Fill = dyn_cast<MemSetInst>(&Call))
    return Mem->store(To, Bytes, Datum(Size, get(Fill->getValue())[0]));
  const auto &Copy = cast<MemTransferInst>(Call);
  uint64_t From =
      address(Copy.getRawSource(), Copy.getSourceAlign().valueOrOne().value());
  if (isa<MemCpyInst>(Copy) && From != To &&
      AbsoluteDifference(From, To) < Size)
    throw Undefined();
  Mem->store(To, Bytes, Mem->load(From, Bytes));
}

Datum Evaluator::callFunction(const CallBase &Call) {
  const Function &Callee = pointee(Call.getCalledOperand());
  // The hardware keeps the caller's mode, whatever the callee asks for.
  auto HasOwnMode = [&](const fltSemantics &Format) {
    return Callee.getDenormalMode(Format) != Kernel.getDenormalMode(Format);
  };
  if (Callee.isDeclaration() || Callee.isVarArg() ||
      Callee.getAttributes().hasAttrSomewhere(Attribute::Range) ||
      Call.getAttributes().hasAttrSomewhere(Attribute::Range) ||
      HasOwnMode(APFloat::IEEEsingle()) || HasOwnMode(APFloat::IEEEdouble()))
    throw Unsupported("a call of " + Callee.getName());
  if (Callee.getFunctionType() != Call.getFunctionType() ||
      Callee.getCallingConv() != Call.getCallingConv())
    throw Undefined();
  for (auto [A, Given] : zip(Callee.args(), Call.args())) {
    Datum Value = get(Given);
    if (Type *T = A.getParamByValType()) {
      Datum Contents = Mem->load(address(Given, 1), T);
      Value[0].Bits =
          Mem->allocate(AMDGPUAS::PRIVATE_ADDRESS, Layout.getTypeAllocSize(T));
      Mem->store(ItemMemory::toFlat(Value[0].Bits.getZExtValue(),
                                    AMDGPUAS::PRIVATE_ADDRESS),
                 T, Contents);
    }
    Values[&A] = std::move(Value);
  }
  return runBody(Callee);
}

Datum Evaluator::call(const CallBase &Call) {
  if (!isa<IntrinsicInst>(Call) && !Call.isInlineAsm())
    return callFunction(Call);
  if (const auto *Block = dyn_cast<MemIntrinsic>(&Call)) {
    writeBlock(*Block);
    return {};
  }
  if (isa<WithOverflowInst>(Call))
    return withOverflow(Call);
  switch (Call.getIntrinsicID()) {
  case Intrinsic::amdgcn_workitem_id_x:
    return {{APInt(32, Item)}};
  case Intrinsic::amdgcn_s_buffer_load:
    if (Call.getCalledFunction()->getName().contains(".imm"))
      break;
    return accessBuffer(Call, true, false);
  case Intrinsic::amdgcn_raw_buffer_load:
  case Intrinsic::amdgcn_raw_ptr_buffer_load:
    return accessBuffer(Call, false, false);
  case Intrinsic::amdgcn_raw_buffer_store:
  case Intrinsic::amdgcn_raw_ptr_buffer_store:
    return accessBuffer(Call, false, true);
  case Intrinsic::assume:
    if (decisive(Call.getArgOperand(0)).isZero())
      throw Undefined();
    return {};
  case Intrinsic::lifetime_start:
  case Intrinsic::lifetime_end:
  case Intrinsic::experimental_noalias_scope_decl:
    return {};
  default:
    break;
  }
  bool IsArithmetic = isa<IntrinsicInst>(Call) && Call.arg_size() &&
                      Call.doesNotAccessMemory() &&
                      Call.getType()->isSingleValueType() &&
                      !Call.hasRetAttr(Attribute::Range) &&
                      Call.getType()->isVectorTy() ==
                          Call.getArgOperand(0)->getType()->isVectorTy() &&
                      !Call.getType()->isPtrOrPtrVectorTy();
  if (!IsArithmetic)
    throw Unsupported(Call.isInlineAsm()
                          ? "inline assembly"
                          : "a call of " + Call.getCalledOperand()->getName());
  return laneByLane(Call, Call.arg_size());
}
