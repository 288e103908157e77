"""Reads what llc says on its standard error."""

import re

from .process import Finished


def failure_cause(llc: Finished) -> str:
    """Why llc failed, in one line that is the same on every run."""
    if invalid := re.search(r"\*\*\* (Bad machine code: .*) \*\*\*", llc.stderr):
        return invalid[1]
    # Callers name the function themselves, and the address of a node differs from run to run.
    cause = re.sub(r"^.*? in function .*\): | \(in function: .*\)$|0x[0-9a-f]{8,}: ", "", llc.cause)
    passes = re.findall(r"Running pass '(.*?)' on", llc.stderr)
    return f"{cause} in '{passes[-1]}'" if passes and "crashed" in cause else cause


def firings(remarks: str) -> list[tuple[str, str]]:
    """The rule and the function of each remark that -pass-remarks=burnish printed."""
    return re.findall(r"^remark: .*?: applied (\w+) in (.*)", remarks, re.MULTILINE)
