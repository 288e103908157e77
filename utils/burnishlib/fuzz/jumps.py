"""A function body of assignments under uniform and divergent control flow, with early exits.

Every jump goes forward, or back to a head of a loop that counts its trips, so the function ends.
"""

from __future__ import annotations

from dataclasses import dataclass, replace

from . import memory
from .builder import Builder
from .values import I1, I32, Value, splat
from .variables import Label, Variable, Variables

_MAX_DEPTH = 4
_MAX_LOOP_DEPTH = 3


@dataclass(frozen=True)
class _Place:
    """What the statements round a new one allow it."""

    writable: tuple[Variable, ...]  # A loop has phis for these only.
    exits: tuple[Label, ...]
    depth: int = 0
    loop_depth: int = 0
    diverged: bool = False

    def inside(self, uniform: bool, *exits: Label) -> _Place:
        diverged = self.diverged or not uniform
        return replace(self, exits=self.exits + exits, depth=self.depth + 1, diverged=diverged)


class _Writer:
    def __init__(self, b: Builder, size: int, may_return: bool) -> None:
        self.b, self.variables, self.may_return = b, Variables(b), may_return
        self.uniform_share = b.either(0.3, 0.5, 0.7, 0.85, 0.95)
        self.branches_left = b.rng.randint(size + 2, 2 * size + 4)

    def label(self, prefix: str) -> Label:
        return Label(self.b.fresh(prefix))

    def jump(self, to: Label) -> None:
        self.b.do(f"br {self.variables.edge(to)}")

    def branch(self, condition: Value, taken: Label, otherwise: Label) -> None:
        self.b.do(f"br {condition}, {self.variables.edge(taken)}, {self.variables.edge(otherwise)}")

    def assignment(self, place: _Place) -> None:
        b = self.b
        # Under a divergent branch a uniform variable would not stay so.
        spared = place.diverged and b.chance(0.7)
        choices = [variable for variable in place.writable if not (spared and variable.uniform)]
        self.variables.assign(b.rng.choice(choices or place.writable))
        if "memory" in b.features and b.chance(0.3):
            self.variables.expose(False)
            memory.store(b, b.scope[0])

    def statements(self, place: _Place, count: int = 0) -> None:
        b = self.b
        for _ in range(count or b.rng.randint(1, 3)):
            if b.chance(0.35) or place.depth >= _MAX_DEPTH or not self.branches_left:
                self.assignment(place)
                continue
            self.branches_left -= 1
            kinds = [self.conditional] * 4 + [self.switch] + [self.leave] * (1 + place.loop_depth)
            if place.loop_depth < _MAX_LOOP_DEPTH:
                kinds += [self.loop] * 2 + [self.cycle] * 2 * ("gotos" in b.features)
            b.rng.choice(kinds)(place, b.chance(self.uniform_share))

    def conditional(self, place: _Place, uniform: bool) -> None:
        b, join = self.b, self.label("join")
        arms = [self.label("arm") for _ in range(b.either(1, 2, 2))]
        otherwise = [*arms, join][1]
        if b.chance(0.2):  # `a && b`, which gives the second arm two predecessors
            second = self.label("and")
            self.branch(self.variables.condition(b.chance(self.uniform_share)), second, otherwise)
            self.variables.enter(second)
        self.branch(self.variables.condition(uniform), arms[0], otherwise)
        for arm in arms:
            self.variables.enter(arm)
            self.statements(place.inside(uniform, join))
            self.jump(join)
        self.variables.enter(join)

    def switch(self, place: _Place, uniform: bool) -> None:
        b, edge, join = self.b, self.variables.edge, self.label("join")
        arms = [self.label("case") for _ in range(b.rng.randint(2, 4))]
        chosen = b.op("and", b.convert(self.variables.atom(uniform), I32), 7)
        more = b.rng.choices([*arms, join, join, b.rng.choice(place.exits)], k=b.rng.randint(0, 3))
        default, *targets = b.rng.sample(arms + more, len(arms + more))
        cases = [f"i32 {n}, {edge(to)}" for to, n in zip(targets, b.rng.sample(range(8), 8))]
        b.do(f"switch {chosen}, {edge(default)} [ {' '.join(cases)} ]")
        for arm, following in zip(arms, [*arms[1:], join]):
            self.variables.enter(arm)
            self.statements(place.inside(uniform, join), b.either(1, 1, 2))
            self.jump(following if b.chance(0.25) else join)
        self.variables.enter(join)

    def loop(self, place: _Place, uniform: bool) -> None:
        """At most four trips, tested at the top or at the bottom."""
        b, variables = self.b, self.variables
        head, first, latch, done = map(self.label, ("loop", "body", "latch", "done"))
        last_trip = b.op("and", b.convert(variables.atom(uniform), I32), 3)
        writable = b.rng.sample(place.writable, b.rng.randint(1, len(place.writable)))
        carried = writable + [variable.is_set for variable in writable if variable.is_set]
        entry = b.block
        b.do(f"br label %{head.name}")
        b.start(head.name)
        first_line, index = len(b.lines), b.phi([(splat(I32, 0), entry)])
        for variable in carried:
            variables.values[variable] = b.phi([(variables.values[variable], entry)])
        following, goes_on = b.op("add", index, 1), b.op("icmp ult", index, last_trip)
        # Where lanes leave at different trips, each has to keep the uniform value of its last.
        for variable in writable:
            if not variable.is_set and b.chance(0.5 if variable.type == I1 else 0.15):
                variables.follow(variable, index)
        if tests_first := b.chance(0.5):
            self.branch(goes_on, first, done)
            variables.enter(first)
        inner = place.inside(uniform or b.chance(0.3), done, done, head if tests_first else latch)
        variables.inputs[True].append(index)
        self.statements(replace(inner, writable=tuple(writable), loop_depth=place.loop_depth + 1))
        variables.inputs[True].pop()
        if tests_first:
            self.jump(head)
        else:
            self.jump(latch)
            variables.enter(latch)
            self.branch(goes_on, head, done)
        for values, block in head.edges:
            for line, value in enumerate([following, *(values[v] for v in carried)], first_line):
                b.extend_phi(line, value, block)
        variables.enter(done)

    def cycle(self, place: _Place, uniform: bool) -> None:
        """An irreducible loop of at most three trips, each of which starts at either head."""
        b, variables = self.b, self.variables
        heads, done = [self.label("head") for _ in range(2)], self.label("done")
        b.do(f"br {variables.condition(uniform)}, label %{heads[0].name}, label %{heads[1].name}")
        entry, initial, trips = b.block, variables.values, Variable(I32, uniform)
        initial[trips], first_lines = splat(I32, 0), []
        carried = [trips, *place.writable, *(v.is_set for v in place.writable if v.is_set)]
        for head in heads:
            b.start(head.name)
            first_lines.append(len(b.lines))
            variables.values = initial | {v: b.phi([(initial[v], entry)]) for v in carried}
            inner = place.inside(uniform, done)
            self.statements(replace(inner, loop_depth=place.loop_depth + 1), b.either(1, 2))
            variables.values[trips] = b.op("add", variables.values[trips], 1)
            latch = self.label("latch")
            self.branch(b.op("icmp ult", variables.values[trips], 3), latch, done)
            variables.enter(latch)
            self.branch(variables.condition(uniform), b.either(*heads), b.either(*heads))
        for head, first_line in zip(heads, first_lines):
            for values, block in head.edges:
                for line, variable in enumerate(carried, first_line):
                    b.extend_phi(line, values[variable], block)
        del variables.values[trips]
        variables.enter(done)

    def leave(self, place: _Place, uniform: bool) -> None:
        """A break, a continue, a jump to the end of an enclosing statement, or a return."""
        b, variables = self.b, self.variables
        target, rest = b.rng.choice(place.exits[-b.either(3, 4, 99) :]), self.label("rest")
        way_out = target if b.chance(0.3) else self.label("leave")
        self.branch(variables.condition(uniform), *b.either((way_out, rest), (rest, way_out)))
        if way_out is not target:
            variables.enter(way_out)
            self.assignment(place.inside(uniform))
            if b.chance(0.2) and self.may_return:
                b.do(f"ret {variables.scalar(I32, False)}")
            elif b.chance(0.1):
                self.jump_past_unreachable(target, uniform)
            else:
                self.jump(target)
        variables.enter(rest)

    def jump_past_unreachable(self, to: Label, uniform: bool) -> None:
        b, never = self.b, self.label("never")
        x = b.convert(self.variables.atom(uniform), I32)
        # No square is 5 modulo 8, which the compiler does not know.
        self.branch(b.op("icmp eq", b.op("and", b.op("mul", x, x), 7), 5), never, to)
        b.start(never.name)
        b.do("unreachable")


def body(b: Builder, size: int, may_return: bool = True) -> Value:
    """Emits `size` statements, and gives an i32 that depends on all of them."""
    for name in ("%u0", "%u1", "%d0", "%d1"):
        b.parameters[name] = "i32 inreg" if name.startswith("%u") else "i32"
        b.scope.append(Value(I32, name))
    writer = _Writer(b, size, may_return)
    end = writer.label("end")
    writer.statements(_Place(tuple(writer.variables.declared), (end,)), size)
    writer.jump(end)
    writer.variables.enter(end)
    return writer.variables.digest()
