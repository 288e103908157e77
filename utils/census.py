#!/usr/bin/python3
"""Find the operations that SelectionDAG compiles and Burnish does not.

Every intrinsic of the installed LLVM, generic or AMDGPU's, and every instruction is applied to
uniform and to divergent operands of the usual types. A case is lost if SelectionDAG compiles it,
and Burnish does not under the machine verifier. Nothing is run.

Exit status: 1 if a case is lost that is no listed exception.
"""

import argparse
import random
import re
import resource
import sys
from collections import Counter, defaultdict
from dataclasses import replace
from pathlib import Path

from burnishlib import UserError, arguments, toolchain
from burnishlib.census.cases import Case, module
from burnishlib.census.exceptions import excuse
from burnishlib.census.instructions import instructions
from burnishlib.census.intrinsics import read_intrinsics
from burnishlib.census.library import Library
from burnishlib.census.overloads import SKIPPED
from burnishlib.census.sweep import census


def sample(cases: list[Case], size: int, seed: str) -> list[Case]:
    """At most so many of each family. Image dimensions are one family; all matrix shapes stay."""
    families = defaultdict(list)
    for case in cases:
        families[re.sub(r"\.([123]d|cube)(array)?(msaa)?", "", case.family)].append(case)
    generator = random.Random(seed)
    kept = {
        case
        for name, family in families.items()
        for case in (family if "wmma" in name else generator.sample(family, min(size, len(family))))
    }
    return [case for case in cases if case in kept]


def generate(llvm: Path, library: Library, only: re.Pattern[str]) -> list[Case]:
    cases = [
        case
        for intrinsic in read_intrinsics(llvm)
        if only.search(f"llvm.{intrinsic.name}") and not re.fullmatch(SKIPPED, intrinsic.name)
        for case in intrinsic.cases(library)
    ]
    return cases + [c for c in instructions() if only.search(c.family) and library.is_valid(c)]


def report(cpu: str, lost: dict[Case, str], folder: Path | None) -> None:
    for number, (case, why) in enumerate(lost.items()):
        print(f"lost\t{cpu}\t{case.family}\t{case}\t{why}", flush=True)
        if folder:
            folder.mkdir(parents=True, exist_ok=True)
            (folder / f"{cpu}.{case.family}.{number}.ll").write_text(f"; {why}\n{module([[case]])}")


def run(options: argparse.Namespace) -> int:
    tools = toolchain.Toolchain.from_options(options)
    tools.check_cpus(options.cpu)
    llc = [str(tools.llc), f"-load-pass-plugin={tools.plugin}", "-global-isel", *options.llc_flags]
    toolchain.probe(toolchain.Selector.BURNISH, [*llc, f"-mcpu={options.cpu[0]}"])
    llvm = tools.tool("llvm-tblgen").resolve().parents[1]
    library = Library(llvm)
    divergent = generate(llvm, library, options.only)
    if not divergent:
        raise UserError(f"no operation matches '{options.only.pattern}'")
    has_lost = False
    for cpu in options.cpu:
        chosen = sample(divergent, options.sample, cpu) if options.sample else divergent
        if not tools.has_instruction(cpu, "image_load"):
            chosen = [case for case in chosen if ".image." not in case.family]
        cases = chosen + [replace(case, uniform=True) for case in chosen if case.operands]
        failed, compiled = census(cases, cpu, llc, library)
        excuses = {case: reason for case in failed if (reason := excuse(case, cpu))}
        lost = {case: why for case, why in failed.items() if case not in excuses}
        refused = len(cases) - compiled - len(failed)
        print(f"{cpu}: {compiled} compiled, {len(lost)} lost, {refused} refused by SelectionDAG")
        for reason, count in Counter(excuses.values()).items():
            print(f"{cpu}: {count} excepted: {reason}")
        report(cpu, lost, options.save)
        has_lost |= bool(lost)
    return int(has_lost)


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "--cpu", type=arguments.comma_list, default=["gfx1100"], metavar="GPU[,...]"
    )
    parser.add_argument(
        "--only",
        default="",
        metavar="REGEX",
        help="only the intrinsics and instructions that match",
    )
    parser.add_argument(
        "--sample",
        type=int,
        choices=range(100),
        default=2,
        metavar="N",
        help="N overloads of each, which differ by GPU; 0 for all (default: %(default)s)",
    )
    parser.add_argument("--save", type=Path, metavar="DIR", help="write each lost case there")
    arguments.add_flags(parser, "--llc-flags", "more flags; -mattr and -O also reach SelectionDAG")
    toolchain.add_arguments(parser)
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    try:
        options.only = re.compile(options.only)
        sys.exit(run(options))
    except (UserError, OSError, re.error) as error:
        parser.error(str(error))


if __name__ == "__main__":
    main()
