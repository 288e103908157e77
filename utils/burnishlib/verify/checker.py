"""Checks every function of a module for several targets."""

import argparse
import enum
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .. import outputs
from ..toolchain import Selector, Toolchain, probe
from .batch import EMULATOR, Batch, Compiled, Subject
from .targets import Target

_NEEDS_REFERENCE = "needs-reference"


class Status(enum.Enum):
    MATCH = "match"
    MISMATCH = "mismatch"
    NOT_COMPILED = "not compiled"
    UNCHECKED = "unchecked"


@dataclass(frozen=True)
class Outcome:
    subject: Subject
    target: Target
    status: Status
    detail: str = ""
    coverage: float = 0
    against_ir: bool = True  # or against SelectionDAG's code
    messages: str = ""  # all that llc printed for the subject's batch


@dataclass(frozen=True)
class Checker:
    tools: Toolchain
    seed: int = 0
    timeout: float | None = None

    @classmethod
    def from_options(cls, options: argparse.Namespace, targets: Sequence[Target]) -> "Checker":
        """Tries the tools now, so that a missing or broken one is named once."""
        tools = Toolchain.from_options(options)
        tools.program(EMULATOR)
        probe(options.selector, targets[0].llc_command(tools), options.timeout)
        return cls(tools, options.seed, options.timeout)

    @property
    def seed_flag(self) -> str:
        return f"--input-seed={self.seed % 2**64}"

    def check(
        self, ir: bytes, targets: Sequence[Target], only: Sequence[int] = ()
    ) -> list[Outcome]:
        """An outcome for each subject (or those in `only`) and each target, in that order."""
        cpus = {target.cpu for target in targets}
        flags = [self.seed_flag, *([f"--cpu={cpus.pop()}"] if len(cpus) == 1 else [])]
        with tempfile.TemporaryDirectory(prefix="burnish-") as folder:
            source = Path(folder, "input")
            outputs.write(source, ir)
            batch = Batch(self.tools, source, flags, self.timeout)
            subjects = batch.subjects(only)
            functions = [s for s in subjects if not s.refusal and s.kind == "function"]
            found = {(o.subject, o.target): o for o in _against_ir(batch, functions, targets)}
            for target in targets:
                left = [s for s in subjects if not s.refusal and (s, target) not in found]
                strict = batch.with_flags("--strict")
                for is_shader in (False, True):  # No object can hold both.
                    alike = [s for s in left if (s.kind == "shader") == is_shader]
                    found |= {(o.subject, target): o for o in _against_dag(strict, alike, target)}
        return [
            found.get(
                (subject, target), Outcome(subject, target, Status.UNCHECKED, subject.refusal)
            )
            for subject in subjects
            for target in targets
        ]


def _outcomes(
    batch: Batch,
    subjects: Sequence[Subject],
    builds: dict[Target, Compiled],
    references: Sequence[Path] = (),
) -> Iterator[Outcome]:
    by_index = {subject.index: subject for subject in subjects}
    for target, build in builds.items():
        for subject in subjects:
            if cause := build.failures.get(subject.index):
                yield Outcome(subject, target, Status.NOT_COMPILED, cause, messages=build.messages)
    objects = [(target, path) for target, build in builds.items() for path in build.objects]
    if not objects or not subjects:
        return
    for record in batch.run(list(by_index), objects, references):
        target = objects[record["object"]][0]
        if record["status"] != _NEEDS_REFERENCE and record["index"] not in builds[target].failures:
            yield Outcome(
                by_index[record["index"]],
                target,
                Status(record["status"]),
                record["detail"],
                record["coverage"],
                not references,
                builds[target].messages,
            )


def _against_ir(
    batch: Batch, functions: Sequence[Subject], targets: Sequence[Target]
) -> Iterator[Outcome]:
    """Gives nothing for a function whose IR cannot be evaluated."""
    indices = [function.index for function in functions]
    yield from _outcomes(batch, functions, {t: batch.compile(t, indices) for t in targets})


def _reference_for(target: Target) -> Target:
    # SelectionDAG's own code is compared with what it gives at the other end of the levels.
    level = "3" if target.selector is not Selector.DAG or target.level == "0" else "0"
    plain = target.with_selector(Selector.DAG)
    flags = tuple(flag for flag in plain.llc_flags if flag != "-verify-machineinstrs")
    return replace(plain, level=level, llc_flags=flags)


def _against_dag(batch: Batch, subjects: Sequence[Subject], target: Target) -> Iterator[Outcome]:
    plain = _reference_for(target)
    reference = batch.compile(plain, [subject.index for subject in subjects])
    usable = []
    for subject in subjects:
        if cause := reference.failures.get(subject.index):
            yield Outcome(subject, target, Status.UNCHECKED, f"SelectionDAG failed: {cause}")
        else:
            usable.append(subject)
    builds = {target: batch.compile(target, [subject.index for subject in usable])}
    differing = []
    for outcome in _outcomes(batch, usable, builds, reference.objects):
        if outcome.status is Status.MISMATCH:
            differing.append(outcome.subject)
        else:
            yield outcome
    # Real kernels store undef. What changes with the value given to it is no mismatch.
    for flag in ("--undef=0", "--undef=0.7", "--undef=nan"):
        variant = batch.with_flags(flag).compile(plain, [subject.index for subject in differing])
        reference.objects += variant.objects
    yield from _outcomes(batch, differing, builds, reference.objects)
