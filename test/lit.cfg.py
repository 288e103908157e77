"""Configures lit. Run it as `lit test`, or on one file or folder below."""

import os
import re
import sys
from pathlib import Path

import lit.formats

root = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(root / "utils"))
from burnishlib.layout import build_dir  # noqa: E402
from burnishlib.toolchain import DEFAULT_LLVM_BIN, LLVM_MAJOR  # noqa: E402
from update_checks import SUBSTITUTIONS  # noqa: E402

config = globals()["config"]
config.name = "Burnish"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".mir", ".test"]
config.excludes = ["Inputs", "Python"]
config.test_source_root = str(root / "test")
config.test_exec_root = str(build_dir() / "test")
config.environment["PATH"] = f"{DEFAULT_LLVM_BIN}{os.pathsep}{os.environ['PATH']}"
config.substitutions += SUBSTITUTIONS.items()
config.available_features.add(f"llvm-{LLVM_MAJOR}")

if LLVM_MAJOR != 22:
    listed = (root / "test" / "differs-with-llvm23.txt").read_text()
    names = "|".join(map(re.escape, re.findall(r"^[^#\n]+", listed, re.MULTILINE)))
    config.substitutions.append((rf'\| *FileCheck "[^"]*/test/({names})".*', "> /dev/null"))
    # The path is there only once %s has been expanded.
    config.recursiveExpansionLimit = 2
