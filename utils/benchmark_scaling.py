#!/usr/bin/python3
"""Measure how the time and memory of Burnish's passes grow with the size of a function.

Each shape is compiled at a size and at a tenth of it, by default up to the end of instruction
selection. The exit status is 1 if the passes together grow by more than the limit, or llc fails.
With --valgrind the limit is on the instructions executed, and not on the time.
"""

import argparse
import math
import re
import sys
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from tabulate import tabulate

from burnishlib import UserError, arguments, process, toolchain
from burnishlib.toolchain import HSA_TRIPLE, Selector, Toolchain

ALL = "all of Burnish's passes"
# Linear passes grow by more than ten times once a function outgrows the caches. This shows how far.
STOCK = "stock GlobalISel's four passes"
STOCK_PASSES = ("IRTranslator", "Legalizer", "RegBankSelect", "InstructionSelect")
# Burnish's passes share llc's heap, so this is an upper bound on theirs.
MEMORY = "llc's peak over a tiny kernel's, MiB"
# Unlike time, this does not depend on the caches.
EXECUTED = "instructions executed in Burnish's passes, over a tiny kernel's, millions"
TINY = 30
COMMON_FLAGS = [
    *("-O3", "-time-passes", "-o", "/dev/null"),
    # These passes of stock's take minutes at the larger size, and would change the shapes.
    *("-disable-cgp", "-disable-lsr", "-amdgpu-scalar-ir-passes=0"),
    "-amdgpu-load-store-vectorizer=0",
]
LLC_FLAGS = [*COMMON_FLAGS, "-stop-after=burnish-postselect-combiner"]
# Stock's schedulers are quadratic in the size of a block, and its slot sharing in the spills.
WHOLE_PIPELINE_FLAGS = [
    *COMMON_FLAGS,
    *("-enable-misched=0", "-enable-post-misched=0", "-no-stack-slot-sharing"),
]

# Work for several rule families. Each step reads %x and defines %y, and adds its number to names.
# No offset fits in an instruction, so that late steps are as much work as early ones.
STEP = """\
%address# = getelementptr inbounds [4096 x i32], ptr addrspace(1) %base, i64 #
%word# = load i32, ptr addrspace(1) %address#
%amount# = and i32 %word#, 31
%shifted# = lshr i32 %x#, %amount#
%field# = and i32 %shifted#, 255
%float# = uitofp i32 %field# to float
%scaled# = fmul float %float#, 3.0
%bits# = bitcast float %scaled# to i32
%sum# = add i32 %bits#, %word#
%y# = xor i32 %sum#, %x#"""


def straight_line(instructions: int) -> Iterator[str]:
    steps = instructions // 10
    for n in range(steps):
        yield STEP.replace("%x#", f"%y{n - 1}" if n else "%id").replace("#", str(n))
    yield f"store i32 %y{steps - 1}, ptr addrspace(1) %base"


def many_blocks(instructions: int) -> Iterator[str]:
    """Branches one after another, by turns uniform and divergent."""
    steps = instructions // 14
    yield "br label %join0\njoin0:\n%x0 = phi i32 [ %id, %entry ]"
    for n in range(steps):
        yield f"%taken{n} = icmp ne i32 {f'%x{n}' if n % 2 else '%uniform'}, {n}"
        yield f"br i1 %taken{n}, label %then{n}, label %join{n + 1}\nthen{n}:"
        yield STEP.replace("#", str(n))
        yield f"br label %join{n + 1}\njoin{n + 1}:"
        yield f"%x{n + 1} = phi i32 [ %x{n}, %join{n} ], [ %y{n}, %then{n} ]"
    yield f"store i32 %x{steps}, ptr addrspace(1) %base"


def phi_chain(instructions: int) -> Iterator[str]:
    """One loop in which each uniform phi takes its next value from the phi before it."""
    steps = instructions // 2
    yield "br label %loop\nloop:"
    for n in range(steps):
        yield f"%x{n} = phi i32 [ %uniform, %entry ], [ %y{(n - 1) % steps}, %loop ]"
    for n in range(steps):
        yield f"%y{n} = {'add' if n % 2 else 'xor'} i32 %x{n}, {n + 1}"
    yield "%again = icmp ne i32 %y0, 0\nbr i1 %again, label %loop, label %exit\nexit:"
    yield "store i32 %y1, ptr addrspace(1) %base"


SHAPES: dict[str, Callable[[int], Iterator[str]]] = {
    "straight-line": straight_line,
    "many-blocks": many_blocks,
    "phi-chain": phi_chain,
}


