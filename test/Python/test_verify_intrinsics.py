"""The evaluator on intrinsics, against the code that SelectionDAG makes of them."""

import re

import pytest

from burnishlib.toolchain import HSA_TRIPLE, LLVM_MAJOR

# The result, the intrinsic and its arguments. Those with no value are parameters.
CALLS = {
    "gfx950": """
        float amdgcn.cubeid float, float, float
        float amdgcn.cubesc float, float, float
        float amdgcn.cubetc float, float, float
        float amdgcn.cubema float, float, float
        float amdgcn.fract float
        half amdgcn.frexp.mant half
        i32 amdgcn.frexp.exp double
        i1 amdgcn.class float, i32
        float amdgcn.div.fixup float, float, float
        float amdgcn.div.fmas float, float, float, i1
        {float,i1} amdgcn.div.scale float, float, i1=true
        double amdgcn.trig.preop double, i32
        float amdgcn.fmul.legacy float, float
        float amdgcn.fmed3 float, float, float
        double amdgcn.rsq double
        float amdgcn.cos float
        <2|half> amdgcn.cvt.pkrtz float, float
        <2|i16> amdgcn.cvt.pknorm.i16 float, float
        <2|i16> amdgcn.cvt.pk.u16 i32, i32
        i32 amdgcn.cvt.pk.u8.f32 float, i32, i32
        i32 amdgcn.perm i32, i32, i32
        i32 amdgcn.alignbyte i32, i32, i32
        i32 amdgcn.bitop3 i32, i32, i32, i32=108
        i16 amdgcn.bitop3 i16, i16, i16, i32=202
        i32 amdgcn.sdot2 <2|i16>, <2|i16>, i32, i1=true
        i32 amdgcn.udot8 i32, i32, i32, i1=false
        float amdgcn.fdot2 <2|half>, <2|half>, float, i1=false
        float amdgcn.fdot2.f32.bf16 <2|bfloat>, <2|bfloat>, float, i1=false
        {float,i32} frexp float
        {float,float} sincos float
        i32 lrint float
        bfloat minimum bfloat, bfloat
        half fptrunc.round float, metadata=!"round.upward"
        half fptrunc.round float, metadata=!"round.towardzero"
        float fptrunc.round double, metadata=!"round.downward"
        float vector.reduce.fadd float, <3|float>
        i16 vector.reduce.smax <3|i16>
        <3|i32> vector.reverse <3|i32>
        <4|i32> vector.splice.right <4|i32>, <4|i32>, i32=1
        i16 smul.fix.sat i16, i16, i32=3
        i8 udiv.fix.sat i8, i8, i32=2
    """,
    "gfx1100": """
        i32 amdgcn.sudot4 i1=true, i32, i1=false, i32, i32, i1=true
        half amdgcn.fdot2.f16.f16 <2|half>, <2|half>, half
        float amdgcn.fma.legacy float, float, float
    """,
}


def function(number, line):
    result, name, *operands = (word.replace("|", " x ").rstrip(",") for word in line.split())
    arguments = [o.replace("=", " ") if "=" in o else f"{o} %a{n}" for n, o in enumerate(operands)]
    parameters = ", ".join(argument for argument in arguments if "%" in argument)
    call = f"%r = call {result} @llvm.{name}({', '.join(arguments)})"
    return f"define {result} @f{number}({parameters}) {{\n{call}\nret {result} %r\n}}\n"


@pytest.mark.parametrize("cpu", CALLS)
def test_the_ir_is_the_reference_for_each(burnish, cpu, tmp_path):
    lines, path = CALLS[cpu].strip().splitlines(), tmp_path / "calls.ll"
    if LLVM_MAJOR > 22 and cpu.startswith("gfx9"):
        # SelectionDAG has the fault of short_packed_rounding_to_long_form.
        lines = [line for line in lines if not re.search("half fptrunc.round .*towardzero", line)]
    functions = "".join(function(number, line) for number, line in enumerate(lines))
    path.write_text(f'target triple = "{HSA_TRIPLE}"\n{functions}')
    done = burnish("verify", "--selectiondag", "--cpu", cpu, path)
    agreed = re.findall(r"^match: .* f(\d+) .*agrees with the IR", done.stdout, re.MULTILINE)
    assert [line for n, line in enumerate(lines) if str(n) not in agreed] == [], done.stdout


def test_a_call_that_is_marked_convergent_is_evaluated(burnish, write_ir):
    text = function(0, "float fabs float").replace(")\nret", ") convergent\nret")
    assert "agrees with the IR" in burnish("verify", write_ir("f.ll", extra=text)).stdout
