"""Where Burnish's own files are, in a checkout and in an installation."""

import os
from pathlib import Path

_PACKAGE_PARENT = Path(__file__).resolve().parent.parent

# An installation keeps VERSION beside the package, in PREFIX/share/burnish.
INSTALLED = (_PACKAGE_PARENT / "VERSION").is_file()
# The checkout, or PREFIX/share/burnish.
DATA_DIR = _PACKAGE_PARENT if INSTALLED else _PACKAGE_PARENT.parent


def version() -> str:
    return (DATA_DIR / "VERSION").read_text().strip()


def _built(in_build: str, in_prefix: str) -> Path:
    if build := os.environ.get("BURNISH_BUILD_DIR"):
        return Path(build).absolute() / in_build
    return DATA_DIR.parent.parent / in_prefix if INSTALLED else DATA_DIR / "build" / in_build


def plugin_path() -> Path:
    return _built("lib", "lib") / "libBurnish.so"


def program_path(name: str) -> Path:
    """The place of a program built from Burnish's C++."""
    return _built("bin", "libexec/burnish") / name
