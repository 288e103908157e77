"""Find the small expressions in your code for which Burnish is slower than SelectionDAG.

Each distinct one is compiled with uniform and with divergent inputs. Those that Burnish cannot
compile come first, and then the most frequent. The exit status is 1 if Burnish failed to compile
one, and 2 if an input was bad.
"""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from .. import UserError, arguments, document, inputs, names, outputs, parallel, target_id
from .. import toolchain
from ..compare.compiler import Llc
from ..compare.results import METRIC_TITLES, TIME_TITLES
from ..fuzz.mutation.seeds import Source
from ..mine import report
from ..mine.expressions import Harvest
from ..mine.report import Pair
from ..mine.trials import Trial, compile_trials
from ..toolchain import Selector, Toolchain

_BATCH = 250
_MAX_SIZE = 10


def add_arguments(parser: argparse.ArgumentParser) -> None:
    inputs.add_arguments(parser)
    parser.add_argument(
        "--cpu",
        type=target_id.id_list,
        default=["gfx1100"],
        metavar="GPU[,...]",
        help="the GPUs to compile for (default: gfx1100)",
    )
    parser.add_argument(
        "--size",
        type=int,
        choices=range(1, _MAX_SIZE + 1),
        default=5,
        metavar="N",
        help=f"most instructions in an expression, up to {_MAX_SIZE} (default: %(default)s)",
    )
    parser.add_argument(
        "--metric",
        choices=[*TIME_TITLES, "instructions", "valu", "code_bytes"],
        default="wave_time",
        help=f"what counts as slower (default: %(default)s, the {METRIC_TITLES['wave_time']})",
    )
    parser.add_argument(
        "--top",
        type=arguments.positive_int,
        default=10,
        metavar="N",
        help="how many expressions to show for each GPU (default: %(default)s)",
    )
    parser.add_argument("--markdown", type=Path, metavar="FILE", help="also write the report here")
    arguments.add_flags(parser, "--llc-flags", "more flags for llc, with both selectors")
    arguments.add_flags(parser, "--burnish-flags", "more flags for llc, with Burnish only")
    arguments.add_timeout(parser, 120)
    parallel.add_arguments(parser)
    toolchain.add_arguments(parser)


def _llc(options: argparse.Namespace, tools: Toolchain, selector: Selector, cpu: str) -> Llc:
    command = [*tools.llc_command(selector, cpu, fall_back=True), "-O3", *options.llc_flags]
    command += options.burnish_flags if selector is Selector.BURNISH else []
    toolchain.probe(selector, command, options.timeout)
    return Llc(command, tools.assembler_command(cpu), options.timeout)


def _harvest(options: argparse.Namespace, tools: Toolchain, cpu: str, bad: list[str]) -> Harvest:
    def read(path: Path) -> Source | None:
        try:
            module = inputs.load(
                path, tools, cpu, options.triple, options.clang_flags, options.timeout
            )
            return Source(path, module.text, tools, options.timeout)
        except UserError as error:
            bad.append(str(error))
            return None

    harvest = Harvest()
    for source in parallel.parallel_map(
        read, inputs.expand(options.paths), options.jobs, "reading"
    ):
        if source:
            harvest.add(source, options.size)
    signatures = names.demangled({name for _, name in harvest.places.values()}, tools)
    for expression, (path, name) in harvest.places.items():
        harvest.places[expression] = path, names.brief(name, signatures.get(name))
    return harvest


def _compare(harvest: Harvest, compilers: Sequence[Llc], cpu: str, jobs: int) -> dict[Trial, Pair]:
    def compare(batch: Sequence[Trial]) -> list[Pair]:
        return list(map(Pair, *(compile_trials(llc, cpu, batch) for llc in compilers)))

    trials = [Trial(e, is_uniform) for e in harvest.counts for is_uniform in (False, True)]
    batches = [trials[at : at + _BATCH] for at in range(0, len(trials), _BATCH)]
    results = parallel.parallel_map(compare, batches, jobs, "compiling")
    pairs = zip(trials, (pair for batch in results for pair in batch))
    return {trial: pair for trial, pair in pairs if pair.dag.metrics}


def run(options: argparse.Namespace) -> int:
    if options.markdown:
        outputs.check_writable(options.markdown)
    tools = Toolchain.from_options(options)
    tools.llvm_version(options.timeout)
    tools.check_cpus(options.cpu)
    blocks: list[document.Block] = []
    bad: list[str] = []
    has_lost = False
    for cpu in options.cpu:
        compilers = [_llc(options, tools, side, cpu) for side in (Selector.DAG, Selector.BURNISH)]
        harvest = _harvest(options, tools, cpu, bad)
        pairs = _compare(harvest, compilers, cpu, options.jobs)
        has_lost |= any(pair.ours.metrics is None for pair in pairs.values())
        section = list(report.section(cpu, harvest, pairs, options.metric, options.top))
        print(document.as_text(section), flush=True)
        blocks += section
    for message in sorted(set(bad)):
        print(f"burnish: error: {document.printable(message)}", file=sys.stderr)
    if options.markdown:
        outputs.write(options.markdown, document.as_markdown(blocks).encode())
    return 2 if bad else int(has_lost)
