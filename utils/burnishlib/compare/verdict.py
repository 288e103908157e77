"""What a reader must learn first: the functions in trouble, and the result in one sentence."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from ..toolchain import Selector
from . import statistics
from .report import counted
from .results import METRIC_TITLES, FileResult, Outcome, Status


class Alarm(NamedTuple):
    """A loss that outweighs any count. Its kind is `status` or the metric that shows it."""

    kind: str
    text: str


# The gravest first.
ALARM_TITLES = {
    "status": "not compiled",
    "scratch_bytes": "with more scratch",
    "occupancy": "with lower occupancy",
}


def alarms(dag: Outcome, ours: Outcome) -> Iterator[Alarm]:
    if ours.status not in (Status.OK, Status.UNSUPPORTED):
        yield Alarm("status", ours.status.value)
    for metric in ("scratch_bytes", "occupancy"):
        before, after = (getattr(outcome.metrics, metric, None) for outcome in (dag, ours))
        if before is None or after is None:
            continue
        if statistics.cost_ratio(metric, before, after) > 1:
            yield Alarm(metric, f"{METRIC_TITLES[metric]} {before} \N{RIGHTWARDS ARROW} {after}")


def _result(files: Sequence[FileResult], metric: str) -> str:
    pairs = statistics.selector_pairs(files, Selector.DAG, Selector.BURNISH)
    pairs = [pair for pair in pairs if all(pair.values(metric) or [0])]
    geomean = statistics.summarize(pairs, metric).geomean
    title = METRIC_TITLES[metric]
    if geomean is None:
        return f"no function can be compared with SelectionDAG in {title}"
    change = f"{abs(geomean - 1):.1%}"
    word = "worse" if statistics.cost_ratio(metric, 1, geomean) > 1 else "better"
    standing = "within 0.1% of" if change == "0.0%" else f"{change} {word} than"
    basis = f"geomean of {counted(len(pairs), 'function')}"
    return f"Burnish is {standing} SelectionDAG in {title} ({basis})"


def sentence(files: Sequence[FileResult], metric: str) -> str:
    """The verdict on one GPU's files."""
    raised = Counter(
        alarm.kind
        for file in files
        for name, ours in file.outcomes(Selector.BURNISH).items()
        for alarm in alarms(file.outcomes(Selector.DAG)[name], ours)
    )
    troubles = ", ".join(
        f"{counted(raised[kind], 'function')} {title}"
        for kind, title in ALARM_TITLES.items()
        if raised[kind]
    )
    return f"On {files[0].cpu}, {_result(files, metric)}{troubles and f', and leaves {troubles}'}."
