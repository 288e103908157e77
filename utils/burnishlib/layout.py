"""Where Burnish's own files are, in a checkout and in an installation."""

import os
import re
from pathlib import Path

_PACKAGE_PARENT = Path(__file__).resolve().parent.parent

# An installation keeps VERSION beside the package, in PREFIX/share/burnish.
INSTALLED = (_PACKAGE_PARENT / "VERSION").is_file()
# The checkout, or PREFIX/share/burnish.
DATA_DIR = _PACKAGE_PARENT if INSTALLED else _PACKAGE_PARENT.parent


def version() -> str:
    return (DATA_DIR / "VERSION").read_text().strip()


def build_dir() -> Path:
    return Path(os.environ.get("BURNISH_BUILD_DIR") or DATA_DIR / "build").absolute()


def _built(in_build: str, in_prefix: str) -> Path:
    if INSTALLED and not os.environ.get("BURNISH_BUILD_DIR"):
        return DATA_DIR.parent.parent / in_prefix
    return build_dir() / in_build


def plugin_path() -> Path:
    return _built("lib", "lib") / "libBurnish.so"


def rules_path() -> Path:
    return _built("share", "share") / "burnish" / "rules.json"


def built_llvm() -> tuple[int, Path]:
    """The major version and the tools of the LLVM that the build found."""
    try:
        major, tools = rules_path().with_name("llvm.txt").read_text().splitlines()
    except FileNotFoundError:
        return 22, Path("/usr/lib/llvm-22/bin")
    return int(major), Path(tools)


def costs_path() -> Path:
    return DATA_DIR / ("Costs.def" if INSTALLED else "lib/Hardware/Costs.def")


def program_path(name: str) -> Path:
    """The place of a program built from Burnish's C++."""
    return _built("bin", "libexec/burnish") / name


def tests_in(folder: Path, pattern: str) -> list[Path]:
    """Those below `folder` that are for the LLVM that the build found."""
    return sorted(filter(_is_for_built_llvm, folder.rglob(pattern)))


def _is_for_built_llvm(test: Path) -> bool:
    """Whether a test lacks a line such as `REQUIRES: llvm-23` that names another LLVM."""
    required = re.search(r"^[;#] REQUIRES: llvm-(\d+)", test.read_text(errors="replace"), re.M)
    return not required or int(required[1]) == built_llvm()[0]
