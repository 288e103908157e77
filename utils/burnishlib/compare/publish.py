"""The options that choose a comparison's views and files, and the writing of them."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path

from .. import UserError, document, outputs
from ..arguments import positive_int
from . import listings, page, report, spreadsheet
from .results import METRIC_TITLES, Results, to_json


def add_ranking_arguments(parser: "argparse._ActionsContainer", purpose: str) -> None:
    parser.add_argument(
        "--metric",
        choices=METRIC_TITLES,
        default="instructions",
        metavar="NAME",
        help=f"{purpose}: {', '.join(METRIC_TITLES)} (default: %(default)s)",
    )
    parser.add_argument(
        "--top",
        type=positive_int,
        default=10,
        metavar="N",
        help="the length of each list of functions (default: %(default)s)",
    )


def add_arguments(parser: argparse.ArgumentParser) -> None:
    views = parser.add_argument_group("views")
    add_ranking_arguments(views, "rank the worst and best functions by this")
    views.add_argument("--opcodes", action="store_true", help="count opcodes against SelectionDAG")
    views.add_argument("--rules", action="store_true", help="count how often each rule fired")
    views.add_argument(
        "--loops", action="store_true", help="list the loops of the worst N functions that have any"
    )
    views.add_argument(
        "--show", metavar="FUNCTION", help="print its three listings in place of the summary"
    )
    files = parser.add_argument_group("output files")
    for option, content in (
        ("--save", "the results as JSON, for `report`, `diff` and --reuse"),
        ("--html", "one self-contained page, with every listing"),
        ("--markdown", "the summary as Markdown"),
        ("--csv", "a row for each function and selector"),
    ):
        files.add_argument(option, type=Path, metavar="FILE", help=f"write {content}")


def _files(options: argparse.Namespace) -> list[tuple[Path, Callable[[Results], str]]]:
    views = _views(options)
    renderers: list[tuple[Path | None, Callable[[Results], str]]] = [
        (options.save, to_json),
        (options.csv, spreadsheet.as_csv),
        (options.html, lambda results: page.as_html(results, views)),
        (options.markdown, lambda results: document.as_markdown(report.summary(results, views))),
    ]
    return [(path, render) for path, render in renderers if path]


def _views(options: argparse.Namespace) -> report.Views:
    return report.Views(options.top, options.metric, options.opcodes, options.rules, options.loops)


def check_destinations(options: argparse.Namespace, saved_inputs: Sequence[Path]) -> None:
    """Only --save may replace saved results that the command reads."""
    paths = [path for path, _ in _files(options)]
    places = [os.path.realpath(path) for path in paths]
    read = [os.path.realpath(path) for path in saved_inputs]
    for path, place in zip(paths, places):
        outputs.check_writable(path)
        if places.count(place) > 1:
            raise UserError(f"{path}: is named for two outputs")
        if path != options.save and place in read:
            raise UserError(f"{path}: will not write a report over the results that it reads")


def publish(results: Results, options: argparse.Namespace) -> None:
    """Writes every file and prints the report, even if one of these fails."""
    faults, diverted = [], []
    for path, render in _files(options):
        if not results.complete and path.is_file():
            path = path.with_suffix(f".partial{path.suffix}")
            diverted.append(path)
        try:
            outputs.write(path, render(results).encode(errors="backslashreplace"))
        except UserError as error:
            faults.append(str(error))
    # Files come first: the signal that cut the run short may also have closed the terminal.
    for path in diverted:
        print(f"burnish: the unfinished results go to {path}", file=sys.stderr)
    if options.show is not None and results.complete:
        blocks = list(listings.side_by_side(results, options.show))
    else:
        blocks = report.summary(results, _views(options))
    print(document.as_text(blocks), end="")
    if faults:
        raise UserError("; ".join(faults))
