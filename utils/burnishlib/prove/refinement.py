"""Decides whether one function refines another.

It does if, for every input on which the first has a meaning, the second does the same things with
the same values, but for bits that the first leaves poison or undefined.
"""

import enum
import itertools
from collections.abc import Iterator
from dataclasses import dataclass, replace

import z3

from . import choices
from .mir import Function
from .model.execute import execute
from .model.loops import INVARIANT
from .model.products import Form, Products
from .model.rounding import Precision, laws_for
from .model.state import OPAQUE, Access, Event, State, World
from .model.values import NotModelled, Term, Value, any_of
from .solver import Solver

# Z3's own checks of each new term cost more than most proofs.
z3.z3.Z3_DEBUG = False


class Status(enum.Enum):
    PROVED = "proved"
    REFUTED = "refuted"
    TIMED_OUT = "timed out"
    NOT_MODELLED = "not modelled"
    # No input gives the first function a result that is not poison.
    VACUOUS = "vacuous"


_SETTLED = (Status.PROVED, Status.VACUOUS)


@dataclass(frozen=True)
class Verdict:
    status: Status
    detail: str = ""


@dataclass(frozen=True)
class _Difference:
    """One way to go wrong: `differs` holds for an input on which the first function `matters`."""

    what: str
    matters: Term
    differs: Term
    values: tuple[Value, Value] | None = None
    is_modelled: bool = True


def _defined_pieces(value: Value, undefined: set[int]) -> Iterator[tuple[int, int]]:
    """Ranges that are all poison or all not, less those that are plainly undefined."""
    bits = z3.simplify(value.bits) if undefined else value.bits
    is_joined = undefined and z3.is_app_of(bits, z3.Z3_OP_CONCAT)
    cuts, skipped, top = {0, value.size}, [], value.size
    for part in bits.children() if is_joined else [bits]:
        source = part.arg(0) if z3.is_app_of(part, z3.Z3_OP_EXTRACT) else part
        if source.get_id() in undefined:
            skipped.append(range(top - part.size(), top))
            cuts |= {top - part.size(), top}
        top -= part.size()
    cuts |= {edge for low, high, _ in value.poison for edge in (low, high)}
    for low, high in itertools.pairwise(sorted(cuts)):
        if not any(low in span for span in skipped):
            yield low, high - low


