"""Judges Burnish's column of one saved comparison against that of an earlier one."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from ..document import Block, Heading, Table
from ..names import brief
from ..toolchain import Selector
from . import report, statistics
from .results import METRIC_TITLES, FileResult
from .statistics import Pair


@dataclass(frozen=True)
class Limits:
    """Thresholds are in percent."""

    metric: str
    threshold: float
    function_threshold: float | None
    allow_missing: bool


@dataclass(frozen=True)
class Absent:
    """A function that the old run compiled and the new one did not."""

    name: str
    path: str
    cause: str


@dataclass
class Changes:
    """What happened between two runs on one GPU."""

    cpu: str
    pairs: list[Pair] = field(default_factory=list)
    lost: list[Absent] = field(default_factory=list)
    missing: list[Absent] = field(default_factory=list)


def changes(cpu: str, old: Sequence[FileResult], new: Sequence[FileResult]) -> Changes:
    """Files are matched by path and then, if they were moved, by content."""
    by_path = {file.path: file for file in new}
    old_paths = {file.path for file in old}
    moved = {file.sha256: file for file in new if file.path not in old_paths}
    found = Changes(cpu)
    for before in (file for file in old if not file.error):
        after = by_path.get(before.path) or moved.get(before.sha256)
        was = before.outcomes(Selector.BURNISH)
        now = after.outcomes(Selector.BURNISH) if after else {}
        found.pairs += statistics.pairs_of((after or before).path, was, now)
        for name in (name for name, outcome in was.items() if outcome.metrics):
            shown = brief(name, was[name].demangled)
            if after and after.error:
                found.lost.append(Absent(shown, after.path, after.error))
            elif name not in now:
                found.missing.append(Absent(shown, before.path, "not in the new results"))
            elif not now[name].metrics:
                found.lost.append(Absent(shown, before.path, str(now[name].cause)))
    return found


def _exceeds(cost: float, percent: float) -> bool:
    # Rounding keeps a change of exactly the threshold, or of nothing, within it.
    return round((cost - 1) * 100, 9) > percent


def regressions(found: Changes, limits: Limits) -> Iterator[str]:
    """One line for each way in which the new run is worse than the limits allow."""
    metric, title = limits.metric, METRIC_TITLES[limits.metric]
    if found.lost:
        yield f"{report.counted(len(found.lost), 'function')} no longer compiled"
    if found.missing and not limits.allow_missing:
        yield f"{report.counted(len(found.missing), 'function')} missing from the new results"
    total = statistics.summarize(found.pairs, metric)
    if total.geomean and _exceeds(
        statistics.cost_ratio(metric, 1, total.geomean), limits.threshold
    ):
        yield f"the geomean of {title} changed by {report.change_text(1, total.geomean)}"
    if _exceeds(statistics.cost_ratio(metric, total.before, total.after), limits.threshold):
        yield f"the total of {title} went from {total.before} to {total.after}"
    if (percent := limits.function_threshold) is not None:
        ranking = statistics.ranked(found.pairs, metric)
        if worse := sum(_exceeds(cost, percent) for cost, _ in ranking):
            yield f"{report.counted(worse, 'function')} over {percent:g}% worse in {title}"


def section(found: Changes, metric: str, top: int) -> Iterator[Block]:
    yield Heading(found.cpu)
    yield report.totals_table(found.pairs, "old", "new")
    yield from report.extremes(found.pairs, metric, top, "old", "new")
    for title, absent in (("Lost", found.lost), ("Missing", found.missing)):
        rows = [[function.name, function.path, function.cause] for function in absent]
        yield report.shortened(Table(title, ["function", "file", "cause"], rows, 3), top)
