"""Compiles many cases with few runs of llc, and finds those at fault."""

import os
import re
import resource
import signal
import subprocess
from collections import defaultdict
from collections.abc import Sequence
from typing import TypeVar

from ..diagnostics import EXPLAIN_FALLBACKS
from .cases import Case, module
from .library import Library
from .overloads import LONERS

T = TypeVar("T")
OUT_OF_TIME = (-signal.SIGXCPU, -signal.SIGKILL)


def run_llc(command: list[str], functions: Sequence[Sequence[Case]]) -> tuple[int, str]:
    def limit() -> None:  # at SIGXCPU llc names the function that it is working on
        seconds = 1 + sum(map(len, functions)) // 100
        resource.setrlimit(resource.RLIMIT_CPU, (seconds, seconds + 2))
        resource.setrlimit(resource.RLIMIT_AS, (4 << 30, 4 << 30))

    done = subprocess.run(
        [*command, "-o", os.devnull],
        input=module(functions),
        text=True,
        capture_output=True,
        preexec_fn=limit,
        env={**os.environ, "LLVM_DISABLE_SYMBOLIZATION": "1"},
    )
    return done.returncode, done.stderr


def complaint(log: str, status: int = 1) -> str:
    if found := re.search(r"Bad machine code: [^*]*|LLVM ERROR: .*|error: .*", log):
        return re.sub(
            r"<unknown>:0:0: |in function f\d+ void .*?\): | \(in function.*", "", found[0]
        ).strip()[:150]
    passes = re.findall(r"Running pass '(.*?)'", log)
    what = "does not finish" if status in OUT_OF_TIME else "crash"
    return f"{what} in {passes[-1] if passes else 'llc'}"


def failures(command: list[str], functions: list[list[Case]]) -> dict[Case, str]:
    """The cases of each function that fails, with the reason."""
    if not functions:
        return {}
    status, log = run_llc(command, functions)
    blamed = {
        int(n): why[:150]
        for why, n in re.findall(r"^remark: \S+ (.*?) \(in function: f(\d+)\)", log, re.M)
    }
    errors = [
        (re.search(r"function '?f(\d+)", line), line)
        for line in re.findall(r"^(?:\S+: )?error: .*", log, re.M)
    ]
    blamed |= {int(where[1]): complaint(line) for where, line in errors if where}
    all_named = all(where for where, _ in errors)
    culprit = re.search(r"Running pass .* on function '@f(\d+)'", log)
    again: list[Sequence[int]] = []
    if status == 0 or status == 1 and errors and all_named:
        pass
    elif len(functions) == 1:
        blamed.setdefault(0, complaint(log, status))
    elif culprit:
        n = int(culprit[1])
        # Code generation takes functions in turn.
        earlier_done = all_named and "CallGraph Pass Manager" in log
        again = [range(0 if earlier_done else n), range(n + 1, len(functions))]
        if status in OUT_OF_TIME:  # perhaps the batch was only slow
            again.append([n])
        else:
            blamed[n] = complaint(log.rpartition("error: ")[2], status)
    else:
        again = [range(len(functions) // 2), range(len(functions) // 2, len(functions))]
    found = {case: why for n, why in blamed.items() for case in functions[n]}
    for numbers in again:
        found |= failures(command, [functions[n] for n in numbers if n not in blamed])
    return found


def chunks(items: list[T], size: int) -> list[list[T]]:
    return [items[at : at + size] for at in range(0, len(items), size)]


def sweep(
    command: list[str], cases: list[Case], per_function: int, per_run: int
) -> dict[Case, str]:
    groups = defaultdict(list)
    for case in cases:
        groups[case.host, case.strict(), bool(re.fullmatch(LONERS, case.family[5:]))].append(case)
    found: dict[Case, str] = {}
    for (_, _, alone), group in groups.items():
        for batch in chunks(chunks(group, 1 if alone else per_function), per_run):
            found |= failures(command, batch)
    return found


def census(
    cases: list[Case], cpu: str, llc: list[str], library: Library
) -> tuple[dict[Case, str], int]:
    """The lost cases, and how many cases GlobalISel is known to compile."""
    shared = [flag for flag in llc if re.match(r"-mattr=|-O\d", flag)]
    features = ",".join(flag[7:] for flag in shared if flag.startswith("-mattr="))
    thorough = [f"-mcpu={cpu}", "-verify-machineinstrs", "-filetype=obj"]
    whole = [*llc, *thorough, "-global-isel-abort=1"]
    # Selection alone goes on after a failure, and is quick. The verifier costs much for each
    # function, so the cases that are left share functions, and are tried alone only if SelectionDAG
    # takes them.
    selecting = [
        f"-mcpu={cpu}",
        "-global-isel-abort=2",
        EXPLAIN_FALLBACKS,
        "-stop-after=instruction-select",
    ]
    failed = sweep(llc + selecting, cases, 1, 199)
    doubtful = sweep(whole, [case for case in cases if case not in failed], 12, 16)
    compiled = len(cases) - len(failed) - len(doubtful)
    suspects = library.selected_by_dag([*failed, *doubtful], cpu, features)
    failed |= sweep(whole, [case for case in suspects if case in doubtful], 1, 50)
    compiled += sum(case not in failed for case in suspects)
    suspects = [case for case in suspects if case in failed]
    reference = [llc[0], *shared, *thorough]
    lost = set(suspects) - sweep(reference, list(sweep(reference, suspects, 8, 16)), 1, 50).keys()
    return {case: failed[case] for case in cases if case in lost}, compiled
