"""Lines up two listings of a function: block by block, and then instruction by instruction."""

import re
from collections.abc import Hashable, Iterator, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from ..timing.flow import ENDS_BLOCK
from ..timing.instructions import MEMORY

Lines = Sequence[str]

_REGISTER = re.compile(r"\b([vsa])(?:\d+(?:\.[lh])?\b|\[(\d+):(\d+)\])")
_INCIDENTAL = re.compile(r"_e(?:32|64)\b|(?<=\.LBB_)\d+")


class Run(NamedTuple):
    """The next lines of each listing, which are either all alike or all changed."""

    left: int
    right: int
    changed: bool


def _shape(line: str) -> str:
    """The line, without what register allocation and block numbering decide."""

    def kind(register: re.Match[str]) -> str:
        return register[1] + str(int(register[3]) - int(register[2]) + 1 if register[2] else 1)

    line = re.sub(r"\bvcc\b", "s[0:1]", re.sub(r"\bvcc_(?:lo|hi)\b", "s0", line))
    return _REGISTER.sub(kind, _INCIDENTAL.sub("", line))


def _blocks(listing: str) -> list[list[str]]:
    blocks: list[list[str]] = []
    ended = True
    for line in listing.split("\n"):
        is_branch = line.lstrip().startswith(ENDS_BLOCK)
        if not blocks or not line.startswith(" ") or ended and not is_branch:
            blocks.append([])
        blocks[-1].append(_shape(line))
        ended = is_branch
    return blocks


def _landmarks(block: Lines) -> Hashable:
    """Selectors differ in arithmetic, but seldom in the kinds of memory that a block touches."""
    opcodes = (word for line in block for word in line.split()[:1])
    return frozenset(tuple(op.split("_")[:2]) for op in opcodes if MEMORY.match(op))


def _block_pairs(left: str, right: str) -> Iterator[tuple[Lines, Lines]]:
    """Where the blocks cannot be paired off, several stand as one."""
    old, new = _blocks(left), _blocks(right)
    matcher = SequenceMatcher(None, [*map(_landmarks, old)], [*map(_landmarks, new)], False)
    for _, start, end, new_start, new_end in matcher.get_opcodes():
        these, those = old[start:end], new[new_start:new_end]
        if len(these) == len(those):
            yield from zip(these, those)
        else:
            yield sum(these, []), sum(those, [])


def align(left: str, right: str) -> list[list[Run]]:
    """The runs of each pair of blocks. Together they hold every line of both listings, in order."""
    return [
        [
            Run(end - start, new_end - new_start, tag != "equal")
            for tag, start, end, new_start, new_end in SequenceMatcher(None, old, new).get_opcodes()
        ]
        for old, new in _block_pairs(left, right)
    ]
