"""The steps that all mutations share."""

import random
import re
from collections.abc import Callable, Mapping, Sequence

from ..builder import Builder
from ..values import I32, Type, Value
from .function import Function, Parameter
from .syntax import Instruction, Operand

# A wave has to reach a barrier whole, and to agree on what it passes in scalar registers.
_NEEDS_UNIFORMITY = re.compile(r"s\.barrier|call .*\binreg\b")


class Editor(Builder):
    """A builder whose lines go into an existing function."""

    def __init__(
        self,
        function: Function,
        rng: random.Random,
        immediates: Mapping[str, Sequence[bool]],
        has_callers: bool,
    ) -> None:
        """`immediates` says which arguments of each intrinsic have to be constants."""
        super().__init__(function.name, rng, ())
        text = str(function)
        self.function, self.immediates, self.has_callers = function, immediates, has_callers
        self.stays_uniform = bool(_NEEDS_UNIFORMITY.search(text))
        self.types = [I32]
        self._counter = max(map(int, re.findall(r"\.m(\d{1,9})\b", text)), default=0)

    def fresh(self, prefix: str) -> str:
        return super().fresh(f"{prefix}.m")

    def move_to(self, instruction: Instruction) -> None:
        """Starts lines that `commit` puts before it."""
        self._place, self.block = instruction, self.function.block_of(instruction)[1:]
        self.lines, self.used = [], set()
        self.scope = [value for p in self.function.parameters if (value := p.value)][:8]

    def commit(self) -> None:
        self.function.insert(self._place, self.lines)
        self.lines = []

    def add_parameter(self, ty: str, *attributes: str) -> str:
        self.function.parameters.append(Parameter(ty, list(attributes), self.fresh("%extra")))
        return self.function.parameters[-1].name

    def source(self, uniform: bool) -> Value:
        """A word that the compiler knows nothing about."""
        function, uniform = self.function, uniform or self.stays_uniform
        if not self.has_callers and (uniform or not function.is_kernel):
            attributes = ["inreg"] * (uniform and not function.is_kernel)
            attributes += ["noundef"] * self.chance(0.5)
            return Value(I32, self.add_parameter("i32", *attributes))
        if not uniform and not function.is_shader:
            return self.call("amdgcn.workitem.id.x", result=I32)
        known = [p.value for p in function.parameters if "inreg" in p.attributes and p.value]
        return self.convert(self.rng.choice(known), I32) if known else self.constant(I32)

    def flag(self, uniform: bool) -> Value:
        """A condition that holds more often than not."""
        return self.op("icmp ne", self.op("and", self.source(uniform), self.either(1, 3, 6)), 0)

    def spread(self, scalar: Value, lanes: int) -> Value:
        if lanes == 1:
            return scalar
        ty = Type(scalar.type.bits, lanes, scalar.type.real, scalar.type.brain)
        first = self.emit(ty, f"insertelement {ty} poison, {scalar}, i32 0")
        return self.emit(ty, f"shufflevector {first}, {ty} poison, <{lanes} x i32> zeroinitializer")

    def is_immediate(self, operand: Operand) -> bool:
        """Whether it has to stay the constant that it is, or may have to."""
        user = operand.user
        if operand.is_local or user.opcode != "call":
            return False
        if not user.intrinsic:
            return "asm" in user.words
        position = user.words[: operand.at].count(",")
        return all(self.immediates.get(user.intrinsic, ())[position : position + 1])


Mutation = Callable[[Editor], bool]
"""Changes the function, or says that it has no place for this change."""
