"""One function's three listings, side by side."""

import itertools
from collections.abc import Iterator

from .. import UserError, did_you_mean
from ..document import Block, Heading, Note, Table
from ..toolchain import Selector
from . import loops, report
from .results import METRIC_TITLES, Outcome, Results


def listing_text(outcome: Outcome) -> str:
    if outcome.metrics is None:
        return f"({outcome.status.value}: {outcome.cause})"
    return "(no listing was kept)" if outcome.listing is None else outcome.listing


def _metric_text(outcome: Outcome, metric: str) -> str:
    value = getattr(outcome.metrics, metric, None)
    return "-" if value is None else str(value)


def _rules_text(outcome: Outcome) -> str:
    return ", ".join(f"{rule} ({count})" for rule, count in (outcome.rules or {}).items())


def side_by_side(results: Results, name: str) -> Iterator[Block]:
    """Shows every function of that name: several files and GPUs may have one."""
    files = [file for file in results.files if name in file.outcomes(Selector.DAG)]
    if not files:
        known = {known for file in results.files for known in file.outcomes(Selector.DAG)}
        raise UserError(f"no function is named '{name}'{did_you_mean(name, known)}")
    titles = [selector.title for selector in Selector]
    yield report.MODEL_NOTE
    for file in files:
        outcomes = [file.outcomes(selector)[name] for selector in Selector]
        yield Heading(f"{name} in {file.path} on {file.cpu}")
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
