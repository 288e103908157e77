#!/usr/bin/python3
"""Count each rule's firings on the corpora, for `burnish rules` and docs/rules.md.

It takes runs of `burnish compare --rules --save`, made with the build whose rules it lists.
"""

import argparse
import sys
from collections import Counter
from pathlib import Path

from burnishlib import UserError, outputs
from burnishlib.compare import report, results
from burnishlib.rules import catalog, firings
from burnishlib.toolchain import Selector

CORPORA = ["OpenCL", "HIP", "shaders"]


def count(paths: list[Path]) -> tuple[str, Counter[str]]:
    """What the runs compiled, in words, and the firings in all of it."""
    fired: Counter[str] = Counter()
    functions: Counter[str] = Counter()
    for path in paths:
        saved = results.load(path)
        if not saved.complete or saved.burnish_flags:
            raise UserError(f"{path}: its run was cut short, or had --burnish-flags")
        for file in saved.files:
            for outcome in file.outcomes(Selector.BURNISH).values():
                if outcome.metrics is None:
                    continue
                if outcome.rules is None:
                    raise UserError(f"{path}: its run had no --rules")
                fired.update(outcome.rules)
                functions[file.cpu] += 1
    if not functions:
        raise UserError(f"{paths[0]}: Burnish compiled no function")
    parts = [f"{report.counted(number, 'function')} for {cpu}" for cpu, number in functions.items()]
    return ", ".join(parts), fired


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    for name in CORPORA:
        parser.add_argument(
            f"--{name.lower()}", dest=name, type=Path, nargs="+", required=True, metavar="RUN"
        )
    parser.add_argument("--output", type=Path, default=firings.PATH, help="default: %(default)s")
    options = parser.parse_args()
    corpora, counts = {}, {}
    try:
        for name in CORPORA:
            corpora[name], counts[name] = count(getattr(options, name))
        rules = [rule.name for rule in catalog.load()]
        outputs.write(options.output, firings.as_json(corpora, counts, rules).encode())
    except (UserError, OSError) as error:
        parser.exit(2, f"{parser.prog}: error: {error}\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
