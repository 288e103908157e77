"""A parallel map with a progress bar, for work that mostly waits on child processes."""

import argparse
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import TypeVar

from tqdm import tqdm

from . import process
from .arguments import positive_int

Item = TypeVar("Item")
Result = TypeVar("Result")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "-j",
        "--jobs",
        type=positive_int,
        default=len(os.sched_getaffinity(0)),
        metavar="N",
        help="how many jobs run at once (default: one per core)",
    )


def with_progress(items: Iterable[Item], total: int, label: str) -> Iterable[Item]:
    """Shows a bar if the standard error is a terminal."""
    return tqdm(items, label, total, leave=False) if sys.stderr.isatty() else items


def parallel_map(
    function: Callable[[Item], Result],
    items: Sequence[Item],
    jobs: int,
    label: str,
    on_result: Callable[[Result], object] = lambda _: None,
) -> list[Result]:
    """Applies `function` on `jobs` threads, and gives the results in the order of `items`.

    `on_result` sees each result as it arrives, so a caller can keep what was computed before an
    exception or Ctrl-C. Either of those kills every child and drops the remaining items.
    """
    with ThreadPoolExecutor(jobs) as pool:
        try:
            futures = [pool.submit(function, item) for item in items]
            for future in with_progress(as_completed(futures), len(items), label):
                on_result(future.result())
        except BaseException:
            with process.cancelling():
                pool.shutdown(cancel_futures=True)
            raise
    return [future.result() for future in futures]
