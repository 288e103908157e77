#!/usr/bin/python3
"""Check the layers of lib/, td/ and test/MIR, which docs/architecture.md describes."""

import argparse
import re
import sys
from collections.abc import Iterator
from pathlib import Path

# A file may include those of its own base and of the bases before it. Every other folder but the
# root holds families, which may include all the bases.
BASES = ["Compat", "Hardware", "Analysis", "Core"]
ROOT = "Plugin"
# No rule belongs to these, and no MIR test to the root.
WITHOUT_RULES = {"Compat", "Hardware", "Analysis"}
MAX_FILES = 40


def files(tree: Path) -> list[Path]:
    return sorted(path.relative_to(tree) for path in tree.rglob("*") if path.is_file())


def family(path: Path, records: list[Path]) -> Path:
    """The file of td/ whose name begins that of `path`, or else `path` itself."""
    name = path.stem.replace("-", "").lower()
    owners = [r for r in records if r.parent == path.parent and name.startswith(r.stem.lower())]
    return max(owners, key=lambda owner: len(owner.stem), default=path).with_suffix("")


def may_include(path: Path, header: Path, records: list[Path]) -> bool:
    layer, other = path.parts[0], header.parts[0]
    if layer in BASES:
        return other in BASES[: BASES.index(layer) + 1]
    return layer == ROOT or other in BASES or family(path, records) == family(header, records)


def upward_includes(tree: Path, records: list[Path]) -> Iterator[str]:
    own = files(tree)
    for path in own:
        if len(path.parts) == 1:
            continue
        text = (tree / path).read_text()
        for header in map(Path, re.findall(r'^#?include "(.*)"', text, re.MULTILINE)):
            if header in own and not may_include(path, header, records):
                yield f"{tree.name}/{path} may not include {header}"


def problems(root: Path) -> Iterator[str]:
    lib, td, tests = root / "lib", root / "td", root / "test/MIR"
    records = [path for path in files(td) if path.suffix == ".td"]
    yield from upward_includes(lib, records)
    yield from upward_includes(td, records)

    folders = {tree: [path.parent for path in files(tree)] for tree in (lib, td, tests)}
    wanted = {folder for folder in folders[lib] if str(folder) not in WITHOUT_RULES}
    for tree, found in folders.items():
        name = tree.relative_to(root)
        for folder in sorted(set(found)):
            if found.count(folder) > MAX_FILES:
                yield f"{name / folder} holds more than {MAX_FILES} files"
        if tree != lib:
            optional = {Path(), Path(ROOT)}
            for folder in sorted((wanted ^ set(found)) - optional):
                yield f"lib/{folder} and {name / folder} do not mirror each other"

    for path in files(tests):
        if path.suffix != ".cfg" and family(path, records).with_suffix(".td") not in records:
            yield f"test/MIR/{path} is not named after a file of td/{path.parent}"
    names = [path.name for path in records]
    for repeated in sorted({name for name in names if names.count(name) > 1}):
        # TableGen tells only the last part of the name of a rule's file.
        yield f"td/ has more than one {repeated}"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("root", type=Path, nargs="?", default=Path(__file__).parent.parent)
    found = list(problems(parser.parse_args().root))
    for problem in found:
        print(problem)
    return bool(found)


if __name__ == "__main__":
    sys.exit(main())
