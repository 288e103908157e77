"""Divides mutants into the modules that are checked."""

import re
import shlex
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import partial

from ... import diagnostics
from ...toolchain import Selector
from ...verify.checker import Checker, Outcome, Status
from ...verify.targets import Target
from ..batches import BATCH_SIZE
from ..campaign import Job
from ..findings import Finding
from .mutants import Mutant, Validator, joined
from .seeds import Seed, Source

_BATCH_LINES = 3000
# A crash or broken code is a fault, whichever selectors have it.
_REFUSED = re.compile(r"unable to|cannot select|not supported|unsupported", re.IGNORECASE)
REMARKS = "-pass-remarks=burnish"


@dataclass(frozen=True)
class Order:
    """A mutant that is wanted, and where it is to run."""

    seed: Seed
    number: int
    targets: tuple[Target, ...]


@dataclass(frozen=True)
class Run:
    """A mutant that was compared with its reference, and the rules that fired in it."""

    mutant: Mutant
    fired: set[str]


def batches(orders: Sequence[Order]) -> Iterator[list[Order]]:
    alike: dict[tuple[Source, tuple[Target, ...]], list[Order]] = {}
    for order in orders:
        alike.setdefault((order.seed.source, order.targets), []).append(order)
    for group in alike.values():
        batch: list[Order] = []
        for order in group:
            if len(batch) == BATCH_SIZE or sum(each.seed.lines for each in batch) > _BATCH_LINES:
                yield batch
                batch = []
            batch.append(order)
        yield batch


def _fired(mutant: Mutant, outcome: Outcome) -> set[str]:
    wrappers = f"burnish.{outcome.subject.index}."
    return {
        rule
        for rule, function in diagnostics.firings(outcome.messages)
        if function in mutant.definitions or function.startswith(wrappers)
    }


@dataclass
class Mutants:
    checker: Checker
    options: list[str]  # those that a command needs in order to repeat a failure
    runs: list[Run] = field(default_factory=list)
    discarded: list[int] = field(default_factory=list)  # how many of each batch were not valid

    @property
    def validator(self) -> Validator:
        return Validator(self.checker.tools, self.checker.timeout)

    def _command(self, mutant: Mutant, target: Target) -> str:
        words = ["burnish", "fuzz", str(mutant.seed.source.path), f"--function={mutant.seed.name}"]
        words += [
            f"--seed={mutant.number}",
            "--count=1",
            f"--cpu={target.cpu}",
            f"-O{target.level}",
        ]
        return shlex.join(words + [f"--wave={target.wave}"] * bool(target.wave) + self.options)

    def _alone(self, mutant: Mutant) -> str:
        text = re.sub(r"\A(; ModuleID|source_filename).*\n", "", self.validator.module([mutant]))
        return f"; mutations: {', '.join(mutant.mutations)}\n{text}"

    def _excused(self, ir: bytes, outcome: Outcome) -> Outcome:
        """Valid IR may ask for what a GPU lacks. Machine code does not show what is undefined."""
        if outcome.status is Status.NOT_COMPILED and _REFUSED.search(outcome.detail):
            excuse = f"SelectionDAG does not compile it either: {outcome.detail}"
        elif outcome.status is Status.MISMATCH and not outcome.against_ir:
            excuse = "its only reference is SelectionDAG, whose levels disagree"
        else:
            return outcome
        plain = outcome.target.with_selector(Selector.DAG)
        if outcome.target.selector is not Selector.DAG:
            if self.checker.check(ir, [plain], [outcome.subject.index])[0].status is outcome.status:
                return replace(outcome, status=Status.UNCHECKED, detail=excuse)
        return outcome

    def _check(self, orders: Sequence[Order]) -> list[Finding]:
        mutants, discarded = self.validator.valid_mutants([(o.seed, o.number) for o in orders])
        self.discarded.append(discarded)
        if not mutants:
            return []
        ir, by_name = joined(mutants).encode(), {mutant.name: mutant for mutant in mutants}
        found = []
        for outcome in self.checker.check(ir, orders[0].targets):
            if not (mutant := by_name.get(outcome.subject.name)):
                continue
            outcome = self._excused(ir, outcome)
            if outcome.status in (Status.MATCH, Status.MISMATCH):
                self.runs.append(Run(mutant, _fired(mutant, outcome)))
            finding = Finding(
                replace(outcome, messages=""),
                partial(self._alone, mutant),
                f"mutants of {mutant.seed.name}",
                f"{mutant.seed.source.path}: ",
                self._command(mutant, outcome.target),
                is_mutant=True,
            )
            found.append(finding)
        return found

    def jobs(self, orders: Sequence[Order]) -> list[Job]:
        return [partial(self._check, batch) for batch in batches(orders)]
