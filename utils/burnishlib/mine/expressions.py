"""Cuts the small expressions out of a module, in a form that is the same wherever they occur."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from ..fuzz.mutation.function import Function
from ..fuzz.mutation.seeds import Source
from ..fuzz.mutation.syntax import BINARY, CASTS, COMPARES, Instruction, join
from ..fuzz.values import Type

_ARITHMETIC = {*BINARY, *COMPARES, *CASTS, "fneg", "select", "freeze"}
_ARITHMETIC |= {"extractelement", "insertelement", "shufflevector"}
_FLOAT_MODE = re.compile(r'"(?:amdgpu-ieee|amdgpu-dx10-clamp|[\w-]*fp-math[\w-]*)"="[^"]*"')
# The other features that clang lists follow from the GPU.
_CHOSEN_FEATURE = re.compile(r"[-+](?:wavefrontsize\d+|real-true16)")
# Wider values would not all arrive in SGPRs.
MAX_BITS = 256


@dataclass(frozen=True, order=True)
class Expression:
    """Input N is %xN, and the last line gives the result, %r."""

    lines: tuple[str, ...]
    inputs: tuple[Type, ...] = field(compare=False)
    result: Type = field(compare=False)
    mode: str


@dataclass
class Harvest:
    counts: Counter[Expression] = field(default_factory=Counter)
    # The file and the function of the first occurrence
    places: dict[Expression, tuple[str, str]] = field(default_factory=dict)
    # The smaller expressions within each
    parts: defaultdict[Expression, set[Expression]] = field(
        default_factory=lambda: defaultdict(set)
    )

    def add(self, source: Source, size: int) -> None:
        """Takes the expressions of 1 to `size` instructions that end in each instruction."""
        for name, text in source.definitions.items():
            function = Function(text)
            mode = _mode(source.attributes_of(function.suffix))
            cut: defaultdict[Instruction, list[tuple[set[Instruction], Expression]]]
            cut = defaultdict(list)
            for members in _trees(function, source, size):
                expression, inside = _canonical(members, source, mode), set(members)
                self.counts[expression] += 1
                self.places.setdefault(expression, (str(source.path), name))
                self.parts[expression] |= {
                    part for root in members for used, part in cut[root] if used <= inside
                }
                cut[members[-1]].append((inside, expression))


def _mode(attributes: str) -> str:
    """The attributes that change what an instruction means, or how it is selected."""
    kept = _FLOAT_MODE.findall(attributes)
    if features := _CHOSEN_FEATURE.findall(attributes):
        kept.append(f'"target-features"="{",".join(features)}"')
    return " ".join(kept)


def _is_small(spelling: str) -> bool:
    ty = Type.parse(spelling)
    return ty is not None and ty.size <= MAX_BITS


def _is_arithmetic(instruction: Instruction, source: Source) -> bool:
    if instruction.opcode not in _ARITHMETIC and instruction.callee not in source.pure_intrinsics:
        return False
    operands = instruction.operands()
    return (
        _is_small(instruction.type)
        and all(_is_small(operand.type) for operand in operands)
        and any(operand.is_local for operand in operands)
        # A constant expression, which would need its variable.
        and not any("@" in word for word in instruction.words if word != instruction.callee)
    )


def _trees(function: Function, source: Source, size: int) -> Iterator[list[Instruction]]:
    """Each in the order of its block, and grown from its root a level at a time."""
    for block in function.blocks().values():
        places: dict[str, int] = {}
        for place, root in enumerate(block):
            if not _is_arithmetic(root, source):
                continue
            places[root.name] = place
            tree = [place]
            for member in tree:
                inputs = (places.get(operand.name) for operand in block[member].operands())
                tree += [at for at in dict.fromkeys(inputs) if at is not None and at not in tree]
                del tree[size:]
            for count in range(1, len(tree) + 1):
                yield [block[at] for at in sorted(tree[:count])]


def _canonical(members: list[Instruction], source: Source, mode: str) -> Expression:
    defined = {member.name: member for member in members}
    names: dict[str, str] = {}
    inputs: list[Type] = []
    lines: list[str] = []

    def emit(member: Instruction) -> None:
        for operand in member.operands():
            if not operand.is_local or operand.name in names:
                continue
            if operand.name in defined:
                emit(defined[operand.name])
            elif value := operand.value:
                names[operand.name] = f"%x{len(inputs)}"
                inputs.append(value.type)
        names[member.name] = "%r" if member is members[-1] else f"%v{len(lines)}"
        kept = [word for word in member.words if word != "tail" and not word.startswith("#")]
        copy = Instruction("", [names.get(word, word) for word in kept])
        copy.drop_metadata()
        line = f"{names[member.name]} = {join(copy.words)}"
        if "!fpmath" in kept:
            line += f", !fpmath {source.metadata[kept[kept.index('!fpmath') + 1]]}"
        lines.append(line)

    emit(members[-1])
    result = members[-1].value
    assert result is not None
    return Expression(tuple(lines), tuple(inputs), result.type, mode)
