"""Instructions as lists of words. Enough to edit what LLVM prints; LLVM judges the result."""

from __future__ import annotations

import functools
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ..values import Type, Value

BINARY = "add sub mul and or xor shl lshr ashr udiv sdiv urem srem fadd fsub fmul fdiv frem".split()
COMPARES = ["icmp", "fcmp"]
CASTS = "trunc zext sext fptrunc fpext fptoui fptosi uitofp sitofp bitcast".split()
LABEL = ":"

_PIECE = re.compile(r'"[^"]*"|[][<>(){},]|\s+|[^][<>(){},"\s]+')
_TYPE = re.compile(r"(i\d+|half|b?float|double|fp128|void|label|metadata|token)$|ptr\b|[<[{%]")
_VALUE = re.compile(r"[-%@\d<[{]|splat |(true|false|null|poison|undef|zeroinitializer)$")
_APPLICATION = re.compile(r'([%@]?"[^"]*"|[%@][-\w$.]+)\((.*)\)', re.DOTALL)


@functools.lru_cache(maxsize=1 << 16)
def split(text: str) -> tuple[str, ...]:
    """What is in brackets stays one word, but for arguments and the lists of phi and switch."""
    words, depth = [""], 0
    for piece in _PIECE.findall(text):
        depth += (piece in "[<({") - (piece in "]>)}")
        if depth or not (piece == "," or piece.isspace()):
            words[-1] += piece
        else:
            words += [piece.strip(), ""]
    result: list[str] = []
    for word in filter(None, words):
        if applied := _APPLICATION.fullmatch(word):
            result += [applied[1], "(", *split(applied[2]), ")"]
        elif word.startswith("[ "):
            result += ["[", *split(word[1:-1]), "]"]
        elif result[-1:] == ["splat"] or result[-1:] == ["ptr"] and word.startswith("addrspace("):
            result[-1] += f" {word}"
        else:
            result.append(word)
    return tuple(result)


def join(words: Sequence[str]) -> str:
    parts = (
        w if w in ",()" or before == "(" else f" {w}" for before, w in zip(["(", *words], words)
    )
    return "".join(parts)


def segments(words: Sequence[str], start: int = 0, end: int | None = None) -> list[range]:
    """The places of the words between each two commas."""
    end = len(words) if end is None else end
    commas = [start - 1, *(at for at in range(start, end) if words[at] == ","), end]
    return [range(left + 1, right) for left, right in zip(commas, commas[1:]) if right > left + 1]


def first_type(words: Sequence[str]) -> int:
    return next((at for at, word in enumerate(words) if _TYPE.match(word)), -1)


def members(aggregate: str) -> list[str]:
    """The types in a literal structure."""
    return [word for word in split(aggregate[1:-1]) if word != ","] if aggregate[:1] == "{" else []


@dataclass(frozen=True)
class Operand:
    user: Instruction
    at: int
    type_at: int

    @property
    def name(self) -> str:
        return self.user.words[self.at]

    @property
    def type(self) -> str:
        return self.user.words[self.type_at]

    @property
    def is_local(self) -> bool:
        return self.name.startswith("%")

    @property
    def value(self) -> Value | None:
        """None unless its type has arithmetic."""
        ty = Type.parse(self.type)
        return Value(ty, self.name) if ty else None

    def set(self, name: str) -> None:
        words = self.user.words
        words[self.at] = name
        if self.user.opcode == "phi":  # All edges from one block bring one value.
            for other in self.user.operands():
                if words[other.at + 2] == words[self.at + 2]:
                    words[other.at] = name


@dataclass(eq=False)
class Instruction:
    """A label is one too, whose name is its block's."""

    name: str
    words: list[str]

    @classmethod
    def parse(cls, line: str) -> Instruction:
        if label := re.match(r'("[^"]*"|[-\w$.]+):', line):
            return cls(f"%{label[1]}", [LABEL])
        words = list(split(line))
        return cls(words[0], words[2:]) if words[1:2] == ["="] else cls("", words)

    def __str__(self) -> str:
        if self.opcode == LABEL:
            return f"{self.name[1:]}:"
        return f"  {self.name}{' = ' * bool(self.name)}{join(self.words)}"

    @property
    def opcode(self) -> str:
        return "call" if self.words[0].endswith("tail") else self.words[0]

    @property
    def callee(self) -> str:
        is_call = self.opcode == "call" and "(" in self.words
        return self.words[self.words.index("(") - 1] if is_call else ""

    @property
    def intrinsic(self) -> str:
        """Its name without `llvm.` and without the types, which LLVM's parser works out."""
        found = re.fullmatch(r"@llvm\.(.*?)(\.(v\d+)?(i|f|bf|p)(8|16|32|64|\d+))*", self.callee)
        return found[1] if found else ""

    @property
    def successors(self) -> list[str]:
        return [name for word, name in zip(self.words, self.words[1:]) if word == "label"]

    def operands(self) -> list[Operand]:
        """All but blocks, metadata, constant expressions and the cases of a switch."""
        words, first = self.words, first_type(self.words)
        if self.opcode == "phi":
            edges = [at + 1 for at, word in enumerate(words) if word == "["]
            return [Operand(self, at, first) for at in edges if _VALUE.match(words[at])]
        if self.opcode in BINARY + COMPARES:
            places = [part[-1] for part in segments(words)[:2]]
            return [Operand(self, at, first) for at in places if _VALUE.match(words[at])]
        parts = segments(words)[: 1 if self.opcode == "switch" else None]
        if self.opcode == "call":
            parts = segments(words, words.index("(") + 1, words.index(")")) if self.callee else []
        found = []
        for part in parts:
            typed = part.start + first_type(words[part.start : part.stop])
            if typed < part.start or words[typed] in ("label", "metadata"):
                continue
            for at in range(typed + 1, part.stop):
                if _VALUE.match(words[at]) and words[at - 1] not in ("align", "to"):
                    found.append(Operand(self, at, typed))
                    break
        return found

    @property
    def type(self) -> str:
        """The type of its result, or "" if that is not known here."""
        words, opcode = self.words, self.opcode
        if not self.name or opcode in (LABEL, "cmpxchg"):
            return ""
        if "to" in words:
            return words[words.index("to") + 1]
        if opcode == "alloca":
            return "ptr addrspace(5)" if "addrspace(5)" in words else ""
        types = [words[part[0]] for part in segments(words)]
        types[0] = words[first_type(words)]
        first = Type.parse(types[0])
        if opcode in COMPARES:
            return str(first.flags) if first else "i1" * types[0].startswith("ptr")
        if opcode == "extractelement":
            return types[0].split(" x ", 1)[1][:-1]
        if opcode == "shufflevector":
            return f"{types[2].split()[0]} {types[0].split(' ', 1)[1]}"
        if opcode == "extractvalue":
            inside = members(types[0])
            return inside[int(types[1])] if inside and len(types) == 2 else ""
        if opcode == "getelementptr":
            return "" if any(ty.startswith("<") for ty in types[1:]) else types[1]
        return types[1] if opcode in ("select", "atomicrmw") else types[0]

    @property
    def value(self) -> Value | None:
        """None unless its result has arithmetic."""
        ty = Type.parse(self.type)
        return Value(ty, self.name) if ty else None

    def drop_metadata(self, prefix: str = "!") -> None:
        for part in reversed(segments(self.words)):
            if self.words[part.start].startswith(prefix):
                del self.words[part.start - 1 : part.stop]
