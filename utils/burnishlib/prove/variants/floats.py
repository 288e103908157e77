"""Edits of what a float rule rests on: modes, flags, constants, sources and formats."""

import functools
import math
import random
import re
from collections.abc import Iterator
from dataclasses import replace

from ..mir import Function, Instruction, Register, Type
from ..model import literals
from ..model.floats import FORMATS
from .variant import Edit

_GENERIC = re.compile(
    r"G_(F(?!R[EA]|SH|ENCE)\w+|[SU]ITOFP|INTRINSIC_(TRUNC|ROUND\w*)|AMDGPU_(FMED3|CLAMP))"
)
_SELECTED = re.compile(r"[SV]_\w+_F(16|32|64)\w*")
FAST_MATH_FLAGS = ("nnan", "ninf", "nsz", "reassoc", "contract")
_DENORMALS = ["preserve-sign", "ieee,preserve-sign", "preserve-sign,ieee", "dynamic", "ieee"]
_MODES = {
    "amdgpu-ieee": ["false", "true"],
    "amdgpu-dx10-clamp": ["false", "true"],
    "no-nans-fp-math": ["true", "false"],
    "no-signed-zeros-fp-math": ["true", "false"],
    "denormal-fp-math": _DENORMALS,
    "denormal-fp-math-f32": ["preserve-sign", "positive-zero,preserve-sign", "ieee"],
}
_UNARY = ["G_FNEG", "G_FABS", "G_FCANONICALIZE", "G_SITOFP", "G_FREEZE", "G_IMPLICIT_DEF"]
_BINARY = ["G_FADD", "G_FMINNUM", "G_FMAXNUM_IEEE"]


def _is_generic(line: Instruction) -> bool:
    intrinsic = re.search(r"amdgcn\.(rcp|log|fmed3)", str(line.operands[:1]))
    return bool(_GENERIC.fullmatch(line.opcode) or intrinsic) and line.opcode != "G_FCONSTANT"


def has_floats(function: Function) -> bool:
    lines = [line for _, line in function.instructions()]
    return any(_is_generic(line) or _SELECTED.fullmatch(line.opcode) for line in lines)


def _with_attribute(function: Function, name: str, value: str) -> Function:
    attributes = dict(function.attributes) | {name: value}
    return replace(function, attributes=tuple(sorted(attributes.items())))


def _modes(function: Function) -> list[Edit]:
    attributes = dict(function.attributes)
    return [
        Edit("mode", functools.partial(_with_attribute, function, name, value))
        for name, values in _MODES.items()
        for value in values
        if value != attributes.get(name, values[-1])
    ]


def _flags(function: Function) -> Iterator[Edit]:
    for index, line in function.instructions():
        if _is_generic(line) or line.opcode == "G_SELECT" or _SELECTED.fullmatch(line.opcode):
            for flag in FAST_MATH_FLAGS:
                changed = replace(line, flags=tuple(sorted({*line.flags} ^ {flag})))
                yield Edit(flag, functools.partial(function.splice, index, changed))


def _landmarks(size: int) -> list[int]:
    """In rising order, the floats at which a guard would most likely change its answer."""
    form = FORMATS[size]
    one, least = form.encode(1), form.smallest_normal
    positive = [0, 1, least - 1, least, form.encode(0.5), one - 1, one, one + 1]
    positive += [form.encode(n) for n in (2, 3, 4)]
    positive += [form.infinity - 2 * least + step for step in (0, 1)] + [form.infinity - 1]
    positive += [form.infinity, form.infinity + 1, form.quiet_nan]
    negative = [0, 1, least, one, form.encode(4), form.infinity]
    return [form.sign | bits for bits in reversed(negative)] + positive


def _constants(function: Function) -> Iterator[list[Edit]]:
    for index, line in function.instructions():
        if line.opcode == "G_FCONSTANT":
            size, _ = literals.parse_constant(str(line.operands[0]))
            lines = [line.with_operand(0, literals.spell_float(size, v)) for v in _landmarks(size)]
            yield [Edit("float", functools.partial(function.splice, index, new)) for new in lines]


