"""Puts a chain of operations between a value and its reader."""

from collections.abc import Callable
from dataclasses import replace

from ..values import I32, Value, splat
from .editor import Editor, Mutation

# Analyses give up at such depths as 6, 16 and 32.
_DEPTHS = (1, 1, 1, 2, 2, 3, 5, 7, 7, 9, 17, 17, 33, 40)

Link = Callable[[Value], Value]


def _never(e: Editor, word: Value) -> Value:
    """No square is 5 modulo 8, which the compiler does not know."""
    return e.op("icmp eq", e.op("and", e.op("mul", word, word), 7), 5)


def _through_block(e: Editor, x: Value) -> Value:
    before, block = e.block, e.fresh("link")
    e.do(f"br label %{block}")
    e.start(block)
    return e.phi([(x, before)])


def _through_vector(e: Editor, x: Value) -> Value:
    if x.type.lanes > 1:
        return e.cast("bitcast", e.cast("bitcast", x, replace(I32, bits=x.type.size)), x.type)
    return e.emit(x.type, f"extractelement {e.spread(x, 2)}, i32 1")


def _integer_links(e: Editor, other: Value) -> list[Link]:
    ty = other.type
    wide = replace(ty, bits=max(2 * ty.bits, 32))

    def step(opcode: str) -> Link:
        return lambda x: e.op(opcode, x, other)

    return [
        *map(step, "add add sub or xor".split()),
        lambda x: e.op("add", other, x),
        lambda x: e.op("and", x, e.op("xor", other, -1)),
        lambda x: e.op("mul", x, e.op("or", other, 1)),
        lambda x: e.op(e.word("shl lshr ashr"), x, e.op("and", other, int(ty.bits > 1))),
        lambda x: e.call("umax", x, other),
        lambda x: e.cast("trunc", e.cast(e.word("zext sext"), x, wide), ty),
    ]


def _real_links(e: Editor, other: Value) -> list[Link]:
    ty = other.type
    return [
        lambda x: e.emit(ty, f"fneg {x}"),
        lambda x: e.call("fabs", x),
        lambda x: e.call("canonicalize", x),
        lambda x: e.op("fadd", x, other),
        lambda x: e.op("fmul", x, splat(ty, e.either(1.0, -1.0, 2.0, 0.5))),
        lambda x: e.call(e.word("minnum maxnum"), x, other),
        lambda x: e.cast("bitcast", e.cast("bitcast", x, ty.integer), ty),
    ]


def _value_chain(e: Editor, x: Value, depth: int) -> str:
    ty, word = x.type, e.source(e.chance(0.4))
    never = _never(e, word)
    # With a zero the function stays as defined as it was.
    small = e.cast("zext", never, I32) if e.chance(0.6) else e.op("and", word, 3)
    resize = "uitofp" if ty.real else "trunc" if ty.bits < 32 else "zext"
    other = e.spread(e.cast(resize, small, ty.element), ty.lanes)
    links = (_real_links if ty.real else _integer_links)(e, other) + [
        lambda x: e.select(never, other, x),
        lambda x: e.emit(ty, f"freeze {x}"),
        lambda x: _through_block(e, x),
        lambda x: _through_vector(e, x),
    ]
    # A long run of one kind, and of sums most of all, is what a search follows to its limit.
    links = e.rng.sample(links, e.either(1, 1, 2, len(links))) if e.chance(0.7) else links[:1]
    for _ in range(depth):
        x = e.rng.choice(links)(x)
    return x.name


def _pointer_chain(e: Editor, ty: str, pointer: str, depth: int) -> str:
    never = _never(e, e.source(e.chance(0.5)))
    zero, first = e.cast("zext", never, I32), pointer
    steps = ["select {never}, {ty} {first}, {ty} {x}", "freeze {ty} {x}"]
    if not ty.endswith("(8)"):
        steps += ["getelementptr [16 x i8], {ty} {x}, {zero}"] * 3
    steps = e.rng.sample(steps, e.either(1, 1, 2))
    for _ in range(depth):
        step = e.rng.choice(steps)
        pointer = e.define(step.format(never=never, ty=ty, first=first, x=pointer, zero=zero))
    return pointer


def chain(e: Editor) -> bool:
    choices = [
        operand
        for operand in e.function.operands()
        if operand.is_local and (operand.value or operand.type.startswith("ptr"))
        if not operand.user.intrinsic.startswith("lifetime")
    ]
    if not choices:
        return False
    # What lies between two instructions matters more than what comes before the first.
    parameters = {parameter.name for parameter in e.function.parameters}
    chosen = e.rng.choices(choices, [1 if each.name in parameters else 4 for each in choices])[0]
    e.move_to(e.function.place_of(chosen))
    depth = e.either(*_DEPTHS)
    if chosen.value:
        chosen.set(_value_chain(e, chosen.value, depth))
    else:
        chosen.set(_pointer_chain(e, chosen.type, chosen.name, depth))
    e.commit()
    return True


def _folded_late(e: Editor, x: Value) -> Value:
    word = e.source(e.chance(0.4))
    always = e.op("icmp ne", e.op("or", word, 1), 0)
    if e.chance(0.3):
        return _through_vector(e, x)
    if x.type.real or x.type.size == 1 or e.chance(0.7):
        return e.select(always, x, e.constant(x.type))
    zero = e.cast("zext", e.op("xor", always, 1), x.type.element)
    return e.op(e.word("add or xor sub"), x, e.spread(zero, x.type.lanes))


def late_fold(e: Editor) -> bool:
    """A repair that looks before stock's combiner has folded these does not see the value."""
    choices = [o for o in e.function.operands() if o.value and not e.is_immediate(o)]
    for chosen in e.rng.sample(choices, min(len(choices), e.either(1, 1, 2))):
        e.move_to(e.function.place_of(chosen))
        assert chosen.value
        chosen.set(_folded_late(e, chosen.value).name)
        e.commit()
    return bool(choices)


MUTATIONS: dict[Mutation, float] = {chain: 5, late_fold: 3}
