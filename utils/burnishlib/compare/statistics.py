"""Totals, geomeans and counts over the functions that two compilers both compiled."""

import statistics
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ..toolchain import Selector
from .results import FileResult, Metrics, Outcome


@dataclass(frozen=True)
class Pair:
    """One function, measured twice."""

    path: str
    name: str
    before: Metrics
    after: Metrics
    demangled: str | None = None

    def values(self, metric: str) -> tuple[int, int] | None:
        before, after = getattr(self.before, metric), getattr(self.after, metric)
        return None if before is None or after is None else (before, after)


def pairs_of(path: str, before: dict[str, Outcome], after: dict[str, Outcome]) -> list[Pair]:
    return [
        Pair(path, name, old.metrics, new.metrics, new.demangled)
        for name, new in after.items()
        if (old := before.get(name)) and old.metrics and new.metrics
    ]


def selector_pairs(files: Iterable[FileResult], before: Selector, after: Selector) -> list[Pair]:
    return [
        pair
        for file in files
        for pair in pairs_of(file.path, file.outcomes(before), file.outcomes(after))
    ]


def cost_ratio(metric: str, before: float, after: float) -> float:
    """Above 1 when `after` is worse. Of all metrics, only occupancy is better when higher."""
    if metric == "occupancy":
        before, after = after, before
    if before == 0:
        return 1 if after == 0 else float("inf")
    return after / before


@dataclass(frozen=True)
class Summary:
    count: int
    before: float
    after: float
    geomean: float | None
    helped: int
    hurt: int


def summarize_values(metric: str, values: Sequence[tuple[float, float]]) -> Summary:
    """A value of zero has no ratio: it enters the totals and the counts, but not the geomean."""
    ratios = [after / before for before, after in values if before and after]
    costs = [cost_ratio(metric, before, after) for before, after in values]
    return Summary(
        count=len(values),
        before=sum(before for before, _ in values),
        after=sum(after for _, after in values),
        geomean=statistics.geometric_mean(ratios) if ratios else None,
        helped=sum(cost < 1 for cost in costs),
        hurt=sum(cost > 1 for cost in costs),
    )


def summarize(pairs: Iterable[Pair], metric: str) -> Summary:
    return summarize_values(metric, [values for pair in pairs if (values := pair.values(metric))])


def compile_time(files: Iterable[FileResult], before: Selector, after: Selector) -> Summary:
    times = [(f.of(before).cpu_seconds, f.of(after).cpu_seconds) for f in files if not f.error]
    return summarize_values("seconds", [(old, new) for old, new in times if old and new])


def ranked(pairs: Iterable[Pair], metric: str) -> list[tuple[float, Pair]]:
    """Each pair with its cost ratio, the worst first."""
    costs = [(cost_ratio(metric, *values), p) for p in pairs if (values := p.values(metric))]
    return sorted(costs, key=lambda entry: -entry[0])
