"""Induction over loops. A loop is run once, as its first iteration or as any later one.

A later iteration starts from unknown values for which some invariants hold, and each edge back to
the header must keep them. They are events, so they are compared as results are.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence

import z3

from ..mir import Instruction
from . import floats
from .state import State
from .values import NotModelled, Term, Value, bit

INVARIANT = "the invariant that "
Graph = Mapping[str, Sequence[str]]
# Zero has all of these properties.
_FACTS: dict[str, Callable[[Term], Term]] = {
    "is a number": lambda a: z3.Not(floats.is_nan(a)),
    "is quiet": lambda a: z3.Not(floats.is_signalling(a)),
    "is flushed": lambda a: floats.flushed(a) == a,
}


def _reached(graph: Graph, start: str, avoided: str = "") -> set[str]:
    found, pending = set[str](), [start]
    while pending:
        if (label := pending.pop()) not in found and label != avoided:
            found.add(label)
            pending += graph.get(label, ())
    return found


def back_edges(graph: Graph) -> set[tuple[str, str]]:
    """The edges to a block that dominates their source."""
    entry = next(iter(graph))
    return {
        (latch, header)
        for latch in _reached(graph, entry)
        for header in graph.get(latch, ())
        if latch not in _reached(graph, entry, header)
    }


def check_bodies(graph: Graph, blocks: Mapping[str, Sequence[Instruction]]) -> None:
    """Only phis may carry anything from one iteration to the next."""
    for label, lines in blocks.items():
        if any(label in _reached(graph, successor) for successor in graph[label]):
            for line in lines:
                is_inert = re.match("G_BR|S_C?BRANCH|S_NOP", line.opcode)
                writes = [r for r in line.writes if not r.is_virtual and "dead" not in r.marks]
                acts = line.memory or re.search("SIDE_EFFECTS|CALL|INLINEASM", line.opcode)
                if writes or acts or not (line.results or is_inert):
                    raise NotModelled("a loop")


def _lanes(state: State, value: Value) -> Iterator[tuple[str, Value, list[str]]]:
    """Each lane of the current phi: its name, its value and the invariants that are still tried."""
    result = state.line.results[0]
    for i, lane in enumerate(value.split(state.lanes(result))):
        name = f"lane {i} of {result.name}"
        facts = ["agrees", *(_FACTS if lane.size in floats.FORMATS else ())]
        facts = [f for f in facts if f"{INVARIANT}{name} {f}" not in state.world.broken_invariants]
        yield name, lane, facts if "agrees" in facts else []


def at_any_iteration(state: State, first: Value) -> Value:
    """The value of a phi in a loop's header. The names of the unknowns make them differ by lane."""
    world = state.world
    if not world.is_inductive:
        return first
    parts = []
    for name, lane, invariants in _lanes(state, first):
        name += "" if state.is_original or invariants else " after"
        bits = world.input(f"$v {name}", lane.size)
        for fact in invariants[1:]:
            bits = z3.If(_FACTS[fact](bits), bits, 0)
        parts.append(Value.of(bits, [world.input(f"$v poison in {name}", 1) == 1]))
    is_first = world.input(f"$v first iteration of {state.block}", 1) == 1
    return Value.choose(is_first, first, Value.join(parts))


def go_round(state: State, value: Value) -> None:
    """States the invariants of the current phi, for the value that an edge brings back."""
    for name, lane, invariants in _lanes(state, value) if state.world.is_inductive else ():
        if invariants:
            state.emit(f"{INVARIANT}{name} agrees", [lane])
        for fact in invariants[1:]:
            holds = z3.BoolVal(True) if state.is_original else _FACTS[fact](lane.bits)
            state.emit(f"{INVARIANT}{name} {fact}", [Value.of(bit(holds), lane.spoiled)])
