"""Check the machine code of seeded random functions, and shrink those that fail.

Function N is the same in every run with the same --size and --features, and is named fN. Each
failure is saved as a file that `burnish verify` takes.

Exit status: 0 if all match, 1 on a mismatch, 2 if something could not be compiled or checked.
"""

import argparse
import re
import sys
import time
from dataclasses import replace
from pathlib import Path

from tqdm import tqdm

from .. import UserError, outputs
from ..arguments import comma_list, positive_int
from ..fuzz import generator
from ..fuzz.shrink import shrink
from ..parallel import parallel_map
from ..toolchain import Selector
from ..verify import report, targets
from ..verify.blame import blame
from ..verify.checker import Checker, Outcome, Status

BATCH_SIZE = 40
MAX_COUNT = 1_000_000
MAX_SIZE = 200


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--count", type=positive_int, default=200, help="how many functions (default: 200)"
    )
    parser.add_argument(
        "--size", type=positive_int, default=6, help="most statements in a function (default: 6)"
    )
    parser.add_argument(
        "--features",
        type=comma_list,
        default=list(generator.FEATURES),
        metavar="LIST",
        help=f"what to generate (default: {','.join(generator.FEATURES)})",
    )
    parser.add_argument(
        "--output",
        type=Path,
        default=Path("fuzz-failures"),
        metavar="DIR",
        help="where failures go (default: fuzz-failures)",
    )
    parser.add_argument(
        "--shrink",
        type=int,
        default=1,
        metavar="N",
        help="how many failures to shrink and to bisect to a rule (default: 1)",
    )
    parser.add_argument("--print", action="store_true", help="print the functions, and check none")
    targets.add_arguments(parser, list(targets.WAVE_SIZES))


def _module(options: argparse.Namespace, seeds: range) -> str:
    return generator.module(seeds, options.size, options.features)


def _save(options: argparse.Namespace, failure: Outcome) -> None:
    seed = int(failure.subject.name[1:])
    text = f"; {report.describe(failure)}\n{_module(options, range(seed, seed + 1))}"
    options.output.mkdir(parents=True, exist_ok=True)
    outputs.write(options.output / f"{failure.subject.name}.ll", text.encode())


def _worth_shrinking(failures: list[Outcome]) -> list[Outcome]:
    """Mismatches first, then one of each kind of compile failure."""
    kinds = {re.sub(r"\d+", "", o.detail): o for o in failures if o.status is Status.NOT_COMPILED}
    return [o for o in failures if o.status is Status.MISMATCH] + list(kinds.values())


def _investigate(options: argparse.Namespace, checker: Checker, failure: Outcome) -> str:
    path = shrink(checker, options.output / f"{failure.subject.name}.ll", failure)
    ir = path.read_bytes()
    smaller = checker.check(ir, [failure.target])[0]
    if smaller.status is Status.MATCH:
        return f"{path}: did not fail again, so the fault depends on the run or on its batch"
    text = report.describe(smaller, f"{path}: ")
    if options.selector is Selector.BURNISH:
        text += f"\n  at fault: {blame(checker, ir, smaller)}"
    return text


def run(options: argparse.Namespace) -> int:
    if unknown := set(options.features) - set(generator.FEATURES):
        raise UserError(f"no feature '{min(unknown)}': choose from {', '.join(generator.FEATURES)}")
    if options.seed < 0 or options.shrink < 0 or options.size > MAX_SIZE:
        raise UserError(f"--seed and --shrink start at 0, and --size ends at {MAX_SIZE}")
    if options.count > MAX_COUNT:
        raise UserError(f"--count ends at {MAX_COUNT}: go on from there with --seed")
    if options.output.exists() and not options.output.is_dir():
        raise UserError(f"{options.output}: is not a folder")
    seeds = range(options.seed, options.seed + options.count)
    if options.print:
        print(_module(options, seeds), end="")
        return 0
    wanted = targets.from_options(options)
    # A function's inputs depend on its name alone, so `verify` repeats a failure as it is.
    checker = replace(Checker.from_options(options, wanted), seed=0)
    outcomes: list[Outcome] = []
    failures: dict[str, Outcome] = {}

    def check_batch(start: int) -> list[Outcome]:
        return checker.check(_module(options, seeds[start : start + BATCH_SIZE]).encode(), wanted)

    def show(found: list[Outcome]) -> None:
        outcomes.extend(found)
        wrong = [outcome for outcome in found if outcome.status is not Status.MATCH]
        for outcome in wrong:
            tqdm.write(report.describe(outcome))
        sys.stdout.flush()
        for outcome in sorted(wrong, key=lambda o: o.status is not Status.MISMATCH):
            if failures.setdefault(outcome.subject.name, outcome) is outcome:
                _save(options, outcome)

    started = time.monotonic()
    try:
        parallel_map(check_batch, range(0, len(seeds), BATCH_SIZE), options.jobs, "fuzz", show)
    finally:
        if outcomes:
            print(report.summary(outcomes))
            rate = len(outcomes) / (time.monotonic() - started)
            print(f"{rate:.1f} functions a second, counting each once for each target", flush=True)
    if failures:
        print(f"The failing functions are in {options.output}", flush=True)
    chosen = _worth_shrinking(list(failures.values()))[: options.shrink]
    parallel_map(
        lambda failure: _investigate(options, checker, failure),
        chosen,
        options.jobs,
        "shrink",
        tqdm.write,
    )
    return report.exit_status(outcomes)
