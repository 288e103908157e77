"""Float operations in a function's mode, for generic and selected instructions alike.

docs/hardware/float.md gives the sources.
"""

import re
from collections.abc import Callable

import z3

from ..mir import Register
from . import floats
from .floats import FORMATS, choose, is_nan
from .rounding import Precision, Rounding
from .state import OPAQUE, State, uninterpreted
from .values import Term, any_of

_BEFORE_GFX9 = re.compile(r"gfx[678]\d\d|generic|[a-fh-z].*")


class FloatUnit:
    """Works out one lane of the current instruction, which starts at bit `low` of its result."""

    def __init__(self, state: State, low: int = 0, result: Register | None = None) -> None:
        self.state, self.low, self.result = state, low, result or state.line.results[0]
        world, attributes = state.world, dict(state.function.attributes)
        self.attributes = attributes
        self.is_gfx12 = bool(re.match(r"gfx1[2-9]", world.cpu))
        self.is_ieee = not self.is_gfx12 and attributes.get("amdgpu-ieee") != "false"
        self.is_dx10 = self.is_gfx12 or attributes.get("amdgpu-dx10-clamp") != "false"
        is_vague = world.precision is Precision.CHANGED and state.line in world.kept
        self.rounding = Rounding(Precision.NONE if is_vague else world.precision, world.roundings)
        world.has_floats = True

    def flushes(self, size: int, side: str) -> Term:
        """Whether denormal "inputs" or "results" become zeros.

        The hardware has no `positive-zero`, so like `dynamic` that may or may not flush.
        """
        mode = self.attributes.get("denormal-fp-math", "ieee")
        if size == 32:
            mode = self.attributes.get("denormal-fp-math-f32", mode)
        word = mode.split(",")[-1 if side == "inputs" else 0]
        if word in ("ieee", "preserve-sign"):
            return word != "ieee"
        return self.state.world.unsettled(f"{'f32' if size == 32 else 'f16 and f64'} {side} flush")

    def read(self, a: Term) -> Term:
        return floats.flushed(a, self.flushes(a.size(), "inputs"))

    def choice(self, kind: str, size: int) -> Term:
        return self.state.choice(kind, z3.BitVecVal(0, size), self.result.name, None)

    def _payload(self, size: int) -> Term:
        return self.state.choice("NaN", z3.BitVecVal(0, size), self.result.name, self.low)

    def nan(self, size: int) -> Term:
        """Any quiet NaN."""
        return floats.as_quiet_nan(self._payload(size))

    def either_zero(self, a: Term) -> Term:
        """`a`, with any sign if it is a zero."""
        sign = self.state.choice("zero", floats.sign(a), self.result.name, self.low + a.size() - 1)
        return z3.If(floats.is_zero(a), z3.Concat(sign, floats.magnitude(a)), a)

    def arithmetic(self, operation: Callable[..., Term], *inputs: Term) -> Term:
        result = operation(*map(self.read, inputs))
        is_invalid = any_of(map(is_nan, (result, *inputs)))
        result = floats.flushed(result, self.flushes(result.size(), "results"))
        return z3.If(is_invalid, self.nan(result.size()), result)

    def add(self, a: Term, b: Term) -> Term:
        return self.arithmetic(self.rounding.add, a, b)

    def subtract(self, a: Term, b: Term) -> Term:
        return self.arithmetic(lambda x, y: self.rounding.add(x, floats.negated(y)), a, b)

    def multiply(self, a: Term, b: Term) -> Term:
        return self.arithmetic(self.rounding.multiply, a, b)

    def fma(self, a: Term, b: Term, c: Term) -> Term:
        return self.arithmetic(self.rounding.fma, a, b, c)

    def mad(self, a: Term, b: Term, c: Term) -> Term:
        return self.add(self.multiply(a, b), c)

    def flushing_mad(self, a: Term, b: Term, c: Term) -> Term:
        flush = floats.flushed
        return flush(self.add(flush(self.multiply(flush(a), flush(b))), flush(c)))

    def unknown(self, name: str, *inputs: Term) -> Term:
        """Arithmetic of which only the treatment of NaNs and denormals is known."""
        size = inputs[0].size()
        return self.arithmetic(lambda *bits: uninterpreted(OPAQUE + name, bits, size), *inputs)

    def reciprocal(self, a: Term) -> Term:
        """It is approximate, and may be taken to be correctly rounded."""
        size = a.size()
        is_rough = self.choice("approximation", 1) == 1

        def operation(x: Term) -> Term:
            x = floats.flushed(x, size == 32)
            exact = self.rounding.divide(floats.constant(1, size), x)
            rough = exact + self.choice("error", size) % 3 - 1
            is_special = z3.Or(floats.is_zero(exact), floats.is_infinite(exact))
            result = z3.If(z3.And(is_rough, z3.Not(is_special)), rough, exact)
            return floats.flushed(result, size == 32)

        return self.arithmetic(operation, a)

    def logarithm(self, a: Term) -> Term:
        """v_log_f32, an unknown function but for the cases that the manuals list."""
        a, form = floats.flushed(a), FORMATS[32]
        result = floats.flushed(uninterpreted("v_log_f32", [a], 32))
        result = z3.If(a == form.infinity, a, z3.If(is_nan(result), 0, result))
        result = z3.If(z3.Or(is_nan(a), floats.sign(a) == 1), self.nan(32), result)
        return z3.If(floats.is_zero(a), form.sign | form.infinity, result)

    def _ordered(self, greatest: bool, a: Term, b: Term) -> tuple[Term, Term, Term]:
        """The inputs as a minimum or a maximum reads them, and its result if they are numbers."""
        if not _BEFORE_GFX9.fullmatch(self.state.world.cpu):
            a, b = self.read(a), self.read(b)
        return a, b, z3.If(floats.precedes(a, b), *((b, a) if greatest else (a, b)))

    def extreme(self, greatest: bool, a: Term, b: Term, sees_signalling: bool = True) -> Term:
        """v_min and v_max. `minnum` is the same, but that it sees no signalling NaN."""
        a, b, result = self._ordered(greatest, a, b)
        result = z3.If(is_nan(b), a, z3.If(is_nan(a), b, result))
        flushes = self.flushes(a.size(), "results")
        if flushes is not False and re.match("G_FM(IN|AX)NUM", self.state.line.opcode):
            # The IR allows this, though the hardware never does it.
            result = floats.flushed(result, z3.And(flushes, self.choice("flush", 1) == 1))
        is_invalid = is_nan(result)
        if self.is_ieee and sees_signalling:
            is_invalid = z3.Or(is_invalid, floats.is_signalling(a), floats.is_signalling(b))
        elif not self.is_ieee and not self.is_gfx12:
            if not self.state.line.opcode.startswith("G_"):
                return result
            # The hardware passes one of two NaNs on, and the IR also allows any quiet one.
            other = self._payload(a.size())
            return z3.If(z3.And(is_invalid, other == floats.as_quiet_nan(other)), other, result)
        return z3.If(is_invalid, self.nan(a.size()), result)

    def strict_extreme(self, greatest: bool, a: Term, b: Term) -> Term:
        """v_minimum and v_maximum."""
        a, b, result = self._ordered(greatest, a, b)
        return z3.If(z3.Or(is_nan(a), is_nan(b)), self.nan(a.size()), result)

    def median(self, a: Term, b: Term, c: Term) -> Term:
        """The manuals drop the first input that equals the greatest, though it be a lesser zero."""
        least = self.extreme(False, self.extreme(False, a, b), c)
        ab, ac, bc = (self._ordered(True, *pair)[2] for pair in ((a, b), (a, c), (b, c)))
        greatest = self._ordered(True, ab, c)[2]
        by_value = self.state.world.unsettled("v_med3 takes the two zeros for equal")

        def is_greatest(x: Term) -> Term:
            x = self._ordered(True, x, x)[0]
            return z3.If(by_value, floats.compare("oeq", x, greatest), x == greatest)

        result = z3.If(is_greatest(a), bc, z3.If(is_greatest(b), ac, ab))
        return z3.If(any_of(map(is_nan, (a, b, c))), least, result)

    def clamp(self, a: Term) -> Term:
        zero, one = floats.constant(0, a.size()), floats.constant(1, a.size())
        result = z3.If(floats.sign(a) == 1, zero, z3.If(z3.UGT(a, one), one, a))
        return z3.If(is_nan(a), zero if self.is_dx10 else a, result)

    def scale(self, a: Term, modifier: int) -> Term:
        """The output modifier. Before gfx12 it is ignored in some modes."""
        if not modifier or self.is_ieee:
            return a
        scaled = self.multiply(a, floats.constant((2, 4, 0.5)[modifier - 1], a.size()))
        scaled = z3.If(floats.is_tiny(scaled), 0, scaled)
        return choose(self.is_gfx12 or self.flushes(a.size(), "results"), scaled, a)
