"""What a GPU has that others lack. A builder finds these among its features."""

import re

_FIRST_GENERATION = {"row-permutes": 10, "half-swaps": 11, "variable-permutes": 12}


def traits(cpu: str) -> list[str]:
    generation = int(re.sub(r"^gfx|..$", "", cpu))
    found = [trait for trait, first in _FIRST_GENERATION.items() if generation >= first]
    found += ["row-swaps"] * (cpu == "gfx950")
    found += ["image-loads"] * (cpu not in ("gfx942", "gfx950"))
    return found + ["samplers"] * (cpu not in ("gfx90a", "gfx942", "gfx950"))
