"""Gives a value another reader, whose result is stored, returned or mixed into one that is."""

from collections.abc import Callable
from dataclasses import replace

from .. import floats, integers
from ..builder import Recipe
from ..values import I32, Type, Value
from . import control
from .editor import Editor, Mutation
from .syntax import Instruction


def _bits(e: Editor, x: Value) -> Value:
    return e.cast("bitcast", x, x.type.integer)


def _apply(e: Editor, recipes: dict[Recipe, float], x: Value) -> Value:
    return e.rng.choices(list(recipes), list(recipes.values()))[0](e, x)


def _as_integer(e: Editor, x: Value) -> Value:
    x = _bits(e, x)
    return _apply(e, integers.RECIPES, e.convert(x, replace(x.type, bits=max(x.type.bits, 8))))


def _as_real(e: Editor, x: Value) -> Value:
    if x.type.bits not in (16, 32, 64):
        return _converted(e, x)
    x = e.cast("bitcast", x, replace(x.type, real=True))
    return _apply(e, floats.RECIPES, x)


def _converted(e: Editor, x: Value) -> Value:
    real = Type(e.either(16, 32, 32, 64), x.type.lanes, real=True)
    if x.type.real and e.chance(0.6):
        return e.convert(x, e.either(real, real.integer))
    x = _bits(e, x)
    if e.chance(0.6):
        return e.cast(e.word("sitofp uitofp"), x, real)
    return e.convert(x, Type(e.either(1, 8, 16, 32, 64), x.type.lanes))


def _as_exponent(e: Editor, x: Value) -> Value:
    exponent = e.convert(_bits(e, x), Type(32, x.type.lanes))
    return e.call("ldexp", e.pick(Type(32, x.type.lanes, real=True)), exponent)


def _as_condition(e: Editor, x: Value) -> Value:
    if x.type.bits > 1:
        compare = "fcmp " + e.word("olt uge oeq") if x.type.real else "icmp " + e.word("slt ugt eq")
        x = e.op(compare, x, e.operand(x.type))
    ty = Type(32, x.type.lanes)
    return e.select(x, e.operand(ty), e.constant(ty))


def _in_pieces(e: Editor, x: Value) -> Value:
    sizes = [bits for bits in (8, 16, 32) if x.type.size % bits == 0 and x.type.size <= 16 * bits]
    if not sizes or x.type.bits == 1:
        return x
    bits = e.rng.choice(sizes)
    pieces = e.cast("bitcast", x, Type(bits, x.type.size // bits))
    return e.convert(pieces, pieces.type.element)


def _in_phi(e: Editor, x: Value) -> Value:
    """Reads it on one edge of a new phi, perhaps in the block on that edge."""
    other, entry, then, join = e.operand(x.type), e.block, e.fresh("then"), e.fresh("join")
    e.do(f"br {e.flag(e.chance(0.4))}, label %{then}, label %{join}")
    e.start(then)
    first = e.convert(_converted(e, x), x.type) if e.chance(0.3) else x
    e.do(f"br label %{join}")
    e.start(join)
    return e.phi([(first, then), (e.either(other, other, x), entry)])


_READERS: dict[Callable[[Editor, Value], Value], float] = {
    _as_integer: 4,
    _as_real: 3,
    _converted: 4,
    _as_exponent: 0.7,
    _as_condition: 1.5,
    _in_pieces: 1,
    _in_phi: 2,
    lambda e, x: x: 1.5,
}


def _store(e: Editor, x: Value) -> None:
    """Stores through a new parameter, where no other work-item does."""
    if x.type.bits % 8:
        x = e.cast("zext", x, replace(x.type, bits=x.type.bits // 8 * 8 + 8))
    pointer = f"ptr addrspace(1) {e.add_parameter('ptr addrspace(1)')}"
    for axis, rows in zip("xyz" * e.function.is_kernel, (1, 1 << 10, 1 << 20)):
        item = e.call(f"amdgcn.workitem.id.{axis}", result=I32)
        step = f"getelementptr [{x.type.stride * rows} x i8], {pointer}, {item}"
        pointer = f"ptr addrspace(1) {e.define(step)}"
    e.do(f"store {x}, {pointer}, align 4")


def _mixed(e: Editor, into: Value, x: Value) -> Value:
    bits = _bits(e, e.without_nan(into) if into.type.real else into)
    return e.cast("bitcast", e.op("xor", bits, e.convert(x, bits.type)), into.type)


def _read(e: Editor, x: Value, place: Instruction) -> Value:
    e.move_to(place)
    e.scope = e.scope or [x]
    return e.rng.choices(list(_READERS), list(_READERS.values()))[0](e, x)


def reader(e: Editor) -> bool:
    function = e.function
    defined = [(each, value) for each in function.body if (value := each.value)]
    if not defined:
        return False
    definition, x = e.rng.choice(defined)
    block = control.movable(function.blocks()[function.block_of(definition)])
    if after_loop := definition in block and e.chance(0.2):
        start = e.rng.randint(0, block.index(definition))
        control.repeat(e, block[start], function.after(definition))
    places = function.dominated_by(definition)
    if after_loop:
        inside = set(function.blocks()[function.block_of(definition)])
        places = [each for each in places if each not in inside]
    outlets = [o for each in places if each.opcode in ("ret", "store") for o in each.operands()[:1]]
    outlets = [outlet for outlet in outlets if outlet.value]
    if not e.has_callers and not function.is_shader and (not outlets or e.chance(0.5)):
        _store(e, _read(e, x, e.either(places[0], e.rng.choice(places))))
    elif outlets and (into := (outlet := e.rng.choice(outlets)).value):
        result = _read(e, x, outlet.user)
        may_retype = not e.has_callers and not function.is_shader
        if may_retype and function.having("ret") == [outlet.user] and e.chance(0.6):
            function.set_result(str(result.type))  # Its other readers may be dead now.
            outlet.set(result.name)
        else:
            outlet.set(_mixed(e, into, result).name)
    else:
        return after_loop
    e.commit()
    return True


MUTATIONS: dict[Mutation, float] = {reader: 6}
