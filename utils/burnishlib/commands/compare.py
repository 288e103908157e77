"""Compare Burnish's code with that of SelectionDAG and of stock GlobalISel.

The exit status is 1 if Burnish failed to compile a function, and 2 if an input was bad.
"""

import argparse
import itertools
import sys
from pathlib import Path

from .. import arguments, inputs, parallel, target_id, toolchain
from ..compare import publish, times
from ..compare.report import counted
from ..compare.results import FileResult, Status
from ..compare.runner import Runner, Settings
from ..document import printable
from ..names import brief
from ..toolchain import Selector, Toolchain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--cpu",
        type=target_id.id_list,
        required=True,
        metavar="GPU[,...]",
        help="the GPUs to compile for, such as gfx1100 or gfx942:sramecc+:xnack-",
    )
    inputs.add_arguments(parser)
    arguments.add_flags(parser, "--llc-flags", "more flags for llc, with every selector")
    arguments.add_flags(parser, "--burnish-flags", "more flags for llc, with Burnish only")
    parser.add_argument(
        "--reuse",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="take SelectionDAG's and GlobalISel's columns for unchanged inputs from these results",
    )
    parser.add_argument("--no-listings", action="store_true", help="keep figures, but no assembly")
    arguments.add_timeout(parser, 120)
    parallel.add_arguments(parser)
    publish.add_arguments(parser)
    toolchain.add_arguments(parser)


def _exit_status(files: list[FileResult]) -> int:
    unread = dict.fromkeys(f"{file.path}: {file.error}" for file in files if file.error)
    lost = [
        f"{brief(name, outcome.demangled)} in {file.path} on {file.cpu}: {outcome.cause}"
        for file in files
        for name, outcome in file.outcomes(Selector.BURNISH).items()
        if outcome.status not in (Status.OK, Status.UNSUPPORTED)
    ]
    messages = [f"error: {message}" for message in unread]
    if lost:
        messages.append(f"Burnish failed on {counted(len(lost), 'function')}, first {lost[0]}")
    sys.stdout.flush()
    for message in messages:
        print(f"burnish: {printable(message)}", file=sys.stderr)
    return 2 if unread else 1 if lost else 0


def run(options: argparse.Namespace) -> int:
    jobs = list(itertools.product(options.cpu, inputs.expand(options.paths)))
    publish.check_destinations(options, options.reuse)
    settings = Settings(
        llc_flags=options.llc_flags,
        burnish_flags=options.burnish_flags,
        clang_flags=options.clang_flags,
        triple=options.triple,
        timeout=options.timeout,
        records_rules=options.rules or options.html is not None,
        keeps_listings=not options.no_listings,
    )
    runner = Runner(Toolchain.from_options(options), settings, options.cpu)
    for path in options.reuse:
        runner.reuse(times.load(path), path)

    finished: dict[tuple[str, Path], FileResult] = {}

    def compare(job: tuple[str, Path]) -> None:
        finished[job] = runner.compare(job[1], job[0])

    try:
        parallel.parallel_map(compare, jobs, options.jobs, "compiling")
    finally:
        files = [finished[job] for job in jobs if job in finished]
        if not all(file.error for file in files):
            publish.publish(runner.results(files, complete=len(files) == len(jobs)), options)
    return _exit_status(files)
