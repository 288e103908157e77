"""Seeded functions that are defined for every input: their signatures and control flow.

A parameter marked `inreg` stays uniform when the others are divergent.
"""

import random
from collections.abc import Collection, Iterable

from ..toolchain import HSA_TRIPLE
from . import floats, integers, memory, vectors
from .builder import I1, I32, Builder, Recipe, Type, Value

# Each with the share of functions that use it. Integer arithmetic is always there.
FEATURES = {
    "control": 0.6,
    "narrow": 0.55,
    "vectors": 0.35,
    "floats": 0.35,
    "memory": 0.3,
    "buffers": 0.12,
    "intrinsics": 0.2,
    "odd-widths": 0.04,
}
_MAX_DEPTH = 2


def _types(features: Collection[str]) -> list[Type]:
    types = [Type(32), Type(64)] * 3 + [Type(8), Type(16), Type(16)] * ("narrow" in features)
    if "odd-widths" in features:
        types += [Type(24), Type(48), Type(128)]
    if "floats" in features:
        types += [Type(bits, real=True) for bits in (16, 32, 32, 64)] * 4
    if "vectors" in features:
        lanes = {8: (4, 2), 16: (2, 2, 4, 3), 32: (2, 3, 4), 64: (2,)}
        types += [
            Type(ty.bits, count, ty.real)
            for ty in dict.fromkeys(types)
            for count in lanes.get(ty.bits, ())
        ]
    return types


def _expression(b: Builder, ty: Type) -> Value:
    recipes: dict[Recipe, float] = dict(floats.RECIPES if ty.real else integers.RECIPES)
    share = sum(recipes.values()) / 40
    for wanted, more in (
        (ty.lanes > 1, vectors.RECIPES),
        ("memory" in b.features, memory.RECIPES),
        ("buffers" in b.features, memory.BUFFER_RECIPES),
        ("intrinsics" in b.features and not ty.real, integers.INTRINSIC_RECIPES),
    ):
        recipes |= {recipe: 2 * share * weight for recipe, weight in more.items() if wanted}
    return b.rng.choices(list(recipes), list(recipes.values()))[0](b, b.pick(ty))


def _region(b: Builder, size: int, ty: Type, depth: int, *inputs: Value) -> Value:
    """Emits `size` statements, and one value of type `ty` that depends on all of them."""
    outer = len(b.scope)
    b.scope += inputs
    current = b.rng.choice(b.types) if ty == I1 else ty
    for _ in range(size):
        current = b.rng.choice(b.types) if b.chance(0.35) else current
        if "control" in b.features and depth < _MAX_DEPTH and b.chance(0.3 / (1 + depth)):
            b.either(_branch, _branch, _branch, _loop, _loop)(b, current, depth + 1)
        else:
            b.scope.append(_expression(b, current))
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


def _phi(b: Builder, incoming: list[tuple[Value, str]]) -> Value:
    ty = incoming[0][0].type
    return b.emit(ty, f"phi {ty} " + ", ".join(f"[ {v.name}, %{block} ]" for v, block in incoming))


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
        first = _region(b, b.either(0, 1, 1, 2), types[0], depth)
        edges.append(([first, *(_passed(b, each) for each in types[1:])], b.block))
        b.do(f"br label %{join}")
    b.start(join)
    for index in range(len(types)):
        b.scope.append(_phi(b, [(values[index], block) for values, block in edges]))


def _loop(b: Builder, ty: Type, depth: int) -> None:
    """At most eight trips, perhaps with an early exit. Values from inside it come into scope."""
    last_trip = b.op("and", b.pick(I32), b.either(3, 7)) if b.chance(0.85) else Value(I32, "2")
    initial = [Value(I32, "0"), *(_passed(b, each) for each in _phi_types(b, ty))]
    entry, head, done = b.block, b.fresh("loop"), b.fresh("done")
    b.do(f"br label %{head}")
    b.start(head)
    first_line, outer = len(b.lines), len(b.scope)
    index, *carried = (_phi(b, [(value, entry)]) for value in initial)
    b.scope += [index, *carried]
    result = _region(b, b.either(1, 1, 2), carried[0].type, depth)
    # These are uniform in each trip if their sources are, but not once lanes have left.
    leaving = b.rng.sample([index, *carried, b.condition()], b.either(0, 1, 2))
    exits = []
    if b.chance(0.3):
        exits.append((_passed(b, result.type), b.block))
        b.do(f"br {b.condition()}, label %{done}, label %{(latch := b.fresh('latch'))}")
        b.start(latch)
    following = [b.op("add", index, 1), result, *(_passed(b, value.type) for value in carried[1:])]
    for line, value in enumerate(following, first_line):
        b.lines[line] += f", [ {value.name}, %{b.block} ]"
    b.do(f"br {b.op('icmp ult', index, last_trip)}, label %{head}, label %{done}")
    exits.append((result, b.block))
    b.start(done)
    b.used -= set(leaving)
    b.scope[outer:] = [*leaving, _phi(b, exits) if len(exits) > 1 or b.chance(0.5) else result]


def function(seed: int, size: int, allowed: Collection[str]) -> str:
    rng = random.Random(seed)
    # A short list of features is asked for because each function should have them.
    boost = 0.6 if len(allowed) < len(FEATURES) / 2 else 0
    features = [
        name for name, share in FEATURES.items() if rng.random() < share + boost and name in allowed
    ]
    b = Builder(f"f{seed}", rng, features)
    b.types = _types(features)
    uniform_share = b.either(0, 0.4, 0.6)
    for number in range(rng.randint(2, 4)):
        b.scope.append(value := Value(rng.choice(b.types), f"%a{number}"))
        b.parameters[value.name] = str(value.type) + " inreg" * (
            number > 0 and b.chance(uniform_share)
        )
    result = _region(b, rng.randint(1, size), rng.choice(b.types), 0)
    parameters = ", ".join(f"{ty} {name}" for name, ty in b.parameters.items())
    attributes = '"denormal-fp-math-f32"="preserve-sign,preserve-sign" ' * b.flushes
    header = f"define {result.type} @{b.name}({parameters}) {attributes}{{"
    return "\n".join(
        [*b.globals, header, "entry:", *b.prologue, *b.lines, f"  ret {result}", "}\n"]
    )


def module(seeds: Iterable[int], size: int, allowed: Collection[str]) -> str:
    functions = (function(seed, size, allowed) for seed in seeds)
    return "\n".join([f'target triple = "{HSA_TRIPLE}"\n', *functions])