def _covers(old: Access, new: Access) -> Term:
    """An aligned block lies within one page, so all of it can be read if any of it can."""
    reach = -(-old.size // old.alignment) * old.alignment
    if (old.space, old.address.size()) != (new.space, new.address.size()) or new.size > reach:
        return z3.BoolVal(False)
    return z3.And(old.guard, z3.ULE(new.address - old.address, reach - new.size))


def _is_readable(new: Access, before: State) -> Term:
    """Global memory is mapped by the page, so a load can be made if its two ends can be read."""
    parts = [new]
    if new.space == "global":
        parts = [replace(new, address=new.address + end, size=1) for end in (0, new.size - 1)]
    return z3.And([any_of(_covers(old, part) for old in before.accesses) for part in parts])


def _correspond(old: Event | None, new: Event | None) -> bool:
    """Selection may put a value into a wider register."""
    if not old or not new or (old.what, len(old.values)) != (new.what, len(new.values)):
        return False
    return all(x.size <= y.size for x, y in zip(old.values, new.values))


def _differences(before: State, after: State) -> Iterator[_Difference]:
    always, undefined = z3.BoolVal(True), {bits.get_id() for bits, _ in before.undefined}
    for old, new in itertools.zip_longest(before.events, after.events):
        if not _correspond(old, new):
            change = " becomes ".join(event.what if event else "nothing" for event in (old, new))
            raise NotModelled(change)
        yield _Difference(f"whether {old.what} happens", always, old.guard != new.guard)
        for number, (x, y) in enumerate(zip(old.values, new.values), 1):
            what = old.what if len(old.values) == 1 else f"operand {number} of {old.what}"
            for low, size in _defined_pieces(x, undefined):
                was, now = x.field(low, size), y.field(low, size)
                matters = z3.And(old.guard, z3.Not(any_of(was.spoiled)))
                differs = any_of([was.bits != now.bits, *now.spoiled])
                yield _Difference(what, matters, differs, (x, y), old.is_modelled)
    if after.faults:
        yield _Difference("a bad address or condition", always, any_of(after.faults))
    for access in after.accesses:
        covered = _is_readable(access, before)
        yield _Difference("a load of bytes that were not read", access.guard, z3.Not(covered))


def _explain(
    model: Term, differences: list[_Difference], world: World, open_: choices.Choices
) -> Verdict:
    def evaluate(term: Term) -> Term:
        return model.eval(choices.guessed(term, open_), model_completion=True)

    def show(value: Value) -> str:
        poison = z3.is_true(evaluate(any_of(value.spoiled)))
        return f"{evaluate(value.bits).as_long():#x}" + (" (poison)" if poison else "")

    found = [d for d in differences if z3.is_true(evaluate(z3.And(d.matters, d.differs)))]
    world.broken_invariants |= {d.what for d in found if d.what.startswith(INVARIANT)}
    difference = (found or differences)[0]
    opaque = [d.name() for d in model.decls() if d.name().startswith(OPAQUE)]
    if opaque or not difference.is_modelled:
        return Verdict(
            Status.NOT_MODELLED, min(opaque)[len(OPAQUE) :] if opaque else difference.what
        )
    inputs = ", ".join(f"{name} = {show(Value(bits))}" for name, bits in world.inputs.items())
    if not difference.values:
        return Verdict(Status.REFUTED, f"{inputs}: {difference.what}")
    was, now = map(show, difference.values)
    return Verdict(Status.REFUTED, f"{inputs}: {difference.what} was {was}, is now {now}")


def _attempt(old: Function, new: Function, world: World, effort: int) -> Verdict:
    before, after = execute(old, world, True), execute(new, world, False)
    differences = list(_differences(before, after))
    meaningful = z3.And(z3.Not(any_of(before.faults)), *world.products.laws)
    open_ = choices.of(before, after)
    is_exact = world.has_floats and world.precision is Precision.ALL
    # The SAT solver's steps are short, and this is where a float rule is most often proved.
    steps = 3 * effort if world.precision is Precision.CHANGED else effort
    is_expanded = world.products.is_used and world.products.form is Form.WHOLE
    sampled = list(world.inputs.values()) if is_exact else []
    solver = Solver(effort // 100 if is_expanded else steps, world.has_floats, sampled)

    def find(ways: list[_Difference]) -> tuple[Term, Term]:
        wrong = z3.And(meaningful, any_of(z3.And(d.matters, d.differs) for d in ways))
        if world.roundings:
            wrong = z3.And(wrong, *laws_for(wrong, world.roundings))
        if is_expanded and len(ways) == len(differences):
            wrong = z3.simplify(wrong, som=True, bv_sort_ac=True)
        return choices.find_input(wrong, open_, solver)

    # Circuits that round are much quicker to compare a lane at a time.
    answer, model = (z3.sat, None) if world.roundings else find(differences)
    if answer == z3.sat and (before.undefined or world.roundings):
        # As in the IR, each use of an undefined value may see other bits.
        unsettled = z3.unsat
        for d in differences:
            answer, model = find([d])
            if answer == z3.sat:
                return _explain(model, [d], world, open_)
            unsettled = unsettled if answer == z3.unsat else answer
        answer = unsettled
    if answer == z3.sat:
        return _explain(model, differences, world, open_)
    if answer != z3.unsat:
        return Verdict(Status.TIMED_OUT)
    observed = z3.And(meaningful, any_of([d.matters for d in differences if d.values] or [True]))
    return Verdict(Status.PROVED if _is_possible(observed, world, effort) else Status.VACUOUS)


def _is_possible(condition: Term, world: World, effort: int) -> bool:
    zeros = [(bits, z3.BitVecVal(0, bits.size())) for bits in world.inputs.values()]
    if z3.is_true(z3.simplify(z3.substitute(condition, *zeros))):
        return True
    return bool(Solver(effort, world.has_floats).solve(condition)[0] == z3.sat)


def _check(before: Function, after: Function, given: World, effort: int) -> tuple[Verdict, World]:
    """Tries the cheaper ways to describe products, memory and rounding first."""

    def attempt(form: Form, exact_memory: bool, precision: Precision) -> tuple[Verdict, World]:
        while True:
            world = World(given.cpu, Products(form), exact_memory, precision, given.kept)
            world.is_inductive = given.is_inductive
            world.broken_invariants = set(given.broken_invariants)
            verdict = _attempt(before, after, world, effort)
            if world.broken_invariants == given.broken_invariants:
                return verdict, world
            given.broken_invariants = world.broken_invariants

    verdict, first = attempt(Form.WHOLE, False, Precision.NONE)
    if verdict.status not in _SETTLED and first.has_floats:
        verdict, _ = attempt(Form.WHOLE, False, Precision.CHANGED)
    if verdict.status not in _SETTLED and first.products.is_used:
        verdict, _ = attempt(Form.LAWS, False, Precision.NONE)
    is_rough = first.products.is_used or first.has_loaded or first.has_floats
    if verdict.status not in _SETTLED and is_rough:
        verdict, _ = attempt(Form.WORDS, True, Precision.ALL)
    return verdict, first


def check(before: Function, after: Function, cpu: str, effort: int) -> Verdict:
    kept = frozenset(line for _, line in before.instructions())
    kept &= {line for _, line in after.instructions()}
    given = World(cpu, Products(Form.WHOLE), False, kept=kept)
    try:
        verdict, world = _check(before, after, given, effort)
        if verdict.status is Status.REFUTED and world.has_loops:
            # No run need reach the state that a later iteration started from.
            verdict, _ = _check(before, after, replace(given, is_inductive=False), effort)
            if verdict.status is not Status.REFUTED:
                raise NotModelled("a loop")
        return verdict
    except NotModelled as gap:
        return Verdict(Status.NOT_MODELLED, str(gap))
