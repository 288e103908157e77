"""Checks every function of a module for several targets."""

import argparse
import enum
import tempfile
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from .. import names, outputs, target_id
from ..toolchain import Selector, Toolchain, probe
from .batch import EMULATOR, Batch, Compiled, Subject
from .targets import Target

_NEEDS_REFERENCE = "needs-reference"
_MISPLACED_ARGUMENTS = "descriptor_arguments_to_free_registers"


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
    obstacle: str = ""  # why the IR is not the reference


@dataclass(frozen=True)
class _Unevaluated:
    """A subject whose IR gave no result to compare with."""

    subject: Subject
    target: Target
    obstacle: str
    is_undefined: bool

    def qualify(self, outcome: Outcome) -> Outcome:
        """Says why an outcome rests on SelectionDAG, and how far it counts."""
        if outcome.status is Status.MISMATCH and self.is_undefined:
            detail = "its code and SelectionDAG's differ, on inputs that may be undefined"
            outcome = replace(outcome, status=Status.UNCHECKED, detail=detail)
        return replace(outcome, against_ir=False, obstacle=self.obstacle)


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
        for cpu in dict.fromkeys(target.cpu for target in targets):
            tools.check_settings(cpu)
        return cls(tools, options.seed, options.timeout)

    @property
    def seed_flag(self) -> str:
        return f"--input-seed={self.seed % 2**64}"

    def check(
        self, ir: bytes, targets: Sequence[Target], only: Sequence[int] = ()
    ) -> list[Outcome]:
        """An outcome for each subject (or those in `only`) and each target, in that order."""
        cpus = {target_id.processor(target.cpu) for target in targets}
        flags = [self.seed_flag, *([f"--cpu={cpus.pop()}"] if len(cpus) == 1 else [])]
        with tempfile.TemporaryDirectory(prefix="burnish-") as folder:
            source = Path(folder, "input")
            outputs.write(source, ir)
            batch = Batch(self.tools, source, flags, self.timeout)
            subjects = batch.subjects(only)
            signatures = names.demangled([subject.name for subject in subjects], self.tools)
            subjects = [replace(s, demangled=signatures.get(s.name)) for s in subjects]
            found: dict[tuple[Subject, Target], Outcome] = {}
            for is_shader in (False, True):  # No object can hold both.
                alike = [s for s in subjects if not s.refusal and (s.kind == "shader") == is_shader]
                found |= {(o.subject, o.target): o for o in _check(batch, alike, targets)}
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
) -> Iterator[Outcome | _Unevaluated]:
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
        subject = by_index[record["index"]]
        if subject.index in builds[target].failures:
            continue
        if record["status"] == _NEEDS_REFERENCE:
            yield _Unevaluated(subject, target, record["detail"], record["undefined"])
        else:
            status, messages = Status(record["status"]), builds[target].messages
            yield Outcome(
                subject, target, status, record["detail"], record["coverage"], messages=messages
            )


def _check(
    batch: Batch, subjects: Sequence[Subject], targets: Sequence[Target]
) -> Iterator[Outcome]:
    """Compares with the IR, and with SelectionDAG's code where the IR cannot be evaluated."""
    indices = [subject.index for subject in subjects]
    left: dict[Target, dict[Subject, _Unevaluated]] = {}
    for found in _outcomes(batch, subjects, {t: batch.compile(t, indices) for t in targets}):
        if isinstance(found, Outcome):
            yield found
        else:
            left.setdefault(found.target, {})[found.subject] = found
    strict = batch.with_flags("--strict")
    for target, unevaluated in left.items():
        for outcome in _against_dag(strict, list(unevaluated), target):
            yield unevaluated[outcome.subject].qualify(outcome)


def _reference_for(target: Target) -> Target:
    # SelectionDAG's own code is compared with what it gives at the other end of the levels.
    level = "3" if target.selector is not Selector.DAG or target.level == "0" else "0"
    plain = target.with_selector(Selector.DAG)
    flags = tuple(flag for flag in plain.llc_flags if flag != "-verify-machineinstrs")
    return replace(plain, level=level, llc_flags=flags)


def _misplaces_arguments(batch: Batch, subject: Subject, target: Target) -> bool:
    """Whether the subject has a call that SelectionDAG is known to get wrong."""
    remarking = replace(target, llc_flags=(*target.llc_flags, "-pass-remarks=burnish"))
    return _MISPLACED_ARGUMENTS in batch.compile(remarking, [subject.index]).messages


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

    def compare(chosen: Sequence[Subject]) -> list[Outcome]:
        found = _outcomes(batch, chosen, builds, reference.objects)
        return [outcome for outcome in found if isinstance(outcome, Outcome)]

    first = compare(usable)
    yield from (outcome for outcome in first if outcome.status is not Status.MISMATCH)
    differing = [outcome.subject for outcome in first if outcome.status is Status.MISMATCH]
    # Real kernels store undef. What changes with the value given to it is no mismatch.
    for flag in ("--undef=0", "--undef=0.7", "--undef=nan"):
        variant = batch.with_flags(flag).compile(plain, [subject.index for subject in differing])
        reference.objects += variant.objects
    for outcome in compare(differing):
        if outcome.status is Status.MISMATCH and _misplaces_arguments(
            batch, outcome.subject, target
        ):
            detail = "SelectionDAG passes the inreg arguments of a call in the wrong registers"
            outcome = replace(outcome, status=Status.UNCHECKED, detail=detail)
        yield outcome
