#!/usr/bin/python3
"""Fail if a comparison's instruction geomean over SelectionDAG's is above the stored limit."""

import argparse
import sys
from pathlib import Path

from burnishlib.compare import results, statistics
from burnishlib.toolchain import Selector

LIMIT = Path(__file__).with_name("corpus-geomean.txt")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("saved", type=Path, help="written by `burnish compare --save`")
    files = results.load(parser.parse_args().saved).files
    pairs = statistics.selector_pairs(files, Selector.DAG, Selector.BURNISH)
    geomean = statistics.summarize(pairs, "instructions").geomean
    if geomean is None:
        sys.exit("no function was compiled by both SelectionDAG and Burnish")
    limit = float(LIMIT.read_text())
    print(f"{len(pairs)} kernels have {geomean:.4f} of SelectionDAG's instructions; limit {limit}")
    return geomean > limit


if __name__ == "__main__":
    sys.exit(main())
