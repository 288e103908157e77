"""Options and types of value that several subcommands take."""

import argparse
import math
import shlex


def positive_int(text: str) -> int:
    if not text.isdecimal() or int(text) == 0:
        raise argparse.ArgumentTypeError(f"'{text}' is not a positive whole number")
    return int(text)


def seconds(text: str) -> float:
    if not 0 < float(text) < math.inf:
        raise argparse.ArgumentTypeError(f"'{text}' is not a positive number of seconds")
    return float(text)


def percent(text: str) -> float:
    value = float(text.removesuffix("%"))
    if not 0 <= value < math.inf:
        raise argparse.ArgumentTypeError(f"'{text}' is not a percentage of zero or more")
    return value


def comma_list(text: str) -> list[str]:
    names = [name.strip() for name in text.split(",") if name.strip()]
    if not names:
        raise argparse.ArgumentTypeError("the list is empty")
    return list(dict.fromkeys(names))


def add_timeout(parser: argparse.ArgumentParser, default: int) -> None:
    parser.add_argument(
        "--timeout",
        type=seconds,
        default=default,
        metavar="SECONDS",
        help="the limit for each run of a tool (default: %(default)s)",
    )


def add_flags(parser: argparse.ArgumentParser, option: str, purpose: str) -> None:
    """Adds a repeatable option whose value is split into words as a shell would split it."""
    parser.add_argument(
        option,
        type=shlex.split,
        action="extend",
        default=[],
        metavar="FLAGS",
        help=f"{purpose}, as in {option}='-a -b'",
    )
