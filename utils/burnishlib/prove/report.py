"""Judges each rule by its proofs, and says what was found."""

import textwrap
from collections import Counter
from collections.abc import Collection, Sequence

from ..document import Note, Table, as_text
from ..rules.catalog import Rule
from .campaign import Finding, Result
from .refinement import Status

ACCEPTED = ("proved", "executed", "assembly checked")
_COLUMNS = [Status.PROVED, Status.REFUTED, Status.TIMED_OUT, Status.NOT_MODELLED]


def judge(rule: Rule, result: Result, executed: Collection[str], checked: Collection[str]) -> str:
    if result.counts[Status.REFUTED] and not (rule.unproved and rule.differs_in_model):
        return "REFUTED"
    if rule.unproved and rule.name in executed:
        return "executed"
    if rule.unproved:
        return "assembly checked" if rule.name in checked else "NO EXECUTION TEST"
    if result.counts[Status.NOT_MODELLED]:
        return "NOT MODELLED"
    if result.tests_proved:
        return "proved"
    return "TIMED OUT" if result.counts[Status.TIMED_OUT] else "NO FIRING TEST"


def _describe(rule: str, finding: Finding) -> str:
    status, detail = finding.verdict.status.value, finding.verdict.detail
    parts = [f"{finding.origin}\n", f"{detail}\n" if detail else "", "before:\n", finding.before]
    parts += ["after:\n", finding.after] if finding.after else []
    return f"{rule}: {status}\n" + textwrap.indent("".join(parts), "  ")


def findings(result: Result, judgement: str, verbose: bool) -> list[str]:
    """The shortest example of each kind of failure, or with `verbose` all that was not proved."""
    shown = sorted(result.findings, key=lambda finding: len(finding.before))
    if not verbose:
        shown = [f for f in shown if f.verdict.status.value == judgement.lower()][:1]
    return [_describe(result.rule, finding) for finding in shown]


def summary(results: Sequence[Result], judgements: dict[str, str]) -> str:
    rows = [
        [result.rule, judgements[result.rule], result.tried, *(result.counts[s] for s in _COLUMNS)]
        for result in results
    ]
    headers = ["rule", "status", "tried", *(status.value for status in _COLUMNS)]
    rules = Counter(judgement.lower() for judgement in judgements.values())
    rewrites = sum((result.counts for result in results), Counter[Status]())
    return as_text(
        [
            Table("Functions tried, and the rewrites among them", headers, rows, text_columns=2),
            Note("Rules: " + ", ".join(f"{count} {name}" for name, count in rules.most_common())),
            Note("Rewrites: " + ", ".join(f"{rewrites[s]} {s.value}" for s in Status)),
        ]
    )
