"""Edits that give a chain of generic instructions another width."""

import functools
import re
from dataclasses import replace

from ..mir import Function, Instruction, Register, Type
from . import constants
from .variant import Edit

# For each kind of opcode, which results and operands share a type. The result counts as 0.
_SAME_TYPE = [
    (r"G_(ADD|SUB|MUL|[US]MULH|AND|OR|XOR|[US]M(IN|AX)|[US](ADD|SUB)SAT|ABS|FREEZE)", (0, 1, 2)),
    (r"G_(SHL|LSHR|ASHR|[US]BFX|SEXT_INREG|ASSERT_[SZ]EXT|CONSTANT)", (0, 1)),
    (r"G_SELECT", (0, 2, 3)),
    (r"G_ICMP", (2, 3)),
]
_WIDTHS = (8, 16, 24, 32, 48, 64)
_LEGAL_WIDTHS = (16, 32, 64)


def _tied(line: Instruction) -> set[int]:
    """Positions, among results and then operands, whose types can change if they do together."""
    return next(
        ({*tied} for opcode, tied in _SAME_TYPE if re.fullmatch(opcode, line.opcode)), set()
    )


def _chains(function: Function) -> list[set[str]]:
    chains: list[set[str]] = []
    for _, line in function.instructions():
        tied = [o for i, o in enumerate((*line.results, *line.operands)) if i in _tied(line)]
        chain = {operand.name for operand in tied if isinstance(operand, Register)}
        joined = chain.union(*(other for other in chains if other & chain))
        chains = [other for other in chains if not other & chain] + [joined]
    return [c for c in chains if len(c) > 1 and re.fullmatch(r"s\d\d+", function.types[min(c)].llt)]


def _resized(function: Function, chain: set[str], size: int) -> Function:
    """Instructions outside the chain keep their types, behind conversions."""
    old = function.types[min(chain)].size
    moved = {old - 1: size - 1, old: size, -(1 << old - 1): 1 << size - 1}
    for site in constants.sites(function):
        if site.value in moved:
            function = site.put(function, moved[site.value])
    types = dict(function.types)
    lines: list[Instruction | str] = []

    def fresh(like: str, bits: int) -> Register:
        name = f"%__{len(types)}"
        types[name] = Type(function.types[like].home, f"s{bits}")
        return Register(name)

    for line in function.lines:
        after: list[Instruction] = []
        if isinstance(line, Instruction):
            for position, operand in enumerate(line.operands):
                if not isinstance(operand, Register) or operand.name not in chain:
                    continue
                if (
                    position + len(line.results) not in _tied(line)
                    and "implicit" not in operand.marks
                ):
                    back = fresh(operand.name, old)
                    lines.append(
                        Instruction((back,), "G_ZEXT" if size < old else "G_TRUNC", (operand,))
                    )
                    line = line.with_operand(position, back)
            for position, result in enumerate(line.results):
                if result.name not in chain:
                    continue
                if line.opcode == "G_CONSTANT":
                    value = int(str(line.operands[0]).split()[1]) % 2**size
                    line = line.with_operand(0, f"i{size} {value}")
                elif position not in _tied(line):
                    source = fresh(result.name, old)
                    results = tuple(source if r == result else r for r in line.results)
                    line = replace(line, results=results)
                    after += _convert(source, result, old, size, fresh(result.name, 2 * old))
        lines += [line, *after]
    types |= {name: Type(types[name].home, f"s{size}") for name in chain}
    return replace(function, lines=tuple(lines), types=types)


def _convert(
    source: Register, result: Register, old: int, size: int, double: Register
) -> list[Instruction]:
    """Fills new bits with a second copy of the value, so that none is known."""
    if size < old or size > 2 * old:
        return [Instruction((result,), "G_TRUNC" if size < old else "G_SEXT", (source,))]
    if size == 2 * old:
        return [Instruction((result,), "G_MERGE_VALUES", (source, source))]
    merge = Instruction((double,), "G_MERGE_VALUES", (source, source))
    return [merge, Instruction((result,), "G_TRUNC", (double,))]


def edits(function: Function, legalized: bool) -> list[Edit]:
    if any(line.opcode == "G_PHI" for _, line in function.instructions()):
        return []
    return [
        Edit(f"width {size}", functools.partial(_resized, function, chain, size), True)
        for chain in _chains(function)
        for size in (_LEGAL_WIDTHS if legalized else _WIDTHS)
        if size != function.types[min(chain)].size
    ]
