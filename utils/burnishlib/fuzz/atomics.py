"""Atomics on a work-item's own memory, and those on shared memory whose order does not matter."""

from . import addresses
from .builder import Builder, Recipe
from .values import I1, I32, I64, Type, Value

_INTEGER = "xchg add sub and nand or xor max min umax umin uinc_wrap udec_wrap usub_cond usub_sat"
_NATIVE = ", !amdgpu.no.fine.grained.memory !{}, !amdgpu.no.remote.memory !{}"


def _ordering(b: Builder, strongest: str = "acquire release acq_rel") -> str:
    scope = b.either("", *(f'syncscope("{name}") ' for name in ("agent", "workgroup", "wavefront")))
    return scope + b.word(f"monotonic monotonic monotonic seq_cst {strongest}")


def _address(b: Builder, ty: Type) -> str:
    inside = addresses.own_object(b, "lane lane shared_base lds lds_variable")
    index = b.op("and", b.pick(I32), inside.size // ty.stride - 1)
    return addresses.element(b, inside, ty.stride, [b.either(index, Value(I32, "3"))])


def _integer_type(b: Builder) -> Type:
    return b.either(I32, I32, I64, *[Type(8), Type(16)] * ("narrow" in b.features))


def _with_memory(b: Builder, old: Value, address: str) -> Value:
    """Mixes in what the atomic left, since nothing else shows a variable's bytes."""
    ty = old.type
    is_atomic = ty.lanes == 1 and b.chance(0.3)
    atomic, ordering = ("atomic ", " " + _ordering(b, "acquire")) if is_atomic else ("", "")
    new = b.emit(ty, f"load {atomic}{ty}, {address}{ordering}, align {ty.stride}")
    return new if b.chance(0.3) else b.op("fsub" if ty.real else "sub", new, old)


def update(b: Builder, x: Value, address: str, operation: str) -> Value:
    tail = f"{_ordering(b)}, align {x.type.stride}{_NATIVE * b.chance(0.7)}"
    return b.emit(x.type, f"atomicrmw {operation} {address}, {x} {tail}")


def integer_update(b: Builder, x: Value) -> Value:
    x = b.convert(x, _integer_type(b))
    address = _address(b, x.type)
    return _with_memory(b, update(b, x, address, b.word(_INTEGER)), address)


def real_update(b: Builder, x: Value) -> Value:
    """On small whole numbers, since the memory units have their own ways with denormals."""
    pairs = [Type(16, 2, True), Type(16, 2, True, "bfloat" in b.features)]
    ty = b.either(Type(32, real=True), Type(32, real=True), Type(64, real=True), *pairs)
    whole = Type(32, ty.lanes)
    first, second = (
        b.cast("sitofp", b.op("or", b.op("ashr", value, 25), 1), ty)
        for value in (b.pick(whole), b.convert(x, whole))
    )
    address = _address(b, ty)
    b.do(f"store {first}, {address}, align {ty.stride}")
    return _with_memory(b, update(b, second, address, b.word("fadd fadd fsub fmin fmax")), address)


def exchange(b: Builder, x: Value, address: str) -> Value:
    """A comparison with memory that succeeds in some lanes."""
    ty, pair = x.type, f"{{ {x.type}, i1 }}"
    old = b.emit(ty, f"load {ty}, {address}, align {ty.stride}")
    expected = b.select(b.condition(), old, b.operand(ty))
    orderings = f"{_ordering(b)} monotonic, align {ty.stride}"
    both = b.define(f"cmpxchg {address}, {expected}, {x} {orderings}")
    found = b.emit(ty, f"extractvalue {pair} {both}, 0")
    return b.op("add", found, b.convert(b.emit(I1, f"extractvalue {pair} {both}, 1"), ty))


def compare_and_swap(b: Builder, x: Value) -> Value:
    x = b.convert(x, _integer_type(b))
    address = _address(b, x.type)
    return _with_memory(b, exchange(b, x, address), address)


def store(b: Builder, x: Value) -> Value:
    x = b.convert(x, _integer_type(b))
    address = _address(b, x.type)
    b.do(f"store atomic {x}, {address} {_ordering(b, 'release')}, align {x.type.stride}")
    return _with_memory(b, b.operand(x.type), address)


def accumulate(b: Builder, x: Value) -> Value:
    """All work-items update one place, which LLVM does once for each wave."""
    ty, operation = b.either(I32, I32, I64), b.word("add add sub and or xor max min umax umin")
    pointer = addresses.parameter(b, f"{operation}.{ty}", 1, True)
    value = b.constant(ty) if b.chance(0.2) else b.convert(x, ty)
    update(b, value, f"ptr addrspace(1) {pointer}", operation)
    return x


RECIPES: dict[Recipe, float] = {
    integer_update: 6,
    real_update: 2.5,
    compare_and_swap: 2,
    store: 1,
    accumulate: 3,
}
