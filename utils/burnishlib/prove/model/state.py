"""The registers of a function that is being run symbolically, and what it has done so far."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

import z3

from ..mir import Function, Instruction, Operand, Register
from . import literals
from .products import Products
from .rounding import Precision
from .values import NotModelled, Term, Value, any_of, bit, resize

OPAQUE = "opaque "
_OBSERVED = re.compile(r"\$([sva]gpr|exec)")


@dataclass(frozen=True)
class Event:
    """Something that can be seen from outside, and that happens when `guard` holds."""

    what: str
    guard: Term
    values: Sequence[Value]
    # The memory that it may change: "" for none and "any" for all.
    changes: str = ""
    is_modelled: bool = True


@dataclass(frozen=True)
class Access:
    """A load that faults unless its bytes exist."""

    space: str
    guard: Term
    address: Term
    size: int
    alignment: int


@dataclass(frozen=True)
class CopySource:
    """Bytes that a memcpy reads. They stay the same through the epochs of its own stores."""

    space: str
    address: Term
    size: int
    epochs: range


@dataclass(frozen=True)
class Choice:
    """Something that a float instruction may do in several ways."""

    bits: Term
    usual: Term
    register: str
    # Where in that register the bits end up, if they do.
    low: int | None


@dataclass
class World:
    """What the functions before and after a rewrite have in common."""

    cpu: str
    products: Products
    # Without this, only a proof can be trusted, and no counterexample.
    exact_memory: bool
    precision: Precision = Precision.ALL
    # The instructions that the rewrite left as they were.
    kept: frozenset[Instruction] = frozenset()
    # What is known of the unknown functions that stand for rounded operations.
    roundings: list[Term] = field(default_factory=list)
    # Without this, only the first iteration of a loop is run.
    is_inductive: bool = True
    broken_invariants: set[str] = field(default_factory=set)
    has_loops: bool = False
    has_loaded: bool = False
    has_floats: bool = False
    inputs: dict[str, Term] = field(default_factory=dict)
    copy_sources: list[CopySource] = field(default_factory=list)
    # Immediates of the first function. They mean what they say, even if they cannot be encoded.
    given_literals: set[tuple[str, int]] = field(default_factory=set)

    def input(self, name: str, size: int) -> Term:
        return self.inputs.setdefault(name, z3.BitVec(name, size))

    def unsettled(self, question: str) -> Term:
        """A point on which the manuals disagree. A rule must be right either way."""
        return self.input(question, 1) == 1


def subregister_range(name: str) -> tuple[int, int]:
    """The first bit and the size of `sub2_sub3`, `hi16` or `sub1_lo16`."""
    words = [int(number) for number in re.findall(r"sub(\d+)", name)] or [0]
    if name.endswith(("lo16", "hi16")):
        return 32 * words[0] + (16 if name.endswith("hi16") else 0), 16
    return 32 * words[0], 32 * len(words)


def _units(name: str) -> list[str]:
    """The 32-bit parts of a physical register."""
    if name in ("$vcc", "$exec"):
        return [f"{name}_lo", f"{name}_hi"]
    if re.search(r"_(lo|hi)16", name):
        return [name]
    return [f"${unit}" for unit in re.findall(r"[sva]gpr\d+", name)] or [name]


def _unit_size(unit: str) -> int:
    return 1 if unit == "$scc" else 16 if unit.endswith(("lo16", "hi16")) else 32


class State:
    def __init__(self, function: Function, world: World, is_original: bool) -> None:
        self.function, self.world, self.is_original = function, world, is_original
        self.guard = z3.BoolVal(True)
        self.registers: dict[str, Value] = {}
        self.events: list[Event] = []
        self.accesses: list[Access] = []
        # Conditions under which the function has no meaning at all.
        self.faults: list[Term] = []
        # Bits that may be anything, each with guesses at what the rewritten function has there.
        self.undefined: list[tuple[Term, list[Term]]] = []
        self.choices: dict[str, Choice] = {}
        # By the identity of a product that may be regrouped, itself and its possible factors.
        self.factors: dict[int, tuple[Term, list[tuple[Term, Term]]]] = {}
        self.block = ""
        self.line = Instruction((), "", ())

    def enter(self, block: str) -> None:
        """Any lanes may be active in a block, so long as lane 0, which the values are of, is."""
        self.block = block
        for unit in _units("$exec"):
            self.registers.pop(unit, None)

    def undef(self, size: int, *guesses: Term) -> Value:
        name = f"undef {self.line.writes[0].name if self.line.writes else ''}"
        name += "'" * sum(str(other.decl().name()).startswith(name) for other, _ in self.undefined)
        rewritten = z3.BitVec(name, size)
        bits = z3.BitVec(f"{name} before", size) if self.is_original else rewritten
        self.undefined.append((bits, [rewritten, z3.BitVecVal(0, size), *guesses]))
        return Value(bits)

    def choice(self, kind: str, usual: Term, register: str, low: int | None) -> Term:
        """As with undefined bits, the first function may choose and the second may not."""
        size = usual.size()
        name = f"{kind} of {size} bits in {register}"
        while name in self.choices:
            name += "'"
        bits = z3.BitVec(f"{name} before" if self.is_original else name, size)
        self.choices[name] = Choice(bits, usual, register, low)
        return bits

    def fit(self, value: Value, size: int) -> Value:
        """Cuts a value, or extends it with undefined bits."""
        if size <= value.size:
            return value.field(0, size)
        extra = size - value.size
        guesses = [z3.Extract(size - 1, value.size, resize(value.bits, size, signed=True))]
        if z3.is_app_of(value.bits, z3.Z3_OP_EXTRACT):
            guesses.append(z3.Extract(size - 1, value.size, resize(value.bits.arg(0), size)))
        return Value.join([value, self.undef(extra, *guesses)])

    def size(self, register: Register) -> int:
        if register.subregister:
            return subregister_range(register.subregister)[1]
        if register.is_virtual:
            return self.function.types[register.name].size
        return sum(map(_unit_size, _units(register.name)))

    def lanes(self, operand: Operand) -> int:
        if isinstance(operand, Register) and operand.is_virtual:
            return self.function.types[operand.name].lanes
        return 1

    def read(self, operand: Operand) -> Value:
        if isinstance(operand, int):
            return Value(z3.BitVecVal(operand, 32))
        if isinstance(operand, str) and operand.startswith(("%stack.", "@")):
            return Value(uninterpreted(f"address of {operand}", [], 32))
        if isinstance(operand, str):
            raise NotModelled(f"the operand {operand} of {self.line.opcode}")
        if not operand.is_virtual:
            return Value.join([self._unit(unit) for unit in _units(operand.name)])
        if "undef" in operand.marks:
            return self.undef(self.size(operand))
        if operand.name not in self.registers:
            raise NotModelled(f"{operand.name} is read before it is written")
        value = self.registers[operand.name]
        return (
            value.field(*subregister_range(operand.subregister)) if operand.subregister else value
        )

    def source(self, position: int) -> Value:
        """An operand of a selected instruction, as the hardware will read it."""
        operand, opcode = self.line.operands[position], self.line.opcode
        if not isinstance(operand, int) or not literals.is_wide(self.line, position):
            return self.read(operand)
        if self.is_original:
            self.world.given_literals.add((opcode, operand))
        if (opcode, operand) not in self.world.given_literals:
            operand = literals.encoded(opcode, operand, self.world.cpu.startswith("gfx125"))
        return Value(z3.BitVecVal(operand, 64))

    def _unit(self, unit: str) -> Value:
        if unit in self.registers:
            return self.registers[unit]
        if unit.startswith("$sgpr_null"):
            return Value(z3.BitVecVal(0, 32))
        if unit.startswith("$exec"):
            return Value(self.world.input(f"{unit} in {self.block}", 32) | int(unit == "$exec_lo"))
        return Value(self.world.input(unit, _unit_size(unit)))

    def write(self, register: Register, value: Value) -> None:
        if register.subregister:
            raise NotModelled("a write to part of a register")
        value = self.fit(value, self.size(register))
        if register.is_virtual:
            self.registers[register.name] = value
            return
        if _OBSERVED.match(register.name) and "null" not in register.name:
            self.emit(register.name, [value])
        units = _units(register.name)
        for unit, part in zip(units, value.split(len(units))):
            always = z3.is_true(self.guard)
            self.registers[unit] = (
                part if always else Value.choose(self.guard, part, self._unit(unit))
            )

    def write_flag(self, register: Register, condition: Term, poison: Sequence[Term]) -> None:
        """A lane mask gets the flag for every active lane, as if they all agreed."""
        bits = resize(bit(condition), self.size(register), signed=True)
        if bits.size() > 1:
            bits &= resize(self.read(Register("$exec")).bits, bits.size())
        self.write(register, Value.of(bits, poison))

    def emit(
        self, what: str, values: Sequence[Value], changes: str = "", is_modelled: bool = True
    ) -> None:
        self.events.append(Event(what, self.guard, values, changes, is_modelled))

    def fault(self, conditions: Sequence[Term], guard: Term | None = None) -> None:
        if conditions:
            self.faults.append(z3.And(self.guard if guard is None else guard, any_of(conditions)))

    def changes_to(self, space: str) -> list[Event]:
        """What may have changed a kind of memory so far."""
        apart = {"", *({"global", "local", "private"} - {space} if space != "any" else ())}
        return [event for event in self.events if event.changes not in apart]

    def epoch(self, space: str) -> int:
        return len(self.changes_to(space))


def uninterpreted(name: str, arguments: Sequence[Term], size: int) -> Term:
    """A function of which only this is known: equal arguments give equal results."""
    sorts = [argument.sort() for argument in arguments]
    return z3.Function(name, *sorts, z3.BitVecSort(size))(*arguments)
