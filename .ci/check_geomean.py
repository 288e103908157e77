#!/usr/bin/python3
"""Fail if a geomean of Burnish over SelectionDAG in a comparison is above its stored limit."""

import argparse
import sys
from pathlib import Path

from burnishlib.compare import results, statistics, times
from burnishlib.toolchain import Selector


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("saved", type=Path, help="written by `burnish compare --save`")
    parser.add_argument("limits", type=Path, help="each line has a metric and its limit")
    options = parser.parse_args()
    files = times.load(options.saved).files
    pairs = statistics.selector_pairs(files, Selector.DAG, Selector.BURNISH)
    failed = False
    for metric, limit in map(str.split, options.limits.read_text().splitlines()):
        title, total = results.METRIC_TITLES[metric], statistics.summarize(pairs, metric)
        if total.geomean is None:
            sys.exit(f"no function has {title} from both SelectionDAG and Burnish")
        is_over = total.geomean > float(limit)
        print(
            f"{total.count} kernels have {total.geomean:.4f} of SelectionDAG's {title}: "
            f"{'over' if is_over else 'within'} the limit of {limit}"
        )
        failed |= is_over
    return failed


if __name__ == "__main__":
    sys.exit(main())
