"""Divides the seeds of random functions into the modules that are checked."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import partial

from ..verify.checker import Checker
from ..verify.targets import Target
from . import generator
from .campaign import Job
from .findings import Finding
from .spread import deal

BATCH_SIZE = 40
# Larger batches start fewer programs, and a long run still has enough of them.
_LONG_RUN, _LONG_BATCH_SIZE = 20_000, 120


@dataclass(frozen=True)
class RandomFunctions:
    checker: Checker
    size: int
    features: Collection[str]

    def _module(self, seeds: Sequence[int], cpu: str, wave: str | None) -> str:
        return generator.module(seeds, self.size, self.features, cpu, wave)

    def _check(self, seeds: range, targets: Sequence[Target]) -> list[Finding]:
        # GPUs that get the same functions share the work of evaluating them.
        kinds = {(target.cpu, target.wave) for target in targets}
        texts = {kind: self._module(seeds, *kind) for kind in kinds}
        found = []
        for text in dict.fromkeys(texts[target.cpu, target.wave] for target in targets):
            alike = [target for target in targets if texts[target.cpu, target.wave] == text]
            for outcome in self.checker.check(text.encode(), alike):
                seed = int(outcome.subject.name[1:])
                alone = partial(self._module, [seed], outcome.target.cpu, outcome.target.wave)
                found.append(Finding(outcome, alone, generator.family(seed, self.features)))
        return found

    def jobs(self, seeds: range, targets: Sequence[Target], spread: int | None) -> list[Job]:
        # A short run still reaches every target.
        most = BATCH_SIZE if len(seeds) < _LONG_RUN else _LONG_BATCH_SIZE
        size = min(most, max(len(seeds) * (spread or len(targets)) // len(targets), 1))
        batches = [seeds[start : start + size] for start in range(0, len(seeds), size)]
        return [partial(self._check, b, deal(targets, b[0] // size, spread)) for b in batches]
