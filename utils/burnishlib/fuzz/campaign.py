"""Runs batches of functions, and reports, saves, shrinks and bisects those that fail."""

import re
import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path

from tqdm import tqdm

from .. import outputs
from ..document import printable
from ..parallel import parallel_map
from ..toolchain import Selector
from ..verify import report
from ..verify.blame import blame
from ..verify.checker import Checker, Outcome, Status
from . import findings
from .findings import Finding
from .shrink import shrink

Job = Callable[[], list[Finding]]


def _operations(text: str) -> str:
    """What a shrunk function is made of, to tell one fault from another."""
    names = re.findall(r"^  (?:%\S+ = )?(?:.*call .*?@llvm\.([\w.]+)\(|(\w+))", text, re.MULTILINE)
    plain = {re.sub(r"^amdgcn\.|(\.(v\d+)?(i|f|bf|p)\d+)+$", "", a or b) for a, b in names}
    return " ".join(sorted(plain - {"ret"}))[:80]


class Campaign:
    def __init__(self, checker: Checker, folder: Path, jobs: int) -> None:
        self._checker, self._folder, self._jobs = checker, folder, jobs
        self.outcomes: list[Outcome] = []
        self._unmatched: list[Finding] = []  # all that did not match their IR
        self._saved: dict[tuple[str, str], tuple[Finding, Path]] = {}

    def _save(self, failure: Finding) -> None:
        name = failure.outcome.subject.name
        if (failure.where, name) in self._saved:
            return
        stem = re.sub(r"[^\w.]", "_", name)[-120:]
        while any(path.stem == stem for _, path in self._saved.values()):
            stem += "_"
        path = self._folder / f"{stem}.ll"
        self._saved[failure.where, name] = failure, path
        notes = "".join(f"; {printable(n)}\n" for n in (failure.describe(), failure.repeat) if n)
        self._folder.mkdir(parents=True, exist_ok=True)
        outputs.write(path, (notes + failure.text()).encode())

    def _take(self, found: list[Finding]) -> None:
        self.outcomes += [finding.outcome for finding in found]
        self._unmatched += [
            f for f in found if f.outcome.status is not Status.MATCH or not f.outcome.against_ir
        ]
        failures = [finding for finding in found if finding.is_failure]
        for failure in failures:
            tqdm.write(failure.describe())
            if failure.repeat:
                tqdm.write(f"  again: {printable(failure.repeat)}")
        sys.stdout.flush()
        for failure in sorted(failures, key=lambda f: f.outcome.status is not Status.MISMATCH):
            self._save(failure)

    def check(self, batches: Sequence[Job]) -> None:
        started = time.monotonic()
        try:
            parallel_map(lambda job: job(), batches, self._jobs, "fuzz", self._take)
        finally:
            if self.outcomes:
                in_order = sorted(self.outcomes, key=lambda o: (len(o.target.cpu), str(o.target)))
                print(report.summary(in_order))
                rate = len(self.outcomes) / (time.monotonic() - started)
                print(f"{rate:.1f} functions a second, counting each once for each target")
                sys.stdout.flush()
        if self._saved:
            print(f"The failing functions are in {self._folder}", flush=True)

    def _investigate(self, failure: Finding) -> str:
        checker, target = self._checker, failure.outcome.target
        key = failure.where, failure.outcome.subject.name
        path = shrink(checker, self._saved[key][1], failure.outcome)
        ir = path.read_bytes()
        smaller = checker.check(ir, [target])[0]
        if smaller.status is Status.MATCH:
            return f"{path}: did not fail again, so the fault depends on the run or on its batch"
        text, diagnosis = report.describe(smaller, f"{path}: "), _operations(ir.decode())
        if target.selector is Selector.BURNISH:
            culprit = blame(checker, ir, smaller)
            text, diagnosis = f"{text}\n  at fault: {culprit}", f"{culprit} ({diagnosis})"
        for other in self._unmatched:
            if (other.where, other.outcome.subject.name) == key:
                other.diagnosis = diagnosis
        return text

    def explain(self, most: int) -> None:
        """Shrinks that many failures, and then lists all by cause."""
        chosen = findings.worth_shrinking(failure for failure, _ in self._saved.values())[:most]
        parallel_map(self._investigate, chosen, self._jobs, "shrink", tqdm.write)
        if self._unmatched:
            print(findings.table(self._unmatched))

    @property
    def exit_status(self) -> int:
        seen = {finding.outcome.status for finding in self._unmatched if finding.is_failure}
        is_idle = all(outcome.status is not Status.MATCH for outcome in self.outcomes)
        return 1 if Status.MISMATCH in seen else 2 if seen or is_idle else 0
