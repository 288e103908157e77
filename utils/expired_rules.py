#!/usr/bin/python3
"""List the workarounds and lowerings whose inputs pass with the rule switched off.

On a new LLVM these are the rules to retire. burnishlib/rules/expiry.py says how an input is marked.

Exit status: 0 if every rule has an input, and each fails without its rule and passes with it.
"""

import argparse
import sys

from burnishlib import UserError, layout, parallel, toolchain
from burnishlib.rules import catalog, expiry
from burnishlib.rules.expiry import State


def run(options: argparse.Namespace) -> int:
    tools = toolchain.Toolchain.from_options(options)
    ours = toolchain.Selector.BURNISH
    toolchain.probe(ours, tools.llc_command(ours, "gfx1100"))
    states: dict[str, set[State]] = {
        rule.name: set() for rule in catalog.load(options.names) if expiry.can_expire(rule)
    }
    inputs = [case for case in expiry.load(layout.DATA_DIR / "test") if case.rule in states]
    verdicts = parallel.parallel_map(
        lambda case: expiry.judge(tools, case), inputs, options.jobs, "expiry"
    )
    for verdict in verdicts:
        states[verdict.input.rule].add(verdict.state)
        if options.verbose or verdict.state is not State.NEEDED:
            print(f"{verdict.input.rule}: {verdict.input}: {verdict.detail}")
    lists = {
        "To retire": [name for name, seen in states.items() if seen == {State.EXPIRED}],
        "Without an input": [name for name, seen in states.items() if not seen],
    }
    for title, names in lists.items():
        if names:
            print(f"{title}:", *sorted(names), sep="\n  ")
    needed = sum(State.NEEDED in seen for seen in states.values())
    print(f"{needed} of {len(states)} workarounds and lowerings are shown to be needed")
    return int(any(seen != {State.NEEDED} for seen in states.values()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="RULE", help="try only these")
    parser.add_argument("-v", "--verbose", action="store_true", help="say how each input fails")
    parallel.add_arguments(parser)
    toolchain.add_arguments(parser)
    try:
        sys.exit(run(parser.parse_args()))
    except UserError as error:
        parser.exit(2, f"{parser.prog}: error: {error}\n")


if __name__ == "__main__":
    main()
