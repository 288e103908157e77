"""A function that can be edited: its signature, and its instructions in one list."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..values import Type, Value
from .syntax import LABEL, Instruction, Operand, first_type, join, segments, split

_LINKAGE = re.compile(
    r"private|internal|available_externally|linkonce\w*|weak\w*|hidden|protected|dso_\w+"
)


@dataclass
class Parameter:
    type: str
    attributes: list[str]
    name: str

    @property
    def value(self) -> Value | None:
        ty = Type.parse(self.type)
        return Value(ty, self.name) if ty else None


def drop_type_attributes(words: list[str]) -> None:
    """Removes those that hold for one type only."""
    words[:] = [word for word in words if not re.match(r"signext|zeroext|range|nofpclass", word)]


class Function:
    def __init__(self, text: str, linkage: str = "") -> None:
        """`text` is a definition as LLVM prints it, in which every value has a name."""
        header, *lines = re.sub(r"\n(   +|  (?=\]))", " ", text).splitlines()[:-1]
        words = split(header.removesuffix("{"))
        left, right = words.index("("), words.index(")")
        # The calling convention and the result's attributes
        self.prefix = [word for word in words[1 : left - 2] if not _LINKAGE.fullmatch(word)]
        self.linkage, self.returns, self.name = linkage, words[left - 2], words[left - 1]
        parts = [words[part.start : part.stop] for part in segments(words, left + 1, right)]
        self.parameters = [Parameter(p[0], list(p[1:-1]), p[-1] if p[1:] else "") for p in parts]
        self.suffix = [word for word in words[right + 1 :] if not word.startswith("comdat")]
        self.body = [Instruction.parse(line) for line in lines if line]

    def __str__(self) -> str:
        parameters = ", ".join(join([p.type, *p.attributes, p.name]) for p in self.parameters)
        head = [self.linkage, *self.prefix, self.returns, f"{self.name}({parameters})"]
        header = " ".join(filter(None, ["define", *head, *self.suffix, "{"]))
        return "\n".join([header, *map(str, self.body), "}\n"])

    @property
    def is_kernel(self) -> bool:
        return "amdgpu_kernel" in self.prefix or "spir_kernel" in self.prefix

    @property
    def is_shader(self) -> bool:
        return any(re.fullmatch(r"amdgpu_.s\w*", word) for word in self.prefix)

    def having(self, *opcodes: str) -> list[Instruction]:
        return [instruction for instruction in self.body if instruction.opcode in opcodes]

    def operands(self) -> Iterator[Operand]:
        return (operand for instruction in self.body for operand in instruction.operands())

    def set_result(self, ty: str) -> None:
        """The caller gives each `ret` a value of that type."""
        self.returns = ty
        drop_type_attributes(self.prefix)
        for parameter in self.parameters:
            parameter.attributes = [word for word in parameter.attributes if word != "returned"]
        for instruction in self.having("ret"):
            instruction.words[first_type(instruction.words)] = ty

    def blocks(self) -> dict[str, list[Instruction]]:
        """Each block's instructions, without its label."""
        found: dict[str, list[Instruction]] = {}
        current: list[Instruction] = []
        for instruction in self.body:
            if instruction.opcode == LABEL:
                current = found[instruction.name] = []
            else:
                current.append(instruction)
        return found

    def block_of(self, instruction: Instruction) -> str:
        before = self.body[self.body.index(instruction) :: -1]
        return next(label.name for label in before if label.opcode == LABEL)

    def after(self, instruction: Instruction) -> Instruction:
        """The next instruction that something may be put before."""
        following = self.body[self.body.index(instruction) + 1 :]
        return next(each for each in following if each.opcode != "phi")

    def place_of(self, operand: Operand) -> Instruction:
        """The instruction before which an operand's value has to exist."""
        user = operand.user
        return self.blocks()[user.words[operand.at + 2]][-1] if user.opcode == "phi" else user

    def dominated_by(self, instruction: Instruction) -> list[Instruction]:
        blocks, own = self.blocks(), self.block_of(instruction)
        passing_by, pending = {own}, [self.body[0].name]
        while pending:
            if (name := pending.pop()) not in passing_by:
                passing_by.add(name)
                pending += blocks[name][-1].successors
        found = blocks[own][blocks[own].index(instruction) + 1 :]
        found += [each for name in blocks if name not in passing_by for each in blocks[name]]
        return [each for each in found if each.opcode != "phi"]

    def insert(self, before: Instruction, lines: Sequence[str]) -> None:
        """If `lines` start new blocks, the last of them goes on with `before`."""
        new, old_block = [Instruction.parse(line) for line in lines], self.block_of(before)
        if labels := [each.name for each in new if each.opcode == LABEL]:
            for phi in self.having("phi"):
                phi.words = [labels[-1] if word == old_block else word for word in phi.words]
        at = self.body.index(before)
        self.body[at:at] = new


def rename(instructions: Sequence[Instruction], old: str, new: str) -> None:
    """Makes these instructions read another value."""
    for instruction in instructions:
        if old in instruction.words:
            instruction.words = [new if word == old else word for word in instruction.words]
