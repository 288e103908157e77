"""Reads the files that a user names, and says which mutants of them run on which targets."""

import argparse
import sys
import zlib
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

from tqdm import tqdm

from ... import UserError, did_you_mean, inputs, names
from ...document import printable
from ...parallel import parallel_map
from ...toolchain import Toolchain
from ...verify.targets import Target
from ..spread import deal
from . import repairs
from .batches import Order
from .seeds import Seed, Source


@dataclass
class Parent:
    """A function of a file. OpenCL gives other IR for each GPU, and so a seed for each."""

    path: Path
    name: str
    targets: Sequence[Target]  # those of its file
    seeds: dict[Target, Seed] = field(default_factory=dict)
    repairs: set[str] = field(default_factory=set)  # those that fire in it


def _parents(
    options: argparse.Namespace, tools: Toolchain, path: Path, wanted: Sequence[Target]
) -> list[Parent]:
    found: dict[str, Parent] = {}
    sources: dict[str, Source] = {}
    ir = ""
    for cpu in dict.fromkeys(target.cpu for target in wanted):
        if not ir or path.suffix.lower() == ".cl" or '"target-cpu"' in ir:
            flags = options.clang_flags
            ir = inputs.load(path, tools, cpu, options.triple, flags, options.timeout).text
        if ir not in sources:
            sources[ir] = Source(path, ir, tools, options.timeout)
        if not (seeds := sources[ir].seeds()):
            raise UserError(f"{path}: defines no function")
        fired = repairs.fired_in(tools, path, cpu, seeds) if options.repairs else None
        for seed in seeds:
            if fired is None or fired[seed]:
                parent = found.setdefault(seed.name, Parent(path, seed.name, wanted))
                parent.seeds |= {target: seed for target in wanted if target.cpu == cpu}
                parent.repairs |= fired[seed] if fired else set()
    return list(found.values())


def load(
    options: argparse.Namespace, tools: Toolchain, wanted: Sequence[Target]
) -> tuple[list[Parent], bool]:
    """Also says whether every file was good. A bad one is named, and stops no other."""

    def read(path: Path) -> list[Parent] | None:
        try:
            own = repairs.targets_of(path, options) if options.repairs else wanted
            return _parents(options, tools, path, own)
        except UserError as error:
            tqdm.write(f"burnish: error: {printable(str(error))}", sys.stderr)
            return None

    files = parallel_map(read, inputs.expand(options.paths), options.jobs, "read")
    parents = [parent for file in files for parent in file or []]
    known = {parent.name: parent.name for parent in parents}
    known |= {signature: name for name, signature in names.demangled(known, tools).items()}
    for name in options.function:
        if name not in known and None not in files:
            raise UserError(f"there is no function '{name}' to mutate{did_you_mean(name, known)}")
    chosen = {known.get(name) for name in options.function}
    if not parents and None not in files:
        raise UserError("no repair fires in these files")
    return [s for s in parents if s.name in chosen or not chosen], None not in files


def plan(options: argparse.Namespace, parents: Sequence[Parent]) -> list[Order]:
    if options.each:
        wanted = [
            (s, options.seed + n, options.seed + n) for s in parents for n in range(options.each)
        ]
    else:
        numbers = range(options.seed, options.seed + options.count * bool(parents))
        wanted = [(parents[n % len(parents)], n, n // len(parents)) for n in numbers]
    orders = []
    for parent, number, lap in wanted:
        # In one lap the functions of a file get the same targets, and so are compiled together.
        turn = lap + zlib.crc32(parent.path.name.encode(errors="replace"))
        dealt = deal(parent.targets, turn, options.spread)
        if not all(target in parent.seeds for target in dealt):
            dealt = deal(list(parent.seeds), turn, options.spread)
        for seed in dict.fromkeys(parent.seeds[target] for target in dealt):
            orders.append(Order(seed, number, tuple(t for t in dealt if parent.seeds[t] == seed)))
    return orders
