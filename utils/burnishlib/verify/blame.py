"""Finds the rules that a failure depends on."""

import bisect
from collections.abc import Callable, Sequence

from .. import diagnostics
from ..toolchain import Selector
from .checker import Checker, Outcome
from .targets import Target


def needed_rules(rules: Sequence[str], fails_with: Callable[[list[str]], bool]) -> list[str]:
    """A few of `rules` that fail together. All of them must fail, and none must pass."""
    needed: list[str] = []
    left = list(rules)
    while left and not (needed and fails_with(needed)):
        # The shortest prefix that fails ends with a rule that the failure needs.
        last = bisect.bisect_left(
            range(len(left) - 1), True, key=lambda end: fails_with(needed + left[: end + 1])
        )
        needed.append(left[last])
        del left[last:]
    return needed


def blame(checker: Checker, ir: bytes, failure: Outcome) -> str:
    """Says in one line whose fault a failure of Burnish is."""
    target = failure.target

    def check(changed: Target) -> Outcome:
        return checker.check(ir, [changed], [failure.subject.index])[0]

    def fails(changed: Target) -> bool:
        return check(changed).status is failure.status

    if fails(target.with_flags("-burnish-disable-optimizations")):
        if fails(target.with_selector(Selector.STOCK)):
            return "no optimizing rule: stock GlobalISel fails too"
        return "no optimizing rule: a repair or the legalizer, or a stock fault that they expose"
    remarks = check(target.with_flags("-pass-remarks=burnish")).messages
    fired = list(dict.fromkeys(rule for rule, _ in diagnostics.firings(remarks)))

    def fails_with(rules: list[str]) -> bool:
        return fails(target.with_flags(f"-burnish-only-rule={','.join(rules)}"))

    if not fired or not fails_with(fired):
        return "an optimization that reports no rule name"
    return " together with ".join(needed_rules(fired, fails_with))
