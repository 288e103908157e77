"""Prints outcomes and sums them up."""

import statistics
from collections.abc import Sequence

from tabulate import tabulate

from ..document import printable
from .checker import Outcome, Status


def describe(outcome: Outcome, where: str = "") -> str:
    detail = outcome.detail
    if outcome.status is Status.MATCH:
        reference = "the IR" if outcome.against_ir else "SelectionDAG"
        detail = f"agrees with {reference}; {outcome.coverage:.0%} of the code ran"
    elif outcome.status is Status.MISMATCH and not outcome.against_ir:
        detail += " (the reference is SelectionDAG)"
    if outcome.obstacle:
        detail += f"; the IR cannot be evaluated: {outcome.obstacle}"
    name = outcome.subject.demangled or outcome.subject.name or "(unnamed)"
    return printable(f"{outcome.status.value}: {where}{name} [{outcome.target}]: {detail}")


def summary(outcomes: Sequence[Outcome]) -> str:
    rows = []
    for target in dict.fromkeys(outcome.target for outcome in outcomes):
        own = [outcome for outcome in outcomes if outcome.target == target]
        ran = [outcome.coverage for outcome in own if outcome.status is Status.MATCH]
        counts = [sum(outcome.status is status for outcome in own) for status in Status]
        rows.append([str(target), *counts, f"{statistics.mean(ran):.0%}" if ran else "-"])
    title = outcomes[0].target.selector.title
    return tabulate(rows, [title, *(status.value for status in Status), "code run"])


def exit_status(outcomes: Sequence[Outcome]) -> int:
    seen = {outcome.status for outcome in outcomes}
    return 1 if Status.MISMATCH in seen else 0 if seen == {Status.MATCH} else 2
