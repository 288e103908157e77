"""Reads the table of costs that the plugin is built with."""

import functools
import re
from collections.abc import Mapping

from .. import layout

Costs = Mapping[str, int]

# The GPUs of each column after the first, which has the rest. The plugin chooses by features.
_COLUMNS = (r"gfx90a", r"gfx(?:9[45]|9-4)", r"gfx10", r"gfx11", r"gfx1[2-9]")


@functools.cache
def table() -> dict[str, list[int]]:
    rows = re.findall(r"^COST\((\w+),(.*)\)", layout.costs_path().read_text(), re.MULTILINE)
    return {name: [int(figure) for figure in figures.split(",")] for name, figures in rows}


@functools.cache
def of(cpu: str) -> Costs:
    column = next((index for index, names in enumerate(_COLUMNS, 1) if re.match(names, cpu)), 0)
    return {name: figures[column] for name, figures in table().items()}
