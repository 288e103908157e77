"""Changes the types that a function computes in: to vectors, and to other widths.

Instructions that work lane by lane take the new types. Conversions join them to the others.
"""

from collections.abc import Callable
from dataclasses import replace

from ..values import BFLOAT, Type, Value, literal, numbers_of
from .attributes import ALL_FLAGS
from .editor import Editor, Mutation
from .function import drop_type_attributes, rename
from .operations import DIVISIONS, SHIFTS, keep_defined
from .syntax import BINARY, CASTS, COMPARES, Instruction, Operand, first_type, members

_LANE_WISE = [*BINARY, *COMPARES, *CASTS, "select", "phi", "freeze", "fneg"]
# How many of their first operands have the type of the result. Lane selectors follow.
_MOVES = {
    **dict.fromkeys("readfirstlane readlane permlane64 mov.dpp8 strict.wwm wwm".split(), 1),
    **dict.fromkeys("wqm softwqm strict.wqm".split(), 1),
    **dict.fromkeys("set.inactive update.dpp permlane16 permlanex16".split(), 2),
}
_WHOLE_VECTORS = ("vector.", "masked.", "experimental.", "get.", "read", "expect", "powi")
_WINDOW = 100
_WIDTHS = (8, 16, 16, 32, 32, 64, 64, 24, 48, 128)
_REALS = (Type(16, real=True), Type(32, real=True), Type(64, real=True), BFLOAT)


