"""Functions that are called, and their calls: the calling convention from both sides."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from .builder import Builder
from .values import I1, I32, Type, Value

_BLOCK = Type(32, 4)
_BY_VALUE = f"ptr addrspace(5) byval({_BLOCK}) align 16"
# Two of these leave no VGPR for the arguments after them, which go on the stack.
_LONG = Type(32, 16)
# Two functions would not agree on the parameters that these add, nor lanes on who calls together.
_NOT_INDIRECT = set(
    """jumps memory copies buffers fast-math waves atomics fat-pointers assembly images packing
    dots""".split()
)

Body = Callable[[Builder, Type], Value]
"""Emits the statements of a function, and gives a value of that type."""


def _parameter(b: Builder, name: str, ty: Type, attribute: str) -> None:
    b.parameters[name] = f"{ty} {attribute}".strip()
    b.scope.append(Value(ty, name))


def _extension(b: Builder, ty: Type) -> str:
    is_short = ty.bits < 32 and ty.lanes == 1 and not ty.real
    return b.either("", "zeroext", "signext") if is_short else ""


@dataclass(frozen=True, eq=False)
class Callee:
    """One function, or two with one signature between which each call chooses."""

    names: list[str]
    definitions: list[str]  # with those of all that they use
    convention: str
    parameters: dict[str, str]
    types: dict[str, Type]  # of the parameters that are not pointers
    results: list[Type]
    returned: str

    def _argument(self, b: Builder, name: str) -> str:
        declared, ty = self.parameters[name], self.types.get(name)
        if declared == _BY_VALUE:
            slot = b.fresh("%slot")
            b.prologue.append(f"  {slot} = alloca {_BLOCK}, align 16, addrspace(5)")
            b.do(f"store {b.operand(_BLOCK)}, ptr addrspace(5) {slot}, align 16")
            return f"{declared} {slot}"
        if ty is None:  # The callee uses the caller's memory.
            b.parameters.setdefault(name, declared)
            return f"{declared} {name}"
        if "inreg" not in declared:
            return f"{declared} {b.operand(ty).name}"
        b.parameters.setdefault("%uniform", "i32 inreg")
        uniform = b.constant(ty) if b.chance(0.3) else b.convert(Value(I32, "%uniform"), ty)
        return f"{declared} {uniform.name}"

    def call(self, b: Builder, marker: str = "") -> str:
        b.globals += [text for text in self.definitions if text not in b.globals]
        arguments = ", ".join(self._argument(b, name) for name in self.parameters)
        target = f"@{self.names[0]}"
        if len(self.names) > 1:
            target = b.define(f"select {b.condition()}, ptr {target}, ptr @{self.names[1]}")
        return b.define(f"{marker}call {self.convention} {self.returned} {target}({arguments})")

    def __call__(self, b: Builder, x: Value) -> Value:
        whole = self.call(b)
        if len(self.results) == 1:
            parts = [Value(self.results[0], whole)]
        else:
            parts = [
                b.emit(ty, f"extractvalue {self.returned} {whole}, {index}")
                for index, ty in enumerate(self.results)
            ]
        # x has to outlive the call.
        for part in parts:
            x = b.op("fadd" if x.type.real else "xor", x, b.convert(part, x.type))
        return x


def _define(b: Builder, body: Body, convention: str, results: list[Type], returned: str) -> str:
    if b.parameters.get("%block"):
        b.scope.append(b.emit(_BLOCK, f"load {_BLOCK}, ptr addrspace(5) %block, align 16"))
        b.do(f"store {b.constant(_BLOCK)}, ptr addrspace(5) %block, align 16")
    inputs = list(b.scope)
    values = [body(b, results[0])]
    b.scope = [*inputs, *values]
    values += [b.pick(ty) for ty in results[1:]]
    result = str(values[0])
    if len(values) > 1:
        result = f"{returned} poison"
        for index, value in enumerate(values):
            result = f"{returned} " + b.define(f"insertvalue {result}, {value}, {index}")
    return b.finish(f"internal {convention} {returned}", result, "noinline")


def _through_tail_call(c: Builder, inner: Callee) -> Callee:
    """A function that mixes its arguments, and hands them on to `inner`."""
    b = Builder(c.fresh(f"{c.name}.callee"), c.rng, c.features)
    b.types, b.flushes, b.parameters = c.types, c.flushes, dict(inner.parameters)
    b.scope = [Value(ty, name) for name, ty in inner.types.items()]
    result = f"{inner.returned.removeprefix('zeroext ').removeprefix('signext ')} "
    result += inner.call(b, "tail ")
    text = b.finish(f"internal {inner.convention} {inner.returned}", result, "noinline")
    return replace(
        inner,
        names=[b.name],
        definitions=[*b.globals, text],
        parameters=b.parameters,
        types=inner.types | {"%uniform": I32} if "%uniform" in b.parameters else inner.types,
    )


def callee(c: Builder, body: Body) -> Callee:
    types = [c.either(*c.types, I1) for _ in range(c.either(1, 2, 3, 6))]
    types = [_LONG] * 2 * c.chance(0.25) + types
    attributes = [c.either("inreg", *[_extension(c, ty)] * 4) for ty in types]
    if "attributes" in c.features:
        attributes = [f"{attribute} noundef".strip() for attribute in attributes]
    results = [c.either(*c.types, I1) for _ in range(c.either(1, 1, 2, 3))]
    returned = f"{{ {', '.join(map(str, results))} }}"
    if len(results) == 1:
        returned = f"{_extension(c, results[0])} {results[0]}".strip()
    convention, has_block = c.word("ccc fastcc"), c.chance(0.2)
    names = [c.fresh(f"{c.name}.callee") for _ in range(c.either(1, 1, 1, 2))]
    barred = _NOT_INDIRECT if len(names) > 1 else set()
    definitions = []
    for name in names:
        b = Builder(name, c.rng, [feature for feature in c.features if feature not in barred])
        b.types, b.flushes, b.callees = c.types, c.flushes, [] if barred else list(c.callees)
        for number, (ty, attribute) in enumerate(zip(types, attributes)):
            _parameter(b, f"%a{number}", ty, attribute if ty != _LONG else "")
        if has_block:
            b.parameters["%block"] = _BY_VALUE
        text = _define(b, body, convention, results, returned)
        definitions += [*b.globals, text]
    passed = {f"%a{number}": ty for number, ty in enumerate(types)}
    passed |= {name: I32 for name, text in b.parameters.items() if text.split()[0] == "i32"}
    made = Callee(names, definitions, convention, b.parameters, passed, results, returned)
    # A tail call may not be given its caller's stack.
    return _through_tail_call(c, made) if not has_block and c.chance(0.3) else made
