"""Edits of opcodes, flags, operands, uses and banks."""

import functools
import re
from collections.abc import Iterator
from dataclasses import replace

from ..mir import Function, Instruction, Register, Type
from .floats import FAST_MATH_FLAGS
from .variant import Edit

# Opcodes and predicates that take the same operands, so that one can stand for another.
_SIBLING_GROUPS = """
    G_SHL G_LSHR G_ASHR, G_ZEXT G_SEXT G_ANYEXT, G_ADD G_SUB G_OR G_XOR G_AND, G_UBFX G_SBFX,
    G_UMIN G_UMAX G_SMIN G_SMAX, G_MUL G_UMULH G_SMULH, G_FSHL G_FSHR, G_ZEXTLOAD G_SEXTLOAD,
    G_UADDO G_USUBO, G_UADDE G_USUBE, G_ASSERT_ZEXT G_ASSERT_SEXT G_SEXT_INREG, G_FNEG G_FABS,
    G_CTLZ G_CTTZ G_CTLZ_ZERO_UNDEF G_CTTZ_ZERO_UNDEF, G_AMDGPU_MAD_U64_U32 G_AMDGPU_MAD_I64_I32,
    G_AMDGPU_FFBH_U32 G_AMDGPU_FFBL_B32, G_UADDSAT G_USUBSAT,
    S_AND_B32 S_OR_B32 S_XOR_B32 S_ADD_I32 S_SUB_I32, S_AND_B64 S_OR_B64 S_XOR_B64,
    S_LSHL_B32 S_LSHR_B32 S_ASHR_I32 S_BFE_U32 S_BFE_I32,
    S_LSHL_B64 S_LSHR_B64 S_ASHR_I64 S_BFE_U64 S_BFE_I64,
    V_AND_B32_e64 V_OR_B32_e64 V_XOR_B32_e64, V_ADD_U32_e64 V_SUB_U32_e64,
    V_LSHLREV_B32_e64 V_LSHRREV_B32_e64 V_ASHRREV_I32_e64 V_BFM_B32_e64,
    V_LSHRREV_B64_e64 V_ASHRREV_I64_e64, V_MAD_U64_U32_e64 V_MAD_I64_I32_e64,
    V_BFE_U32_e64 V_BFE_I32_e64 V_LSHL_ADD_U32_e64 V_ADD_LSHL_U32_e64 V_LSHL_OR_B32_e64,
    V_CMP_LT_U64_e64 V_CMP_LT_I64_e64 V_CMP_EQ_U64_e64 V_CMP_GT_U64_e64 V_CMP_GT_I64_e64,
    intpred(eq) intpred(ne) intpred(ult) intpred(ule) intpred(ugt) intpred(uge)
    intpred(slt) intpred(sle) intpred(sgt) intpred(sge),
    G_FADD G_FSUB G_FMUL, G_FMA G_FMAD, G_FMINNUM G_FMAXNUM G_FMINNUM_IEEE G_FMAXNUM_IEEE,
    G_FMINIMUM G_FMAXIMUM, G_FPTOSI G_FPTOUI, G_SITOFP G_UITOFP, G_FPTOSI_SAT G_FPTOUI_SAT,
    G_AMDGPU_CVT_F32_UBYTE0 G_AMDGPU_CVT_F32_UBYTE1 G_AMDGPU_CVT_F32_UBYTE2 G_AMDGPU_CVT_F32_UBYTE3,
    V_MIN_F32_e64 V_MAX_F32_e64, V_MIN_F16_e64 V_MAX_F16_e64, V_PK_ADD_F32 V_PK_MUL_F32,
    V_PK_ADD_F16 V_PK_MUL_F16 V_PK_MIN_F16 V_PK_ADD_U16 V_PK_LSHLREV_B16,
    floatpred(olt) floatpred(ole) floatpred(ogt) floatpred(oge) floatpred(oeq) floatpred(one)
    floatpred(ult) floatpred(ule) floatpred(ugt) floatpred(uge) floatpred(ueq) floatpred(une)
"""
_SIBLINGS = [group.split() for group in _SIBLING_GROUPS.split(",")]
_WRAPPING = ("nuw", "nsw")
_FLAGS = {
    **dict.fromkeys(["G_ADD", "G_SUB", "G_MUL", "G_SHL", "G_TRUNC"], _WRAPPING),
    **dict.fromkeys(["G_LSHR", "G_ASHR"], ("exact",)),
    "G_OR": ("disjoint",),
    "G_ZEXT": ("nneg",),
    "G_PTR_ADD": ("nuw", "nusw"),
}


