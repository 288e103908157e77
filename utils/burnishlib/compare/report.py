"""The summary of a comparison, and its optional views."""

import itertools
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from ..document import Block, Heading, Note, Table
from ..names import brief
from ..timing.model import TRIPS
from ..toolchain import Selector
from . import assembly, loops, statistics
from .results import METRIC_TITLES, FileResult, Results, Status
from .statistics import Pair, Summary

Files = Sequence[FileResult]

# A function this long is an outlier when it grows by more than this factor.
LARGE_FUNCTION = 50
OUTLIER_RATIO = 1.10
# Any function is one when its time on the vector unit grows by more than this.
COSTLIER_RATIO = 1.05

MODEL_NOTE = Note(
    f"Times are clocks in a model, which runs each loop {TRIPS} times. Nothing was timed on a GPU."
)
NO_TIMES = "the run was saved without listings, and not with this version of the timing model"

_COMPARISONS = (
    (Selector.DAG, Selector.STOCK),
    (Selector.DAG, Selector.BURNISH),
    (Selector.STOCK, Selector.BURNISH),
)


@dataclass(frozen=True)
class Views:
    """What a report shows beside the summary. `top` is the length of its lists."""

    top: int
    metric: str
    opcodes: bool
    rules: bool
    loops: bool
    extremes: bool = True


def ratio_text(ratio: float | None) -> str:
    return "-" if ratio is None else f"{ratio:.3f}"


def change_text(before: float, after: float) -> str:
    return f"{after / before - 1:+.2%}" if before else "-"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 's'}"


def shortened(table: Table, top: int) -> Table:
    """The first `top` rows, under a title that tells how many there were."""
    if len(table.rows) <= top:
        return table
    title = f"{table.title} ({top} of {len(table.rows)})"
    return Table(title, table.headers, table.rows[:top], table.text_columns)


def totals_table(pairs: Sequence[Pair], before: str, after: str) -> Table:
    rows = []
    for metric, title in METRIC_TITLES.items():
        total = statistics.summarize(pairs, metric)
        if total.before or total.after:
            change, geomean = change_text(total.before, total.after), ratio_text(total.geomean)
            rows.append(
                [title, total.before, total.after, change, geomean, total.helped, total.hurt]
            )
    headers = ["total", before, after, "change", "geomean", "helped", "hurt"]
    return Table(f"{after} against {before}, {counted(len(pairs), 'function')}", headers, rows)


def extremes(
    pairs: Sequence[Pair], metric: str, top: int, before: str, after: str
) -> Iterator[Table]:
    ranking = statistics.ranked(pairs, metric)
    for word, chosen in (
        ("Worst", [pair for cost, pair in ranking if cost > 1]),
        ("Best", [pair for cost, pair in reversed(ranking) if cost < 1]),
    ):
        rows = [
            [brief(pair.name, pair.demangled), pair.path, *values, change_text(*values)]
            for pair in chosen
            if (values := pair.values(metric))
        ]
        headers = ["function", "file", before, after, "change"]
        yield shortened(Table(f"{word} by {METRIC_TITLES[metric]}", headers, rows, 2), top)


def _statuses(files: Files) -> Table:
    counts = {
        selector: Counter(o.status for file in files for o in file.outcomes(selector).values())
        for selector in Selector
    }
    rows = [
        [selector.title, *(counts[selector][status] for status in Status)] for selector in Selector
    ]
    return Table("Functions by outcome", ["selector", *(status.value for status in Status)], rows)


def _outliers(pairs: Iterable[Pair]) -> int:
    return sum(
        cost > OUTLIER_RATIO and pair.before.instructions >= LARGE_FUNCTION
        for cost, pair in statistics.ranked(pairs, "instructions")
    )


def _costlier(pairs: Iterable[Pair]) -> int | str:
    costs = [cost for cost, _ in statistics.ranked(pairs, "vector_time")]
    return sum(cost > COSTLIER_RATIO for cost in costs) if costs else "-"


def _geomean_column(files: Files, before: Selector, after: Selector) -> dict[str, object]:
    pairs = statistics.selector_pairs(files, before, after)
    totals: dict[str, Summary] = {m: statistics.summarize(pairs, m) for m in METRIC_TITLES}
    time = statistics.compile_time(files, before, after)
    occupancy = totals.pop("occupancy")
    outliers = f"{LARGE_FUNCTION}+ instructions and over {OUTLIER_RATIO - 1:.0%} worse"
    return {
        "functions compared": len(pairs),
        **{METRIC_TITLES[metric]: ratio_text(total.geomean) for metric, total in totals.items()},
        "lower / higher occupancy": f"{occupancy.hurt} / {occupancy.helped}",
        outliers: _outliers(pairs),
        f"over {COSTLIER_RATIO - 1:.0%} more vector unit time": _costlier(pairs),
        "files timed": time.count,
        "compile time": ratio_text(time.geomean),
        "compile time, total": ratio_text(time.after / time.before if time.count else None),
    }


