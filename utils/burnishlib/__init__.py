"""The library behind the `burnish` command."""

import difflib
from collections.abc import Iterable


class UserError(Exception):
    """A fault in the user's input or set-up. It is shown as one line, with exit status 2."""


def did_you_mean(name: str, known: Iterable[str], cutoff: float = 0.6) -> str:
    """The end of a message about an unknown name; empty if no known one is near."""
    nearest = difflib.get_close_matches(name, known, 1, cutoff)
    return f"; did you mean '{nearest[0]}'?" if nearest else ""
