"""Chains of matrix products, whose sums are carried round a loop that the whole group runs."""

from dataclasses import dataclass, replace

from . import addresses, products
from .builder import Builder
from .products import Product
from .values import BFLOAT, I1, I32, Type, Value, literal, splat

_ROW_BYTES = 128  # the most that a lane has of one matrix


def _flag(b: Builder) -> Value:
    return splat(I1, b.either(0, 1))


def _window(b: Builder, vector: Value, first: int, lanes: int) -> Value:
    ty = replace(vector.type, lanes=lanes)
    if lanes == 1:
        return b.emit(ty, f"extractelement {vector}, i32 {first}")
    order = literal(Type(32, lanes), [(first + n) % vector.type.lanes for n in range(lanes)])
    return b.emit(ty, f"shufflevector {vector}, {vector.type} poison, {order}")


def _split(b: Builder, whole: Value, lanes: int) -> list[Value]:
    if lanes == whole.type.lanes:
        return [whole]
    return [_window(b, whole, first, lanes) for first in range(0, whole.type.lanes, lanes)]


def _joined(b: Builder, parts: list[Value]) -> Value:
    if parts[0].type.lanes == 1:
        whole = Value(replace(parts[0].type, lanes=len(parts)), "poison")
        for lane, part in enumerate(parts):
            whole = b.emit(whole.type, f"insertelement {whole}, {part}, i32 {lane}")
        return whole
    while len(parts) > 1:
        ty = replace(parts[0].type, lanes=2 * parts[0].type.lanes)
        order = literal(Type(32, ty.lanes), range(ty.lanes))
        pairs = zip(parts[::2], parts[1::2])
        parts = [b.emit(ty, f"shufflevector {low}, {high}, {order}") for low, high in pairs]
    return parts[0]


