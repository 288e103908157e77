"""The types, immediates and kinds of function with which each intrinsic is tried."""

import re
from typing import TypeVar

from .spelling import FLOATS, INTEGERS, POINTERS, expand, types

T = TypeVar("T")

GENERIC = {
    "anyint": INTEGERS,
    "anyfloat": FLOATS,
    "anyvector": types("v4i32 v4f32 v2i16 v4i8 v3i32 v2i64 v8i1 v2f16 v3f64 v4bf16 v6i16"),
    "anyptr": POINTERS,
    "any": types("i32 i64 f32 v2i16 p1"),
}
FLOAT_NAMES = (
    r"\.(f(?!sh)\w+|m(in|ax)\w+|sqrt|ceil|copysign|\w*rint|nearbyint|round\w*|is\.fpclass)$"
)
TARGET = {
    "anyint": types("i32 i64 i16"),
    "anyfloat": types("f32 f16 f64 bf16"),
    "anyvector": types("v2f16 v2i16"),
    "anyptr": types("p0 p1 p3 p4"),
    "any": types(
        "i32 f32 i64 f64 i16 f16 bf16 i8 i1 v2i16 v2f16 v2bf16 v3i16 v2i32 v3f32 v4i32 p0 p3"
    ),
}

# The overloads of intrinsics that take few: commas separate overloads, spaces their types.
OVERLOADS = {
    r"amdgcn\..*buffer\.atomic\.f(add|min|max)": "f32, f64, v2f16, v2bf16",
    r"amdgcn\..*buffer\.atomic\.swap": "i32, i64, f32",
    r"amdgcn\..*buffer\.atomic\..*": "i32, i64",
    r"amdgcn\..*(tbuffer\.\w+|\.format)": (
        "f32, v3f32, v4f32, v2i32, f16, v2f16, v3f16, v4f16, v4i16"
    ),
    r"amdgcn\..*buffer\.(load|store)": (
        "i8, i16, f16, bf16, i32, i64, v2i8, v4i8, v3i16, v4f16, v3f32, v4i32, p1, v2p3"
    ),
    r"amdgcn\.(flat|global)\.atomic\.fm.*": "f32 p0 f32, f32 p1 f32",
    r"amdgcn\..*(tr4\.b64|tr8\.b64|monitor\.b64|load\.b64)": "v2i32",
    r"amdgcn\..*tr6\.b96": "v3i32",
    r"amdgcn\..*(monitor|load)\.b32": "i32",
    r"amdgcn\..*(monitor|load)\.b128": "v4i32",
    r"amdgcn\.global\.load\.tr\.b64": "v2i32, i32",
    r"amdgcn\..*tr(16)?\.b(64|128)": "v8i16, v8f16, v8bf16, v4i16, v4f16, v4bf16",
    r"amdgcn\.exp(\.row)?": "f32, i32",
    r"amdgcn\.make\.buffer\.rsrc": "p8 p0, p8 p1, p7 p1",
    r"amdgcn\.load\.to\.lds": "p1, p7",
    r"amdgcn\.ds\.(append|consume)": "p3, p2",
    r"amdgcn\.addrspacecast\.nonnull": "p0 p3, p0 p5, p3 p0, p5 p0",
    r"amdgcn\.(lds\.direct\.load|wave\.shuffle)": "f32, i32",
    r"amdgcn\.wave\.reduce\.f.*": "f32, f64",
    r"amdgcn\.wave\.reduce\..*": "i32, i64",
    r"amdgcn\.mfma\.scale\..*": "v8i32 v8i32",
    r"amdgcn\.image\.bvh\.intersect\.ray": "i32 v3f32, i64 v3f32, i32 v3f16, i64 v3f16",
    r"convert\.(from|to)\.fp16": "f32, f64",
    r"(experimental\.constrained\.)?ldexp": (
        "f32 i32, f16 i32, f64 i32, v2f16 v2i32, bf16 i32, f16 i16, v3f32 v3i32, f32 i64"
    ),
    r"powi": "f32 i32, f16 i32, f64 i32, bf16 i32, v2f32 i32, f32 i16",
    r"(experimental|vp)\.cttz\.elts": "i32 v8i1",
    r"vp\.(fpto[su]i|l?lrint)": "v2i32 v2f32",
    r"vp\.([su]itofp|fptrunc)": "v2f16 v2i32, v2f16 v2f32",
    r"vp\.fpext": "v2f32 v2f16",
    r"vp\.(load|store|gather|scatter)": "v4i32 p1",
    r"experimental\.vector\.histogram\..*": "v2p1 i32",
    r"frexp": (
        "f32 i32, f16 i32, f16 i16, f64 i32, bf16 i32, bf16 i16, v2f16 v2i32, v3f32 v3i32, f64 i64"
    ),
    r"vector\.extract": "v2i32 v4i32, v2f16 v8f16, v4i8 v8i8",
    r"vector\.insert": "v4i32 v2i32, v8f16 v2f16, v8i8 v4i8",
    r"vector\.(de)?interleave[2348]": "v24i32, v24f16",
    r"vector\.(de)?interleave5": "v10i32, v10f16",
    r"vector\.(de)?interleave6": "v12i32, v12f16",
    r"vector\.(de)?interleave7": "v14i32, v14f16",
    r"(read|read_volatile|write)_register": "i32",
}
# Immediate arguments by position, where 0 is invalid or dull.
IMMEDIATES: dict[str, dict[int, str]] = {
    r"amdgcn\.image\.(gather4|msaa)\..*": {0: "1"},
    r"amdgcn\.image\.store\..*": {1: "15"},
    r"amdgcn\.image\.(?!atomic|bvh).*": {0: "15"},
    r"amdgcn\..*load\.(to\.)?lds": {2: "4"},
    r"amdgcn\.update\.dpp": {2: "1", 3: "15", 4: "15"},
    r"amdgcn\.mov\.dpp": {1: "1", 2: "15", 3: "15"},
    r"amdgcn\.icmp": {2: "34"},
    r"amdgcn\.fcmp": {2: "4"},
    r"amdgcn\.bitop3": {3: "150"},
    r"amdgcn\.exp.*": {1: "15"},
    r"amdgcn\.s\.sendmsg\.rtn": {0: "128"},
    r"amdgcn\.s\.(sendmsg.*|[gs]etreg)": {0: "1"},
    r"amdgcn\.s\.barrier\.(signal|signal\.isfirst|wait)": {0: "-1"},
    r"amdgcn\.ds\.ordered\..*": {5: "16777216", 6: "true", 7: "true"},
    r"[su](mul|div)\.fix.*": {2: "3"},
    r"(vp\.)?is\.fpclass": {1: "612"},
    r"vector\.splice\..*": {2: "1"},
    r"prefetch": {2: "3", 3: "1"},
}
METADATA = {
    r"experimental\.constrained\.fcmps?": ['!"olt"', '!"fpexcept.strict"'],
    r"experimental\.constrained\..*": ['!"round.tonearest"', '!"fpexcept.strict"'],
    r"fptrunc\.round": ['!"round.upward"'],
    r"vp\.fcmp": ['!"olt"'],
    r"vp\.icmp": ['!"slt"'],
    r"amdgcn\.cooperative.*": ['!{!"agent"}'],
    r"amdgcn\.reloc\.constant": ['!{!"symbol"}'],
    r".*_register": ['!{!"m0"}'],
}
# The structurizer's own, those that a pass before llc must lower, and other platforms' runtimes.
SKIPPED = (
    r"amdgcn\.(if|else|if\.break|loop|end\.cf)|stackguard|thread\.pointer|"
    r"(coro|objc|instrprof|dbg|preserve|experimental\.gc|protected|ptrauth|eh|seh|hwasan|asan"
    r"|xray|swift)\..*"
)
SHADERS = (
    r"amdgcn\.(image|interp|exp|lds\.(direct|param)|kill|wqm|ps\.|live|init\.exec|softwqm|strict"
    r"|pops|implicit\.buffer|ds\.(add|sub)\.gs).*"
)
KERNELS = (
    r"amdgcn\.(kernarg|groupstatic|lds\.kernel|dispatch|queue|implicitarg|work"
    r"|cluster\.(id|work)|wave\.id).*"
)
# These end the wave or must come first, so they cannot share a function.
LONERS = r"amdgcn\.(endpgm|unreachable|kill|init\..*|wqm\.demote)|.*trap"


