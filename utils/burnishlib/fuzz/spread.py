"""Deals targets out to groups of functions, so that not every function runs on every target."""

from collections.abc import Sequence

from ..verify.targets import Target


def deal(targets: Sequence[Target], turn: int, count: int | None) -> list[Target]:
    """`count` targets, or all. They take the GPUs in turn, and then each GPU's levels and waves."""
    if count is None or count >= len(targets):
        return list(targets)
    cpus = list(dict.fromkeys(target.cpu for target in targets))
    dealt: dict[Target, None] = {}
    position = turn * count
    while len(dealt) < count:
        lap, seat = divmod(position, len(cpus))
        own = [target for target in targets if target.cpu == cpus[seat]]
        dealt[own[(lap + seat) % len(own)]] = None
        position += 1
    return list(dealt)
