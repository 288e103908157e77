"""Run the machine code of your IR on an interpreter, and check its results.

Functions, kernels and shaders run as they are written, on seeded arguments and memory, and are
compared with their IR. Where that cannot be evaluated, the line says why, and SelectionDAG's code
is the reference.

Exit status: 0 if all match, 1 on a mismatch, 2 if something could not be compiled or checked.
"""

import argparse
import sys
from pathlib import Path

from tqdm import tqdm

from .. import UserError, inputs
from ..document import printable
from ..parallel import parallel_map
from ..toolchain import Selector
from ..verify import report, targets
from ..verify.blame import blame
from ..verify.checker import Checker, Outcome, Status


def add_arguments(parser: argparse.ArgumentParser) -> None:
    inputs.add_arguments(parser)
    parser.add_argument("--bisect", action="store_true", help="name the rule behind each failure")
    parser.add_argument("-q", "--quiet", action="store_true", help="do not list what matches")
    targets.add_arguments(parser, ["gfx1100"])


def run(options: argparse.Namespace) -> int:
    wanted = targets.from_options(options)
    checker = Checker.from_options(options, wanted)
    if options.bisect and options.selector is not Selector.BURNISH:
        raise UserError("--bisect searches Burnish's rules, so it needs Burnish's code")
    outcomes: list[Outcome] = []
    errors: set[str] = set()

    def check_file(job: tuple[Path, str]) -> tuple[list[Outcome], list[str]] | str:
        path, cpu = job
        try:
            module = inputs.load(
                path, checker.tools, cpu, options.triple, options.clang_flags, options.timeout
            )
        except UserError as error:
            return str(error)
        try:
            found = checker.check(module.ir, [target for target in wanted if target.cpu == cpu])
            lines = []
            for outcome in found:
                if outcome.status is not Status.MATCH or not options.quiet:
                    lines.append(report.describe(outcome, f"{path}: "))
                if options.bisect and outcome.status in (Status.MISMATCH, Status.NOT_COMPILED):
                    lines.append(f"  at fault: {blame(checker, module.ir, outcome)}")
        except UserError as error:
            return f"{path}: {error}"
        return (found, lines) if found else f"{path}: defines no function"

    def show(result: tuple[list[Outcome], list[str]] | str) -> None:
        if not isinstance(result, str):
            outcomes.extend(result[0])
            for line in result[1]:
                tqdm.write(line)
            sys.stdout.flush()
        elif result not in errors:
            errors.add(result)
            tqdm.write(f"burnish: error: {printable(result)}", sys.stderr)

    cpus = dict.fromkeys(target.cpu for target in wanted)
    jobs = [(path, cpu) for path in inputs.expand(options.paths) for cpu in cpus]
    try:
        parallel_map(check_file, jobs, options.jobs, "verify", show)
    finally:
        if outcomes:
            print(report.summary(sorted(outcomes, key=lambda o: wanted.index(o.target))))
    return report.exit_status(outcomes) or (2 if errors else 0)
