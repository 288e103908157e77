"""Check the machine code of random functions, or of mutants of your IR, and shrink what fails.

Without a PATH, function N is named fN, and is the same in every run with the same --size,
--features and GPU. With one, mutant N of the function f is named f.mN, and depends on f and N
alone. Each failure is saved as a file that `burnish verify` takes.

Exit status: 0 if all match, 1 on a mismatch, 2 if something could not be compiled or checked.
A mutant may be undefined for every input, so one that cannot be checked is only counted.
"""

import argparse
import shlex
from dataclasses import replace
from pathlib import Path

from .. import UserError, inputs
from ..arguments import add_flags, comma_list, positive_int
from ..fuzz import generator
from ..fuzz.batches import RandomFunctions
from ..fuzz.campaign import Campaign
from ..fuzz.mutation import orders, repairs
from ..fuzz.mutation.batches import Mutants, batches
from ..toolchain import Selector
from ..verify import targets
from ..verify.checker import Checker
from ..verify.targets import Target

MAX_COUNT = 1_000_000
MAX_SIZE = 200
_RANDOM_CPUS = list(targets.CPU_GROUPS["all"])
_MUTANT_CPUS = ["gfx1100"]


def _add_random_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("random functions")
    group.add_argument(
        "--size", type=positive_int, help="most statements in a function (default: 6)"
    )
    group.add_argument(
        "--features",
        type=comma_list,
        metavar="LIST",
        help=f"what to generate (default: {', '.join(generator.FEATURES)})",
    )


def _add_mutant_arguments(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group(f"mutants (on {_MUTANT_CPUS[0]} unless --cpu is given)")
    group.add_argument("paths", nargs="*", type=Path, metavar="PATH", help=inputs.PATH_HELP)
    group.add_argument(
        "--function",
        action="append",
        default=[],
        metavar="NAME",
        help="mutate only this function; may be repeated",
    )
    group.add_argument(
        "--repairs",
        action="store_true",
        help="take the functions of execution tests in which a repair fires, on their own GPUs "
        "and at every level, and say in how many mutants each repair still fires",
    )
    group.add_argument("--triple", help=inputs.TRIPLE_HELP)
    add_flags(parser, "--clang-flags", "more flags for compiling OpenCL and HIP")


def add_arguments(parser: argparse.ArgumentParser) -> None:
    amount = parser.add_mutually_exclusive_group()
    amount.add_argument(
        "--count", type=positive_int, default=200, help="how many functions (default: 200)"
    )
    amount.add_argument(
        "--each", type=positive_int, metavar="N", help="make N mutants of each function instead"
    )
    parser.add_argument(
        "--spread",
        type=positive_int,
        metavar="N",
        help="run each function on N of the targets, which are taken in turn (default: on all)",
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
    _add_random_arguments(parser)
    _add_mutant_arguments(parser)
    targets.add_arguments(parser, _RANDOM_CPUS)
    parser.set_defaults(cpu=None, levels=None)


def _complete(options: argparse.Namespace) -> None:
    """Refuses what makes no sense, and fills in the defaults that depend on the mode."""
    for name in ("size", "features") if options.paths else ():
        if getattr(options, name):
            raise UserError(f"--{name} is for random functions, not for mutants of a PATH")
    for name in () if options.paths else ("each", "function", "repairs", "triple", "clang_flags"):
        if getattr(options, name):
            raise UserError(f"--{name.replace('_', '-')} needs a PATH to mutate")
    options.has_cpu = options.cpu is not None
    options.cpu = options.cpu or (_MUTANT_CPUS if options.paths else _RANDOM_CPUS)
    options.levels = options.levels or list("0123" if options.repairs else "3")
    options.size, options.features = options.size or 6, options.features or list(generator.FEATURES)
    if unknown := set(options.features) - set(generator.FEATURES):
        raise UserError(f"no feature '{min(unknown)}': choose from {', '.join(generator.FEATURES)}")
    if options.seed < 0 or options.shrink < 0 or options.size > MAX_SIZE:
        raise UserError(f"--seed and --shrink start at 0, and --size ends at {MAX_SIZE}")
    if (options.each or options.count) > MAX_COUNT:
        name = "--each" if options.each else "--count"
        raise UserError(f"{name} ends at {MAX_COUNT}: go on from there with --seed")
    if options.repairs and options.selector is not Selector.BURNISH:
        raise UserError("--repairs counts Burnish's repairs, so it needs Burnish's code")
    if options.output.exists() and not options.output.is_dir():
        raise UserError(f"{options.output}: is not a folder")


def _checker(options: argparse.Namespace, wanted: list[Target]) -> Checker:
    # A function's inputs depend on its name alone, so `verify` repeats a failure as it is.
    return replace(Checker.from_options(options, wanted), seed=0)


def _fuzz_random_functions(options: argparse.Namespace, wanted: list[Target]) -> int:
    seeds = range(options.seed, options.seed + options.count)
    if options.print:
        cpu, wave = wanted[0].cpu, wanted[0].wave
        print(generator.module(seeds, options.size, options.features, cpu, wave), end="")
        return 0
    checker = _checker(options, wanted)
    campaign = Campaign(checker, options.output, options.jobs)
    functions = RandomFunctions(checker, options.size, options.features)
    campaign.check(functions.jobs(seeds, wanted, options.spread))
    campaign.explain(options.shrink)
    return campaign.exit_status


def _shared_options(options: argparse.Namespace) -> list[str]:
    """Those that decide what a mutant is, or how it is compiled, but for its target."""
    words = {Selector.STOCK: ["--stock"], Selector.DAG: ["--selectiondag"]}.get(
        options.selector, []
    )
    words += ["--no-machine-verifier"] * options.no_machine_verifier
    for name in ("triple", "clang_flags", "llc_flags", "llvm_bin", "llc", "plugin"):
        if value := getattr(options, name):
            text = shlex.join(value) if isinstance(value, list) else value
            words.append(f"--{name.replace('_', '-')}={text}")
    return words


def _fuzz_mutants(options: argparse.Namespace, wanted: list[Target]) -> int:
    checker = _checker(options, wanted)
    parents, is_all_read = orders.load(options, checker.tools, wanted)
    plan, mutants = orders.plan(options, parents), Mutants(checker, _shared_options(options))
    if options.print:
        for batch in batches(plan):
            made, _ = mutants.validator.valid_mutants([(o.seed, o.number) for o in batch])
            print(mutants.validator.module(made) if made else "", end="")
        return 0 if is_all_read else 2
    campaign = Campaign(checker, options.output, options.jobs)
    campaign.check(mutants.jobs(plan))
    if discarded := sum(mutants.discarded):
        print(f"Mutants that were not valid IR, and are not counted: {discarded}")
    if options.repairs and parents:
        print(repairs.table({(s.path, s.name): s.repairs for s in parents}, mutants.runs))
    campaign.explain(options.shrink)
    return campaign.exit_status or (0 if is_all_read else 2)


def run(options: argparse.Namespace) -> int:
    _complete(options)
    fuzz = _fuzz_mutants if options.paths else _fuzz_random_functions
    return fuzz(options, targets.from_options(options))
