"""Runs a function, with every path under its own condition."""

import graphlib
import re
from collections import defaultdict

import z3

from ..mir import Function, Instruction, Operand, Register
from . import buffers, float_generic, float_selected, generic, loops, memory, movement, selected
from .state import OPAQUE, State, World, uninterpreted
from .values import NotModelled, Term, Value, any_of, is_set

_RETURNS = re.compile(r"S_ENDPGM|SI_RETURN|S_SETPC")
_MODELS = (movement, generic, selected, float_generic, float_selected, memory, buffers)
_JUMPS = ("G_BR", "S_BRANCH")


def _target(operand: object) -> str:
    found = re.match(r"%?(bb\.\d+)", operand) if isinstance(operand, str) else None
    return found[1] if found else ""


def _blocks(function: Function) -> dict[str, list[Instruction]]:
    """The blocks, each ending in a jump or a return."""
    blocks: dict[str, list[Instruction]] = {}
    current: list[Instruction] = []
    for line in function.lines:
        if isinstance(line, Instruction):
            current.append(line)
        elif label := _target(line):
            last = current[-1].opcode if current else ""
            if last not in _JUMPS and not _RETURNS.match(last):
                current.append(Instruction((), "G_BR", (label,)))
            current = blocks[label] = []
    return blocks


def _successors(lines: list[Instruction]) -> list[str]:
    operands = [operand for line in lines if "PHI" not in line.opcode for operand in line.operands]
    return list(filter(None, map(_target, operands)))


def _in_order(graph: loops.Graph, back_edges: set[tuple[str, str]]) -> list[str]:
    order = graphlib.TopologicalSorter[str]({label: () for label in graph})
    for label, targets in graph.items():
        for target in targets:
            if (label, target) not in back_edges:
                order.add(target, label)
    try:
        return list(order.static_order())
    except graphlib.CycleError as error:
        raise NotModelled("a loop") from error


def _branch_condition(state: State) -> Term:
    line = state.line
    if line.opcode in _JUMPS:
        return z3.BoolVal(True)
    if not re.fullmatch(r"G_BRCOND|S_CBRANCH_(SCC[01]|VCCN?Z)", line.opcode):
        raise NotModelled(line.opcode)
    condition = state.read(line.reads[0])
    state.fault(condition.not_boolean if line.opcode == "G_BRCOND" else condition.spoiled)
    taken = is_set(condition.bits)
    return z3.Not(taken) if line.opcode.endswith(("SCC0", "VCCZ")) else taken


def _opaque(state: State, name: str) -> None:
    """An instruction known only to do the same whenever its operands are the same."""
    line = state.line
    is_selected = not line.opcode.startswith("G_")
    words, sources = [*line.flags, name], []
    for position, operand in enumerate(line.operands):
        if isinstance(operand, str) or (isinstance(operand, int) and not is_selected):
            words.append(str(operand))
        elif not isinstance(operand, Register) or (
            operand in line.reads and operand.name != "$exec"
        ):
            sources.append(state.source(position))
    what = " ".join(words)
    if line.opcode == "S_NOP" or _RETURNS.match(line.opcode):
        state.emit(line.opcode, [state.read(register) for register in line.reads])
        return
    effects = re.search("SIDE_EFFECTS|CALL|INLINEASM|ATOMIC", line.opcode) and not line.memory
    if effects or not line.writes or "store" in line.memory or memory.is_ordered(state):
        state.emit(what, sources, changes="any", is_modelled=False)
    if effects or line.memory or "LOAD" in line.opcode:
        what += f" at {state.epoch('any')}"
    poison = [when for source in sources for when in source.spoiled]
    arguments = [source.bits for source in sources]
    for number, result in enumerate(line.writes):
        bits = uninterpreted(f"{OPAQUE}{what} #{number}", arguments, state.size(result))
        state.write(result, Value.of(bits, poison))


def _incoming(phi: Instruction) -> dict[str, Operand]:
    return dict(zip(map(_target, phi.operands[1::2]), phi.operands[::2]))


def _phi(state: State, edges: dict[str, Term], latches: set[str]) -> None:
    incoming = [(edges.get(b), v) for b, v in _incoming(state.line).items() if b not in latches]
    value = state.read(incoming[0][1])
    for edge, operand in incoming[1:]:
        if edge is not None:
            value = Value.choose(edge, state.read(operand), value)
    state.write(state.line.results[0], loops.at_any_iteration(state, value) if latches else value)


def _go_round(state: State, header: list[Instruction], taken: Term) -> None:
    branch, guard = state.line, state.guard
    state.guard = z3.And(guard, taken)
    state.emit(f"another iteration after {state.block}", [])
    for state.line in header:
        if "PHI" in state.line.opcode:
            loops.go_round(state, state.read(_incoming(state.line)[state.block]))
    state.line, state.guard = branch, guard


def _compute(state: State) -> None:
    line = state.line
    name = line.opcode
    if line.operands and str(line.operands[0]).startswith("intrinsic(@"):
        name = str(line.operands[0])[11:-1]
    if not any(model.run(state, name) for model in _MODELS):
        _opaque(state, name)


def execute(function: Function, world: World, is_original: bool) -> State:
    state = State(function, world, is_original)
    blocks = _blocks(function)
    edges: dict[str, dict[str, Term]] = defaultdict(dict)
    graph = {label: _successors(lines) for label, lines in blocks.items()}
    back_edges = loops.back_edges(graph)
    if back_edges:
        loops.check_bodies(graph, blocks)
        world.has_loops = True
    for label in _in_order(graph, back_edges):
        is_entry = label == next(iter(blocks))
        state.guard = z3.BoolVal(True) if is_entry else z3.simplify(any_of(edges[label].values()))
        state.enter(label)
        for state.line in blocks[label]:
            if "PHI" in state.line.opcode:
                _phi(state, edges[label], {a for a, b in back_edges if b == label})
            elif target := next(filter(None, map(_target, state.line.operands)), None):
                taken = _branch_condition(state)
                if (label, target) in back_edges:
                    _go_round(state, blocks[target], taken)
                else:
                    earlier = edges[target].get(label, False)
                    edges[target][label] = z3.Or(earlier, z3.And(state.guard, taken))
                state.guard = z3.And(state.guard, z3.Not(taken))
            else:
                _compute(state)
            float_generic.apply_flags_of_move(state)
    return state
