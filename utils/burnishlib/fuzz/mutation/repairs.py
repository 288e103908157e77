"""Finds the functions of execution tests in which a repair fires, and counts it in mutants."""

import argparse
from collections.abc import Mapping, Sequence
from pathlib import Path

from tabulate import tabulate

from ... import UserError, functions, target_id
from ...prove import firings
from ...rules import catalog
from ...toolchain import Toolchain
from ...verify import targets
from ...verify.targets import Target
from .batches import REMARKS, Run
from .seeds import Seed


def targets_of(path: Path, options: argparse.Namespace) -> list[Target]:
    """The test's own GPUs, or those of them that were asked for."""
    try:
        cpus = firings.execution_cpus(path)
    except OSError as error:
        raise UserError(f"{path}: {error.strerror}") from error
    own = targets.from_options(argparse.Namespace(**vars(options) | {"cpu": cpus}))
    asked = targets.from_options(options) if options.has_cpu else own
    flags = [REMARKS, *firings.execution_flags(path)]
    return [t.with_flags(*flags) for t in asked if target_id.processor(t.cpu) in cpus]


def fired_in(tools: Toolchain, path: Path, cpu: str, seeds: Sequence[Seed]) -> dict[Seed, set[str]]:
    """The repairs that fire in each seed and its callees, at the test's own level."""
    flags = [*target_id.llc_flags(cpu), "-verify-machineinstrs=0"]
    repairs = {rule.name for rule in catalog.load() if rule.is_repair}
    fired = [pair for pair in firings.in_execution_test(tools, path, flags) if pair[0] in repairs]
    return {
        seed: {rule for rule, name in fired if name in map(functions.plain_name, seed.functions)}
        for seed in seeds
    }


def table(expected: Mapping[tuple[Path, str], set[str]], runs: Sequence[Run]) -> str:
    """`expected` has the repairs that fire in each seed, by its file and name."""
    rows = []
    for repair in sorted(set().union(*expected.values())):
        seeds = {seed for seed, repairs in expected.items() if repair in repairs}
        own = [run for run in runs if (run.mutant.seed.source.path, run.mutant.seed.name) in seeds]
        ran = {(run.mutant.seed.source.path, run.mutant.name) for run in own}
        fired = {
            (run.mutant.seed.source.path, run.mutant.name) for run in own if repair in run.fired
        }
        rows.append([repair, len(seeds), len(ran), len(fired)])
    return tabulate(rows, ["repair", "inputs", "variants run", "still fired"])
