"""Mutations of one instruction: its opcode, predicate, constants and the order of its operands."""

from ..values import literal, numbers_of
from .attributes import ALL_FLAGS
from .editor import Editor, Mutation
from .syntax import BINARY, COMPARES, Instruction, Operand, first_type

_OPCODES = (
    "add sub mul and or xor",
    "shl lshr ashr",
    "udiv sdiv urem srem",
    "fadd fsub fmul fdiv",
    "zext sext",
    "uitofp sitofp",
    "fptoui fptosi",
)
_INTRINSICS = (
    "smin smax umin umax uadd.sat usub.sat sadd.sat ssub.sat",
    " ".join(f"{sign}{name}.with.overflow" for sign in "us" for name in ("add", "sub", "mul")),
    "fshl fshr",
    "ctlz cttz abs",
    "ctpop bitreverse",
    "scmp ucmp",
    "minnum maxnum minimum maximum minimumnum maximumnum copysign",
    "fabs floor ceil trunc rint nearbyint round roundeven canonicalize sqrt",
    "fptosi.sat fptoui.sat",
    "amdgcn.ubfe amdgcn.sbfe",
    "amdgcn.mul.u24 amdgcn.mul.i24",
    " ".join(f"amdgcn.wave.reduce.{name}" for name in "umin umax min max add and or xor".split()),
)
_PREDICATES = {
    "icmp": "eq ne ult ule ugt uge slt sle sgt sge",
    "fcmp": "oeq one olt ole ogt oge ord ueq une ult ule ugt uge uno",
}
SHIFTS, DIVISIONS = _OPCODES[1].split(), _OPCODES[2].split()


def _relatives(instruction: Instruction) -> list[str]:
    name = instruction.intrinsic or instruction.opcode
    families = [family.split() for family in (_INTRINSICS if instruction.intrinsic else _OPCODES)]
    return [other for family in families if name in family for other in family if other != name]


def opcode(e: Editor) -> bool:
    if not (choices := [each for each in e.function.body if _relatives(each)]):
        return False
    chosen = e.rng.choice(choices)
    words, name = chosen.words, e.rng.choice(_relatives(chosen))
    if chosen.intrinsic:
        words[words.index("(") - 1] = f"@llvm.{name}"
    else:
        words[:] = [name, *(word for word in words[1:] if word not in ALL_FLAGS)]
        chosen.drop_metadata()
    return True


def predicate(e: Editor) -> bool:
    if not (compares := e.function.having(*COMPARES)):
        return False
    chosen = e.rng.choice(compares)
    at = first_type(chosen.words) - 1
    others = [word for word in _PREDICATES[chosen.opcode].split() if word != chosen.words[at]]
    chosen.words[at] = e.rng.choice(others)
    return True


def keep_defined(operand: Operand, bits: int, number: float) -> float:
    """A number near this one that is no shift by too much, and no division by zero."""
    user = operand.user
    if user.opcode in SHIFTS and operand.at == user.operands()[-1].at:
        return int(number) % bits
    return 1 if user.opcode in DIVISIONS and int(number) % (1 << bits) == 0 else number


def _constants(e: Editor) -> list[Operand]:
    """Those for which another number is as valid."""
    users = e.function.having(*BINARY, *COMPARES, "select", "phi", "store", "call")
    return [
        operand
        for user in users
        for operand in user.operands()
        if operand.value and numbers_of(operand.value) and not e.is_immediate(operand)
    ]


def constant(e: Editor) -> bool:
    """Changes a constant in all its lanes, or in one."""
    if not (choices := _constants(e)) or not (value := (chosen := e.rng.choice(choices)).value):
        return False
    ty, numbers = value.type, numbers_of(value) or []
    drawn = (numbers_of(e.constant(ty.element)) or [0])[0]
    scale, step = e.either((1, 1), (1, -1), (-1, 0), (2, 0), (2, 1), (0, drawn), (0, drawn))
    for lane in range(ty.lanes) if e.chance(0.6) else [e.rng.randrange(ty.lanes)]:
        changed = numbers[lane] * scale + step if scale else step
        numbers[lane] = keep_defined(chosen, ty.bits, changed)
    chosen.set(literal(ty, numbers).name)
    return True


def constant_to_variable(e: Editor) -> bool:
    """Gives a constant's place to a value that mostly equals it."""
    if not (choices := _constants(e)) or not (value := (chosen := e.rng.choice(choices)).value):
        return False
    ty, numbers = value.type, numbers_of(value) or []
    other = literal(ty, [keep_defined(chosen, ty.bits, number + 1) for number in numbers])
    e.move_to(e.function.place_of(chosen))
    chosen.set(e.select(e.flag(e.chance(0.5)), value, other).name)
    e.commit()
    return True


def swap(e: Editor) -> bool:
    users = e.function.having(*BINARY, *COMPARES, "select", "shufflevector", "call")
    pairs = [
        (a, b)
        for user in users
        if user.opcode not in SHIFTS + DIVISIONS and not user.intrinsic.startswith("amdgcn")
        for a, b in zip(user.operands(), user.operands()[1:])
        if a.value and a.type == b.type and a.name != b.name
        if not e.is_immediate(a) and not e.is_immediate(b)
        if user.opcode != "shufflevector" or a.at == user.operands()[0].at
    ]
    if pairs:
        a, b = e.rng.choice(pairs)
        a.user.words[a.at], a.user.words[b.at] = b.name, a.name
    return bool(pairs)


MUTATIONS: dict[Mutation, float] = {
    opcode: 1.5,
    predicate: 0.7,
    constant: 1.5,
    constant_to_variable: 0.5,
    swap: 1,
}
