"""Print the flags that make a tool compile AMDGPU code with Burnish.

  llc     for llc
  clang   for clang compiling or linking device code alone, such as OpenCL
  hip     for clang compiling or linking HIP; the host code stays as it is
  lld     for ld.lld, when it compiles bitcode (LTO)

The words are quoted for a shell, and also serve as a response file (@FILE).
"""

import argparse
import re
import shlex
from collections.abc import Iterable
from pathlib import Path

from .. import arguments
from ..toolchain import Toolchain


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("tool", choices=["llc", "clang", "hip", "lld"])
    arguments.add_flags(parser, "--burnish-flags", "options of the plugin to pass through the tool")
    parser.add_argument("--plugin", type=Path, metavar="FILE", help="use this libBurnish.so")


def _each_after(prefix: str, words: Iterable[str]) -> list[str]:
    return [flag for word in words for flag in (prefix, word)]


def _flags_for(tool: str, plugin: Path, plugin_flags: list[str]) -> list[str]:
    # LLVM also takes the value as the next word.
    line = re.sub(r"(?<!\S)(--?global-isel-abort) ", r"\1=", shlex.join(plugin_flags))
    plugin_flags = shlex.split(line)
    # As under clang's -fglobal-isel, what GlobalISel cannot select falls back with a warning.
    aborts = [flag for flag in plugin_flags if re.match(r"--?global-isel-abort=", flag)]
    selection = ["-global-isel", *(aborts or ["-global-isel-abort=2"])]
    plugin_flags = [flag for flag in plugin_flags if flag not in aborts]
    if tool == "llc":
        return [f"-load-pass-plugin={plugin}", *selection, *plugin_flags]
    # lld parses LLVM's options before it loads pass plugins.
    early = [f"-load={plugin}"] if plugin_flags else []
    lld = [f"--load-pass-plugin={plugin}"]
    lld += [f"--mllvm={flag}" for flag in (*selection, *early, *plugin_flags)]
    if tool == "lld":
        return lld
    load = f"-fpass-plugin={plugin}"
    clang = [load, *(f"-mllvm={flag}" for flag in selection)]
    # The driver would hand a plain -mllvm to the linker too, ahead of the plugin.
    options = [f"-Xclang={word}" for word in _each_after("-mllvm", plugin_flags)]
    # Under -flto or -fgpu-rdc it is the linker that generates code.
    if tool == "hip":
        both = _each_after("-Xarch_device", clang) + _each_after("-Xoffload-linker", lld)
        # -Xclang cannot be kept from the host. The plugin is idle there, but knows its options.
        both += [load, *options] if options else []
    else:
        both = clang + options + _each_after("-Xlinker", lld)
    return ["--start-no-unused-arguments", *both, "--end-no-unused-arguments"]


def _quoted(word: str) -> str:
    """`$(...)` would keep quotes as text, so accents, which mean nothing to a shell, get none."""
    # No file is likely to match a pattern that begins with the flag, so a shell leaves it as it is.
    plain = re.sub(r"[][*?]", "", word) if "-burnish-selectiondag=" in word else word
    return shlex.quote(word) if re.search(r"[^\w@%+=:,./~\x80-\U0010ffff-]", plain) else word


def run(options: argparse.Namespace) -> int:
    plugin = Toolchain(plugin_override=options.plugin).plugin
    print(*map(_quoted, _flags_for(options.tool, plugin, options.burnish_flags)))
    return 0
