"""What a run of the fuzzer finds, and its failures by cause."""

import itertools
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tabulate import tabulate

from ..document import printable
from ..verify import report
from ..verify.checker import Outcome, Status

_EXAMPLES = 3
_VERDICTS = [Status.MISMATCH, Status.NOT_COMPILED, Status.UNCHECKED, Status.MATCH]


def without_place(detail: str) -> str:
    """What llc said, without the checker's words on which copy of a function it was about."""
    return re.sub(r", in (its uniform copy|a kernel that was added).*", "", detail)


@dataclass
class Finding:
    outcome: Outcome
    text: Callable[[], str]  # a module in which the function is alone
    family: str  # what it has in common with functions that may fail for the same reason
    where: str = ""  # the file of its seed, as a line starts with it
    repeat: str = ""  # the command that makes and checks it again
    # A mutant may be undefined for every input, so nothing is wrong if it cannot be checked.
    is_mutant: bool = False
    diagnosis: str = ""  # known once it is shrunk

    @property
    def is_failure(self) -> bool:
        excused = (Status.MATCH, Status.UNCHECKED) if self.is_mutant else (Status.MATCH,)
        return self.outcome.status not in excused

    @property
    def cause(self) -> str:
        """The same words for failures that seem to be one fault."""
        if self.outcome.status is Status.MISMATCH:
            reference = "the IR" if self.outcome.against_ir else "SelectionDAG"
            return self.diagnosis or f"not shrunk; differs from {reference}; {self.family}"
        detail = re.sub(r" ?(::|\(in function).*", "", without_place(self.outcome.detail))
        if self.outcome.status is Status.MATCH:
            detail = f"with SelectionDAG only: {self.outcome.obstacle}"
        detail = re.sub(r"%\d+(:\w+)?|(?<![\w.])(0x[0-9a-f]+|-?\d+)\b(?! x)", "_", detail)
        return detail[:100]

    def describe(self) -> str:
        return report.describe(self.outcome, self.where)


def by_cause(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Mismatches come first, and then the causes that are most frequent."""
    groups: dict[tuple[Status, str], list[Finding]] = {}
    for finding in findings:
        groups.setdefault((finding.outcome.status, finding.cause), []).append(finding)
    return sorted(groups.values(), key=lambda g: (_VERDICTS.index(g[0].outcome.status), -len(g)))


def worth_shrinking(failures: Iterable[Finding]) -> list[Finding]:
    """One for each cause, and then the other mismatches."""
    groups = by_cause(f for f in failures if f.outcome.status is not Status.UNCHECKED)
    others = [group[1:] for group in groups if group[0].outcome.status is Status.MISMATCH]
    in_turn = itertools.chain(*itertools.zip_longest(*others))
    return [group[0] for group in groups] + list(filter(None, in_turn))


def table(findings: Sequence[Finding]) -> str:
    rows = []
    for group in by_cause(findings):
        names = list(dict.fromkeys(finding.outcome.subject.name for finding in group))
        examples = " ".join(names[:_EXAMPLES] + ["..."] * (len(names) > _EXAMPLES))
        verdict = group[0].outcome.status.value
        rows.append([verdict, len(names), len(group), *map(printable, (group[0].cause, examples))])
    return tabulate(rows, ["verdict", "functions", "runs", "cause", "examples"])
