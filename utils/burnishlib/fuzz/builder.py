"""The state of a function that is being generated, and the steps that all recipes share."""

import math
import random
from collections.abc import Callable, Collection, Sequence
from typing import TypeVar

from .values import Type, Value, literal, splat

T = TypeVar("T")

_BOUNDARIES = (0x7FFFFFFF, 0x80000000, 0xFFFFFFFF, 0x100000000, -0x80000000, -0x100000000)
_WITH_BFLOAT = frozenset({"bfloat", "packing", "dots", "small-floats", "matrices"})
_REALS = (0.0, 0.0, 0.5, 1.0, 1.0, 2.0, 4.0, 0.25, 3.0, 255.0, 1 / (2 * math.pi), math.inf)


class Builder:
    def __init__(self, name: str, rng: random.Random, features: Collection[str]) -> None:
        self.name, self.rng, self.features = name, rng, features
        self.types: list[Type] = []
        self.parameters: dict[str, str] = {}  # each name with its type and attributes
        self.globals: list[str] = []
        self.prologue: list[str] = []  # what dominates everything
        self.lines: list[str] = []
        self.scope: list[Value] = []  # values that dominate the insertion point
        self.used: set[Value] = set()
        self.callees: list[Recipe] = []
        self.block = "entry"
        # Denormals of 32 bits. bfloat is computed in 32 bits, but has another mode in the IR.
        may_flush = "floats" in features and _WITH_BFLOAT.isdisjoint(features)
        self.flushes = may_flush and self.chance(0.2)
        self._counter = 0

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def either(self, *choices: T) -> T:
        return self.rng.choice(choices)

    def word(self, words: str) -> str:
        return self.rng.choice(words.split())

    def fresh(self, prefix: str) -> str:
        self._counter += 1
        return f"{prefix}{self._counter}"

    def do(self, text: str) -> None:
        self.lines.append(f"  {text}")

    def define(self, text: str) -> str:
        name = self.fresh("%v")
        self.do(f"{name} = {text}")
        return name

    def emit(self, ty: Type, text: str) -> Value:
        return Value(ty, self.define(text))

    def start(self, block: str) -> None:
        self.lines.append(f"{block}:")
        self.block = block

    def finish(self, returns: str, result: str, attributes: str = "") -> str:
        """The text of the function."""
        parameters = ", ".join(f"{ty} {name}" for name, ty in self.parameters.items())
        flushing = '"denormal-fp-math-f32"="preserve-sign,preserve-sign"' * self.flushes
        attributes += " convergent" * ("waves" in self.features)
        words = [f"define {returns} @{self.name}({parameters})", attributes.strip(), flushing, "{"]
        body = ["entry:", *self.prologue, *self.lines, f"  ret {result}", "}\n"]
        return "\n".join([" ".join(filter(None, words)), *body])

    def op(self, opcode: str, a: Value, b: Value | float) -> Value:
        right = b if isinstance(b, Value) else splat(a.type, b)
        return self.emit(a.type.flags if "cmp" in opcode else a.type, f"{opcode} {a}, {right.name}")

    def cast(self, opcode: str, value: Value, ty: Type) -> Value:
        return value if value.type == ty else self.emit(ty, f"{opcode} {value} to {ty}")

    def call(self, name: str, *args: Value, result: Type | None = None, flags: str = "") -> Value:
        ty = result or args[0].type
        return self.emit(ty, f"call {flags}{ty} @llvm.{name}({', '.join(map(str, args))})")

    def select(self, condition: Value, a: Value, b: Value) -> Value:
        return self.emit(a.type, f"select {condition}, {a}, {b}")

    def phi(self, incoming: Sequence[tuple[Value, str]]) -> Value:
        ty = incoming[0][0].type
        edges = ", ".join(f"[ {value.name}, %{block} ]" for value, block in incoming)
        return self.emit(ty, f"phi {ty} {edges}")

    def extend_phi(self, line: int, value: Value, block: str) -> None:
        """Adds a back edge to the phi at that index of `lines`."""
        self.lines[line] += f", [ {value.name}, %{block} ]"

    def position(self, bits: int) -> int:
        """A bit index, often at or beside a byte boundary."""
        near_byte = self.rng.randrange(0, bits, 8) + self.either(0, 0, 0, 1, -1)
        return self.either(near_byte % bits, self.rng.randrange(bits))

    def _wide_number(self) -> int:
        """What a literal, or one instruction, can nearly make of 64 bits."""
        rng = self.rng
        word = self.number(32) & 0xFFFFFFFF
        doubled = int("".join(bit * 2 for bit in f"{word:b}"), 2)
        reversed_small = int(f"{rng.randint(-16, 64) % 2**64:064b}"[::-1], 2)
        boundary = rng.choice(_BOUNDARIES) + self.either(0, 0, 1, -1, rng.randint(-9999, 9999))
        inline_double = self.either(0x3FF, 0xBFF, 0x400, 0x3FE) << 52
        halves = (word, word << 32, word | -1 << 32, word << 32 | 0xFFFFFFFF, word * 0x100000001)
        return self.either(
            boundary, boundary, boundary, doubled, reversed_small, inline_double, *halves
        )

    def number(self, bits: int) -> int:
        rng = self.rng
        if bits == 64 and self.chance(0.5):
            return self._wide_number()
        field = ((2 << self.position(bits)) - 1) << self.either(0, self.position(bits))
        byte_mask = int.from_bytes(bytes(self.either(0, 255) for _ in range(8)), "little")
        one_bit = 1 << self.position(bits)
        return self.either(
            field, ~field, byte_mask, one_bit, rng.randint(-17, 65), rng.getrandbits(bits)
        )

    def _real(self) -> float:
        rng = self.rng
        size = self.either(*_REALS, rng.random(), rng.uniform(0, 999), 2.0 ** rng.randint(-24, 15))
        return math.nan if self.chance(0.01) else size * self.either(1, 1, -1)

    def constant(self, ty: Type) -> Value:
        draw: Callable[[], float] = self._real if ty.real else lambda: self.number(ty.bits)
        return (
            splat(ty, draw())
            if self.chance(0.6)
            else literal(ty, [draw() for _ in range(ty.lanes)])
        )

    def without_nan(self, value: Value) -> Value:
        return self.select(self.op("fcmp uno", value, value), splat(value.type, 2.5), value)

    def _from_real(self, value: Value, ty: Type) -> Value:
        if ty.real:
            if value.type.bits == ty.bits:  # half and bfloat
                value = self.cast("fpext", value, Type(32, ty.lanes, real=True))
            return self.cast("fptrunc" if value.type.bits > ty.bits else "fpext", value, ty)
        if self.chance(0.5):
            # The bits of a computed NaN are open, and would leave little to compare.
            return self.convert(
                self.cast("bitcast", self.without_nan(value), value.type.integer), ty
            )
        whole = Type(self.either(16, 32, 32, 32, 64), ty.lanes)
        opcode = self.word("fptosi fptoui")
        if self.chance(0.1):
            return self.convert(self.call(f"{opcode}.sat", value, result=whole), ty)
        value = self.call("fabs", value) if opcode == "fptoui" else value
        fits = self.op(
            "fcmp olt",
            self.call("fabs", value),
            3e4 if 16 in (whole.bits, value.type.bits) else 2e9,
        )
        return self.convert(
            self.select(fits, self.cast(opcode, value, whole), self.constant(whole)), ty
        )

    def convert(self, value: Value, ty: Type) -> Value:
        source = value.type
        if source == ty:
            return value
        if source.real and source.lanes == ty.lanes:
            return self._from_real(value, ty)
        if source.size == ty.size and not source.real and 1 not in (source.bits, ty.bits):
            # Small integers make denormals, and a function that may flush them has no one result.
            if not (ty.real and self.flushes) and (source.lanes != ty.lanes or self.chance(0.5)):
                return self.cast("bitcast", value, ty)
        if source.lanes == ty.lanes:
            resize = "trunc" if source.bits > ty.bits else self.word("zext sext")
            return self.cast(self.word("uitofp sitofp") if ty.real else resize, value, ty)
        if source.lanes > 1:
            lane = self.rng.randrange(source.lanes)
            return self.convert(
                self.emit(source.element, f"extractelement {value}, i32 {lane}"), ty
            )
        vector = self.constant(ty)
        for lane in self.rng.sample(range(ty.lanes), self.either(1, 2)):
            element = self.convert(value, ty.element)
            vector = self.emit(ty, f"insertelement {vector}, {element}, i32 {lane}")
        return vector

    def pick(self, ty: Type) -> Value:
        """A value in scope, converted to `ty`. Those not yet used are preferred."""
        unused = [value for value in self.scope if value not in self.used]
        alike = [value for value in self.scope if value.type == ty]
        value = self.rng.choice(self.either(unused, unused, alike, self.scope) or self.scope)
        self.used.add(value)
        return self.convert(value, ty)

    def operand(self, ty: Type) -> Value:
        return self.constant(ty) if self.chance(0.45) else self.pick(ty)

    def condition(self, lanes: int = 1) -> Value:
        flags = [value for value in self.scope if value.type == Type(1, lanes)]
        if flags and self.chance(0.4):
            self.used.add(flag := self.rng.choice(flags))
            return flag
        if self.chance(0.15):
            left = self.condition(lanes)
            return self.op(
                self.word("and or xor"), left, self.condition(lanes) if self.chance(0.8) else 1
            )
        ty = self.rng.choice([ty for ty in self.types if ty.lanes == lanes] or [Type(32, lanes)])
        if ty.real:
            predicate = "fcmp " + self.word(
                "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno"
            )
        else:
            predicate = "icmp " + self.word("eq ne ult ule ugt uge slt sle sgt sge")
        return self.op(predicate, self.pick(ty), self.operand(ty))


Recipe = Callable[[Builder, Value], Value]
"""Makes a value from another. The result may have any type."""
