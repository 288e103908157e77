"""One function's three listings, side by side."""

import itertools
from collections.abc import Iterator

from .. import UserError, did_you_mean
from ..document import Block, Heading, Note, Table
from ..names import brief
from ..toolchain import Selector
from . import loops, report
from .results import METRIC_TITLES, FileResult, Outcome, Results


def listing_text(outcome: Outcome) -> str:
    if outcome.metrics is None:
        return f"({outcome.status.value}: {outcome.cause})"
    return "(no listing was kept)" if outcome.listing is None else outcome.listing


def _metric_text(outcome: Outcome, metric: str) -> str:
    value = getattr(outcome.metrics, metric, None)
    return "-" if value is None else str(value)


def _rules_text(outcome: Outcome) -> str:
    return ", ".join(f"{rule} ({count})" for rule, count in (outcome.rules or {}).items())


def _named(results: Results, wanted: str) -> list[tuple[FileResult, str]]:
    """The functions with that name, whether it is mangled, demangled, or as a table has it."""
    known: dict[str, list[tuple[FileResult, str]]] = {}
    for file in results.files:
        for name, outcome in file.outcomes(Selector.DAG).items():
            for spelling in {name, outcome.demangled or name, brief(name, outcome.demangled)}:
                known.setdefault(spelling, []).append((file, name))
    if wanted not in known:
        longer = [spelling for spelling in known if wanted in spelling]
        hint = did_you_mean(wanted, known) or did_you_mean(wanted, longer, cutoff=0)
        raise UserError(f"no function is named '{wanted}'{hint}")
    return known[wanted]


def side_by_side(results: Results, wanted: str) -> Iterator[Block]:
    """Shows every function of that name: several files and GPUs may have one."""
    functions = _named(results, wanted)
    titles = [selector.title for selector in Selector]
    yield report.MODEL_NOTE
    for file, name in functions:
        outcomes = [file.outcomes(selector)[name] for selector in Selector]
        yield Heading(f"{outcomes[0].demangled or name} in {file.path} on {file.cpu}")
        metrics = [
            [title, *(_metric_text(outcome, metric) for outcome in outcomes)]
            for metric, title in METRIC_TITLES.items()
        ]
        yield Table("Counts", ["", *titles], metrics)
        yield loops.of_function(file, name)
        if rules := _rules_text(file.outcomes(Selector.BURNISH)[name]):
            yield Note(f"Rules: {rules}")
        columns = [listing_text(outcome).splitlines() for outcome in outcomes]
        yield Table("Listings", titles, list(itertools.zip_longest(*columns, fillvalue="")), 3)
