"""One module on its way through the interpreter and llc, all its functions at a time."""

import json
import os
import re
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from .. import UserError, diagnostics, process
from ..toolchain import Toolchain
from .targets import Target

EMULATOR = "burnish-emulator"
_ENTRY = r"burnish\.(\d+)\.(\w+)"


@dataclass(frozen=True)
class Subject:
    """A function, kernel or shader of the module. The interpreter knows it by `index`."""

    index: int
    name: str
    kind: str  # function, kernel or shader
    refusal: str
    demangled: str | None = None


@dataclass
class Compiled:
    objects: list[Path] = field(default_factory=list)
    failures: dict[int, str] = field(default_factory=dict)
    messages: str = ""


def features_flag(target: Target) -> str:
    """Tells the interpreter what an object does not say: a function's wave size, for one."""
    given = re.findall(r"(?<!\S)--?mattr[= ](\S+)", " ".join(target.llc_flags))
    wave = [f"+wavefrontsize{target.wave}"] if target.wave else []
    return f"--features={','.join(wave + given)}"


def _place(kind: str | None) -> str:
    """Says so if a failure is not in the function as it was written."""
    if kind == "uniform":
        return ", in its uniform copy"
    is_added = kind in ("owner", "owner2", "empty")
    return ", in a kernel that was added to own its LDS" if is_added else ""


def _fallbacks(messages: str) -> dict[int, str]:
    """Why each subject fell back to SelectionDAG. A function that they call is number -1."""
    found: dict[int, str] = {}
    for name, cause in diagnostics.fallbacks(messages).items():
        entry = re.match(_ENTRY, name)
        index, kind = (int(entry[1]), entry[2]) if entry else (-1, None)
        # A function comes before its copy, and is where an llc that may not fall back stops.
        found.setdefault(index, (cause or diagnostics.FELL_BACK) + _place(kind))
    return found


def _halves(group: tuple[int, ...]) -> list[tuple[int, ...]]:
    return [group[: len(group) // 2], group[len(group) // 2 :]]


class Batch:
    def __init__(
        self, tools: Toolchain, source: Path, flags: Sequence[str], timeout: float | None
    ) -> None:
        """Files are made beside `source`. `flags` go to every run of the interpreter."""
        self._tools, self._source, self._timeout = tools, source, timeout
        self._command = [str(tools.program(EMULATOR)), str(source), *flags]
        self._prepared: dict[tuple[int, ...], Path] = {}

    def with_flags(self, *flags: str) -> "Batch":
        return Batch(self._tools, self._source, [*self._command[2:], *flags], self._timeout)

    def _new_file(self, suffix: str) -> Path:
        handle, name = tempfile.mkstemp(suffix, dir=self._source.parent)
        os.close(handle)
        return Path(name)

    def _command_for(self, indices: Sequence[int], *arguments: str | Path) -> process.Command:
        only = [f"--only={','.join(map(str, indices))}"] if indices else []
        return [*self._command, *only, *arguments]

    def subjects(self, indices: Sequence[int] = ()) -> list[Subject]:
        """Those with these indices, or all."""
        path = self._new_file(".bc")
        output = process.output_of(self._command_for(indices, "-o", path), timeout=self._timeout)
        found = [Subject(**json.loads(line)) for line in output.splitlines()]
        self._prepared[tuple(subject.index for subject in found if not subject.refusal)] = path
        return found

    def compile(self, target: Target, indices: Sequence[int]) -> Compiled:
        """Compiles as many subjects together as will compile."""
        result = Compiled()
        pending = [tuple(indices)]
        while pending:
            if group := pending.pop():
                pending += self._compile_group(target, group, result)
        return result

    def _compile_group(
        self, target: Target, group: tuple[int, ...], result: Compiled
    ) -> list[tuple[int, ...]]:
        """Gives the groups to try in place of one that fails."""
        if group not in self._prepared:
            self.subjects(group)
        output = self._new_file(".o")
        # Falling back costs less than starting again, and is still counted as a failure.
        command = [*target.llc_command(self._tools, True), diagnostics.EXPLAIN_FALLBACKS]
        llc = process.run(
            [*command, self._prepared[group], "-o", output],
            timeout=self._timeout,
            variables=diagnostics.WARN_KEPT,
        )
        result.messages += llc.stderr
        fallbacks = _fallbacks(llc.stderr)
        result.failures |= {index: why for index, why in fallbacks.items() if index in group}
        if llc.ok:
            # A callee that fell back spoils whoever may call it.
            if -1 in fallbacks and len(group) > 1:
                return _halves(group)
            if -1 in fallbacks:
                result.failures.setdefault(group[0], fallbacks[-1])
            result.objects.append(output)
            return []
        if "No space left" in llc.stderr or "--help'" in llc.stderr:
            raise UserError(llc.stderr.splitlines()[0])
        blamed = re.search(
            rf"(?:on function '@|- function: +|error: .*in function ){_ENTRY}", llc.stderr
        )
        if not blamed and len(group) > 1:
            return _halves(group)
        at = group.index(int(blamed[1])) if blamed else 0
        cause = diagnostics.failure_cause(llc) + _place(blamed[2] if blamed else None)
        result.failures.setdefault(group[at], cause)
        return [group[:at], group[at + 1 :]]

    def run(
        self,
        indices: Sequence[int],
        objects: Sequence[tuple[Target, Path]],
        references: Sequence[Path] = (),
    ) -> Iterator[dict[str, Any]]:
        """A record for each subject in each object. The reference is computed once for all."""
        arguments = [str(path) for _, path in objects]
        arguments += [features_flag(target) for target, _ in objects]
        arguments += [f"--reference={path}" for path in references]
        left = sorted(indices)
        while left:
            done = process.run(self._command_for(left, *arguments), timeout=self._timeout)
            # The last line may have been cut short.
            records = [json.loads(line) for line in done.stdout.split(b"\n")[:-1]]
            started = [record["started"] for record in records if "started" in record]
            if not done.ok and not started:
                raise UserError(done.cause)
            stopped_at = None if done.ok else started[-1]
            yield from (r for r in records if r.get("index", stopped_at) != stopped_at)
            if stopped_at is None:
                return
            left = left[left.index(stopped_at) :]
            # The subjects before it may have used up its time.
            if not done.timed_out or len(started) == 1:
                failure = {"index": left.pop(0), "status": "unchecked", "detail": done.cause}
                for number in {target: n for n, (target, _) in enumerate(objects)}.values():
                    yield failure | {"object": number, "coverage": 0}
