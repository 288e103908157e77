"""The list of rules as a table for the terminal, and as the page docs/rules.md."""

import itertools
from collections.abc import Sequence

from tabulate import tabulate

from .catalog import Rule

_INTRODUCTION = """\
# Rules

`burnish rules --format markdown` writes this page from `td/`; a test checks that it is current.

A rule's name is also its switch and its remark. A repair stays on at `-O0`, and is of one of [three
kinds](architecture.md#kinds-of-rule); a workaround names what it avoids in LLVM 22, and the pull
requests to llvm-project that mend that. *Proved* means that Z3 [proves](proving.md) each rewrite
that the rule makes of its tests and their variants. *Executed* means that it cannot, for the reason
given, and that the rule's machine code runs in an execution test instead. The stage *own pass* is a
pass that is no combiner, as the rule's file says.
"""
_HEADERS = ["Rule", "Stage", "Identity", "Check", "Kind"]


def _name(rule: Rule, quote: str = "") -> str:
    return quote + rule.name + quote + (" (repair)" if rule.is_repair else "")


def _check(rule: Rule) -> str:
    return f"executed: {rule.unproved}" if rule.unproved else "proved"


def _kind(rule: Rule, quote: str = "") -> str:
    if not rule.avoids:
        return rule.kind if rule.is_repair else ""
    fixes = "".join(f", #{number}" for number in rule.fixes)
    return f"{rule.kind} for {quote}{rule.avoids}{quote}{fixes}"


def listing(rules: Sequence[Rule]) -> str:
    rows = [
        [_name(rule), ", ".join(rule.stages) or rule.file, rule.identity, _check(rule), _kind(rule)]
        for rule in rules
    ]
    return tabulate(rows, _HEADERS, disable_numparse=True) + "\n"


def page(rules: Sequence[Rule]) -> str:
    """Cells are not padded, so that a new rule changes one line."""
    lines = [_INTRODUCTION.rstrip()]
    for file, group in itertools.groupby(sorted(rules, key=lambda r: r.file), lambda r: r.file):
        rows = [_HEADERS, ["---"] * len(_HEADERS)]
        for rule in group:
            stages = ", ".join(rule.stages) or "own pass"
            identity = f"`{rule.identity}`"
            rows.append([_name(rule, "`"), stages, identity, _check(rule), _kind(rule, "`")])
        lines += ["", f"## {file}", ""]
        lines += [
            "| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows
        ]
    return "\n".join(lines) + "\n"
