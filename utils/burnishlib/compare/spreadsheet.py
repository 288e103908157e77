"""A comparison as CSV: one row for each GPU, function and selector."""

import csv
import io

from ..toolchain import Selector
from .results import COUNT_TITLES, METRIC_TITLES, TIME_TITLES, Results


def _text(cell: str | None) -> str | None:
    """An apostrophe keeps a spreadsheet from running a name as a formula."""
    return f"'{cell}" if cell and cell[0] in "=+-@'\t\r\n " else cell


def as_csv(results: Results) -> str:
    out = io.StringIO()
    writer = csv.writer(out)
    columns = ["cpu", "file", "function", "selector", "status", "cause"]
    # Scripts know the columns by their places, so new ones go last.
    writer.writerow([*columns, *COUNT_TITLES, "file_cpu_seconds", *TIME_TITLES, "demangled"])
    for file in results.files:
        place = [_text(file.cpu), _text(file.path)]
        if file.error:
            blanks = [None] * (len(METRIC_TITLES) + 2)
            writer.writerow([*place, None, None, "unreadable", _text(file.error), *blanks])
        for name in file.outcomes(Selector.DAG):
            for selector in Selector:
                outcome = file.outcomes(selector)[name]
                writer.writerow(
                    [*place, _text(name), selector.value, outcome.status.value]
                    + [_text(outcome.cause)]
                    + [getattr(outcome.metrics, metric, None) for metric in COUNT_TITLES]
                    + [file.of(selector).cpu_seconds]
                    + [getattr(outcome.metrics, metric, None) for metric in TIME_TITLES]
                    + [_text(outcome.demangled)]
                )
    return out.getvalue()
