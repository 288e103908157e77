"""Prove with Z3 that the rules preserve meaning.

Each rule's MIR tests are varied, the plugin rewrites the variants, and Z3 proves that each result
refines its input, or gives a counterexample.

Exit status: 0 if every rule is proved, or states why not and fires in an execution test (or has an
expiry input, where the interpreter cannot run it); else 1.
"""

import argparse
from contextlib import closing
from pathlib import Path

from tqdm import tqdm

from .. import UserError, layout, parallel, toolchain
from ..arguments import positive_int
from ..prove import campaign, firings, report, seeds, workers
from ..rules import catalog, expiry


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("names", nargs="*", metavar="RULE", help="prove only these")
    parser.add_argument(
        "--tests",
        type=Path,
        default=layout.DATA_DIR / "test",
        metavar="DIR",
        help="the folder that holds MIR/ and Execution/ (default: the checkout's test/)",
    )
    parser.add_argument(
        "--variants",
        type=positive_int,
        default=300,
        metavar="N",
        help="how many random variants to try for each rule (default: %(default)s)",
    )
    parser.add_argument(
        "--effort",
        type=positive_int,
        default=2,
        metavar="N",
        help="millions of Z3's steps after which a query times out (default: %(default)s)",
    )
    parser.add_argument("--seed", type=int, default=0, help="chooses the variants (default: 0)")
    parser.add_argument(
        "-v", "--verbose", action="store_true", help="show every rewrite that was not proved"
    )
    parallel.add_arguments(parser)
    toolchain.add_arguments(parser)


def run(options: argparse.Namespace) -> int:
    tools = toolchain.Toolchain.from_options(options)
    rules = {rule.name: rule for rule in catalog.load(options.names) if rule.runs_here}
    if not (options.tests / "MIR").is_dir():
        raise UserError(f"no MIR tests in {options.tests}: pass a checkout's test/ as --tests")
    ours = toolchain.Selector.BURNISH
    toolchain.probe(ours, tools.llc_command(ours, "gfx1100"))
    tests = seeds.load(options.tests / "MIR")
    needs_execution = any(rule.unproved for rule in rules.values())
    executed = firings.executed_rules(tools, options.tests / "Execution") if needs_execution else ()
    checked = {case.rule for case in expiry.load(options.tests) if case.is_beyond_interpreter}
    budget = campaign.Budget(options.variants, options.effort * 1_000_000, options.seed)
    results, judgements = [], {}

    def prove(name: str) -> campaign.Result:
        return campaign.prove(tools, budget, name, [seed for seed in tests if seed.rule == name])

    try:
        with closing(workers.each(prove, rules, options.jobs)) as finished:
            for result in parallel.with_progress(finished, len(rules), "prove"):
                rule = rules[result.rule]
                judgements[result.rule] = report.judge(rule, result, executed, checked)
                results.append(result)
                for finding in report.findings(result, judgements[result.rule], options.verbose):
                    tqdm.write(finding)
    finally:
        if results:
            print(report.summary(sorted(results, key=lambda r: r.rule), judgements), end="")
    return int(any(judgement not in report.ACCEPTED for judgement in judgements.values()))
