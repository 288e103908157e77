"""The loops of each selector's code, as tables."""

from collections.abc import Iterator, Sequence

from ..document import Block, Note, Table
from ..names import brief
from ..toolchain import Selector
from . import statistics
from .results import FileResult, Outcome

_TITLES = {
    "label": "loop",
    "depth": "depth",
    "instructions": "length",
    "vector_time": "vector time",
    "wave_time": "wave time",
    "waits": "waits",
    "spills": "spills",
    "agpr_moves": "AGPR moves",
}
HEADERS = list(_TITLES.values())
TITLE = "Loops, one trip of each"


def rows(outcome: Outcome) -> list[list[object]]:
    return [[getattr(loop, field) for field in _TITLES] for loop in outcome.loops or ()]


def _selector_rows(file: FileResult, name: str) -> list[list[object]]:
    return [[s.title, *row] for s in Selector for row in rows(file.outcomes(s)[name])]


def of_function(file: FileResult, name: str) -> Table:
    return Table(TITLE, ["selector", *HEADERS], _selector_rows(file, name), 2)


def of_worst_functions(files: Sequence[FileResult], metric: str, top: int) -> Iterator[Block]:
    """The functions come in the order of Burnish's ratio to SelectionDAG; those without, last."""
    pairs = statistics.selector_pairs(files, Selector.DAG, Selector.BURNISH)
    costs = {(pair.path, pair.name): cost for cost, pair in statistics.ranked(pairs, metric)}
    functions = [
        (file, name)
        for file in files
        for name in file.outcomes(Selector.DAG)
        if any(file.outcomes(selector)[name].loops for selector in Selector)
    ]
    functions.sort(key=lambda entry: -costs.get((entry[0].path, entry[1]), -1))
    if not functions:
        yield Note("There are no loops to show.")
    elif len(functions) > top:
        yield Note(f"Of {len(functions)} functions with loops, the worst {top} follow.")
    for file, name in functions[:top]:
        table = of_function(file, name)
        shown = brief(name, file.outcomes(Selector.DAG)[name].demangled)
        yield Table(
            f"Loops of {shown} in {file.path}, one trip of each", table.headers, table.rows, 2
        )
