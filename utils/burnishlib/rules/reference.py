"""The list of rules as a table for the terminal, and as the page docs/rules.md."""

import itertools
from collections.abc import Sequence

from tabulate import tabulate

from .catalog import Rule
from .firings import Firings

_INTRODUCTION = """\
# Rules

`burnish rules --format markdown` writes this page from `td/`; a test checks that it is current.

A rule's name is also its switch and its remark. A repair stays on at `-O0`, and is of one of [three
kinds](architecture.md#kinds-of-rule); a workaround names what it avoids in LLVM, and the pull
requests to llvm-project that mend that. *Proved* means that Z3 [proves](proving.md) each rewrite
that the rule makes of its tests and their variants. *Executed* means that it cannot, for the reason
given, and that the rule's machine code runs in an execution test instead. The stage *own pass* is a
pass that is no combiner, as the rule's file says.

*Firings* counts how often the rule applied on each corpus, [when they were last
counted](comparing.md#counting-firings). A rule that is newer than that is *not counted*.
"""
_HEADERS = ["Rule", "Stage", "Identity", "Check", "Kind"]


def _name(rule: Rule, quote: str = "") -> str:
    return quote + rule.name + quote + (" (repair)" if rule.is_repair else "")


def _check(rule: Rule) -> str:
    return f"executed: {rule.unproved}" if rule.unproved else "proved"


def _kind(rule: Rule, quote: str = "") -> str:
    only = f"only LLVM {rule.only_llvm}" if rule.only_llvm else ""
    if not rule.avoids:
        return "; ".join(filter(None, [rule.kind * rule.is_repair, only]))
    fixes = "".join(f", #{number}" for number in rule.fixes)
    return f"{rule.kind} for {quote}{rule.avoids}{quote}{fixes}" + (only and f"; {only}")


def _headers(firings: Firings) -> list[str]:
    return [*_HEADERS, f"Firings: {' / '.join(firings.corpora)}" if firings.corpora else "Firings"]


def _fired(rule: Rule, firings: Firings) -> str:
    return " / ".join(map(str, firings.rules.get(rule.name, {}).values())) or "not counted"


def listing(rules: Sequence[Rule], firings: Firings) -> str:
    rows = [
        [_name(rule), ", ".join(rule.stages) or rule.file, rule.identity, _check(rule), _kind(rule)]
        + [_fired(rule, firings)]
        for rule in rules
    ]
    return tabulate(rows, _headers(firings), disable_numparse=True) + "\n"


def page(rules: Sequence[Rule], firings: Firings) -> str:
    """Cells are not padded, so that a new rule changes one line."""
    lines = [_INTRODUCTION.rstrip()]
    if firings.corpora:
        lines += ["", *(f"- {name}: {content}" for name, content in firings.corpora.items())]
    headers = _headers(firings)
    for file, group in itertools.groupby(sorted(rules, key=lambda r: r.file), lambda r: r.file):
        rows = [headers, ["---"] * len(headers)]
        for rule in group:
            stages = ", ".join(rule.stages) or "own pass"
            identity = f"`{rule.identity}`"
            cells = [_name(rule, "`"), stages, identity, _check(rule), _kind(rule, "`")]
            rows.append([*cells, _fired(rule, firings)])
        lines += ["", f"## {file}", ""]
        lines += [
            "| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in rows
        ]
    return "\n".join(lines) + "\n"
