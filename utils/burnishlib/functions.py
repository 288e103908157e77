"""Finds the functions in IR as LLVM prints it, and empties or deletes some."""

import re
from collections import Counter
from collections.abc import Collection, Iterable

# LLVM escapes quotes and line breaks in names and strings, so its own print is regular.
GLOBAL_NAME = r'@(?:"[^"\n]*"|[-\w$.]+)'
_DEFINITION = re.compile(
    rf"^(?P<head>define [^@\n]*(?P<name>{GLOBAL_NAME})\([^\n]*\n)(?P<body>.*?)^}}$",
    re.MULTILINE | re.DOTALL,
)


def plain_name(spelling: str) -> str:
    """The name that `@name` or `@"escaped name"` stands for. A numbered function keeps its `@`."""
    if spelling[1:].isdecimal():
        return spelling
    name = re.sub(
        rb"\\(\\|[0-9A-F]{2})",
        lambda escape: b"\\" if escape[1] == b"\\" else bytes([int(escape[1], 16)]),
        spelling[1:].strip('"').encode(),
    )
    return name.decode(errors="backslashreplace")


def bodies(text: str) -> dict[str, str]:
    """The body of each function that llc emits code for, by name."""
    return {
        plain_name(definition["name"]): definition["body"]
        for definition in _DEFINITION.finditer(text)
        if not definition["head"].startswith("define available_externally ")
    }


def uses_images(body: str) -> bool:
    return "@llvm.amdgcn.image." in body


def keep_only(text: str, names: Collection[str]) -> str:
    """Empties every other function.

    Unlike llvm-extract this changes no linkage, so the kept functions compile to the same code.
    """

    def replace(definition: re.Match[str]) -> str:
        kept = plain_name(definition["name"]) in names
        return definition[0] if kept else definition["head"] + "  unreachable\n}"

    return _DEFINITION.sub(replace, text)


def remove_unused(text: str, names: Collection[str]) -> str:
    """Deletes those of the named functions to which nothing refers."""
    mentions = Counter(re.findall(GLOBAL_NAME, text))

    def replace(definition: re.Match[str]) -> str:
        spelling = definition["name"]
        return "" if plain_name(spelling) in names and mentions[spelling] == 1 else definition[0]

    return _DEFINITION.sub(replace, text)


class CallGraph:
    """Which of a module's functions name which others."""

    def __init__(self, function_bodies: dict[str, str]) -> None:
        self._callees = {
            name: set(map(plain_name, re.findall(GLOBAL_NAME, body))) & function_bodies.keys()
            for name, body in function_bodies.items()
        }

    def reachable(self, names: Iterable[str]) -> set[str]:
        """`names` and all that they call, directly or not."""
        found = set(names)
        pending = list(found)
        while pending:
            new = self._callees[pending.pop()] - found
            found |= new
            pending += new
        return found
