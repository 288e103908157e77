"""Splits a module into the functions that are mutated, and what they all need."""

import re
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ... import functions, process
from ...toolchain import Toolchain
from .function import Function
from .syntax import Instruction, segments

_DEFINITION = re.compile(rf"^define [^@\n]*({functions.GLOBAL_NAME})\(.*?^}}$", re.M | re.S)
# Mutants may read any work-item index, and each is to be alone in its module.
_DROPPED = re.compile(r'"amdgpu-no-workitem-id-."|^@llvm\.(compiler\.)?used = .*|^;.*', re.M)
_OPTNONE = '"burnish-optnone"'


class Source:
    def __init__(self, path: Path, ir: str, tools: Toolchain, timeout: float | None) -> None:
        """`ir` is a module as LLVM prints it."""
        # The pass that gives values their names would skip a function that is not to be optimized.
        ir = re.sub(r"^(attributes #.*) optnone ", rf"\1 {_OPTNONE} ", ir, flags=re.MULTILINE)
        command: process.Command = [tools.tool("opt"), "-S", "-strip-debug", "-passes=instnamer"]
        output = process.output_of(command, stdin=ir.encode(), timeout=timeout)
        printed = output.decode(errors="replace").replace(_OPTNONE, "optnone")
        text = _DROPPED.sub(lambda found: '"mutated"' * found[0].startswith('"'), printed)
        self.path = path
        self.definitions = {found[1]: found[0] for found in _DEFINITION.finditer(text)}
        self._rest = _DEFINITION.sub("", text)
        self._mentions = {name: self._named_in(body) for name, body in self.definitions.items()}

    def _named_in(self, text: str) -> list[str]:
        names = re.findall(functions.GLOBAL_NAME, text.split("\n", 1)[-1])
        return [name for name in dict.fromkeys(names) if name in self.definitions]

    def reachable(self, names: list[str]) -> list[str]:
        """These functions, and then all that they name."""
        found = list(names)
        for name in found:
            found += [other for other in self._mentions[name] if other not in found]
        return found

    def is_called(self, name: str, by: list[str]) -> bool:
        return any(name in self._mentions[caller] for caller in by)

    @cached_property
    def frame(self) -> str:
        """All but the functions, save those that variables point to."""
        kept = self.reachable(self._named_in(f"\n{self._rest}"))
        return self._rest + "".join(str(Function(self.definitions[f], "internal")) for f in kept)

    @cached_property
    def immediates(self) -> dict[str, list[bool]]:
        """Which arguments of each intrinsic have to be constants."""
        found = {}
        for line in re.findall(r"^declare (.*@llvm\..*)", self._rest, re.MULTILINE):
            call = Instruction.parse(f"call {line}")
            parts = segments(call.words, call.words.index("(") + 1, call.words.index(")"))
            found[call.intrinsic] = ["immarg" in call.words[p.start : p.stop] for p in parts]
        return found

    @cached_property
    def metadata(self) -> dict[str, str]:
        return dict(re.findall(r"^(!\d+) = (.*)", self._rest, re.MULTILINE))

    @cached_property
    def _attribute_groups(self) -> dict[str, str]:
        return dict(re.findall(r"^attributes (#\d+) = (.*)", self._rest, re.MULTILINE))

    def attributes_of(self, words: list[str]) -> str:
        """The text of the groups that these words name."""
        return " ".join(self._attribute_groups.get(word, "") for word in words)

    @cached_property
    def pure_intrinsics(self) -> set[str]:
        """Those whose result depends on nothing but the lane's own arguments."""
        declared = re.findall(r"^declare .*(@llvm\.[\w.]+)\(.*\) (#\d+)$", self._rest, re.M)
        return {
            name
            for name, group in declared
            if re.search(r"^(?!.* convergent ).* memory\(none\)", self._attribute_groups[group])
        }

    def seeds(self) -> list["Seed"]:
        """The functions that `burnish verify` would check."""
        called = {name for names in self._mentions.values() for name in names}
        return [
            Seed(self, name)
            for name, text in self.definitions.items()
            if name not in called or not re.match(r"define (internal|private) ", text)
        ]


@dataclass(frozen=True)
class Seed:
    source: Source
    spelling: str

    @property
    def name(self) -> str:
        return functions.plain_name(self.spelling).removeprefix("@")

    @property
    def functions(self) -> list[str]:
        """Itself, and then all that it calls."""
        return self.source.reachable([self.spelling])

    @property
    def lines(self) -> int:
        return sum(self.source.definitions[name].count("\n") for name in self.functions)
