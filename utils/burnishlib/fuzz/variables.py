"""Variables that are assigned many times, kept in SSA form as the function is written."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field

from .builder import Builder
from .expressions import expression
from .values import I1, I32, Type, Value, splat

_VECTORS = (Type(32, 2), Type(32, 3), Type(32, 4), Type(16, 6), Type(16, 8))


@dataclass(frozen=True, eq=False)
class Variable:
    type: Type
    uniform: bool  # It is given uniform values, though divergent control may merge them.
    # While this flag is false, all lanes but the first `sure_lanes` are poison.
    is_set: Variable | None = None
    sure_lanes: int = 0


@dataclass
class Label:
    """A block, with the values that each edge so far brings to it."""

    name: str
    edges: list[tuple[dict[Variable, Value], str]] = field(default_factory=list)


def _word(b: Builder, scalar: Value) -> Value:
    """32 bits that depend on both ends of `scalar`."""
    if scalar.type.real:
        scalar = b.cast("bitcast", b.without_nan(scalar), scalar.type.integer)
    if scalar.type.bits > 32:
        scalar = b.op("xor", scalar, b.op("lshr", scalar, scalar.type.bits - 32))
    return b.convert(scalar, I32)


def _hash(b: Builder, words: Iterable[Value]) -> Value:
    result, *rest = words
    for word in rest:
        result = b.op("add", b.op("mul", result, 31), word)
    return result


class Variables:
    def __init__(self, b: Builder) -> None:
        self._b = b
        # What never changes, uniform and divergent. A loop adds its index while it lasts.
        self.inputs: dict[bool, list[Value]] = {True: [], False: []}
        for value in b.scope:
            self.inputs["inreg" in b.parameters.get(value.name, "")].append(value)
        self.values: dict[Variable, Value] = {}
        self.declared: list[Variable] = []  # all but the flags
        types = [I32, I1, I1, b.rng.choice(b.types), b.rng.choice(b.types)]
        types += b.rng.sample(_VECTORS, 3 * ("vectors" in b.features))
        for uniform in (True, False):
            for ty in (I32, *b.rng.choices(types, k=b.rng.randint(1, 3))):
                self._declare(ty, uniform)

    def _declare(self, ty: Type, uniform: bool) -> None:
        if self._b.chance(0.3):
            sure_lanes = self._b.rng.randrange(min(ty.lanes, 3))
            variable = Variable(ty, uniform, Variable(I1, uniform), sure_lanes)
        else:
            variable = Variable(ty, uniform)
        self._replace(variable, self._b.chance(0.4))
        self.declared.append(variable)

    def _read(self, variable: Variable, lane: int) -> Value:
        b, value = self._b, self.values[variable]
        if value.type.lanes > 1:
            value = b.emit(value.type.element, f"extractelement {value}, i32 {lane}")
        if variable.is_set and lane >= variable.sure_lanes:
            return b.select(self.values[variable.is_set], value, b.constant(value.type))
        return value

    def atom(self, uniform: bool) -> Value:
        """An input, or a lane of a variable."""
        b, uniform = self._b, uniform or self._b.chance(0.25)
        alike = [variable for variable in self.declared if variable.uniform == uniform]
        if not alike or b.chance(0.45):
            return b.rng.choice(self.inputs[uniform])
        variable = b.rng.choice(alike)
        return self._read(variable, b.rng.randrange(variable.type.lanes))

    def expose(self, uniform: bool) -> None:
        """Lets the builder pick from two atoms, which dominate only what comes next."""
        self._b.scope = [self.atom(uniform), self.atom(uniform)]
        self._b.used.clear()

    def condition(self, uniform: bool) -> Value:
        b = self._b
        if b.chance(0.03):
            return b.constant(I1)
        flags = [v for v in self.declared if v.type == I1 and not v.is_set]
        flags += [v.is_set for v in self.declared if v.is_set]
        flags = [flag for flag in flags if flag.uniform == uniform]
        if flags and b.chance(0.3):
            flag = self.values[b.rng.choice(flags)]
            return flag if b.chance(0.7) else b.op("xor", flag, 1)
        if b.chance(0.15):
            self.expose(uniform)
            return b.condition()
        # A bit of an input is set half the time, so both ways are taken.
        word = _word(b, b.rng.choice([v for v in self.inputs[uniform] if v.type.lanes == 1]))
        if b.chance(0.5):
            word = b.op("add", word, b.convert(self.atom(uniform), I32))
        return b.op(b.either("icmp eq", "icmp ne"), b.op("and", word, 1 << b.rng.randrange(7)), 0)

    def scalar(self, ty: Type, uniform: bool) -> Value:
        b = self._b
        if b.chance(0.5 if ty == I1 else 0.2):
            return b.constant(ty)
        if ty == I1:
            return self.condition(uniform)
        if b.chance(0.25):
            self.expose(uniform)
            return b.convert(expression(b, ty), ty)
        value = b.convert(self.atom(uniform), ty)
        if b.chance(0.3):
            return value
        other = b.convert(self.atom(uniform), ty) if b.chance(0.5) else b.constant(ty)
        return b.op("fadd" if ty.real else b.word("add xor sub mul"), value, other)

    def _set_lanes(self, variable: Variable, value: Value, lanes: Iterable[int]) -> None:
        b, ty = self._b, variable.type
        for lane in lanes:
            element = self.scalar(ty.element, variable.uniform)
            is_whole = ty.lanes == 1
            value = (
                element if is_whole else b.emit(ty, f"insertelement {value}, {element}, i32 {lane}")
            )
        if ty.lanes > 1 and b.chance(0.15):
            value = b.op("fadd" if ty.real else "add", value, value)
        self.values[variable] = value

    def _replace(self, variable: Variable, wholly: bool) -> None:
        """Gives every lane a new value. Unless `wholly`, those that a flag guards get poison."""
        count = variable.sure_lanes if variable.is_set and not wholly else variable.type.lanes
        self._set_lanes(variable, Value(variable.type, "poison"), range(count))
        if variable.is_set:
            self.values[variable.is_set] = splat(I1, wholly)

    def assign(self, variable: Variable) -> None:
        b = self._b
        if variable.is_set or b.chance(0.3):
            self._replace(variable, b.chance(0.6))
        else:
            self._set_lanes(variable, self.values[variable], [b.rng.randrange(variable.type.lanes)])

    def follow(self, variable: Variable, index: Value) -> None:
        """Gives a variable that has no flag a uniform value that changes with `index`."""
        b = self._b
        value = b.op("add", index, b.convert(self.atom(True), I32))
        if variable.type == I1:
            value = b.op("icmp eq", b.op("and", value, b.either(1, 2)), 0)
        self.values[variable] = b.convert(value, variable.type)

    def digest(self) -> Value:
        """A word that depends on every variable."""
        lanes = [self._read(v, lane) for v in self.declared for lane in range(v.type.lanes)]
        return _hash(self._b, (_word(self._b, lane) for lane in lanes))

    def edge(self, label: Label) -> str:
        """Notes an edge from the current block, and gives the terminator's operand for it."""
        label.edges.append((dict(self.values), self._b.block))
        return f"label %{label.name}"

    def enter(self, label: Label) -> None:
        """Starts a block whose edges are all known, with a phi wherever they disagree."""
        self._b.start(label.name)
        for variable in self.values:
            incoming = [(values[variable], block) for values, block in label.edges]
            agree = len({value for value, _ in incoming}) == 1
            self.values[variable] = incoming[0][0] if agree else self._b.phi(incoming)
