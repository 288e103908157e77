"""Build a corpus of real kernels from Debian packages, for `compare` and `verify`.

The packages are downloaded with apt-get and unpacked, not installed. The kernels are other
projects' code, under their licences: do not commit them. A second run builds only what is missing.

With --hip it builds HIP and Triton kernels instead, into a folder for each GPU. Those need
micromamba too, for two packages from conda-forge.
"""

import argparse
from collections.abc import Collection, Sequence
from pathlib import Path

from .. import UserError, arguments, outputs, parallel, toolchain
from ..corpus import builder, hip_builder, hip_sources, packages
from ..corpus.sources import SOURCES, Unit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the bitcode goes")
    parser.add_argument(
        "--only",
        type=arguments.comma_list,
        metavar="NAME[,...]",
        help=f"build only some of {', '.join(SOURCES)}, "
        f"or with --hip of {', '.join(hip_sources.SOURCES)}",
    )
    parser.add_argument("--hip", action="store_true", help="build the HIP and Triton kernels")
    parser.add_argument(
        "--cpu",
        type=arguments.comma_list,
        metavar="GPU[,...]",
        help=f"with --hip, build only for some of {', '.join(hip_sources.CPUS)}",
    )
    parallel.add_arguments(parser)
    toolchain.add_arguments(parser, compiles=False)


def _chosen(names: Sequence[str] | None, known: Collection[str], kind: str) -> list[str]:
    if unknown := [name for name in names or () if name not in known]:
        raise UserError(f"unknown {kind} '{unknown[0]}': choose from {', '.join(known)}")
    return list(dict.fromkeys(names or known))


def _report(folder: Path, total: int, outcomes: Sequence[str | None]) -> None:
    """`outcomes` has the failure, if any, of each unit that was built now."""
    if failures := [failure for failure in outcomes if failure]:
        raise UserError(f"{len(failures)} of {total} units failed, first {failures[0]}")
    print(f"{folder} holds {total} units, of which {len(outcomes)} were built now")


def _build_hip(options: argparse.Namespace, tools: toolchain.Toolchain, cache: Path) -> None:
    units = {
        Path(cpu, source, unit.name): (cpu, unit)
        for cpu in _chosen(options.cpu, hip_sources.CPUS, "GPU")
        for source in _chosen(options.only, hip_sources.SOURCES, "source")
        for unit in hip_sources.SOURCES[source](cpu)
    }
    if not units:
        raise UserError(f"those sources are built only for {' and '.join(hip_sources.MAIN_CPUS)}")
    pending = [name for name in units if not (options.folder / f"{name}.bc").exists()]
    needed = list(dict.fromkeys(p for name in pending for p in units[name][1].packages))
    for tool in hip_builder.TOOLS:
        tools.tool(tool)
    packages.require_micromamba(cache, needed)
    # One at a time, as runs of micromamba share a cache.
    roots = parallel.parallel_map(lambda p: packages.unpacked(cache, p), needed, 1, "downloading")
    compiler = hip_builder.HipBuilder(tools, dict(zip(needed, roots)))

    def build(name: Path) -> str | None:
        cpu, unit = units[name]
        try:
            compiler.build(unit, cpu, options.folder / f"{name}.bc")
        except UserError as error:
            return f"{name}: {error}"
        return None

    outcomes = parallel.parallel_map(build, pending, options.jobs, "building")
    _report(options.folder, len(units), outcomes)


def _build_opencl(options: argparse.Namespace, tools: toolchain.Toolchain, cache: Path) -> None:
    if options.cpu:
        raise UserError("--cpu needs --hip: the OpenCL kernels fit every GPU")
    sources = _chosen(options.only, SOURCES, "source")
    for name in builder.TOOLS:
        tools.tool(name)

    def record(source: str, unit: Unit) -> Path:
        """Lists the files of a unit, once all of them are written."""
        return cache / f"{source}-{unit.name}.built"

    needed = [builder.DEVICE_LIBRARY_PACKAGE, *(SOURCES[name].package for name in sources)]
    rocm, *roots = parallel.parallel_map(
        lambda package: packages.unpacked(cache, package), needed, options.jobs, "downloading"
    )
    compiler = builder.Builder(tools, builder.device_libraries(rocm))
    units = [
        (source, unit)
        for source, root in zip(sources, roots)
        for unit in SOURCES[source].units(root)
    ]

    def build(job: tuple[str, Unit]) -> str | None:
        source, unit = job
        folder = options.folder / source
        folder.mkdir(exist_ok=True)
        try:
            files = compiler.build(unit, folder)
        except UserError as error:
            return f"{source}/{unit.name}: {error}"
        outputs.write(record(*job), "\n".join(file.name for file in files).encode())
        return None

    def is_built(source: str, unit: Unit) -> bool:
        listed = record(source, unit)
        return listed.exists() and all(
            (options.folder / source / name).exists() for name in listed.read_text().splitlines()
        )

    pending = [job for job in units if not is_built(*job)]
    outcomes = parallel.parallel_map(build, pending, options.jobs, "building")
    _report(options.folder, len(units), outcomes)


def run(options: argparse.Namespace) -> int:
    """A missing tool is named before the downloads."""
    # Hidden, so that `compare DIR` does not take the packages' own sources for inputs.
    cache = options.folder.absolute() / ".packages"
    build = _build_hip if options.hip else _build_opencl
    build(options, toolchain.Toolchain(options.llvm_bin), cache)
    return 0
