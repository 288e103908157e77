"""Reads the table of costs that the plugin is built with."""

import functools
import re
from collections.abc import Mapping

from .. import layout

Costs = Mapping[str, int]

# The GPUs of each column, in the table's order. Costs.cpp makes the same choice by features.
_COLUMNS = (
    r"(?!gfx(?:90a|9[45]|9-4|1\d))",
    r"gfx90a",
    r"gfx(?:9[45]|9-4)",
    r"gfx10",
    r"gfx11",
    r"gfx1[2-9]",
)


@functools.cache
def of(cpu: str) -> Costs:
    column = next(index for index, names in enumerate(_COLUMNS) if re.match(names, cpu))
    rows = re.findall(r"^COST\((\w+),(.*)\)", layout.costs_path().read_text(), re.MULTILINE)
    return {name: int(figures.split(",")[column]) for name, figures in rows}
