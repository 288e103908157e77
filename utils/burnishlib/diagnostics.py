"""Reads what llc says on its standard error."""

import re

from .process import Finished

FELL_BACK = "fell back to SelectionDAG"
# With this, llc says what GlobalISel failed on before it warns of a fallback.
EXPLAIN_FALLBACKS = "-pass-remarks-missed=gisel|amdgpu-regbank"
# With this, the plugin warns of a function that is kept on SelectionDAG as of a fallback.
WARN_KEPT = {"BURNISH_WARN_KEPT": "1"}


def failure_cause(llc: Finished) -> str:
    """Why llc failed, in one line that is the same on every run."""
    if invalid := re.search(r"\*\*\* (Bad machine code: .*) \*\*\*", llc.stderr):
        return invalid[1]
    # Callers name the function themselves, and the address of a node differs from run to run.
    cause = re.sub(r"^.*? in function .*\): | \(in function: .*\)$|0x[0-9a-f]{8,}: ", "", llc.cause)
    cause = re.sub(r"\b0x[0-9a-f]{10,12}\b", "_", cause)
    passes = re.findall(r"Running pass '(.*?)' on", llc.stderr)
    return f"{cause} in '{passes[-1]}'" if passes and "crashed" in cause else cause


def fallbacks(messages: str) -> dict[str, str | None]:
    """The functions that fell back, each with what GlobalISel failed on if llc said so."""
    found: dict[str, str | None] = {}
    cause = None
    for line in messages.split("\n"):
        if remark := re.match(r"remark: .*?:\d+:\d+: (?!applied )(.*)", line):
            said = re.sub(r" \(in function: .*|,? debug-location !.*|, !dbg !\d+", "", remark[1])
            cause = said.replace(": '  ", ": '")
        elif fallback := re.search(r"Instruction selection used fallback path for (.*)", line):
            found[fallback[1]], cause = cause, None
        elif found and (kept := re.match(r"  cause: (it is kept .*)", line)):
            found[next(reversed(found))] = kept[1]
    return found


def firings(remarks: str) -> list[tuple[str, str]]:
    """The rule and the function of each remark that -pass-remarks=burnish printed."""
    return re.findall(r"^remark: .*?: applied (\w+) in (.*)", remarks, re.MULTILINE)