class _Retyper:
    def __init__(
        self, e: Editor, window: list[Instruction], change: Callable[[Type], Type]
    ) -> None:
        self.e, self.window, self.change = e, window, change
        self.has_divisions = any(each.opcode in DIVISIONS for each in window)
        self.lane = e.rng.randrange(2)  # the one that stands for a scalar
        self.is_one_special = e.chance(0.5)
        self.scales = e.chance(0.5)
        self.twins: dict[str, str] = {}

    def _spelled(self, text: str) -> str:
        if inside := members(text):
            return f"{{ {', '.join(map(self._spelled, inside))} }}"
        ty = Type.parse(text)
        return str(self.change(ty)) if ty else text

    def _data(self, instruction: Instruction) -> list[Operand]:
        """The operands whose types change with the instruction's."""
        operands = instruction.operands()
        if instruction.opcode == "load":
            return []
        if instruction.opcode == "select" and operands and operands[0].type == "i1":
            return operands["<" in instruction.type :]
        count = _MOVES.get(instruction.intrinsic.removeprefix("amdgcn."))
        return operands[:count] if count else [o for o in operands if not self.e.is_immediate(o)]

    def _can_change(self, instruction: Instruction) -> bool:
        name, data = instruction.intrinsic, self._data(instruction)
        types = [*(members(instruction.type) or [instruction.type]), *(o.type for o in data)]
        old = [ty for ty in map(Type.parse, types) if ty]
        new = [self.change(ty) for ty in old]
        if len(old) < len(types) or old == new:
            return False
        if not all(
            o.is_local or o.name == "poison" or o.value and numbers_of(o.value) for o in data
        ):
            return False
        if instruction.opcode == "load":  # Only there is it sure that more can be read.
            is_global = any(o.type[-3:] in ("(1)", "(4)") for o in instruction.operands())
            is_plain = "atomic" not in instruction.words and new[0].bits % 8 == 0
            return is_global and is_plain and self.e.chance(0.5)
        if instruction.opcode == "bitcast":
            return len({ty.size for ty in new}) == 1
        if members(instruction.type):
            users = [each for each in self.e.function.body if instruction.name in each.words]
            return name.endswith("overflow") and all(u.opcode == "extractvalue" for u in users)
        if name.startswith("amdgcn."):
            return name.removeprefix("amdgcn.") in _MOVES
        if name == "bswap" and new[0].bits % 16:
            return False
        is_lane_wise = name in self.e.immediates and not name.startswith(_WHOLE_VECTORS)
        return bool(data) and (is_lane_wise or instruction.opcode in _LANE_WISE)

    def _adapt(self, x: Value, ty: Type) -> Value:
        e, source = self.e, x.type
        if source.lanes == ty.lanes:
            return e.convert(x, ty)
        if source.lanes == 1:
            if self.is_one_special and not self.has_divisions:
                return e.emit(ty, f"insertelement {e.constant(ty)}, {x}, i32 {self.lane}")
            return e.spread(x, ty.lanes)
        if ty.lanes == 1:
            return e.emit(ty, f"extractelement {x}, i32 {self.lane}")
        order = literal(Type(32, ty.lanes), [lane % source.lanes for lane in range(ty.lanes)])
        return e.emit(ty, f"shufflevector {x}, {source} poison, {order}")

    def _constant(self, operand: Operand, x: Value) -> str:
        old, ty, opcode = numbers_of(x), self.change(x.type), operand.user.opcode
        if not old:
            return x.name
        numbers = [old[lane % len(old)] for lane in range(ty.lanes)]
        if self.scales and opcode in SHIFTS:
            numbers = [number * ty.bits // x.type.bits for number in numbers]
        if self.is_one_special and ty.lanes > x.type.lanes and opcode != "phi":
            # The other lanes escape the masks and shifts, and so what is known of this one.
            drawn = numbers_of(self.e.constant(ty.element)) or [0]
            plain = -1 if opcode == "and" else 0 if opcode in SHIFTS else drawn[0]
            numbers = [n if lane == self.lane else plain for lane, n in enumerate(numbers)]
        return literal(ty, [keep_defined(operand, ty.bits, number) for number in numbers]).name

    def _fix_cast(self, cast: Instruction) -> None:
        source, to = cast.operands()[0].value, cast.value
        if not source or not to or source.type.real != to.type.real or cast.opcode == "bitcast":
            return
        grows, real = to.type.bits > source.type.bits, to.type.real
        if to.type.bits == source.type.bits:
            cast.words = ["bitcast", *(word for word in cast.words[1:] if word not in ALL_FLAGS)]
        elif grows != cast.opcode.endswith("ext"):
            opcode = "fp" * real + "trunc" if not grows else "fpext" if real else "zext"
            cast.words = [opcode, *(word for word in cast.words[1:] if word not in ALL_FLAGS)]

    def _rewrite(self, instruction: Instruction) -> None:
        e, words = self.e, instruction.words
        data = [(operand, operand.value) for operand in self._data(instruction)]
        for operand, x in data:
            if operand.name in self.twins:
                operand.set(self.twins[operand.name])
            elif x and not operand.is_local:
                operand.set(self._constant(operand, x))
            elif x and operand.name == x.name:  # A phi may have it twice.
                e.move_to(e.function.place_of(operand))
                operand.set(self._adapt(x, self.change(x.type)).name)
                e.commit()
        places = {operand.type_at for operand, _ in data}
        if instruction.opcode != "select":
            places.add(words.index("to") + 1 if "to" in words else first_type(words))
        for at in places:
            words[at] = self._spelled(words[at])
        if instruction.intrinsic:
            words[words.index("(") - 1] = f"@llvm.{instruction.intrinsic}"
        drop_type_attributes(words)
        instruction.drop_metadata()
        if instruction.opcode in CASTS:
            self._fix_cast(instruction)

    def run(self) -> bool:
        e, function = self.e, self.e.function
        chosen = [each for each in self.window if each.name and self._can_change(each)]
        pairs = {each.name for each in chosen if members(each.type)}
        chosen += [each for each in function.having("extractvalue") if each.words[2] in pairs]
        if not chosen:
            return False
        old: list[tuple[Value, Instruction]] = [(x, each) for each in chosen if (x := each.value)]
        self.twins = {each.name: e.fresh("%new") for each in chosen}
        is_free = not e.has_callers and not function.is_shader
        for parameter in function.parameters if is_free else []:
            if (x := parameter.value) and self.change(x.type) != x.type:
                old.append((x, function.body[0]))
                self.twins[x.name] = parameter.name = e.fresh("%new")
                parameter.type = self._spelled(parameter.type)
                drop_type_attributes(parameter.attributes)
        for each in chosen:
            self._rewrite(each)
            each.name = self.twins[each.name]
        returned = [operand for each in function.having("ret") for operand in each.operands()]
        if is_free and returned and all(operand.name in self.twins for operand in returned):
            for operand in returned:
                operand.set(self.twins[operand.name])
            function.set_result(self._spelled(function.returns))
        read = {word for each in function.body for word in each.words}
        for x, definition in old:
            if x.name in read:
                e.move_to(function.after(definition))
                back = self._adapt(Value(self.change(x.type), self.twins[x.name]), x.type)
                e.commit()
                rename(function.body, x.name, back.name)
        return True


def _window(e: Editor) -> tuple[list[Instruction], list[Type]]:
    """All of a short function or a part of a long one, and the types of its operands."""
    start = e.rng.randint(0, max(len(e.function.body) - _WINDOW, 0))
    window = e.function.body[start : start + _WINDOW]
    return window, [x.type for each in window for o in each.operands() if (x := o.value)]


def vectors(e: Editor) -> bool:
    """Makes the scalars vectors, or gives the vectors of one length another."""
    window, types = _window(e)
    if not types:
        return False
    old, new = e.rng.choice(types).lanes, e.either(2, 2, 2, 3, 4, 4, 5, 8)
    return _Retyper(e, window, lambda ty: replace(ty, lanes=new) if ty.lanes == old else ty).run()


def widths(e: Editor) -> bool:
    """Changes one width, or doubles or halves them all."""
    window, types = _window(e)
    if not (types := [ty.element for ty in types if ty.bits > 1]):
        return False
    old, factor = e.rng.choice(types), e.either(0, 0, 0, 2, 0.5)
    new = e.either(*_REALS) if old.real else Type(e.either(*_WIDTHS))

    def change(ty: Type) -> Type:
        if not factor:
            return replace(new, lanes=ty.lanes) if ty.element == old else ty
        bits = int(ty.bits * factor)
        fits = bits in (16, 32, 64) if ty.real else 8 <= bits <= 128
        return replace(ty, bits=bits) if fits else ty

    return _Retyper(e, window, change).run()


MUTATIONS: dict[Mutation, float] = {vectors: 3, widths: 3}
