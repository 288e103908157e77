"""Reads rules.json, which td/list_rules.py writes during the build."""

import json
from collections.abc import Sequence
from dataclasses import dataclass

from .. import UserError, did_you_mean, layout


@dataclass(frozen=True)
class Rule:
    name: str
    identity: str
    is_repair: bool
    # Why `burnish prove` cannot cover it, if it cannot.
    unproved: str
    # Whether the prover refutes it for that reason.
    differs_in_model: bool
    # The combiners that list it. A rule that C++ applies has none.
    stages: list[str]
    # Below td/.
    file: str
    # The names of released rules whose work it has taken over.
    aliases: list[str]
    needs_regbankselect: bool
    # optimization, workaround, lowering or plumbing.
    kind: str
    # Of a workaround: what is at fault in LLVM, and the pull requests that mend it.
    avoids: str
    fixes: list[int]
    # Whether its result is a TableGen pattern, and not C++.
    states_result: bool
    # The major version of the one LLVM with which it runs, if it does not run with both.
    only_llvm: int | None = None

    @property
    def runs_here(self) -> bool:
        return self.only_llvm in (None, layout.built_llvm()[0])


def load(names: Sequence[str] = ()) -> list[Rule]:
    """The rules with these names, or all of them."""
    path = layout.rules_path()
    if not path.is_file():
        raise UserError(f"no list of rules at {path}: build it or set BURNISH_BUILD_DIR")
    try:
        rules = {entry["name"]: Rule(**entry) for entry in json.loads(path.read_bytes())}
    except (ValueError, TypeError, KeyError) as error:
        raise UserError(f"{path}: is not a list of rules; build it again") from error
    successors = {alias: rule.name for rule in rules.values() for alias in rule.aliases}
    names = [successors.get(name, name) for name in names]
    for name in names:
        if name not in rules:
            raise UserError(f"there is no rule '{name}'{did_you_mean(name, rules, cutoff=0)}")
    return [rule for rule in rules.values() if rule.name in names or not names]
