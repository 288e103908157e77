"""Puts instructions, or a whole body, under a uniform or divergent branch or loop."""

from collections.abc import Sequence

from ..values import I32, Value
from .editor import Editor, Mutation
from .function import rename
from .syntax import LABEL, Instruction


def _between(e: Editor, first: Instruction, end: Instruction) -> list[Instruction]:
    body = e.function.body
    return body[body.index(first) : body.index(end)]


def repeat(e: Editor, first: Instruction, end: Instruction) -> None:
    """Runs what lies from `first` to before `end` up to four times. Its values leave the loop."""
    inside, head, done = _between(e, first, end), e.fresh("loop"), e.fresh("done")
    e.move_to(first)
    last_trip, entry = e.op("and", e.source(e.chance(0.3)), 3), e.block
    e.do(f"br label %{head}")
    e.start(head)
    index = e.phi([(Value(I32, "0"), entry)])
    # An input that changes with the trip keeps the instructions from being hoisted.
    own = {instruction.name for instruction in inside}
    read = {word for instruction in inside for word in instruction.words}
    is_straight = all(instruction.opcode != LABEL for instruction in inside)
    known = [o.value for each in inside for o in each.operands() if o.is_local and is_straight]
    inputs = [x for x in [*known, *e.scope] if x and x.name in read and x.name not in own]
    if inputs and e.chance(0.8):
        x = e.rng.choice(inputs)
        step = e.spread(e.convert(index, x.type.element), x.type.lanes)
        rename(inside, x.name, e.op("fadd" if x.type.real else "xor", x, step).name)
    e.commit()
    e.move_to(end)
    following, latch = e.op("add", index, 1), e.block
    e.do(f"br {e.op('icmp ult', index, last_trip)}, label %{head}, label %{done}")
    e.start(done)
    e.commit()
    (phi,) = (each for each in e.function.having("phi") if each.name == index.name)
    phi.words += [",", "[", following.name, ",", f"%{latch}", "]"]


def _guard(e: Editor, first: Instruction, end: Instruction) -> bool:
    """Runs what lies from `first` to before `end` only if a condition holds."""
    inside = _between(e, first, end)
    members = set(inside)
    outside = [instruction for instruction in e.function.body if instruction not in members]
    read = {word for instruction in outside for word in instruction.words}
    leaving = [each for each in inside if each.name in read and each.opcode != LABEL]
    if not all(instruction.value or instruction.type[:1] in ("{", "[") for instruction in leaving):
        return False  # No address would do for the lanes that skip.
    then, join = e.fresh("then"), e.fresh("join")
    e.move_to(first)
    entry = e.block
    e.do(f"br {e.flag(e.chance(0.4))}, label %{then}, label %{join}")
    e.start(then)
    e.commit()
    e.move_to(end)
    last = e.block
    e.do(f"br label %{join}")
    e.start(join)
    for each in leaving:
        alike = [x.name for x in e.scope if str(x.type) == each.type]
        skipped = e.either("zeroinitializer", *alike)
        merged = e.define(f"phi {each.type} [ {each.name}, %{last} ], [ {skipped}, %{entry} ]")
        rename(outside, each.name, merged)
    e.commit()
    return True


def movable(instructions: Sequence[Instruction]) -> list[Instruction]:
    """The end of a block, without what has to stay at its start."""
    fixed = [
        at
        for at, each in enumerate(instructions)
        if each.opcode in ("phi", "alloca") or each.intrinsic.startswith("amdgcn.init.")
    ]
    return list(instructions[max(fixed, default=-1) + 1 :])


def _some_instructions(e: Editor) -> tuple[Instruction, Instruction] | None:
    blocks = [block for block in map(movable, e.function.blocks().values()) if len(block) > 1]
    if not blocks:
        return None
    block = e.rng.choices(blocks, list(map(len, blocks)))[0]
    first, end = sorted(e.rng.sample(range(len(block)), 2))
    return block[e.either(0, first)], block[e.either(-1, end, end)]


def _whole_body(e: Editor) -> tuple[Instruction, Instruction]:
    """Gives the function one `ret`, at its end."""
    function, way_out = e.function, e.fresh("return")
    edges = []
    for each in function.having("ret"):
        edges.append(f"[ {' '.join(each.words[2:3])}, {function.block_of(each)} ]")
        each.words = ["br", "label", f"%{way_out}"]
    e.lines = [f"{way_out}:"]
    is_void = function.returns == "void"
    result = "" if is_void else e.define(f"phi {function.returns} {', '.join(edges)}")
    e.do(f"ret {function.returns} {result}")
    function.body += map(Instruction.parse, e.lines)
    return movable(next(iter(function.blocks().values())))[0], function.body[-1]


def _region(e: Editor) -> tuple[Instruction, Instruction] | None:
    function = e.function
    if len(function.having(LABEL)) > 1 and function.having("ret") and e.chance(0.4):
        return _whole_body(e)
    return _some_instructions(e)


def branch(e: Editor) -> bool:
    region = _region(e)
    return region is not None and _guard(e, *region)


def loop(e: Editor) -> bool:
    if region := _region(e):
        repeat(e, *region)
    return region is not None


MUTATIONS: dict[Mutation, float] = {branch: 2, loop: 2.5}
