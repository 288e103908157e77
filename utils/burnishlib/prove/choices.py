"""Decides a formula in which the first function may choose: undefined bits, NaNs, signs of zeros.

A rewrite is wrong only on an input for which every such choice is.
"""

from collections.abc import Iterator
from dataclasses import replace

import z3

from .mir import Function, Instruction, Register
from .model.state import State
from .model.values import Term, field
from .solver import Solver

# Each has guesses at what the rewritten function has there.
Choices = list[tuple[Term, list[Term]]]
_MOST_ROUNDS = 12


def _counterparts(old: Function, new: Function) -> dict[str, tuple[Register, int]]:
    """For a register of the first function, the one that its readers read in the second.

    Beside it is the bit at which the value starts there.
    """

    def readers(function: Function) -> Iterator[tuple[tuple[object, ...], Instruction]]:
        seen: list[object] = []
        for _, line in function.instructions():
            seen.append((line.results, line.opcode))
            yield (seen[-1], seen.count(seen[-1])), line

    rewritten = dict(readers(new))
    found = {r.name: (r, 0) for _, line in new.instructions() for r in line.results}
    for key, line in readers(old):
        for was, now in zip(line.operands, rewritten[key].operands if key in rewritten else ()):
            if isinstance(was, Register) and isinstance(now, Register) and was.name not in found:
                found[was.name] = now, 0
    for _, line in old.instructions():
        if line.opcode == "G_BUILD_VECTOR" and line.results[0].name in found:
            whole, start = found[line.results[0].name]
            for i, lane in enumerate(line.reads):
                found.setdefault(lane.name, (whole, start + i * old.types[lane.name].size))
    return found


def _in_order(before: State, after: State) -> dict[str, Term]:
    """Pairs the choices off, if both make the same kinds in turn, as a vector and its lanes do."""
    kinds = [[name.rpartition(" in ")[0] for name in state.choices] for state in (before, after)]
    if kinds[0] != kinds[1]:
        return {}
    return {name: twin.bits for name, twin in zip(before.choices, after.choices.values())}


def of(before: State, after: State) -> Choices:
    """The first function's choices. A float's best guess is what took its place."""
    found = list(before.undefined)
    if not before.choices:
        return found
    counterparts = _counterparts(before.function, after.function)
    in_order = _in_order(before, after)
    for name, choice in before.choices.items():
        guesses = [after.choices[name].bits] if name in after.choices else []
        (register, start), size = counterparts.get(choice.register, (None, 0)), choice.bits.size()
        if choice.low is None:
            guesses += [z3.BitVecVal(1, size)] if name.startswith(("regrouping", "flush")) else []
        elif register and register.name in after.registers:
            bits, low = after.read(register).bits, start + choice.low
            guesses += [field(bits, low, size)] if low + size <= bits.size() else []
        guesses += [in_order[name]] if name in in_order and name not in after.choices else []
        found.append((choice.bits, [*guesses, choice.usual]))
    return found


def guessed(term: Term, choices: Choices, number: int = 0) -> Term:
    """The term with each choice made as one of its guesses says."""
    pairs = [(bits, guesses[min(number, len(guesses) - 1)]) for bits, guesses in choices]
    # A guess may rest on earlier choices.
    for i, (bits, guess) in enumerate(pairs):
        pairs[i] = bits, z3.substitute(guess, *pairs[:i]) if i and guess.num_args() else guess
    return z3.substitute(term, *pairs) if pairs else term


def _on_input(wrong: Term, model: Term, choices: Choices) -> Term:
    """The formula with only the choices left open."""
    slots = [z3.Var(i, bits.sort()) for i, (bits, _) in enumerate(choices)]
    opened = z3.substitute(wrong, *((bits, slot) for (bits, _), slot in zip(choices, slots)))
    return z3.substitute_vars(model.eval(opened, True), *(bits for bits, _ in choices))


def _by_examples(tried: Term, wrong: Term, choices: Choices, solver: Solver) -> tuple[Term, Term]:
    """Each input that some choice explains adds that choice to those tried."""
    for _ in range(_MOST_ROUNDS):
        answer, model = solver.solve(tried)
        if answer != z3.sat:
            return answer, model
        is_right = z3.Not(_on_input(wrong, model, choices))
        answer, excuse = replace(solver, sampled=()).solve(is_right)
        if answer != z3.sat:
            return (z3.sat, model) if answer == z3.unsat else (answer, None)
        values = [(bits, excuse.eval(bits, True)) for bits, _ in choices]
        tried = z3.And(tried, z3.substitute(wrong, *values))
    return z3.unknown, None


def find_input(wrong: Term, choices: Choices, solver: Solver) -> tuple[Term, Term]:
    """Finds an input that is wrong whatever the first function chooses."""
    first = guessed(wrong, choices)
    answer, model = solver.solve(first)
    if answer != z3.sat or not choices:
        return answer, model
    count = max(len(guesses) for _, guesses in choices)
    tried = z3.And(first, *(guessed(wrong, choices, i) for i in range(1, count)))
    if solver.has_floats:
        return _by_examples(tried, wrong, choices, solver)
    answer, model = solver.solve(tried)
    # A quantifier is slow, so see first whether the input at hand will do.
    if answer != z3.sat or solver.solve(z3.Not(model.eval(wrong)))[0] == z3.unsat:
        return answer, model
    return Solver(solver.effort // 10).solve(z3.ForAll([c for c, _ in choices], wrong), "UFBV")