def _siblings(word: object) -> list[str]:
    return [other for group in _SIBLINGS if word in group for other in group if other != word]


def _edit(function: Function, index: int, kind: str, *lines: Instruction) -> Edit:
    return Edit(kind, functools.partial(function.splice, index, *lines))


def _opcodes(function: Function) -> Iterator[Edit]:
    for index, line in function.instructions():
        for opcode in _siblings(line.opcode):
            flags = tuple(flag for flag in line.flags if flag in FAST_MATH_FLAGS)
            edit = _edit(function, index, opcode, replace(line, opcode=opcode, flags=flags))
            yield replace(edit, may_be_illegal=True)
        for predicate in _siblings(line.operands[0] if line.operands else None):
            yield _edit(function, index, "predicate", line.with_operand(0, predicate))


def _flags(function: Function) -> Iterator[Edit]:
    for index, line in function.instructions():
        for flag in sorted({*line.flags, *_FLAGS.get(line.opcode, ())}):
            flags = tuple(sorted({*line.flags} ^ {flag}))
            yield _edit(function, index, flag, replace(line, flags=flags))
        if re.match(r"\((load|store) ", line.memory):
            memory = f"(volatile {line.memory[1:]}"
            yield _edit(function, index, "volatile", replace(line, memory=memory))


def _operands(function: Function) -> Iterator[Edit]:
    """Reads another register of the same type, or exchanges two operands."""
    earlier: list[str] = []
    for index, line in function.instructions():
        # Only what a block defines is sure to dominate the rest of it.
        if isinstance(function.lines[index - 1], str):
            earlier = []
        types = {
            position: function.types[operand.name]
            for position, operand in enumerate(line.operands)
            if isinstance(operand, Register) and operand.is_virtual and not operand.subregister
        }
        for position, type_ in types.items() if line.results and "PHI" not in line.opcode else ():
            kind = f"operand {line.opcode} {position}"
            for name in earlier:
                if function.types[name] == type_ and Register(name) != line.operands[position]:
                    yield _edit(function, index, kind, line.with_operand(position, Register(name)))
            if types.get(position + 1) == type_:
                swapped = line.with_operand(position, line.operands[position + 1])
                swapped = swapped.with_operand(position + 1, line.operands[position])
                yield _edit(function, index, kind, swapped)
        earlier += [result.name for result in line.results if result.is_virtual]


def _uses(function: Function) -> Iterator[Edit]:
    """Observes all of a value, which a rule that asks for only some bits must notice."""
    for index, line in function.instructions():
        if "PHI" in line.opcode or re.search("CONSTANT|COPY|^SI_|_MOV_", line.opcode):
            continue
        for result in line.writes:
            if result.is_virtual or result.name == "$scc":
                alive = [
                    replace(o, marks=o.marks.replace("dead ", "")) if o == result else o
                    for o in (*line.results, *line.operands)
                    if isinstance(o, Register)
                ]
                revived = iter(alive)
                kept = replace(
                    line,
                    results=tuple(next(revived) for _ in line.results),
                    operands=tuple(
                        next(revived) if isinstance(o, Register) else o for o in line.operands
                    ),
                )
                use = Instruction((), "S_NOP", (0, Register(result.name, marks="implicit ")))
                yield _edit(function, index, f"use {line.opcode}", kept, use)


def _moved(function: Function, old: str, new: str) -> Function:
    def rename(register: Register) -> Register:
        return replace(register, name=re.sub(rf"(?<=[$_]){old}(?=\d)", new, register.name))

    lines: list[Instruction | str] = [
        line.replace(old, new)
        if isinstance(line, str)
        else replace(
            line,
            results=tuple(r if r.is_virtual else rename(r) for r in line.results),
            operands=tuple(
                rename(o) if isinstance(o, Register) and not o.is_virtual else o
                for o in line.operands
            ),
        )
        for line in function.lines
    ]
    types = {name: Type(new, type_.llt) for name, type_ in function.types.items()}
    return replace(function, lines=tuple(lines), types=types)


def _banks(function: Function) -> Iterator[Edit]:
    """Moves a function that is all on one bank to the other."""
    homes = {type_.home for type_ in function.types.values()}
    for old, new in (("sgpr", "vgpr"), ("vgpr", "sgpr")):
        if homes == {old}:
            yield Edit("bank", functools.partial(_moved, function, old, new), may_be_illegal=True)


def edits(function: Function) -> Iterator[list[Edit]]:
    """A group of edits for each way to change the function's shape."""
    return (list(kind(function)) for kind in (_opcodes, _flags, _operands, _uses, _banks))