def look_up(table: dict[str, T], name: str) -> T | None:
    return next((value for pattern, value in table.items() if re.fullmatch(pattern, name)), None)


def matrix_overloads(name: str) -> list[list[str]]:
    """The register shapes of a WMMA or SWMMAC, in wave32 and wave64, from its name."""
    _, kind, result, shape, source, *_ = re.sub(r"\.scale(16)?", "", name).split(".")
    rows, _, depth = map(int, shape.split("x"))

    def operand(fmt: str, count: int) -> str:
        if fmt in ("f16", "f32") or fmt == "bf16" and depth >= (64 if kind == "swmmac" else 32):
            return expand(f"v{count}{fmt}")
        if fmt == "bf16":
            return expand(f"v{count}i16")
        words = count * (4 if fmt in ("iu4", "f4") else 8) // 32
        return expand(f"v{words}i32" if words > 1 else "i32")

    shapes = []
    for wave in 32, 64:
        count, sums = depth * 16 // wave, rows * 16 // wave
        total = (
            expand(f"v{sums}i32")
            if result == "i32"
            else operand(result.replace("bf16f32", "bf16"), sums)
        )
        a, b = operand(source, count * rows // 16), operand(source, count)
        if kind == "swmmac":
            total = expand(f"v{sums}f32") if result == "bf16f32" else total
            shapes += [
                [total, operand(source, count // 2), b, index] for index in types("i16 i32 i64")
            ]
        else:
            # gfx11 repeats its inputs.
            doubled = operand(result, 2 * sums) if result in ("f16", "bf16") else total
            shapes += [[total, a], [total, a, b], [total, a, expand("v8f32")]]
            shapes += [[doubled, operand(source, 16)]] if depth == 16 else []
    return shapes


def image_overloads(name: str, kinds: list[str], has_data: bool) -> list[list[str]]:
    """Full-width data and addresses; for 2D images also 16-bit ones."""
    shapes = []
    for short in (False, True) if name.endswith(".2d") else (False,):
        data = "v4f16" if short and "getlod" not in name and "resinfo" not in name else "v4f32"
        if ".atomic." in name:
            data = (
                f"v2{name.split('.')[-2]}"
                if ".pk." in name
                else "f32"
                if kinds[0] == "anyfloat"
                else "i32"
            )
        descriptors = iter(("v8i32", "v4i32"))
        address = {"anyint": "i16" if short else "i32", "anyfloat": "f16" if short else "f32"}
        rest = [address.get(kind) or next(descriptors) for kind in kinds[has_data:]]
        shapes.append([expand(each) for each in [data] * has_data + rest])
    return shapes
