"""Show a saved comparison again, in any view or format, without compiling."""

import argparse
from pathlib import Path

from ..compare import publish, times


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("saved", type=Path, metavar="FILE", help="written by `compare --save`")
    publish.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    publish.check_destinations(options, [options.saved])
    publish.publish(times.load(options.saved), options)
    return 0
