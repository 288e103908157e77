"""What a GPU has that others lack. A builder finds these among its features."""

import re

from .. import target_id

_FIRST_GENERATION = {"row-permutes": 10, "half-swaps": 11, "variable-permutes": 12}
# Each with the names of the GPUs that have it.
_NAMES = {
    "row-swaps": "gfx950",
    "mfma": "gfx90a|gfx942|gfx950",
    "sparse-mfma": "gfx942|gfx950",
    "scaled-floats": "gfx950",
    "whole-rows": "gfx11..",
    "swmmac": "gfx12..",
    "byte-floats": "gfx942|gfx950|gfx12..",
    "dot-units": "gfx90a|gfx942|gfx950|gfx103.|gfx1[12]..",
    "mixed-dots": "gfx1[12]..",
    "bfloat-dots": "gfx950|gfx1[12]..",
    "loads-to-lds": "gfx9..|gfx10..",
}


def traits(cpu: str, wave: str | None = None) -> list[str]:
    cpu = target_id.processor(cpu)
    generation = int(re.sub(r"^gfx|..$", "", cpu))
    found = [trait for trait, first in _FIRST_GENERATION.items() if generation >= first]
    found += [trait for trait, names in _NAMES.items() if re.fullmatch(names, cpu)]
    found += ["wave64"] * (wave == "64")
    found += ["image-loads"] * (cpu not in ("gfx942", "gfx950"))
    return found + ["samplers"] * (cpu not in ("gfx90a", "gfx942", "gfx950"))
