"""Edits of constants and immediates, alone and two together."""

import functools
import itertools
import random
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..mir import Function, Instruction
from ..model import literals
from .variant import Edit

# Powers of two at which a field, an offset or an inline constant ends.
_EDGES = (0, 1, 2, 3, 4, 5, 6, 7, 8, 11, 12, 13, 15, 16, 20, 21, 23, 24, 31, 32, 48, 63)


@dataclass(frozen=True)
class Site:
    """Where a constant is. `spelling` is its type as MIR writes it, if it has one."""

    index: int
    position: int
    opcode: str
    spelling: str
    size: int
    value: int

    def put(self, function: Function, value: int) -> Function:
        line = function.lines[self.index]
        assert isinstance(line, Instruction)
        value = literals.signed(value, self.size)
        if self.spelling == "double":
            text = f"double 0x{value % 2**64:016X}"
        else:
            text = f"{self.spelling} {value % 2 if self.size == 1 else value}"
        return function.splice(
            self.index, line.with_operand(self.position, text if self.spelling else value)
        )

    def kind(self, value: int) -> str:
        if self.spelling:
            return "constant"
        inline = -16 <= literals.signed(value, self.size) <= 64
        return f"{self.opcode} {self.position} {'small' if inline else 'large'} {value > 0}"


def sites(function: Function) -> Iterator[Site]:
    for index, line in function.instructions():
        if not line.results and not line.memory:
            continue
        for position, operand in enumerate(line.operands):
            if isinstance(operand, int):
                size = 64 if literals.is_wide(line, position) else 32
                yield Site(index, position, line.opcode, "", size, operand)
            elif isinstance(operand, str) and re.match(r"i\d+ |double ", operand):
                size, value = literals.parse_constant(operand)
                spelling = operand.split()[0]
                yield Site(
                    index, position, line.opcode, spelling, size, literals.signed(value, size)
                )


def _near(site: Site, others: Sequence[int]) -> list[int]:
    """Where a guard on this value, or on it and another, would most likely be off by one."""
    v, size = site.value, site.size
    near = [v + 1, v - 1, v * 2, v * 2 + 1, v >> 1, v & (v - 1), v | (v - 1), -v, ~v, 0, -1]
    near.append(v ^ 1 << size - 1)
    for other in others:
        near += [other + step for step in (-1, 0, 1)]
        if 0 <= other <= 64:
            for room in (32 - other, 64 - other):
                near += [room, room + 1, (1 << max(room, 0)) - 1, (2 << max(room, 0)) - 1]
    return near


def _edge(site: Site, rng: random.Random) -> int:
    power = 1 << rng.choice([edge for edge in _EDGES if edge < site.size])
    if 0 <= site.value <= 64 and rng.random() < 0.5:
        return rng.choice([rng.randrange(66), rng.choice([8, 16, 24, 32, 64]) - rng.randrange(2)])
    return rng.choice(
        [
            *(power, power - 1, power + 1, power - 4, -power, -power - 1),
            site.value ^ 1 << rng.randrange(site.size),
            site.value ^ power,
            (power - 1) << rng.randrange(site.size),
            rng.getrandbits(site.size),
            rng.choice([0x3FE0, 0xC010, 0x4008]) << 48,
        ]
    )


def _put_both(function: Function, a: Site, x: int, b: Site, y: int) -> Function:
    return b.put(a.put(function, x), y)


def _is_switch(site: Site) -> bool:
    """Such a zero is most often a modifier, a clamp or a cache policy."""
    return site.value == 0 and not site.spelling and "MOV" not in site.opcode


def _put(function: Function, site: Site, value: int) -> Edit:
    return Edit(site.kind(value), functools.partial(site.put, function, value))


def sweeps(function: Function) -> Iterator[list[Edit]]:
    """For each constant, values of its own sort in rising order."""
    for site in itertools.filterfalse(_is_switch, sites(function)):
        value, powers = site.value, [1 << k for k in range(min(site.size, 34))]
        if value > 0 and value & (value + 1) == 0:
            yield [_put(function, site, power - 1) for power in powers]
        if 0 <= value <= 64:
            # The verifier wants the width of a sign extension to be below the size.
            counts = range(66) if site.spelling or site.opcode[:2] != "G_" else range(1, 32)
            yield [_put(function, site, count) for count in counts]
        elif value & (value + 1) or value < 0:
            yield [_put(function, site, power if value > 0 else -power) for power in powers]


def edits(function: Function, rng: random.Random) -> Iterator[list[Edit]]:
    """Two groups of edits for each constant, and one for pairs."""
    switches = list(filter(_is_switch, sites(function)))
    numbers = list(itertools.filterfalse(_is_switch, sites(function)))
    put = functools.partial(_put, function)
    if switches:
        yield [put(site, 1) for site in switches]
    for site in numbers:
        yield [put(site, v) for v in _near(site, [s.value for s in numbers if s is not site])]
        yield [put(site, _edge(site, rng)) for _ in range(24)]
    pairs = []
    for a, b in itertools.permutations(numbers[:8], 2):
        step, edge = rng.choice([1, 1, 2, 4, 8, 16]), _edge(a, rng)
        for x, y in [
            (a.value + step, b.value + step),
            (a.value + step, b.value - step),
            (a.value + step, b.value << step),
            (a.value + step, b.value >> step),
            (edge, b.value + edge - a.value),
            (edge, b.value - edge + a.value),
        ]:
            kind = b.kind(y) if a.spelling else a.kind(x)
            pairs.append(Edit(kind, functools.partial(_put_both, function, a, x, b, y)))
    yield from [pairs] * min(len(numbers) - 1, 2)
