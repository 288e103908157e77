"""Finds each rule's functions in the MIR tests, and how the tests run them."""

import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from .. import UserError, layout
from . import mir

_DEFINITION = re.compile(r"^ +define [^@]*@([\w.]+)\(.*?(?:^ +\}$|\{[^\n]*\}$)\n", re.M | re.S)
_SHADER = re.compile(r"define [^@]*\bamdgpu_(vs|ls|hs|es|gs|ps|cs)")


@dataclass(frozen=True)
class Setup:
    """A RUN line's flags for llc, and its file's IR less the function definitions."""

    flags: tuple[str, ...]
    module: str

    @property
    def cpu(self) -> str:
        return str(["generic", *re.findall(r"-mcpu=(\S+)", " ".join(self.flags))][-1])


@dataclass(frozen=True)
class Seed:
    path: Path
    name: str
    setups: tuple[Setup, ...]
    # The YAML between the name and the body, and the function's IR if the file has any.
    properties: str
    definition: str
    function: mir.Function

    @property
    def rule(self) -> str:
        return self.name.partition("__")[0]

    def has_property(self, name: str) -> bool:
        return bool(re.search(rf"^{name}: +true", self.properties, re.MULTILINE))


def run_flags(text: str, tool: str = "%llc") -> list[tuple[str, ...]]:
    """The flags of each RUN line that feeds the file to `tool`, which loads the plugin."""
    commands = re.findall(rf"RUN: +{tool} ([^|\n]*)", re.sub(r"\\\n.*?RUN:", "", text))
    return [
        tuple(shlex.split(re.sub(r"(< *)?%s|(?<!\S)-o +\S+|2?>\S* *\S*", "", command)))
        for command in commands
        if "%s" in command and "%t" not in command
    ]


def _attributes(definition: str) -> tuple[tuple[str, str], ...]:
    """Shaders are outside IEEE mode unless they say otherwise."""
    usual = {"amdgpu-ieee": "false"} if _SHADER.search(definition) else {}
    stated = re.findall(r'"([\w-]+)"="([^"]*)"', definition.partition("\n")[0])
    return tuple(sorted((usual | dict(stated)).items()))


def _read(path: Path) -> Iterator[Seed]:
    text = "\n" + path.read_text(errors="replace")
    # llc renumbers registers but keeps names, and a name tells the same value on both sides.
    head, mark, functions = text.partition("\nname:")
    functions = re.sub(r"(%|\bid: )(\d+)(?=\b(?!, (?!class)\w+:))", r"\1_\2", functions)
    module = "".join(re.findall(r"^--- \|\n(.*?)^(?:\.\.\.|---)", head, re.M | re.S))
    groups = dict(re.findall(r"attributes (#\d+) = \{(.*)\}", module))
    definitions = {
        found[1]: re.sub(r"#\d+", lambda number: groups.get(number[0], ""), found[0])
        for found in _DEFINITION.finditer(module)
    }
    named = mir.documents(head + mark + functions)
    shared = _DEFINITION.sub(lambda found: "" if found[1] in named else found[0], module)
    runs = [f for f in run_flags(text) if any(re.match("-+(run-pass|stop-)", w) for w in f)]
    setups = tuple(Setup(flags, shared) for flags in dict.fromkeys(runs))
    for name, document in named.items():
        if not re.search(r"^body: +\|$", document, re.MULTILINE):
            raise UserError(f"{path}: {name} has no body")
        header = document.partition("\nbody:")[0] + "\n"
        properties = re.sub(r"^(name:.*|#.*|registers:.*(\n +.*)*|)\n", "", header, flags=re.M)
        definition = definitions.get(name, "")
        function = replace(mir.parse(document), attributes=_attributes(definition))
        yield Seed(path, name, setups, properties, definition, function)


def load(folder: Path) -> list[Seed]:
    return [
        seed for path in layout.tests_in(folder, "*.mir") for seed in _read(path) if seed.setups
    ]
