"""Inline assembly that every GPU takes, with operands in vector and scalar registers."""

from collections.abc import Sequence

from .builder import Builder, Recipe
from .lanes import movable
from .values import I32, I64, Type, Value


def _statement(
    b: Builder, result: str, text: str, constraints: str, inputs: Sequence[Value]
) -> str:
    effect = "sideeffect " * b.chance(0.3)
    arguments = ", ".join(map(str, inputs))
    return b.define(f'call {result} asm {effect}"{text}", "{constraints}"({arguments})')


def _asm(b: Builder, text: str, constraints: str, *inputs: Value) -> Value:
    return Value(inputs[0].type, _statement(b, str(inputs[0].type), text, constraints, inputs))


def _uniform(b: Builder, ty: Type) -> Value:
    b.parameters.setdefault("%uniform", "i32 inreg")
    return b.constant(ty) if b.chance(0.3) else b.convert(Value(I32, "%uniform"), ty)


def _registers(b: Builder, x: Value) -> Value:
    x = movable(b, x)
    return x if x.type.size <= 256 else b.convert(x, I64)


def tied_vector(b: Builder, x: Value) -> Value:
    x = _registers(b, x)
    return _asm(b, "", "=v,0", b.either(x, x, x, _uniform(b, x.type)))


def tied_scalar(b: Builder, x: Value) -> Value:
    ty = _registers(b, x).type
    kept = _asm(b, "", "=s,0", _uniform(b, ty))
    return b.op("fadd" if ty.real else b.word("add xor mul"), kept, b.convert(x, ty))


def two_results(b: Builder, x: Value) -> Value:
    x, kind = _registers(b, x), b.word("v s")
    other = (b.pick if kind == "v" else lambda ty: _uniform(b, ty))(b.either(I32, I64))
    pair = f"{{ {x.type}, {other.type} }}"
    both = _statement(b, pair, "", f"=v,={kind},0,1", [x, other])
    b.scope.append(b.emit(other.type, f"extractvalue {pair} {both}, 1"))
    return b.emit(x.type, f"extractvalue {pair} {both}, 0")


def vector_instruction(b: Builder, x: Value) -> Value:
    x = b.convert(x, I32)
    first = b.word("v v s i")
    source = {"v": b.operand, "i": b.constant}.get(first, lambda ty: _uniform(b, ty))(I32)
    if b.chance(0.25):
        return b.op("add", _asm(b, "v_mov_b32 $0, $1", f"=v,{first}", source), x)
    result, second = b.either(("=v", "v"), ("=&v", "v"), ("=v", "0"), ("={v9}", "{v12}"))
    return _asm(b, "v_xor_b32 $0, $1, $2", f"{result},{first},{second}", source, x)


def scalar_instruction(b: Builder, x: Value) -> Value:
    ty = b.either(I32, I64)
    if b.chance(0.3):
        made = _asm(b, f"s_mov_b{ty.bits} $0, $1", "=s,s", _uniform(b, ty))
    else:
        constraints = f"=s,{b.word('s 0')},s,~{{scc}}"
        made = _asm(
            b, f"s_xor_b{ty.bits} $0, $1, $2", constraints, *(_uniform(b, ty) for _ in "ab")
        )
    return b.op(b.word("add xor sub"), b.convert(x, ty), made)


RECIPES: dict[Recipe, float] = {
    tied_vector: 4,
    tied_scalar: 3,
    two_results: 1.5,
    vector_instruction: 3,
    scalar_instruction: 3,
}
