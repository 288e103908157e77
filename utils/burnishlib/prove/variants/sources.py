"""Edits of where a value comes from, which change what a rule can know about its bits."""

import functools
import random
from dataclasses import replace

from ..mir import Function, Instruction, Register
from .variant import Edit

_SHIFTS = ["G_SHL", "G_LSHR", "G_ASHR"]
_OTHERS = ["G_AND", "G_AND", "G_OR", "G_XOR", "G_ADD", "G_SUB", "G_MUL", "G_UMIN", "G_SMAX"]


def _passed_through(function: Function, index: int, opcode: str, value: int) -> Function:
    """The result of a line becomes `opcode` of it and a constant, or that constant alone."""
    line = function.lines[index]
    assert isinstance(line, Instruction)
    result = line.results[0]
    type_ = function.types[result.name]
    source, constant = (Register(f"%__{len(function.types) + i}") for i in range(2))
    number = (f"i{type_.size} {value % 2**type_.size}",)
    if opcode == "G_CONSTANT":
        return function.splice(index, Instruction((result,), opcode, number))
    return function.with_types({source.name: type_, constant.name: type_}).splice(
        index,
        replace(line, results=(source,)),
        Instruction((constant,), "G_CONSTANT", number),
        Instruction((result,), opcode, (source, constant)),
    )


def edits(function: Function, rng: random.Random) -> list[Edit]:
    found = []
    for index, line in function.instructions():
        type_ = function.types.get(line.results[0].name) if len(line.results) == 1 else None
        if not type_ or type_.llt not in ("s16", "s32", "s64"):
            continue
        if type_.home not in ("_", "sgpr", "vgpr") or line.opcode in ("G_CONSTANT", "G_PHI"):
            continue
        for opcode in [*_SHIFTS, *_OTHERS, "G_CONSTANT"]:
            amount = rng.choice([1, 4, 5, 8, 16, 24, 31, 32, rng.randrange(64)]) % type_.size
            power = 1 << amount
            value = amount if opcode in _SHIFTS else rng.choice([amount, power, power - 1, -power])
            apply = functools.partial(_passed_through, function, index, opcode, value)
            # Later stages never see some of these, such as a 64-bit minimum.
            found.append(Edit(f"through {opcode}", apply, may_be_illegal=type_.llt != "s32"))
    return found
