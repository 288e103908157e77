"""Varies one rule's tests, has llc rewrite them, and proves each rewrite."""

import random
import signal
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field

from ..toolchain import Toolchain
from . import mir, refinement
from .refinement import Status, Verdict
from .rewriter import Rewrite, Rewriter
from .seeds import Seed, Setup
from .variants.generator import generate
from .variants.variant import Variant


@dataclass(frozen=True)
class Budget:
    variants: int
    effort: int
    seed: int


@dataclass(frozen=True)
class Finding:
    """A rewrite that was not proved."""

    verdict: Verdict
    origin: str
    before: str
    after: str


@dataclass
class Result:
    rule: str
    tried: int = 0
    counts: Counter[Status] = field(default_factory=Counter)
    # How many of the test functions, as they are written, were proved.
    tests_proved: int = 0
    findings: list[Finding] = field(default_factory=list)


class _Campaign:
    def __init__(self, rule: str, tools: Toolchain, budget: Budget) -> None:
        self.rewriter, self.budget = Rewriter(tools, rule), budget
        self.result = Result(rule)
        self.rng = random.Random(f"{budget.seed} {rule}")
        self.is_proving = True
        self.decided: set[tuple[str, str]] = set()

    def run(self, jobs: Sequence[tuple[Variant, Setup]]) -> list[Rewrite]:
        """Proves what the rule makes of each variant, and gives the rewrites."""
        self.result.tried += len(jobs)
        rewrites = []
        for setup in dict.fromkeys(setup for _, setup in jobs):
            rewrites += self.rewriter.rewrite([v for v, s in jobs if s == setup], setup)
        for rewrite in rewrites:
            if self.is_proving or rewrite.failure:
                self._decide(rewrite)
        return rewrites

    def _decide(self, rewrite: Rewrite) -> None:
        variant, before = rewrite.variant, rewrite.variant.function
        if rewrite.failure:
            after, verdict = "", Verdict(Status.REFUTED, f"llc failed: {rewrite.failure}")
        else:
            function = mir.parse(rewrite.after)
            after = function.text
            if (before.text, after) in self.decided and not rewrite.setup.cpu.startswith("gfx125"):
                return
            self.decided.add((before.text, after))
            verdict = refinement.check(before, function, rewrite.setup.cpu, self.budget.effort)
        self.result.counts[verdict.status] += 1
        self.result.tests_proved += verdict.status is Status.PROVED and not variant.kinds
        if verdict.status not in (Status.PROVED, Status.VACUOUS):
            origin = f"{variant.seed.path.name}: {variant.seed.name}"
            origin += f"{', varied,' if variant.kinds else ''} for {rewrite.setup.cpu}"
            self.result.findings.append(Finding(verdict, origin, before.text, after))


def start_worker() -> None:
    """Leaves Ctrl-C to the parent, whose SIGTERM then unwinds the worker and so ends its llc."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(1))


def prove(tools: Toolchain, budget: Budget, job: tuple[str, Sequence[Seed]]) -> Result:
    """Tries the tests, then variants one edit away, then edits of those in which the rule fired."""
    rule, seeds = job
    campaign = _Campaign(rule, tools, budget)
    rng, tests = campaign.rng, [Variant(seed, seed.function) for seed in seeds]
    campaign.run([(test, setup) for test in tests for setup in test.seed.setups])
    seen = {test.function.text for test in tests}
    parents = tests
    # The variants of a rule that is beyond the prover can still crash it.
    campaign.is_proving = campaign.result.tests_proved > 0
    for _ in range(2):
        variants = generate(parents, budget.variants // 2, rng, seen)
        fired = campaign.run([(variant, rng.choice(variant.seed.setups)) for variant in variants])
        parents = [rewrite.variant for rewrite in fired if not rewrite.failure]
        parents = rng.sample(parents, min(len(parents), budget.variants // 8 + 1))
    return campaign.result
