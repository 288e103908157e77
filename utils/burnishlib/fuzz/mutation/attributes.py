"""Mutations of what a function promises: attributes, metadata and flags."""

from ..values import Type, splat
from .editor import Editor, Mutation
from .syntax import Instruction, first_type

_WRAPS = "nuw nsw"
_FAST = "nnan ninf nsz arcp contract afn reassoc"
_FLAGS = {
    **dict.fromkeys("add sub mul shl trunc".split(), _WRAPS),
    **dict.fromkeys("lshr ashr udiv sdiv".split(), "exact"),
    **dict.fromkeys("zext uitofp".split(), "nneg"),
    **dict.fromkeys("load store".split(), "volatile"),
    **dict.fromkeys("fadd fsub fmul fdiv frem fneg fcmp fpext fptrunc".split(), _FAST),
    "or": "disjoint",
    "icmp": "samesign",
    "getelementptr": "inbounds nuw nusw",
}
ALL_FLAGS = {"fast", *" ".join(_FLAGS.values()).split()}
_FUNCTION_ATTRIBUTES = (
    "optsize",
    "minsize",
    '"denormal-fp-math-f32"="preserve-sign,preserve-sign"',
    '"amdgpu-ieee"="false"',
    '"amdgpu-waves-per-eu"="8"',
)


def _toggle(words: list[str], word: str, at: int | None = None) -> None:
    """Removes the attribute of that name, whatever its arguments, or else adds it."""
    kept = [other for other in words if other.split("(")[0] != word.split("(")[0]]
    if len(kept) == len(words):
        kept.insert(len(kept) if at is None else at, word)
    words[:] = kept


def _bounds(e: Editor, ty: Type) -> tuple[str, str]:
    """A range that many inputs are in."""
    half = 1 << ty.bits - 1
    low, high = e.either((0, half), (1, 0), (-half // 2, half // 2), (-half + 1, -half))
    return splat(ty.element, low).name, splat(ty.element, high).name


def _toggle_promise(e: Editor, words: list[str], type_name: str) -> None:
    ty, choices = Type.parse(type_name), ["noundef"]
    if ty and ty.real:
        choices += [f"nofpclass({e.word('nan inf snan nzero sub')})"] * 2
    elif ty and ty.bits > 1:
        choices += [f"range({ty.element} {', '.join(_bounds(e, ty))})"]
    elif type_name.startswith("ptr") and not e.has_callers:
        choices += ["noalias"] * (words is not e.function.prefix)
    if ty and not ty.real and ty.lanes == 1 and ty.bits < 32 and not e.has_callers:
        choices += [word for word in words if word.endswith("ext")] or ["signext", "zeroext"]
    _toggle(words, e.rng.choice(choices))


def everything_defined(e: Editor) -> bool:
    """`noundef` wherever clang would put it, or nowhere."""
    function, wanted = e.function, e.chance(0.85)
    before = str(function)
    lists = [parameter.attributes for parameter in function.parameters if parameter.name]
    for words in lists + [function.prefix] * (function.returns != "void" and e.chance(0.3)):
        if ("noundef" in words) != wanted:
            _toggle(words, "noundef")
    for load in function.having("load"):
        load.drop_metadata("!noundef")
        # Variables hold padding, and what was never written.
        if wanted and not any(operand.type.endswith("(5)") for operand in load.operands()):
            load.words += [",", "!noundef", "!{}"]
    return str(function) != before


def attribute(e: Editor) -> bool:
    function = e.function
    places = [(p.attributes, p.type) for p in function.parameters if p.name]
    places += [(function.prefix, function.returns)] * (function.returns != "void")
    if places:
        _toggle_promise(e, *e.rng.choice(places))
    return bool(places)


def function_attribute(e: Editor) -> bool:
    suffix, word = e.function.suffix, e.either(*_FUNCTION_ATTRIBUTES)
    # A caller and its callee run in one float mode.
    calls = any(not call.intrinsic for call in e.function.having("call"))
    if "=" in word and (calls or e.has_callers):
        return False
    _toggle(suffix, word, sum(each.endswith("unnamed_addr") for each in suffix))
    return True


def uniformity(e: Editor) -> bool:
    """Makes one argument, or all, uniform or divergent."""
    parameters = [parameter for parameter in e.function.parameters if parameter.name]
    if e.has_callers or e.function.is_kernel or not parameters:
        return False
    chosen = parameters if e.chance(0.3) else [e.rng.choice(parameters)]
    uniform = "inreg" not in e.rng.choice(chosen).attributes
    if not uniform and e.stays_uniform:
        return False
    for parameter in chosen:
        if ("inreg" in parameter.attributes) != uniform:
            _toggle(parameter.attributes, "inreg")
    return True


def argument_from_memory(e: Editor) -> bool:
    function = e.function
    numbers = [(p, x) for p in function.parameters if (x := p.value) and x.type.bits % 8 == 0]
    if e.has_callers or function.is_shader or not numbers:
        return False
    parameter, x = e.rng.choice(numbers)
    parameter.type, parameter.name = f"ptr addrspace({e.either(1, 4)})", e.fresh("%from")
    parameter.attributes = [word for word in parameter.attributes if word == "inreg"]
    e.move_to(function.body[1])
    e.do(f"{x.name} = load {x.type}, {parameter.type} {parameter.name}, align {e.either(1, 4, 4)}")
    e.commit()
    return True


def metadata(e: Editor) -> bool:
    if not (loads := e.function.having("load")):
        return False
    load = e.rng.choice(loads)
    kinds = {"!noundef": "!{}", "!nontemporal": "!{i32 1}"}
    if load.value and not load.value.type.real and load.value.type.bits > 1:
        ty = load.value.type.element
        kinds["!range"] = "!{" + ", ".join(f"{ty} {bound}" for bound in _bounds(e, ty)) + "}"
    if "ptr addrspace(4)" in load.words[first_type(load.words) + 1 :]:
        kinds["!invariant.load"] = "!{}"
    kind = e.either(*kinds)
    if kind in load.words:
        load.drop_metadata(kind)
    else:
        load.words += [",", kind, kinds[kind]]
    return True


def _flags_of(instruction: Instruction) -> str:
    if instruction.opcode in ("select", "phi") or instruction.intrinsic:
        return _FAST if instruction.value and instruction.value.type.real else ""
    return "" if "atomic" in instruction.words else _FLAGS.get(instruction.opcode, "")


def flag(e: Editor) -> bool:
    if not (flagged := [each for each in e.function.body if _flags_of(each)]):
        return False
    chosen = e.rng.choice(flagged)
    _toggle(chosen.words, e.word(_flags_of(chosen)), chosen.words.index(chosen.opcode) + 1)
    return True


MUTATIONS: dict[Mutation, float] = {
    everything_defined: 3,
    attribute: 1,
    function_attribute: 0.5,
    uniformity: 3,
    argument_from_memory: 1,
    metadata: 0.7,
    flag: 1,
}