@dataclass
class _Chain:
    b: Builder
    product: Product
    seed: Value  # an integer that differs between lanes
    trip: Value
    factors: list[Value]  # those that dominate the insertion point

    def loaded(self, ty: Type) -> Value:
        b = self.b
        row = b.op("add", b.op("shl", self.trip, 8), b.rng.randrange(0, 0x8000, 0x800))
        row = b.op("add", row, addresses.item(b)) if b.chance(0.9) else row
        table = f"ptr addrspace(1) {addresses.parameter(b, 'factors', 1, True)}"
        pointer = b.define(f"getelementptr [{_ROW_BYTES} x i8], {table}, {row}")
        return b.emit(ty, f"load {ty}, ptr addrspace(1) {pointer}, align 16")

    def _from_sums(self, ty: Type, sums: Value) -> Value:
        """As attention multiplies its scores again."""
        b = self.b
        some = _window(b, sums, b.rng.randrange(sums.type.lanes), ty.lanes)
        if some.type.real:
            some = b.op("fmul", some, 2.0**-6)
        if some.type.real and not ty.real and ty.bits == 16:
            return b.cast("bitcast", b.convert(some, replace(BFLOAT, lanes=ty.lanes)), ty)
        return b.convert(some, ty)

    def factor(self, ty: Type, sums: list[Value]) -> Value:
        b, alike = self.b, [value for value in self.factors if value.type == ty]
        if alike and b.chance(0.4):
            return b.rng.choice(alike)
        if b.chance(0.08):
            return b.constant(ty)
        value = self._from_sums(ty, b.rng.choice(sums)) if b.chance(0.15) else self.loaded(ty)
        self.factors.append(value)
        return b.emit(ty, f"fneg {value}") if ty.real and b.chance(0.1) else value

    def _indices(self) -> Value:
        """Those of a sparse factor. The instruction can choose a part of their register."""
        b = self.b
        if b.chance(0.5):
            return b.op("lshr", self.seed, b.either(0, 8, 16, 16, 24))
        return _window(b, self.loaded(Type(32, 4)), b.rng.randrange(4), 1)

    def _controls(self) -> list[Value]:
        """The operands that follow the addend."""
        b, name, zero = self.b, self.product.name, splat(I32, 0)
        if name.startswith("smfmac"):
            return [self._indices(), zero, splat(I32, b.either(0, 1))]
        if name.startswith("mfma.scale"):
            scales = [b.op("or", b.op("and", self.seed, 0x03030303), 0x7C7C7C7C) for _ in "ab"]
            scales[0] = b.either(scales[0], splat(I32, 0x7F7E7D80))
            formats = [splat(I32, b.rng.randrange(5)) for _ in "ab"]
            return formats + [v for s in scales for v in (splat(I32, b.rng.randrange(4)), s)]
        if name.startswith("mfma"):
            return [zero, zero, splat(I32, 0 if "f64" in name else b.either(0, 0, 0, 1, 3))]
        if name.startswith("swmmac"):
            index = b.convert(self._indices(), b.either(I32, Type(16)))
            return [index] + [_flag(b)] * (".iu" in name)
        if name.startswith("wmma.f16") and not name.endswith("tied"):
            return [splat(I1, 0)]
        return [_flag(b)] * (".iu" in name or name.endswith("tied"))

    def multiplied(self, addend: Value, sums: list[Value]) -> Value:
        b, product, operands = self.b, self.product, []
        for ty in (product.left, product.right):
            operands += [_flag(b)] * (".iu" in product.name) + [self.factor(ty, sums)]
        operands += [addend, *self._controls()]
        return b.call(f"amdgcn.{product.name}", *operands, result=product.sums)

    def rescaled(self, sums: Value) -> Value:
        b, ty = self.b, sums.type
        by = b.convert(b.op("and", self.seed, 3), ty.element)
        parts = _split(b, sums, b.either(1, 2, ty.lanes))
        by = _joined(b, [by] * parts[0].type.lanes) if parts[0].type.lanes > 1 else by
        opcode, share = b.word("fmul fadd" if ty.real else "add xor"), b.either(1, 1, 0.3)
        return _joined(b, [b.op(opcode, part, by) if b.chance(share) else part for part in parts])

    def guarded(self, addend: Value, sums: list[Value]) -> Value:
        """Every lane has to take part in a product, so only its branch is uniform."""
        b, is_uniform = self.b, self.b.chance(0.6)
        decides = b.op("add", self.trip, Value(I32, "%rounds")) if is_uniform else self.seed
        entry, arm, join, kept = b.block, b.fresh("arm"), b.fresh("join"), len(self.factors)
        b.do(f"br {b.op('icmp ne', b.op('and', decides, 3), 0)}, label %{arm}, label %{join}")
        b.start(arm)
        changed = self.multiplied(addend, sums) if is_uniform else self.rescaled(addend)
        b.do(f"br label %{join}")
        b.start(join)
        del self.factors[kept:]
        return b.phi([(changed, arm), (addend, entry)])

    def stepped(self, sums: list[Value]) -> list[Value]:
        b, sums = self.b, list(sums)
        for n in [*range(len(sums))] * b.either(1, 1, 2):
            if b.chance(0.2):
                sums[n] = self.rescaled(sums[n])
            if b.chance(0.15):
                sums[n] = self.guarded(sums[n], sums)
            if b.chance(0.12):  # A product of its own, which is then added.
                fresh = self.multiplied(b.either(splat(sums[n].type, 0), b.rng.choice(sums)), sums)
                sums[n] = b.op("fadd" if fresh.type.real else "add", sums[n], fresh)
            elif b.chance(0.95):
                sums[n] = self.multiplied(sums[n], sums)
        if b.chance(0.12):
            b.rng.shuffle(sums)
        return sums

    def looped(self, sums: list[Value], depth: int = 0) -> list[Value]:
        """The sums cross each edge whole, or in parts that have a phi each."""
        b, lanes = self.b, self.product.sums.lanes
        width, outer, kept = b.either(lanes, lanes, 1, 1, 2), self.trip, len(self.factors)

        def parts(values: list[Value]) -> list[Value]:
            return [part for value in values for part in _split(b, value, width)]

        def wholes(values: list[Value]) -> list[Value]:
            count = lanes // width
            return [_joined(b, values[n : n + count]) for n in range(0, len(values), count)]

        trips = b.op("and", b.op("lshr", Value(I32, "%rounds"), b.either(0, 1, 4)), 3)
        initial, may_skip = parts(sums), b.chance(0.5)
        entry, head, done = b.block, b.fresh("tiles"), b.fresh("done")
        skip = f"br {b.op('icmp eq', trips, 0)}, label %{done}, label %{head}"
        b.do(skip if may_skip else f"br label %{head}")
        b.start(head)
        line = len(b.lines)
        self.trip, *carried = (b.phi([(value, entry)]) for value in [splat(I32, 0), *initial])
        sums = wholes(carried)
        is_nested = not depth and b.chance(0.15)
        following = parts(self.stepped(self.looped(sums, 1) if is_nested else sums))
        for at, value in enumerate([b.op("add", self.trip, 1), *following], line):
            b.extend_phi(at, value, b.block)
        latch, leaving = b.block, carried if b.chance(0.1) else following
        b.do(f"br {b.op('icmp ult', self.trip, trips)}, label %{head}, label %{done}")
        b.start(done)
        if may_skip:
            leaving = [b.phi([(new, latch), (old, entry)]) for new, old in zip(leaving, initial)]
        self.trip = outer
        del self.factors[kept:]
        return wholes(leaving)


def chain(b: Builder, x: Value) -> None:
    """Stores its sums. All lanes of the wave have to be here."""
    b.parameters["%rounds"] = "i32 inreg"
    seed = b.op("xor", b.convert(x, I32), addresses.item(b))
    steps = _Chain(b, products.choose(b), seed, splat(I32, 0), [])
    ty = steps.product.sums
    steps.factors += [steps.loaded(steps.product.left) for _ in range(b.either(0, 1))]
    sums = [
        steps.loaded(ty) if b.chance(0.3) else splat(ty, b.either(0, 0, 0, 1, 3))
        for _ in range(b.either(1, 2, 2, 3, 4, 6))
    ]
    for step in b.either("loop", "loop", "loop step", "step loop", "loop loop", "step").split():
        sums = steps.looped(sums) if step == "loop" else steps.stepped(sums)
    own = f"ptr addrspace(1) {addresses.parameter(b, 'sums', 1, False)}"
    for n, value in enumerate(sums):
        if ty.real and b.chance(0.3):
            value = b.convert(value, replace(ty, bits=16, brain=b.chance(0.5)))
        pointer = b.define(f"getelementptr [{_ROW_BYTES} x i8], {own}, i32 {n}")
        b.do(f"store {value}, ptr addrspace(1) {pointer}, align 16")


def attributes(b: Builder) -> str:
    """Those that decide whether the sums can lie in AGPRs."""
    if "mfma" not in b.features:
        return ""
    return b.either("", "", ' "amdgpu-agpr-alloc"="0"', ' "amdgpu-waves-per-eu"="2"')
