"""Finds the workarounds and lowerings that LLVM no longer needs.

Comment lines above a function of test/Execution or test/CodeGen say that it fails without a rule:

    ; NEEDS: rule -mcpu=gfx900 [more flags for llc]
    ; WRONG: a regular expression

The function is compiled alone, with what it calls, at -O3 unless a flag says otherwise. In
test/Execution it fails as under `burnish verify`. In test/CodeGen it fails if llc crashes, hangs or
falls back, or if the verifier or the assembler rejects its code. WRONG is for a fault that shows in
neither way: the function also fails if its instructions, one to a line, match.

Where a second rule hides the same fault, -burnish-disable-rule among the flags switches that off.
"""

import enum
import re
import shlex
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from .. import UserError, diagnostics, dialect, functions, layout, process
from ..toolchain import Selector, Toolchain
from ..verify.checker import Checker, Status
from ..verify.targets import WAVE_SIZES, Target
from .catalog import Rule

# One function takes a second or two at most.
HANG_SECONDS = 10
# Whether a stray read crashes llc depends on where its memory lies.
_MAX_TRIES = 20
_DIRECTIVE = re.compile(r"^; NEEDS: *(\w*)(.*)\n(?:; WRONG: *(.*)\n)?", re.MULTILINE)
_NEXT_DEFINITION = re.compile(rf"(?:;.*\n)*define [^@]*({functions.GLOBAL_NAME})")


class State(enum.Enum):
    NEEDED = "needed"
    EXPIRED = "expired"
    BROKEN = "broken"


@dataclass(frozen=True)
class Input:
    """A function that is said to fail without `rule`."""

    rule: str
    path: Path
    function: str
    cpu: str
    level: str = "3"
    flags: tuple[str, ...] = ()
    wrong: str = ""

    @property
    def is_beyond_interpreter(self) -> bool:
        return bool(self.wrong) or self.cpu not in WAVE_SIZES

    def __str__(self) -> str:
        return f"{self.path.parent.name}/{self.path.name}: {self.function}"


@dataclass(frozen=True)
class Verdict:
    input: Input
    state: State
    detail: str


def can_expire(rule: Rule) -> bool:
    return rule.kind in ("workaround", "lowering") and rule.runs_here


def read(path: Path) -> Iterator[Input]:
    text = path.read_text(errors="replace")
    directives = list(_DIRECTIVE.finditer(text))
    if text.count("; WRONG:") > sum(found[3] is not None for found in directives):
        raise UserError(f"{path}: a WRONG line does not follow a NEEDS line")
    for found in directives:
        words = shlex.split(found[2])
        cpus = [word.removeprefix("-mcpu=") for word in words if word.startswith("-mcpu=")]
        levels = ["3", *(word[2] for word in words if re.fullmatch("-O[0-3]", word))]
        flags = tuple(word for word in words if not re.fullmatch("-mcpu=.*|-O[0-3]", word))
        definition = _NEXT_DEFINITION.match(text, found.end())
        if not found[1] or not cpus or not definition:
            raise UserError(f"{path}: a NEEDS line lacks a rule, -mcpu or a function: {found[1]}")
        name = functions.plain_name(definition[1])
        yield Input(found[1], path, name, cpus[-1], levels[-1], flags, found[3] or "")


def load(tests: Path) -> list[Input]:
    paths = [
        path for name in ("Execution", "CodeGen") for path in layout.tests_in(tests / name, "*.ll")
    ]
    return [found for path in sorted(paths) for found in read(path)]


def _alone(case: Input) -> bytes:
    text = re.sub(r"^ *;.*\n", "", case.path.read_text(errors="replace"), flags=re.MULTILINE)
    others = functions.bodies(text).keys() - {case.function}
    while (shorter := functions.remove_unused(text, others)) != text:
        text = shorter
    return dialect.for_llvm(text).encode()


def _instructions(assembly: str) -> str:
    lines = (" ".join(line.partition(";")[0].split()) for line in assembly.splitlines())
    return "".join(f"{line}\n" for line in lines if re.match(r"[a-z]\w*( [^=]|$)|\.LBB", line))


def _compiling_failure(tools: Toolchain, case: Input, target: Target) -> str:
    command = [*tools.llc_command(target.selector, target.cpu), f"-O{target.level}"]
    command += ["-mtriple=amdgcn-mesa-mesa3d", *target.llc_flags]
    llc = process.run(command, stdin=_alone(case), timeout=HANG_SECONDS)
    if not llc.ok:
        return diagnostics.failure_cause(llc)
    code = _instructions(llc.text)
    if case.wrong:
        is_wrong = re.search(case.wrong, code, re.MULTILINE)
        return f"the assembly matches {case.wrong}" if is_wrong else ""
    features = [flag for flag in target.llc_flags if flag.startswith("-mattr=")]
    assembler = process.run([*tools.assembler_command(case.cpu), *features], stdin=code.encode())
    return "" if assembler.ok else f"the assembler says: {assembler.cause}"


def failures(tools: Toolchain, case: Input, *switches: tuple[str, ...]) -> list[str]:
    """How the function fails with each list of further flags; an empty string where it passes."""
    flags = ("-verify-machineinstrs", *case.flags)
    targets = [Target(Selector.BURNISH, case.cpu, None, case.level, flags + s) for s in switches]
    if case.wrong or "Execution" not in case.path.parts[-2:]:
        return [_compiling_failure(tools, case, target) for target in targets]
    outcomes = Checker(tools, timeout=HANG_SECONDS).check(_alone(case), targets)
    own = [outcome for outcome in outcomes if outcome.subject.name == case.function]
    for outcome in own:
        if outcome.status is Status.UNCHECKED:
            raise UserError(f"cannot be checked: {outcome.detail}")
    if not own:
        raise UserError("is no function that the interpreter runs")
    return ["" if o.status is Status.MATCH else f"{o.status.value}: {o.detail}" for o in own]


def judge(tools: Toolchain, case: Input) -> Verdict:
    try:
        for _ in range(_MAX_TRIES):
            on, off = failures(tools, case, (), (f"-burnish-disable-rule={case.rule}",))
            if off:
                break
    except UserError as error:
        return Verdict(case, State.BROKEN, str(error))
    if not off:
        return Verdict(case, State.EXPIRED, "passes with the rule off")
    if on:
        return Verdict(case, State.BROKEN, f"fails with the rule on: {on}")
    return Verdict(case, State.NEEDED, off)
