"""Build a corpus of real kernels from Debian packages, for `compare` and `verify`.

The packages are downloaded with apt-get and unpacked, not installed. The kernels are other
projects' code, under their licences: do not commit them. A second run builds only what is missing.
"""

import argparse
from pathlib import Path

from .. import UserError, arguments, outputs, parallel, toolchain
from ..corpus import builder, packages
from ..corpus.sources import SOURCES, Unit


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("folder", type=Path, metavar="DIR", help="where the bitcode goes")
    parser.add_argument(
        "--only",
        type=arguments.comma_list,
        default=list(SOURCES),
        metavar="NAME[,...]",
        help=f"build only some of {', '.join(SOURCES)}",
    )
    parallel.add_arguments(parser)
    toolchain.add_arguments(parser, compiles=False)


def run(options: argparse.Namespace) -> int:
    if unknown := [name for name in options.only if name not in SOURCES]:
        raise UserError(f"unknown source '{unknown[0]}': choose from {', '.join(SOURCES)}")
    tools = toolchain.Toolchain(options.llvm_bin)
    # A missing tool is named before the downloads.
    for name in builder.TOOLS:
        tools.tool(name)
    # Hidden, so that `compare DIR` does not take the packages' own sources for inputs.
    cache: Path = options.folder.absolute() / ".packages"

    def record(source: str, unit: Unit) -> Path:
        """Lists the files of a unit, once all of them are written."""
        return cache / f"{source}-{unit.name}.built"

    needed = [builder.DEVICE_LIBRARY_PACKAGE, *(SOURCES[name].package for name in options.only)]
    rocm, *roots = parallel.parallel_map(
        lambda package: packages.unpacked(cache, package), needed, options.jobs, "downloading"
    )
    compiler = builder.Builder(tools, builder.device_libraries(rocm))
    units = [
        (source, unit)
        for source, root in zip(options.only, roots)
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
    if failures := [failure for failure in outcomes if failure]:
        raise UserError(f"{len(failures)} of {len(units)} units failed, first {failures[0]}")
    print(f"{options.folder} holds {len(units)} units, of which {len(pending)} were built now")
    return 0
