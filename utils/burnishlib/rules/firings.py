"""How often each rule fired on the corpora. utils/count_firings.py writes the file."""

import json
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from .. import UserError

PATH = Path(__file__).with_name("firings.json")


@dataclass(frozen=True)
class Firings:
    # What each corpus held, in words, by its name.
    corpora: dict[str, str]
    # By rule and then by corpus. A rule that is newer than the count is not here.
    rules: dict[str, dict[str, int]]


def as_json(
    corpora: Mapping[str, str], counts: Mapping[str, Counter[str]], rules: Iterable[str]
) -> str:
    """A line for each rule, so that a new count changes only the lines of the rules that moved."""
    rows = ",".join(
        f"\n  {json.dumps(rule)}: {json.dumps({name: counts[name][rule] for name in corpora})}"
        for rule in sorted(rules)
    )
    return f'{{\n "corpora": {json.dumps(corpora)},\n "rules": {{{rows}\n }}\n}}\n'


def load(path: Path = PATH) -> Firings:
    try:
        return Firings(**json.loads(path.read_bytes()))
    except (ValueError, TypeError) as error:
        raise UserError(f"{path}: is not a count of firings") from error