def _passed_through(function: Function, index: int, opcode: str, other: int | None) -> Function:
    """The result of a line becomes `opcode` of it, and of itself again or a constant."""
    line = function.lines[index]
    assert isinstance(line, Instruction)
    result = line.results[0]
    type_ = function.types[result.name]
    source, constant = (Register(f"%__{len(function.types) + i}") for i in range(2))
    lines = [replace(line, results=(source,))]
    inputs = [] if opcode == "G_IMPLICIT_DEF" else [source] * (1 + (opcode in _BINARY))
    if other is not None:
        number = literals.spell_float(type_.size, other)
        lines.append(Instruction((constant,), "G_FCONSTANT", (number,)))
        inputs[1] = constant
    lines.append(Instruction((result,), opcode, tuple(inputs)))
    return function.with_types({source.name: type_, constant.name: type_}).splice(index, *lines)


def _sources(function: Function, rng: random.Random) -> Iterator[Edit]:
    read = {r.name for _, line in function.instructions() if _is_generic(line) for r in line.reads}
    for index, line in function.instructions():
        if len(line.results) != 1 or line.results[0].name not in read or line.opcode == "G_PHI":
            continue
        type_ = function.types[line.results[0].name]
        if type_.llt in ("s16", "s32", "s64"):
            steps: list[tuple[str, int | None]] = [(o, None) for o in _UNARY + _BINARY]
            steps += [(opcode, rng.choice(_landmarks(type_.size))) for opcode in _BINARY]
            for opcode, other in steps:
                apply = functools.partial(_passed_through, function, index, opcode, other)
                yield Edit(f"through {opcode}", apply, may_be_illegal=True)


def _reformatted(function: Function, size: int) -> Function:
    """Every 32-bit value gets another size. Inputs come from new registers."""
    types = {
        n: Type(t.home, f"s{size}") if t.llt == "s32" else t for n, t in function.types.items()
    }
    lines: list[Instruction | str] = []
    for line in function.lines:
        if not isinstance(line, Instruction):
            lines.append(line)
        elif line.opcode == "G_FCONSTANT":
            value = FORMATS[32].decode(literals.parse_constant(str(line.operands[0]))[1])
            bits = FORMATS[size].quiet_nan if math.isnan(value) else FORMATS[size].encode(value)
            lines.append(line.with_operand(0, literals.spell_float(size, bits)))
        elif line.opcode == "COPY" and not line.results[0].is_virtual:
            use = replace(line.reads[0], marks="implicit ")
            lines.append(Instruction((), "S_NOP", (0, use)))
        elif line.opcode == "COPY" and not line.reads[0].is_virtual:
            first, wide = 8 + 4 * len(lines), Register(f"%__{len(types)}")
            unit = line.reads[0].name[1:5]
            types[wide.name] = Type(types[line.results[0].name].home, "s128")
            source = Register("$" + "_".join(f"{unit}{first + i}" for i in range(4)))
            lines.append(Instruction((wide,), "COPY", (source,)))
            lines.append(Instruction(line.results, "G_TRUNC", (wide,)))
        else:
            lines.append(line)
    return replace(function, lines=tuple(lines), types=types)


def _formats(function: Function) -> list[Edit]:
    if {type_.llt for type_ in function.types.values()} - {"s1"} != {"s32"}:
        return []
    if any(re.search("G_CONSTANT|UBYTE", line.opcode) for _, line in function.instructions()):
        return []
    return [
        Edit(f"format {size}", functools.partial(_reformatted, function, size), may_be_illegal=True)
        for size in (16, 64)
    ]


def sweeps(function: Function) -> Iterator[list[Edit]]:
    """A row for each float constant. Each mode is a row by itself, and so is proved if it fires."""
    if has_floats(function):
        yield from _constants(function)
        yield from ([edit] for edit in _modes(function))


def edits(function: Function, rng: random.Random) -> list[list[Edit]]:
    if not has_floats(function):
        return []
    groups = [_modes(function), list(_flags(function)), list(_sources(function, rng))]
    return [*groups, *groups, *_constants(function), _formats(function)]
