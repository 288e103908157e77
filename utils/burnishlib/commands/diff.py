"""Check whether Burnish's code got worse between two saved comparisons.

The exit status is 1 if a function was lost or a threshold was passed on any GPU.
"""

import argparse
from pathlib import Path

from .. import UserError, arguments, document
from ..compare import publish, regression, report, times
from ..compare.results import TIME_TITLES


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("old", type=Path, metavar="OLD", help="written by `compare --save`")
    parser.add_argument("new", type=Path, metavar="NEW", help="a later one")
    publish.add_ranking_arguments(parser, "judge by this")
    parser.add_argument(
        "--threshold",
        type=arguments.percent,
        default=0,
        metavar="PERCENT",
        help="how much worse the geomean and the total may get (default: %(default)s)",
    )
    parser.add_argument(
        "--function-threshold",
        type=arguments.percent,
        metavar="PERCENT",
        help="how much worse any one function may get (default: no limit)",
    )
    parser.add_argument(
        "--allow-missing", action="store_true", help="accept functions that only OLD has"
    )


def run(options: argparse.Namespace) -> int:
    old, new = times.load(options.old), times.load(options.new)
    for path, saved in ((options.old, old), (options.new, new)):
        if not saved.complete and not options.allow_missing:
            raise UserError(f"{path}: its run was cut short; --allow-missing compares what it has")
    gpus = [
        regression.changes(cpu, files, new.by_cpu().get(cpu, []))
        for cpu, files in old.by_cpu().items()
    ]
    if not any(found.pairs or found.lost for found in gpus):
        raise UserError(f"{options.old} and {options.new} have no compiled function in common")
    pairs = [pair for found in gpus for pair in found.pairs]
    for path, side in (
        (options.old, [p.before for p in pairs]),
        (options.new, [p.after for p in pairs]),
    ):
        if options.metric in TIME_TITLES and any(getattr(m, options.metric) is None for m in side):
            raise UserError(f"{path}: has no {options.metric}: {report.NO_TIMES}")
    limits = regression.Limits(
        options.metric, options.threshold, options.function_threshold, options.allow_missing
    )
    blocks: list[document.Block] = []
    if old.setup != new.setup:
        blocks += [document.Note(f"Old: {old.setup}"), document.Note(f"New: {new.setup}")]
    if any(pair.values("wave_time") for pair in pairs):
        blocks.append(report.MODEL_NOTE)
    verdicts = []
    for found in gpus:
        blocks += regression.section(found, options.metric, options.top)
        verdicts += [
            f"Worse on {found.cpu}: {why}" for why in regression.regressions(found, limits)
        ]
    blocks += map(document.Note, verdicts or ["No regression."])
    print(document.as_text(blocks), end="")
    return 1 if verdicts else 0
