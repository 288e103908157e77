"""Compiles a module with one selector, so that a function that fails takes no other with it."""

import re
from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass

from .. import diagnostics, functions, process
from ..inputs import Module
from . import assembly
from .results import Compilation, Outcome, Status


@dataclass(frozen=True)
class Llc:
    """The llc command of one selector and GPU, and the assembler for its output."""

    command: Sequence[str]
    assembler: process.Command
    timeout: float
    records_rules: bool = False

    def run(self, ir: bytes, *flags: str) -> process.Finished:
        command = [*self.command, *assembly.LLC_FLAGS, *flags, "-o", "-"]
        return process.run(command, stdin=ir, timeout=self.timeout, variables=diagnostics.WARN_KEPT)

    def assemble(self, lines: list[str]) -> str:
        source = "".join(f"{line}\n" for line in lines).encode()
        return process.run(self.assembler, stdin=source, timeout=self.timeout).text


def _failure(llc: Llc, ir: bytes, finished: process.Finished, lost: Collection[str]) -> Outcome:
    if finished.timed_out:
        return Outcome(status=Status.TIMEOUT, cause=finished.cause)
    status = Status.CRASH if finished.status < 0 else Status.ERROR
    # SelectionDAG may fail on what GlobalISel gave up.
    causes = [cause for name, cause in _fallbacks(llc, ir, finished).items() if name in lost]
    causes.append(diagnostics.failure_cause(finished))
    return Outcome(status=status, cause="; then ".join(causes))


def _name_in_messages(name: str) -> str:
    """The part of a function's name that stands on the first line of llc's messages."""
    return "" if re.fullmatch(r"@\d+", name) else name.partition("\n")[0]


def _fired_rules(llc: Llc, ir: bytes) -> Counter[tuple[str, str]]:
    # Remarks slow llc down, so they come from a run that is not timed.
    return Counter(diagnostics.firings(llc.run(ir, "-pass-remarks=burnish").stderr))


def _fallbacks(llc: Llc, ir: bytes, finished: process.Finished) -> dict[str, str]:
    """The cause of each fallback. That too takes remarks, and so another run."""
    if not (names := diagnostics.fallbacks(finished.stderr)):
        return {}
    causes = diagnostics.fallbacks(llc.run(ir, diagnostics.EXPLAIN_FALLBACKS).stderr)
    return {n: ": ".join(filter(None, [diagnostics.FELL_BACK, causes.get(n)])) for n in names}


def _outcomes(
    llc: Llc, ir: bytes, finished: process.Finished, names: Collection[str]
) -> dict[str, Outcome]:
    compiled = assembly.parse(finished.text, llc.assemble)
    fell_back = _fallbacks(llc, ir, finished)
    fired = _fired_rules(llc, ir) if llc.records_rules else None
    outcomes = {}
    for name in names:
        shown = _name_in_messages(name)
        if shown in fell_back:
            outcomes[name] = Outcome(status=Status.FALLBACK, cause=fell_back[shown])
        elif name not in compiled:
            outcomes[name] = Outcome(status=Status.ERROR, cause="llc printed no assembly for it")
        else:
            outcomes[name] = compiled[name]
            if fired is not None:
                outcomes[name].rules = {r: n for (r, f), n in sorted(fired.items()) if f == shown}
    return outcomes


def compile_module(llc: Llc, module: Module, unsupported: Collection[str] = ()) -> Compilation:
    """Compiles the module whole and, if that fails, again without the functions at fault."""
    bodies = functions.bodies(module.text)
    calls = functions.CallGraph(bodies)
    outcomes: dict[str, Outcome] = {}

    def lose(lost: Collection[str], outcome: Outcome) -> None:
        for name in bodies:
            if name not in outcomes and not calls.reachable([name]).isdisjoint(lost):
                outcomes[name] = outcome.copy()

    lose(unsupported, Outcome(status=Status.UNSUPPORTED, cause="the GPU has no image instructions"))
    seconds = None
    first_attempt = True
    groups = [list(bodies)]
    while groups:
        names = [name for name in groups.pop() if name not in outcomes]
        if not names:
            continue
        kept = calls.reachable(names)
        whole = len(kept) == len(bodies)
        ir = module.ir if whole else functions.keep_only(module.text, kept).encode()
        finished = llc.run(ir)
        stack = re.findall(rf"on function '({functions.GLOBAL_NAME})'", finished.stderr)
        culprits = set(map(functions.plain_name, stack)).intersection(names)
        if finished.ok:
            outcomes |= _outcomes(llc, ir, finished, names)
            if first_attempt and all(outcomes[name].status is Status.OK for name in names):
                seconds = round(finished.cpu_seconds, 6)
        elif finished.timed_out or len(names) == 1:
            # Searching for the function that hangs would cost a time-out per step.
            lose(names, _failure(llc, ir, finished, names))
        elif culprits:
            lose(culprits, _failure(llc, ir, finished, culprits))
            groups.append(names)
        else:
            groups += [names[len(names) // 2 :], names[: len(names) // 2]]
        first_attempt = False
    return Compilation(cpu_seconds=seconds, functions={name: outcomes[name] for name in bodies})
