"""Configures lit. Run it as `lit test`, or on one file or folder below."""

import os
import sys
from pathlib import Path

import lit.formats

root = Path(__file__).resolve().parent.parent
sys.path.insert(0, str(root / "utils"))
from update_checks import BUILD, LLVM_BIN, SUBSTITUTIONS  # noqa: E402

config = globals()["config"]
config.name = "Burnish"
config.test_format = lit.formats.ShTest()
config.suffixes = [".ll", ".mir", ".test"]
config.excludes = ["Inputs", "Python"]
config.test_source_root = str(root / "test")
config.test_exec_root = str(BUILD / "test")
config.environment["PATH"] = f"{LLVM_BIN}{os.pathsep}{os.environ['PATH']}"
config.environment["BURNISH_BUILD_DIR"] = str(BUILD)
config.substitutions += SUBSTITUTIONS.items()
