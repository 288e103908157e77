#!/usr/bin/python3
"""Measure how many random functions `burnish fuzz` checks in a second of one core.

Arguments go to `burnish fuzz`. The exit status is 1 if a rate is below the target.
"""

import resource
import subprocess
import sys
import tempfile
from pathlib import Path

from tabulate import tabulate

COUNT = 200
TARGET_RATE = 20
# The options of each run, and how many targets they name.
RUNS = {"--cpu=gfx1100": 1, "--cpu=all": 5, "--cpu=all --no-machine-verifier": 5}


def children_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(options: list[str]) -> float:
    """CPU time, unlike the clock's, does not count other work on the machine."""
    before = children_seconds()
    with tempfile.TemporaryDirectory() as folder:
        fuzz = [str(Path(__file__).with_name("burnish")), "fuzz", f"--output={folder}"]
        command = [*fuzz, f"--count={COUNT}", "--jobs=1", "--shrink=0", *options, *sys.argv[1:]]
        report = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
        if "functions a second" not in report:
            sys.exit(2)
    return children_seconds() - before


def main() -> int:
    rates = {run: COUNT * targets / measure(run.split()) for run, targets in RUNS.items()}
    print(tabulate(rates.items(), ["options", "functions a second for each GPU"], floatfmt=".0f"))
    return int(min(rates.values()) < TARGET_RATE)


if __name__ == "__main__":
    sys.exit(main())
