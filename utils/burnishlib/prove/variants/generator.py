"""Chooses which variants to try."""

import itertools
import random
from collections.abc import Iterator, Sequence

from . import constants, floats, shape, sources, widths
from .variant import Variant


def _one_edit(parent: Variant, rng: random.Random) -> Iterator[Variant]:
    """Every variant that is one edit away, taking from each group of edits in turn."""
    function = parent.function
    groups = [
        *constants.edits(function, rng),
        *shape.edits(function),
        *floats.edits(function, rng),
        sources.edits(function, rng),
        widths.edits(function, parent.seed.has_property("legalized")),
    ]
    shuffled = [rng.sample(group, len(group)) for group in rng.sample(groups, len(groups))]
    for row in itertools.zip_longest(*shuffled):
        yield from (parent.edited(edit) for edit in row if edit)


def generate(
    parents: Sequence[Variant], count: int, rng: random.Random, seen: set[str]
) -> list[Variant]:
    """Up to `count` variants that are not yet `seen`, shared evenly among the parents."""
    streams = [_one_edit(parent, rng) for parent in rng.sample(parents, len(parents))]
    chosen: list[Variant] = []
    for row in itertools.zip_longest(*streams):
        for variant in filter(None, row):
            if len(chosen) == count:
                return chosen
            if variant.function.description not in seen:
                seen.add(variant.function.description)
                chosen.append(variant)
    return chosen


def sweep(parents: Sequence[Variant], count: int, rng: random.Random) -> list[list[Variant]]:
    """Rows of variants in which one constant rises, about `count` in all."""
    rows = [
        (parent, row)
        for parent in parents
        for row in (*constants.sweeps(parent.function), *floats.sweeps(parent.function))
    ]
    chosen = []
    for parent, row in rng.sample(rows, len(rows)):
        if count > 0:
            chosen.append([parent.edited(edit) for edit in row])
            count -= len(row)
    return chosen