def kernel(shape: str, instructions: int) -> str:
    head = f"""target triple = "{HSA_TRIPLE}"
define amdgpu_kernel void @scaling(ptr addrspace(1) %out, i32 %uniform) {{
entry:
%id = call i32 @llvm.amdgcn.workitem.id.x()
%base = getelementptr inbounds i32, ptr addrspace(1) %out, i32 %id"""
    return "\n".join([head, *SHAPES[shape](instructions), "ret void\n}\n"])


@dataclass(frozen=True)
class Cost:
    # Processor time, by pass.
    seconds: dict[str, float]
    peak_kibibytes: int


def measure(command: list[str], ir: str) -> Cost:
    done = process.run(["/usr/bin/time", "--format=%M", *command], stdin=ir.encode())
    if not done.ok:
        raise UserError(done.cause)
    # The last two columns are the processor's time and the clock's.
    rows = re.findall(r"(\S+) \([^)]+\) +\S+ \([^)]+\) +([A-Z].*)", done.stderr)
    seconds = {name: float(time) for time, name in rows if name.startswith("Burnish ")}
    if not seconds:
        raise UserError("llc timed none of Burnish's passes")
    stock = sum(float(time) for time, name in rows if name in STOCK_PASSES)
    totals = {ALL: sum(seconds.values()), STOCK: stock}
    return Cost(seconds | totals, int(done.stderr.split()[-1]))


def count_executed(command: list[str], ir: str) -> float:
    callgrind = [
        *("valgrind", "--tool=callgrind", "--callgrind-out-file=/dev/null"),
        *("--toggle-collect=burnish::*Pass::runOn*", "--toggle-collect=burnish::IRRuleSet::runOn*"),
    ]
    done = process.run([*callgrind, *command], stdin=ir.encode())
    count = re.search(r"Collected : (\d+)", done.stderr)
    if not done.ok or not count:
        raise UserError(done.cause)
    return int(count[1]) / 1e6


def least_cost(command: list[str], ir: str, repeat: int) -> Cost:
    costs = [measure(command, ir) for _ in range(repeat)]
    return min(costs, key=lambda cost: cost.seconds[ALL])


def benchmark(tools: Toolchain, options: argparse.Namespace, shape: str) -> bool:
    """Prints a table, and says whether the growth is within the limit."""
    sizes = [TINY, options.size // 10, options.size]
    kernels = [kernel(shape, size) for size in sizes]
    command = tools.llc_command(Selector.BURNISH, options.cpu)
    command += WHOLE_PIPELINE_FLAGS if options.whole_pipeline else LLC_FLAGS
    tiny, small, large = (least_cost(command, ir, options.repeat) for ir in kernels)
    rows = {
        f"{name}, ms": (small.seconds[name] * 1000, seconds * 1000)
        for name, seconds in large.seconds.items()
    }
    rows[MEMORY] = (
        (small.peak_kibibytes - tiny.peak_kibibytes) / 1024,
        (large.peak_kibibytes - tiny.peak_kibibytes) / 1024,
    )
    if options.valgrind:
        fixed, few, many = (count_executed(command, ir) for ir in kernels)
        rows[EXECUTED] = (few - fixed, many - fixed)
    growth = {name: new / old if old > 0 else None for name, (old, new) in rows.items()}
    table = [[name, *values, growth[name]] for name, values in rows.items()]
    print(tabulate(table, [shape, *map(str, sizes[1:]), "growth"], floatfmt=".1f"), end="\n\n")
    work = EXECUTED if options.valgrind else f"{ALL}, ms"
    return all((growth[name] or math.inf) <= options.limit for name in (work, MEMORY))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shape", choices=SHAPES, action="append", help="default: all of them")
    parser.add_argument("--size", type=int, default=100_000, help="the larger, in IR instructions")
    parser.add_argument("--limit", type=float, default=12, help="default: %(default)s")
    parser.add_argument("--repeat", type=arguments.positive_int, default=3, help="the best counts")
    parser.add_argument("--valgrind", action="store_true", help="also count instructions executed")
    parser.add_argument("--whole-pipeline", action="store_true", help="also run the late passes")
    parser.add_argument("--cpu", default="gfx1100")
    toolchain.add_arguments(parser)
    options = parser.parse_args()
    if options.size < 100 * TINY:
        parser.error(f"--size must be at least {100 * TINY}")
    tools = Toolchain.from_options(options)
    try:
        tools.check_cpus([options.cpu])
        over = [shape for shape in options.shape or SHAPES if not benchmark(tools, options, shape)]
    except (UserError, OSError) as error:
        sys.exit(f"error: {error}")
    print(f"Over the limit of {options.limit:g} times: {', '.join(over) or 'nothing'}")
    return bool(over)


if __name__ == "__main__":
    sys.exit(main())
