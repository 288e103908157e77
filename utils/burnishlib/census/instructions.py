"""The cases of the IR's own instructions."""

import itertools
from collections.abc import Iterator

from ..fuzz.mutation.syntax import BINARY
from .cases import Case
from .spelling import FLOATS, INTEGERS, POINTERS, expand, like, split, types


def instructions() -> Iterator[Case]:
    """Candidates; the caller drops those that are not valid IR."""

    def case(text: str, operands: list[str], *results: str) -> Case:
        return Case(text.split()[0], text, tuple(operands), results)

    pointers = POINTERS + types("p6 p7 p8 v2p1 v2p3")
    values = (
        INTEGERS + FLOATS + pointers + types("v4i1 v2i8 v3i8 v16i8 v5i16 v5i32 v16i32 v3i64 f128")
    )
    for ty in values:
        for op in BINARY:
            yield case(f"{op} {ty} {{0}}, {{1}}", [ty, ty], ty)
        for op in "icmp eq", "icmp slt", "icmp uge", "fcmp olt", "fcmp une", "fcmp uno":
            yield case(f"{op} {ty} {{0}}, {{1}}", [ty, ty], like(ty, "i1"))
        for op in "fneg", "freeze":
            yield case(f"{op} {ty} {{0}}", [ty], ty)
        for mask in {"i1", like(ty, "i1")}:
            yield case(f"select {mask} {{0}}, {ty} {{1}}, {ty} {{2}}", [mask, ty, ty], ty)
        lanes, element = split(ty)
        if lanes:
            order = ", ".join(f"i32 {(3 * i + 1) % (2 * lanes)}" for i in range(lanes))
            yield case(f"extractelement {ty} {{0}}, i32 {{1}}", [ty, "i32"], element)
            yield case(
                f"insertelement {ty} {{0}}, {element} {{1}}, i32 {{2}}", [ty, element, "i32"], ty
            )
            yield case(
                f"shufflevector {ty} {{0}}, {ty} {{1}}, <{lanes} x i32> <{order}>", [ty, ty], ty
            )
        for to in values:
            casts = "trunc zext sext fptrunc fpext fptosi fptoui sitofp uitofp"
            casts += " ptrtoint ptrtoaddr inttoptr addrspacecast"
            for op in ["bitcast"] * (to != ty) + casts.split() * (split(to)[0] == lanes):
                yield case(f"{op} {ty} {{0}} to {to}", [ty], to)
    for pointer in types("p0 p1 p3 p4 p5 p6 p7"):
        for index in types("i16 i32 i64 v2i32"):
            yield case(
                f"getelementptr i96, {pointer} {{0}}, {index} {{1}}",
                [pointer, index],
                like(index, pointer),
            )
        for ty, align in itertools.product(
            types("i1 i16 bf16 i64 v3i8 v3f16 v3i32 v8i1 v8f32 p3 v2p1"), (1, 8)
        ):
            yield case(f"load {ty}, {pointer} {{0}}, align {align}", [pointer], ty)
            if pointer not in types("p4 p6"):
                yield case(f"store {ty} {{1}}, {pointer} {{0}}, align {align}", [pointer, ty])
    scope = 'syncscope("agent")'
    for pointer in types("p0 p1 p3 p5 p7"):
        for ty in types("i8 i16 i32 i64 f16 bf16 f32 f64 v2f16 v2bf16 v2i16 v2f32 p1 p3"):
            yield case(f"load atomic {ty}, {pointer} {{0}} {scope} acquire, align 8", [pointer], ty)
            yield case(
                f"store atomic {ty} {{1}}, {pointer} {{0}} {scope} release, align 8", [pointer, ty]
            )
            yield case(
                f"cmpxchg {pointer} {{0}}, {ty} {{1}}, {ty} {{2}} acq_rel monotonic",
                [pointer, ty, ty],
                ty,
                "i1",
            )
            operations = "xchg add nand max umin uinc_wrap udec_wrap usub_cond usub_sat".split()
            operations += "fadd fsub fmax fminimum".split()
            for op in operations + [
                "sub",
                "and",
                "or",
                "xor",
                "min",
                "umax",
                "fmin",
                "fmaximum",
            ] * (ty[1:] == "32"):
                yield case(
                    f"atomicrmw {op} {pointer} {{0}}, {ty} {{1}} {scope} monotonic, "
                    "!amdgpu.no.fine.grained.memory !{{}}",
                    [pointer, ty],
                    ty,
                )
    for order, where in itertools.product(
        ("acquire", "seq_cst"), ("", "workgroup", "wavefront", "cluster", "one-as")
    ):
        yield case(f'fence syncscope("{where}") {order}', [])
    yield case("alloca i32, i32 {0}, addrspace(5)", ["i32"], expand("p5"))
    yield case("va_arg ptr {0}, i32", ["ptr"], "i32")
    for ty in INTEGERS + FLOATS + types("p1 p3"):
        yield Case("call", f"call {ty} {{0}}({ty} {{1}})", ("ptr", ty), (ty,))
        for bank in "vsa":
            yield Case(
                "asm", f'call {ty} asm "; $0 $1", "={bank},{bank}"({ty} {{0}})', (ty,), (ty,)
            )
