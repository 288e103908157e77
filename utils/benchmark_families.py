#!/usr/bin/python3
"""Measure what each family of rules contributes, by switching its optimizing rules off.

Prints a Markdown table of how much slower in the timing model, and how much longer, the code is
without the family, as geomeans. The family that saves most of the vector unit's time comes first.
One that never fires has no row.
"""

import argparse
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

from tabulate import tabulate

from burnishlib.compare import results, statistics
from burnishlib.rules import catalog
from burnishlib.toolchain import Selector

METRICS = [*results.TIME_TITLES, "instructions", "valu", "vgprs"]


def compare(saved: Path, *arguments: str) -> list[results.FileResult]:
    command = [str(Path(__file__).with_name("burnish")), "compare", "--no-listings", *arguments]
    if subprocess.run([*command, f"--save={saved}"], stdout=subprocess.DEVNULL).returncode:
        sys.exit(2)
    return results.load(saved).files


def changes(whole: list[results.FileResult], without: list[results.FileResult]) -> list[float]:
    """`without` has only the files that were compiled again."""
    again = {file.path: file for file in without}
    pairs = [
        pair
        for old in whole
        for pair in statistics.pairs_of(
            old.path,
            old.outcomes(Selector.BURNISH),
            again.get(old.path, old).outcomes(Selector.BURNISH),
        )
    ]
    return [(statistics.summarize(pairs, metric).geomean or 1) - 1 for metric in METRICS]


def fires_in(file: results.FileResult, names: list[str]) -> bool:
    outcomes = file.outcomes(Selector.BURNISH).values()
    return any(name in (outcome.rules or {}) for outcome in outcomes for name in names)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--cpu", default="gfx1100", help="default: %(default)s")
    parser.add_argument("--each-rule", action="store_true", help="switch off one rule at a time")
    parser.add_argument("corpus", nargs="+")
    options = parser.parse_args()
    families = defaultdict(list)
    for rule in catalog.load():
        if not rule.is_repair:
            families[rule.name if options.each_rule else Path(rule.file).stem].append(rule.name)

    with tempfile.TemporaryDirectory() as folder:
        base, other = Path(folder, "base.json"), Path(folder, "other.json")
        cpu = f"--cpu={options.cpu}"
        whole = compare(base, cpu, "--rules", *options.corpus)
        rows = {}
        for family, names in families.items():
            off = f"--burnish-flags=-burnish-disable-rule={','.join(names)}"
            if paths := [file.path for file in whole if fires_in(file, names)]:
                rows[family] = changes(whole, compare(other, cpu, f"--reuse={base}", off, *paths))
    table = [[family, *row] for family, row in sorted(rows.items(), key=lambda r: -r[1][0])]
    headers = ["Family", *(results.METRIC_TITLES[metric] for metric in METRICS)]
    print(tabulate(table, headers, tablefmt="github", floatfmt="+.2%"))


if __name__ == "__main__":
    main()
