"""The tolerance of fast-math flags: what they allow matches, and no more than that.

Code that is compiled from one function is checked against the IR of another.
"""

import json
import subprocess

import pytest

from burnishlib.toolchain import HSA_TRIPLE, Toolchain

FLUSHES = '"denormal-fp-math"="preserve-sign,preserve-sign"'


def call(name, *arguments, flags=""):
    return f"call {flags} float @llvm.{name}({', '.join(f'float {a}' for a in arguments)})"


def sum_of_three(flags):
    return f"%s = fadd {flags} float %a, %b; fadd {flags} float %s, %c"


def off_by(steps, operation):
    """Moves every result between 2^-20 and 2^20 by so many floats."""
    return (
        f"%x = {operation}; %m = {call('fabs', '%x')}; %l = fcmp ogt float %m, 0x3EB0000000000000"
        f"; %h = fcmp olt float %m, 1048576.0; %in = and i1 %l, %h; %d = select i1 %in, i32 {steps}"
        ", i32 0; %i = bitcast float %x to i32; %j = add i32 %i, %d; bitcast i32 %j to float"
    )


PRODUCT_PLUS = "%p = fmul {0} float %a, %b; fadd {0} float %p, %c"
FUSED = call("fma", "%a", "%b", "%c")
RESIDUE = "%p = fmul {0} float %a, %b; %q = fmul float %a, %b; fsub {0} float %p, %q"
FUSED_RESIDUE = f"%q = fmul float %a, %b; %n = fneg float %q; {call('fma', '%a', '%b', '%n')}"
BY_RECIPROCAL = "%i = fdiv float 1.0, %b; fmul float %a, %i"
QUOTIENT = "fdiv float %a, %b"
PRODUCT_OF_THREE = "%p = fmul {0} float %a, %b; fmul {0} float %p, %c"
DISTRIBUTED = "%p = fmul float %a, %c; %q = fmul float %b, %c; fsub float %p, %q"
FACTORED = "%d = fsub {0} float %a, %b; fmul {0} float %d, %c"
THROUGH_MEMORY = (
    "%p = fmul {0} float %a, %b; %slot = alloca i32, addrspace(5); %w = bitcast float %p to i32"
    "; store i32 %w, ptr addrspace(5) %slot; %v = load float, ptr addrspace(5) %slot"
    "; fadd {0} float %v, %c"
)
UNSCALED_LOG = f"%l = {call('amdgcn.log', '%a')}; fmul float %l, 0x3FE62E4300000000"

# The IR with a place for flags, flags that allow the code, and the code.
ALLOWED = {
    "fused": (PRODUCT_PLUS, "contract", FUSED),
    "fused under cancellation": (RESIDUE, "contract", FUSED_RESIDUE),
    "fused through memory": (THROUGH_MEMORY, "contract", FUSED),
    "regrouped sum": (
        sum_of_three("{0}"),
        "reassoc",
        "%s = fadd float %b, %c; fadd float %a, %s",
    ),
    "regrouped product": (
        PRODUCT_OF_THREE,
        "reassoc",
        "%p = fmul float %b, %c; fmul float %a, %p",
    ),
    "distributed": (FACTORED, "reassoc", DISTRIBUTED),
    "reciprocal": ("fdiv {0} float %a, %b", "arcp", BY_RECIPROCAL),
    "coarse reciprocal": (
        "fdiv {0} float %a, %b",
        "afn",
        f"%i = {call('amdgcn.rcp', '%b')}; fmul float %a, %i",
    ),
    "accuracy": ("fdiv float %a, %b {0}", ", !fpmath !{float 2.5}", off_by(2, QUOTIENT)),
    "sign of zero": ("fadd {0} float %a, 0.0", "nsz", "fadd float %a, -0.0"),
    "no NaN": (
        "fadd {0} float %a, 1.0",
        "nnan",
        f"%s = fadd float %a, 1.0; {call('minnum', '%s', '0x7FF0000000000000')}",
    ),
    "no infinity": (
        "fsub {0} float %a, %a",
        "ninf",
        f"%m = {call('fabs', '%a')}; {call('minimum', '%m', '0.0')}",
    ),
}

# IR, and code that none of its flags excuse.
WRONG = {
    "contract is one rounding": ("fmul contract float %a, %b", off_by(2, "fmul float %a, %b")),
    "fmuladd is two results": (call("fmuladd", "%a", "%b", "%c"), off_by(3, FUSED)),
    "reassoc keeps terms": (sum_of_three("fast"), "fadd float %a, %b"),
    "reassoc is tight": (
        sum_of_three("fast"),
        off_by(64, "fadd float %t, %c").replace("%x =", "%t = fadd float %a, %b; %x ="),
    ),
    "afn is tight": ("fdiv fast float %a, %b", off_by(32, QUOTIENT)),
    "accuracy is a limit": (QUOTIENT + ", !fpmath !{float 2.5}", off_by(8, QUOTIENT)),
    "log keeps denormals": (call("log", "%a", flags="afn"), UNSCALED_LOG),
    "sine": (call("sin", "%a", flags="fast"), call("amdgcn.sin", "%a")),
    "exponential": (call("exp", "%a", flags="fast"), call("exp2", "%a")),
    "negative base": (
        call("pow", "%a", "3.0"),
        f"%m = {call('fabs', '%a')}; {call('pow', '%m', '3.0')}",
    ),
    "settled compare": (
        "%p = fmul fast float %a, %b; %t = fcmp olt float %p, %c; uitofp i1 %t to float",
        "%p = fmul float %a, %b; %t = fcmp ogt float %p, %c; uitofp i1 %t to float",
    ),
}


def module(bodies, attributes=""):
    text = f'target triple = "{HSA_TRIPLE}"\n'
    for number, body in enumerate(bodies):
        *steps, last = body.split("; ")
        lines = "\n".join([*steps, f"%r = {last}", "ret float %r"])
        text += (
            f"define float @f{number}(float %a, float %b, float %c) {attributes} {{\n{lines}\n}}\n"
        )
    return text


def verdicts(directory, meanings, translations, attributes=""):
    emulator, wrapped = Toolchain().program("burnish-emulator"), directory / "wrapped.bc"
    code = directory / "code.o"
    given = module(translations, attributes)
    subprocess.run([emulator, "-", "-o", wrapped], input=given, text=True, check=True)
    llc = [Toolchain().llc, "-mcpu=gfx1030", "-filetype=obj", wrapped, "-o", code]
    subprocess.run(llc, check=True)
    lines = subprocess.check_output(
        [emulator, "-", code], input=module(meanings, attributes), text=True
    )
    return [
        record["status"] for record in map(json.loads, lines.splitlines()) if "status" in record
    ]


@pytest.mark.parametrize("attributes", ["", FLUSHES])
def test_a_flag_allows_what_is_wrong_without_it(attributes, tmp_path):
    meanings = [ir.format(given) for ir, flags, _ in ALLOWED.values() for given in (flags, "")]
    code = [code for _, _, code in ALLOWED.values() for _ in range(2)]
    found = verdicts(tmp_path, meanings, code, attributes)
    pairs = dict(zip(ALLOWED, zip(found[::2], found[1::2])))
    assert pairs == dict.fromkeys(ALLOWED, ("match", "mismatch"))


def test_an_error_beyond_the_tolerance_shows(tmp_path):
    found = verdicts(tmp_path, *zip(*WRONG.values()))
    assert dict(zip(WRONG, found)) == dict.fromkeys(WRONG, "mismatch")
