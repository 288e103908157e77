"""Runs a function that has no loop, with every path under its own condition."""

import graphlib
import re
from collections import defaultdict

import z3

from ..mir import Function, Instruction, Register
from . import buffers, generic, memory, movement, multiply_add, selected
from .state import OPAQUE, State, World, uninterpreted
from .values import NotModelled, Term, Value, any_of, is_set

_RETURNS = re.compile(r"S_ENDPGM|SI_RETURN|S_SETPC")
_MODELS = (movement, generic, selected, multiply_add, memory, buffers)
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


def _in_order(blocks: dict[str, list[Instruction]]) -> list[str]:
    order = graphlib.TopologicalSorter[str]({label: () for label in blocks})
    for label, lines in blocks.items():
        for line in lines:
            for target in filter(None, map(_target, line.operands)):
                if "PHI" not in line.opcode:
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


def _phi(state: State, edges: dict[str, Term]) -> None:
    operands = state.line.operands
    incoming = [(edges.get(_target(b)), v) for v, b in zip(operands[::2], operands[1::2])]
    value = state.read(incoming[0][1])
    for edge, operand in incoming[1:]:
        if edge is not None:
            value = Value.choose(edge, state.read(operand), value)
    state.write(state.line.results[0], value)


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
    for label in _in_order(blocks):
        is_entry = label == next(iter(blocks))
        state.guard = z3.BoolVal(True) if is_entry else z3.simplify(any_of(edges[label].values()))
        state.enter(label)
        for state.line in blocks[label]:
            if "PHI" in state.line.opcode:
                _phi(state, edges[label])
            elif target := next(filter(None, map(_target, state.line.operands)), None):
                taken = _branch_condition(state)
                earlier = edges[target].get(label, False)
                edges[target][label] = z3.Or(earlier, z3.And(state.guard, taken))
                state.guard = z3.And(state.guard, z3.Not(taken))
            else:
                _compute(state)
    return state
