"""Compare, check and use Burnish, a plugin that improves LLVM's AMDGPU GlobalISel."""

import argparse
import contextlib
import importlib
import io
import os
import pkgutil
import signal
import sys
from collections.abc import Sequence
from typing import NoReturn, cast

from . import UserError, commands, layout, process
from .toolchain import Toolchain


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise UserError(f"{message} (see '{self.prog} --help')")


def _build_parser(arguments: Sequence[str]) -> argparse.ArgumentParser:
    parser = _Parser(prog="burnish", description=__doc__, allow_abbrev=False)
    parser.add_argument("--version", action="store_true", help="name Burnish's and LLVM's versions")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    names = [module.name for module in pkgutil.iter_modules(commands.__path__)]
    # A command starts sooner, and needs fewer packages, without the imports of the others.
    for name in [name for name in names if name in arguments[:1]] or names:
        module = importlib.import_module(f"{commands.__name__}.{name}")
        subparser = subparsers.add_parser(
            name,
            help=str(module.__doc__).splitlines()[0],
            description=module.__doc__,
            formatter_class=argparse.RawDescriptionHelpFormatter,
            allow_abbrev=False,
        )
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run)
    return parser


def _dispatch(arguments: Sequence[str]) -> int:
    parser = _build_parser(arguments)
    options = parser.parse_args(arguments)
    if options.version:
        print(f"Burnish {layout.version()}")
        print(f"LLVM {Toolchain().llvm_version()}")
        return 0
    if "run" not in options:
        parser.error("name a command")
    return int(options.run(options))


def _interrupt(number: int, _frame: object) -> NoReturn:
    raise KeyboardInterrupt(number)


def _fail(message: str, status: int) -> int:
    try:
        sys.stdout.flush()
    except OSError:
        # Python would try again at exit, and complain at length.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    if message:
        with contextlib.suppress(OSError):
            print("burnish:", *message.splitlines(), file=sys.stderr)
    return status


def main(arguments: Sequence[str] | None = None) -> int:
    """Runs a command. Every signal that asks it to stop reaches it as `KeyboardInterrupt`."""
    for number in process.STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN:
            signal.signal(number, _interrupt)
    if sys.stdout is None:
        print("burnish: error: the standard output is closed", file=sys.stderr)
        return 2
    cast(io.TextIOWrapper, sys.stdout).reconfigure(errors="backslashreplace")
    try:
        status = _dispatch(sys.argv[1:] if arguments is None else arguments)
        sys.stdout.flush()
        return status
    except UserError as error:
        return _fail(f"error: {error}", 2)
    except BrokenPipeError:
        return _fail("", 128 + signal.SIGPIPE)
    except OSError as error:
        subject = f"{error.filename}: " if error.filename else ""
        return _fail(f"error: {subject}{error.strerror or error}", 2)
    except KeyboardInterrupt as stop:
        return _fail("interrupted", 128 + (stop.args[0] if stop.args else signal.SIGINT))
