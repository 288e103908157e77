"""Ranks the expressions on which Burnish loses, and shows each with both listings."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import zip_longest

from ..compare.report import counted
from ..compare.results import METRIC_TITLES, Outcome
from ..document import Block, Code, Heading, Note, Table
from .expressions import Harvest
from .trials import Trial


@dataclass(frozen=True)
class Pair:
    """SelectionDAG has compiled the trial."""

    dag: Outcome
    ours: Outcome

    def figures(self, metric: str) -> list[float]:
        sides = (self.dag.metrics, self.ours.metrics)
        return [getattr(metrics, metric) if metrics else math.inf for metrics in sides]

    def loss(self, metric: str) -> float:
        theirs, ours = self.figures(metric)
        return ours - theirs


def _ranked(harvest: Harvest, pairs: Mapping[Trial, Pair], metric: str) -> list[Trial]:
    """Leaves out what loses no more than a part of it does."""
    losses = {trial: pair.loss(metric) for trial, pair in pairs.items()}

    def explained(trial: Trial) -> float:
        parts = harvest.parts[trial.expression]
        return max([0, *(losses.get(Trial(part, trial.is_uniform), 0) for part in parts)])

    def rank(trial: Trial) -> tuple[object, ...]:
        compiled = losses[trial] < math.inf
        count = harvest.counts[trial.expression]
        return compiled, -count, -losses[trial], trial.expression, trial.is_uniform

    return sorted((trial for trial in pairs if losses[trial] > explained(trial)), key=rank)


def _kind(is_uniform: bool) -> str:
    return "uniform" if is_uniform else "divergent"


def _totals(pairs: Mapping[Trial, Pair], metric: str) -> Table:
    rows = []
    for is_uniform in (False, True):
        losses = [pair.loss(metric) for t, pair in pairs.items() if t.is_uniform == is_uniform]
        groups = [
            sum(loss < 0 for loss in losses),
            losses.count(0),
            sum(0 < loss < math.inf for loss in losses),
            losses.count(math.inf),
        ]
        shares = [f"{count} ({count / max(len(losses), 1):.1%})" for count in groups]
        rows.append([_kind(is_uniform), len(losses), *shares])
    headers = ["inputs", "expressions", "better", "same", "worse", "not compiled"]
    return Table(f"Burnish against SelectionDAG, in {METRIC_TITLES[metric]}", headers, rows)


def _finding(harvest: Harvest, trial: Trial, pair: Pair, metric: str) -> Iterator[Block]:
    path, function = harvest.places[trial.expression]
    theirs, ours = pair.figures(metric)
    verdict = f"{ours} against {theirs}" if pair.ours.metrics else pair.ours.cause
    often = counted(harvest.counts[trial.expression], "time")
    yield Note(
        f"{often}, first in {function} of {path}. With {_kind(trial.is_uniform)} inputs: {verdict}."
    )
    yield Code(trial.definition("expression"))
    sides = (map(str.strip, (side.listing or "").splitlines()) for side in (pair.dag, pair.ours))
    rows = list(zip_longest(*sides, fillvalue=""))
    yield Table("Listings", ["SelectionDAG", "Burnish"], rows, text_columns=2)


def section(
    cpu: str, harvest: Harvest, pairs: Mapping[Trial, Pair], metric: str, top: int
) -> Iterator[Block]:
    yield Heading(cpu)
    yield _totals(pairs, metric)
    ranked = _ranked(harvest, pairs, metric)
    for number, trial in enumerate(ranked[:top], 1):
        yield Heading(f"{cpu}: {number} of {len(ranked)}")
        yield from _finding(harvest, trial, pairs[trial], metric)
