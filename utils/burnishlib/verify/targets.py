"""The ways of compiling that are checked, and the options that choose them."""

import argparse
import itertools
from collections.abc import Iterable
from dataclasses import dataclass, replace

from .. import UserError, layout, parallel, target_id, toolchain
from ..arguments import add_flags, add_timeout, comma_list
from ..toolchain import Selector, Toolchain

WAVE_SIZES = {
    "gfx900": ("64",),
    "gfx90a": ("64",),
    "gfx942": ("64",),
    "gfx950": ("64",),
    "gfx1010": ("32", "64"),
    "gfx1030": ("32", "64"),
    "gfx1100": ("32", "64"),
    "gfx1151": ("32", "64"),
    "gfx1200": ("32", "64"),
    "gfx1201": ("32", "64"),
}
CPU_GROUPS = {
    "all": ["gfx900", "gfx942", "gfx1030", "gfx1100", "gfx1200"],
    "every": list(WAVE_SIZES),
}
VERIFY_CHANGES = "burnish-verify-changes.so"


@dataclass(frozen=True)
class Target:
    selector: Selector
    cpu: str
    wave: str | None = None  # None for the default of the GPU, or of the function
    level: str = "3"
    llc_flags: tuple[str, ...] = ()

    def __str__(self) -> str:
        return " ".join([self.cpu, *([f"wave{self.wave}"] if self.wave else []), f"-O{self.level}"])

    def llc_command(self, tools: Toolchain, fall_back: bool = False) -> list[str]:
        return [
            *tools.llc_command(self.selector, self.cpu, fall_back),
            f"-O{self.level}",
            *([f"-mattr=+wavefrontsize{self.wave}"] if self.wave else []),
            *self.llc_flags,
            *self._faster_verifier(),
            "-filetype=obj",
        ]

    def _faster_verifier(self) -> list[str]:
        """It only saves time, and needs the llc that the plugin needs."""
        path = layout.program_path(VERIFY_CHANGES)
        is_wanted = self.selector is Selector.BURNISH and "-verify-machineinstrs" in self.llc_flags
        return [f"-load={path}"] if is_wanted and path.is_file() else []

    def with_flags(self, *flags: str) -> "Target":
        return replace(self, llc_flags=self.llc_flags + flags)

    def with_selector(self, selector: Selector) -> "Target":
        """The same target for a compiler without the plugin."""
        kept = tuple(flag for flag in self.llc_flags if not flag.lstrip("-").startswith("burnish-"))
        return replace(self, selector=selector, llc_flags=kept)


def add_arguments(parser: argparse.ArgumentParser, default_cpus: list[str]) -> None:
    """Adds the options that `from_options` and `Checker.from_options` read."""
    parser.add_argument(
        "--cpu",
        type=target_id.id_list,
        default=default_cpus,
        metavar="LIST",
        help=f"any of {', '.join(WAVE_SIZES)}, also as a target id such as gfx942:xnack-; "
        f"'every' for all ten, or 'all' for {', '.join(CPU_GROUPS['all'])} "
        f"(default: {','.join(default_cpus)})",
    )
    parser.add_argument(
        "--wave",
        type=comma_list,
        metavar="LIST",
        help="32, 64 or both, on the GPUs that have a choice (default: each GPU's own)",
    )
    parser.add_argument(
        "-O", dest="levels", type=comma_list, default=["3"], metavar="LIST", help="as in -O0,3"
    )
    which = parser.add_mutually_exclusive_group()
    for option, selector in (("--stock", Selector.STOCK), ("--selectiondag", Selector.DAG)):
        which.add_argument(
            option,
            dest="selector",
            action="store_const",
            const=selector,
            default=Selector.BURNISH,
            help=f"check stock {selector.title} instead of Burnish",
        )
    add_flags(parser, "--llc-flags", "more flags for llc")
    parser.add_argument(
        "--no-machine-verifier",
        action="store_true",
        help="compile faster, without -verify-machineinstrs",
    )
    parser.add_argument("--seed", type=int, default=0, help="the first seed (default: 0)")
    add_timeout(parser, 300)
    parallel.add_arguments(parser)
    toolchain.add_arguments(parser)


def _require(kind: str, given: list[str], known: list[str], groups: Iterable[str] = ()) -> None:
    for name in given:
        if name not in known:
            choices = ", ".join([*known, *groups])
            raise UserError(f"cannot check {kind} '{name}': choose from {choices}")


def from_options(options: argparse.Namespace) -> list[Target]:
    cpus = list(dict.fromkeys(cpu for name in options.cpu for cpu in CPU_GROUPS.get(name, [name])))
    _require("the CPU", [target_id.processor(cpu) for cpu in cpus], list(WAVE_SIZES), CPU_GROUPS)
    _require("the wave size", options.wave or [], ["32", "64"])
    _require("the level", options.levels, list("0123"))
    verifier = [] if options.no_machine_verifier else ["-verify-machineinstrs"]

    def waves(cpu: str) -> list[str | None]:
        has_choice = len(WAVE_SIZES[target_id.processor(cpu)]) > 1
        return list(options.wave) if options.wave and has_choice else [None]

    return [
        Target(options.selector, cpu, wave, level, (*verifier, *options.llc_flags))
        for cpu, level in itertools.product(cpus, options.levels)
        for wave in waves(cpu)
    ]
