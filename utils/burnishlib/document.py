"""A report as headings, notes, code and tables, and how it prints as plain text and as Markdown."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from tabulate import tabulate


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Note:
    text: str


@dataclass(frozen=True)
class Code:
    text: str


@dataclass(frozen=True)
class Table:
    """The first `text_columns` columns hold words, and the others numbers."""

    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[object]]
    text_columns: int = 1


Block = Heading | Note | Code | Table


def printable(text: str) -> str:
    """Spells out line breaks and terminal controls, which a function's name may hold."""
    return "".join(c if c.isprintable() else c.encode("unicode_escape").decode() for c in text)


def _markdown_text(text: str) -> str:
    # An underscore between letters or digits starts no emphasis.
    return re.sub(r"[\\`*\[\]<>|&~$#@]|(?<![^\W_])_|_(?![^\W_])", r"\\\g<0>", printable(text))


def _grid(table: Table, style: str, escape: Callable[[str], str]) -> str:
    numbers = len(table.headers) - table.text_columns
    return tabulate(
        [[escape(str(cell)) for cell in row] for row in table.rows],
        headers=[escape(header) for header in table.headers],
        tablefmt=style,
        colalign=["left"] * table.text_columns + ["right"] * numbers,
        disable_numparse=True,
    )


def _render(
    blocks: Iterable[Block], heading: str, title: str, style: str, escape: Callable[[str], str]
) -> str:
    parts = []
    for block in blocks:
        if isinstance(block, Heading):
            parts.append(heading.format(escape(block.text)))
        elif isinstance(block, Note):
            parts.append(escape(block.text))
        elif isinstance(block, Code):
            parts.append("\n".join(f"    {printable(line)}" for line in block.text.splitlines()))
        elif block.rows:
            parts.append(title.format(escape(block.title)) + _grid(block, style, escape))
    return "\n\n".join(parts) + "\n"


def as_text(blocks: Iterable[Block]) -> str:
    return _render(blocks, "== {} ==", "{}\n", "simple", printable)


def as_markdown(blocks: Iterable[Block]) -> str:
    return _render(blocks, "## {}", "### {}\n\n", "pipe", _markdown_text)
