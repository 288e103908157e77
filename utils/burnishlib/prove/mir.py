"""Reads and writes the text of a MIR function. llc, not this, decides whether it is valid."""

import functools
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace

_POINTER_BITS = {2: 32, 3: 32, 5: 32, 6: 32, 7: 160, 8: 128, 9: 192}
_INSTRUCTION = re.compile(r"(?:([^=\"]*?) = )?((?:[a-z][\w-]* )*)([A-Z]\w*) ?(.*?)(?: :: (.*))?")
_OPERAND = re.compile(r"(?:[^,(\"]|\([^)]*\)|\"[^\"]*\")+")
_REGISTER = re.compile(r"((?:[a-z-]+ )*)([%$]\w+)(?:\.([a-z]\w*))?(?::(\w+))?(?:\((.*)\))?")
_NOT_A_REGISTER = re.compile(r"%(bb|stack|fixed-stack|subreg|const|ir)\b\.|\$noreg")


@dataclass(frozen=True)
class Type:
    """A virtual register's bank or class, and its low-level type if it still has one."""

    home: str
    llt: str = ""

    def __str__(self) -> str:
        return f"{self.home}({self.llt})" if self.llt else self.home

    @property
    def lanes(self) -> int:
        return int(self.llt[1:].split()[0]) if self.llt.startswith("<") else 1

    @property
    def size(self) -> int:
        # A boolean in a scalar class is a lane mask.
        if self.llt and not (self.llt == "s1" and self.home.startswith("sreg_")):
            return size_of(self.llt)
        return int(re.findall(r"_(?:lo|hi)?(\d+)", self.home)[0])


@functools.cache
def size_of(llt: str) -> int:
    if llt.startswith("<"):
        lanes, _, element = llt[1:-1].split()
        return int(lanes) * size_of(element)
    return int(llt[1:]) if llt[0] == "s" else _POINTER_BITS.get(int(llt[1:]), 64)


@dataclass(frozen=True)
class Register:
    name: str
    subregister: str = ""
    # Words such as `implicit-def dead `.
    marks: str = ""

    def __str__(self) -> str:
        return self.marks + self.name + (f".{self.subregister}" if self.subregister else "")

    @property
    def is_virtual(self) -> bool:
        return self.name[0] == "%"


# Immediates are numbers. Predicates, blocks and typed constants stay text.
Operand = Register | int | str


@dataclass(frozen=True)
class Instruction:
    results: tuple[Register, ...]
    opcode: str
    operands: tuple[Operand, ...]
    flags: tuple[str, ...] = ()
    memory: str = ""

    @property
    def explicit(self) -> list[Operand]:
        return [o for o in self.operands if not (isinstance(o, Register) and "implicit" in o.marks)]

    @property
    def reads(self) -> list[Register]:
        return [o for o in self.operands if isinstance(o, Register) and "-def" not in o.marks]

    @property
    def writes(self) -> list[Register]:
        implicit = [o for o in self.operands if isinstance(o, Register) and "-def" in o.marks]
        return [*self.results, *implicit]

    def with_operand(self, position: int, operand: Operand) -> "Instruction":
        changed = (*self.operands[:position], operand, *self.operands[position + 1 :])
        return replace(self, operands=changed)


@dataclass(frozen=True)
class Function:
    """`lines` holds instructions, and as text labels, successors, live-ins and ends of bundles."""

    lines: tuple[Instruction | str, ...]
    types: Mapping[str, Type]
    # The string attributes of its IR function, which set the floating-point mode.
    attributes: tuple[tuple[str, str], ...] = ()

    def instructions(self) -> Iterator[tuple[int, Instruction]]:
        return ((i, line) for i, line in enumerate(self.lines) if isinstance(line, Instruction))

    def splice(self, index: int, *lines: Instruction | str) -> "Function":
        """The function with `lines` in place of the line at `index`."""
        return replace(self, lines=(*self.lines[:index], *lines, *self.lines[index + 1 :]))

    def with_types(self, types: Mapping[str, Type]) -> "Function":
        return replace(self, types={**self.types, **types})

    @functools.cached_property
    def text(self) -> str:
        return "".join(f"  {self._spell(line)}\n" for line in self.lines)

    @property
    def spelled_attributes(self) -> str:
        return " ".join(f'"{name}"="{value}"' for name, value in self.attributes)

    @functools.cached_property
    def description(self) -> str:
        """All that tells one function from another."""
        return (f"  ; {self.spelled_attributes}\n" if self.attributes else "") + self.text

    def _spell(self, line: Instruction | str) -> str:
        if isinstance(line, str):
            return line if line.startswith("bb.") else f"  {line}"
        results = [f"{r}:{self.types[r.name]}" if r.is_virtual else str(r) for r in line.results]
        words = [", ".join(results) + " ="] if results else []
        words += [*line.flags, line.opcode, ", ".join(map(str, line.operands))]
        return "  " + " ".join(words).rstrip() + (f" :: {line.memory}" if line.memory else "")


def _operands(text: str, types: dict[str, Type]) -> Iterator[Operand]:
    for word in map(str.strip, _OPERAND.findall(text)):
        found = None if _NOT_A_REGISTER.match(word) else _REGISTER.fullmatch(word)
        if found:
            marks, name, subregister, home, llt = found.groups("")
            llt = llt.strip()
            if home:
                types[name] = Type(home, llt)
            elif llt and "tied" not in llt and name[0] == "%":
                types[name] = Type(types.get(name, Type("_")).home, llt)
            yield Register(name, subregister, marks.replace("killed ", ""))
        elif not word.startswith("debug-"):
            yield int(word) if re.fullmatch(r"-?\d+", word) else word


def parse(document: str) -> Function:
    """The body of one YAML document of a MIR file."""
    header, body = re.split(r"^body: +\|\n", document, flags=re.MULTILINE)
    declared = re.findall(r"\bid: (\w+), class: (\w+)", header)
    types = {f"%{number}": Type(home) for number, home in declared}
    lines: list[Instruction | str] = []
    for line in body.splitlines():
        line = re.sub(r" ?/\*.*?\*/|;.*", "", line).strip()
        if re.match(r"bb\.|liveins:|successors:|\}$", line):
            lines.append(line)
        elif (found := _INSTRUCTION.fullmatch(line)) and not found[3].startswith("DBG_"):
            results, flags, opcode, operands, memory = found.groups("")
            written = tuple(r for r in _operands(results, types) if isinstance(r, Register))
            read = tuple(_operands(operands, types))
            lines.append(Instruction(written, opcode, read, tuple(flags.split()), memory))
    return Function(tuple(lines), types)


def documents(text: str) -> dict[str, str]:
    """The functions of a MIR file by name, unparsed."""
    found = (re.search(r"^name: +(\S+)", part, re.MULTILINE) for part in text.split("\n---"))
    return {name[1]: name.string.partition("\n...")[0] + "\n" for name in found if name}
