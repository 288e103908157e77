"""A function body of expressions, with branches and loops that are left at one place."""

from .builder import Builder
from .expressions import expression
from .values import I1, I32, Type, Value

_MAX_DEPTH = 2


def region(b: Builder, size: int, ty: Type, depth: int, *inputs: Value) -> Value:
    """Emits `size` statements, and one value of type `ty` that depends on all of them."""
    outer = len(b.scope)
    b.scope += inputs
    current = b.rng.choice(b.types) if ty == I1 else ty
    for _ in range(size):
        current = b.rng.choice(b.types) if b.chance(0.35) else current
        if "control" in b.features and depth < _MAX_DEPTH and b.chance(0.3 / (1 + depth)):
            b.either(_branch, _branch, _branch, _loop, _loop)(b, current, depth + 1)
        else:
            b.scope.append(expression(b, current))
    unused = [value for value in dict.fromkeys(b.scope[outer:]) if value not in b.used]
    if ty == I1:
        result = b.condition()
    elif unused:
        result = b.convert(unused[0], ty)
        for value in unused[1:]:
            result = b.op("fadd" if ty.real else b.word("xor add"), result, b.convert(value, ty))
    else:
        result = b.operand(ty)
    del b.scope[outer:]
    return result


def _phi_types(b: Builder, ty: Type) -> list[Type]:
    return b.either([ty], [ty], [ty], [I1], [ty, I1], [ty, b.rng.choice(b.types)])


def _passed(b: Builder, ty: Type) -> Value:
    """What an edge gives a phi without computing much."""
    return b.condition() if ty == I1 and b.chance(0.6) else b.operand(ty)


def _branch(b: Builder, ty: Type, depth: int) -> None:
    """An if, an if-else or a switch, whose phis come into scope."""
    types, join = _phi_types(b, ty), b.fresh("join")
    arms = [b.fresh("arm") for _ in range(b.either(2, 2, 2, 2, 3))]
    edges: list[tuple[list[Value], str]] = []
    if b.chance(0.4):
        arms[-1] = join
        edges.append(([_passed(b, each) for each in types], b.block))
    if len(arms) == 2:
        b.do(f"br {b.condition()}, label %{arms[0]}, label %{arms[1]}")
    else:
        cases = f"i32 0, label %{arms[0]} i32 2, label %{arms[1]}"
        b.do(f"switch {b.op('and', b.pick(I32), 3)}, label %{arms[2]} [ {cases} ]")
    for arm in arms[: len(arms) - len(edges)]:
        b.start(arm)
        first = region(b, b.either(0, 1, 1, 2), types[0], depth)
        edges.append(([first, *(_passed(b, each) for each in types[1:])], b.block))
        b.do(f"br label %{join}")
    b.start(join)
    for index in range(len(types)):
        b.scope.append(b.phi([(values[index], block) for values, block in edges]))


def _loop(b: Builder, ty: Type, depth: int) -> None:
    """At most eight trips, perhaps with an early exit. Values from inside it come into scope."""
    last_trip = b.op("and", b.pick(I32), b.either(3, 7)) if b.chance(0.85) else Value(I32, "2")
    initial = [Value(I32, "0"), *(_passed(b, each) for each in _phi_types(b, ty))]
    entry, head, done = b.block, b.fresh("loop"), b.fresh("done")
    b.do(f"br label %{head}")
    b.start(head)
    first_line, outer = len(b.lines), len(b.scope)
    index, *carried = (b.phi([(value, entry)]) for value in initial)
    b.scope += [index, *carried]
    result = region(b, b.either(1, 1, 2), carried[0].type, depth)
    # These are uniform in each trip if their sources are, but not once lanes have left.
    leaving = b.rng.sample([index, *carried, b.condition()], b.either(0, 1, 2))
    exits = []
    if b.chance(0.3):
        exits.append((_passed(b, result.type), b.block))
        b.do(f"br {b.condition()}, label %{done}, label %{(latch := b.fresh('latch'))}")
        b.start(latch)
    following = [b.op("add", index, 1), result, *(_passed(b, value.type) for value in carried[1:])]
    for line, value in enumerate(following, first_line):
        b.extend_phi(line, value, b.block)
    b.do(f"br {b.op('icmp ult', index, last_trip)}, label %{head}, label %{done}")
    exits.append((result, b.block))
    b.start(done)
    b.used -= set(leaving)
    b.scope[outer:] = [*leaving, b.phi(exits) if len(exits) > 1 or b.chance(0.5) else result]
