"""Varies one rule's tests, has llc rewrite them, and proves each rewrite."""

import itertools
import random
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from ..toolchain import Toolchain
from . import mir, refinement, solver
from .refinement import Status, Verdict
from .rewriter import Rewrite, Rewriter
from .seeds import Seed, Setup
from .variants import generator
from .variants.floats import has_floats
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
        self.slow_float_proofs = 0
        self.decided: set[tuple[str, str, str]] = set()

    def rewrite(self, jobs: Sequence[tuple[Variant, Setup]]) -> list[Rewrite]:
        self.result.tried += len(jobs)
        return [
            rewrite
            for setup in dict.fromkeys(setup for _, setup in jobs)
            for rewrite in self.rewriter.rewrite([v for v, s in jobs if s == setup], setup)
        ]

    def decide(self, rewrites: Sequence[Rewrite]) -> None:
        for rewrite in rewrites:
            # A rule that keeps timing out would take longer than all the others together.
            is_hopeless = self.result.counts[Status.TIMED_OUT] > 2 + self.budget.variants // 100
            is_hopeless |= self.slow_float_proofs > self.budget.variants // 25
            is_test = not rewrite.variant.kinds
            if is_test or rewrite.failure or (self.is_proving and not is_hopeless):
                self._decide(rewrite)

    def find_limits(self, tests: Sequence[Variant]) -> list[Rewrite]:
        """The last values of each constant for which the rule still fires.

        A guard that is off by one is wrong there, and firing costs far less than proving.
        """
        rows = generator.sweep(tests, 2 * self.budget.variants, self.rng)
        setups = [self.rng.choice(row[0].seed.setups) for row in rows]
        jobs = [(variant, setup) for row, setup in zip(rows, setups) for variant in row]
        fired = {id(rewrite.variant): rewrite for rewrite in self.rewrite(jobs)}
        limits = [rewrite for rewrite in fired.values() if rewrite.failure]
        for row in rows:
            groups = itertools.groupby(row, lambda variant: id(variant) in fired)
            runs = [list(run) for fires, run in groups if fires]
            ends = [run[end] for run in runs[:2] + runs[2:][-1:] for end in (0, -1)]
            limits += [fired[id(variant)] for variant in ends]
        return limits

    def _decide(self, rewrite: Rewrite) -> None:
        variant, before = rewrite.variant, rewrite.variant.function
        if rewrite.failure:
            after, verdict = "", Verdict(Status.REFUTED, f"llc failed: {rewrite.failure}")
        else:
            function = replace(mir.parse(rewrite.after), attributes=before.attributes)
            after = function.text
            # What floats and long literals mean depends on the GPU.
            cpu = rewrite.setup.cpu
            key = (before.description, after, cpu * (has_floats(before) or "gfx125" in cpu))
            if key in self.decided:
                return
            self.decided.add(key)
            start = solver.steps_taken()
            verdict = refinement.check(before, function, cpu, self.budget.effort)
            is_slow = solver.steps_taken() - start > self.budget.effort // 2
            self.slow_float_proofs += is_slow and has_floats(before)
        self.result.counts[verdict.status] += 1
        self.result.tests_proved += verdict.status is Status.PROVED and not variant.kinds
        if verdict.status not in (Status.PROVED, Status.VACUOUS):
            origin = f"{variant.seed.path.name}: {variant.seed.name}"
            origin += f"{', varied,' if variant.kinds else ''} for {rewrite.setup.cpu}"
            self.result.findings.append(Finding(verdict, origin, before.description, after))


def prove(tools: Toolchain, budget: Budget, rule: str, seeds: Sequence[Seed]) -> Result:
    """Tries the tests, their limits, variants one edit away, and edits of those that fired."""
    campaign = _Campaign(rule, tools, budget)
    rng, parents = campaign.rng, [Variant(seed, seed.function) for seed in seeds]
    campaign.decide(campaign.rewrite([(test, s) for test in parents for s in test.seed.setups]))
    # The variants of a rule that is beyond the prover can still crash it.
    campaign.is_proving = campaign.result.tests_proved > 0
    if campaign.is_proving:
        campaign.decide(campaign.find_limits(parents))
    seen = {test.function.description for test in parents}
    for _ in range(2):
        variants = generator.generate(parents, budget.variants // 2, rng, seen)
        fired = campaign.rewrite([(v, rng.choice(v.seed.setups)) for v in variants])
        campaign.decide(fired)
        parents = [rewrite.variant for rewrite in fired if not rewrite.failure]
        parents = rng.sample(parents, min(len(parents), budget.variants // 8 + 1))
    return campaign.result