def _geomeans(files: Files) -> Table:
    columns = [_geomean_column(files, *comparison) for comparison in _COMPARISONS]
    rows = [[label, *(column[label] for column in columns)] for label in columns[0]]
    headers = [f"{after.title}/{before.title}" for before, after in _COMPARISONS]
    return Table("Geomeans", ["", *headers], [row for row in rows if set(row[1:]) != {"-"}])


def _failures(files: Files, top: int) -> Iterator[Table]:
    for selector in reversed(Selector):
        rows = [
            [brief(name, outcome.demangled), file.path, outcome.status.value, outcome.cause]
            for file in files
            for name, outcome in file.outcomes(selector).items()
            if outcome.status not in (Status.OK, Status.UNSUPPORTED)
        ]
        headers = ["function", "file", "outcome", "cause"]
        yield shortened(Table(f"Not compiled by {selector.title}", headers, rows, 4), top)


def opcode_rows(dag: Counter[str], ours: Counter[str]) -> list[list[object]]:
    """The opcodes whose counts differ, the largest difference first."""
    changed = sorted(opcode for opcode in dag | ours if dag[opcode] != ours[opcode])
    changed.sort(key=lambda opcode: -abs(ours[opcode] - dag[opcode]))
    return [[op, dag[op], ours[op], f"{ours[op] - dag[op]:+}"] for op in changed]


def _opcodes(files: Files, top: int) -> Block:
    dag: Counter[str] = Counter()
    ours: Counter[str] = Counter()
    for file in files:
        for name, outcome in file.outcomes(Selector.BURNISH).items():
            reference = file.outcomes(Selector.DAG)[name]
            if outcome.listing is not None and reference.listing is not None:
                dag += assembly.opcodes(reference.listing)
                ours += assembly.opcodes(outcome.listing)
    if not dag:
        return Note("There are no listings to count opcodes in.")
    rows = opcode_rows(dag, ours)
    if not rows:
        return Note("Burnish uses each opcode as often as SelectionDAG.")
    headers = ["opcode", Selector.DAG.title, Selector.BURNISH.title, "difference"]
    return shortened(Table("Opcodes that differ most", headers, rows), top)


def _rules(files: Files) -> Block:
    outcomes = [outcome for file in files for outcome in file.outcomes(Selector.BURNISH).values()]
    recorded = [outcome.rules for outcome in outcomes if outcome.rules is not None]
    firings: Counter[str] = sum((Counter(rules) for rules in recorded), Counter())
    if not firings:
        return Note("No rule fired." if recorded else "No rules were recorded.")
    functions = Counter(itertools.chain.from_iterable(recorded))
    rows = [[rule, count, functions[rule]] for rule, count in firings.most_common()]
    return Table("Rules that fired", ["rule", "times", "functions"], rows)


def preamble(results: Results) -> Iterator[Note]:
    yield Note(results.setup)
    yield MODEL_NOTE
    if not results.complete:
        yield Note("The run was cut short: these are the files that it finished.")


def cpu_section(files: Files, views: Views) -> Iterator[Block]:
    good = [file for file in files if not file.error]
    yield Heading(f"{files[0].cpu}, {counted(len(good), 'file')}")
    unread = [[file.path, file.error] for file in files if file.error]
    yield Table("Files left out", ["file", "cause"], unread, 2)
    if not good:
        return
    yield _statuses(good)
    yield _geomeans(good)
    if any(file.of(Selector.DAG).reused or file.of(Selector.STOCK).reused for file in good):
        yield Note("Columns were reused, so the compile times compared are from different runs.")
    if any(o.lacks_times for file in good for s in Selector for o in file.outcomes(s).values()):
        yield Note(f"Times and loops are absent: {NO_TIMES}.")
    for before in (Selector.STOCK, Selector.DAG):
        pairs = statistics.selector_pairs(good, before, Selector.BURNISH)
        yield totals_table(pairs, before.title, Selector.BURNISH.title)
    if views.extremes:
        yield from extremes(pairs, views.metric, views.top, before.title, Selector.BURNISH.title)
    yield from _failures(good, views.top)
    if views.opcodes:
        yield _opcodes(good, 4 * views.top)
    if views.rules:
        yield _rules(good)
    if views.loops:
        yield from loops.of_worst_functions(good, views.metric, views.top)


def summary(results: Results, views: Views) -> list[Block]:
    sections = (cpu_section(files, views) for files in results.by_cpu().values())
    return [*preamble(results), *itertools.chain.from_iterable(sections)]
