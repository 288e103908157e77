"""s.buffer.load.imm from IR: its types, the pipelines and tools it must pass, and its errors."""

import re
from pathlib import Path

import pytest

from burnishlib import process
from burnishlib.toolchain import Toolchain

TOOLS = Toolchain()
OWN, PROPOSED = "llvm.burnish.s.buffer.load.imm", "llvm.amdgcn.s.buffer.load.imm"
PLUGIN = f"-load-pass-plugin={TOOLS.plugin}"
GLOBAL_ISEL = ["-global-isel", "-global-isel-abort=1"]
PARAMETERS = "<4 x i32>, i32, i32, i32"
TYPES = [
    *"i32 float i64 double i96 i128 ptr".split(),
    *("ptr addrspace(8)", "ptr addrspace(3)"),
    *("<2 x ptr>", "<4 x half>", "<4 x i16>", "<2 x i64>", "<8 x double>"),
    *(f"<{count} x i32>" for count in (*range(2, 13), 16)),
]
OPERANDS = {
    "uniform": "<4 x i32> inreg %desc, i32 inreg %x",
    "divergent offset": "<4 x i32> inreg %desc, i32 %x",
    "divergent descriptor": "<4 x i32> %desc, i32 inreg %x",
}


def module(types=("i32",), offset=20, name=OWN, operands="uniform", extra=""):
    """A shader for each type. Without a name they call the plain intrinsic."""
    text = ""
    for n, result in enumerate(types):
        callee = f"{name}.t{n}" if name else "llvm.amdgcn.s.buffer.load"
        immediate = f"i32 {offset}, " if name else ""
        text += f"declare {result} @{callee}({PARAMETERS})\n" if name else ""
        text += f"""define amdgpu_ps void @f{n}({OPERANDS[operands]}, ptr addrspace(1) %out) {{
          %v = call {result} @{callee}(<4 x i32> %desc, i32 %x, {immediate}i32 0)
          store {result} %v, ptr addrspace(1) %out
          {extra}
          ret void
        }}\n"""
    return text


def llc(text, *flags, cpu="gfx1030", triple="amdgcn-amd-amdpal"):
    target = [f"-mtriple={triple}", f"-mcpu={cpu}", "-verify-machineinstrs"]
    return process.run([TOOLS.llc, *target, *flags], stdin=text.encode(), timeout=60)


def assembly(text, *flags, **target):
    finished = llc(text, PLUGIN, *flags, **target)
    assert finished.ok, finished.stderr
    return finished.stdout.decode()


def first_offsets(text):
    """For each function, the immediate of the load of its first dword."""
    return [
        min(
            int(field or "0", 0) for field in re.findall(r"buffer_load.*?(?:offset:(\w+))?\n", body)
        )
        for body in re.split(r"^f\d+:", text, flags=re.M)[1:]
    ]


@pytest.mark.parametrize("operands", OPERANDS)
@pytest.mark.parametrize("cpu", ["gfx900", "gfx1200"])
@pytest.mark.parametrize("selector", [GLOBAL_ISEL, []])
def test_every_type_uses_the_field(cpu, operands, selector):
    text = assembly(module(TYPES, operands=operands), *selector, cpu=cpu)
    assert first_offsets(text) == [20] * len(TYPES)


def test_small_types_use_their_own_granule():
    types = ["i8", "i16", "i32"]
    text = assembly(module(types, offset=6), *GLOBAL_ISEL, cpu="gfx1200")
    assert first_offsets(text) == [6, 6, 0]


@pytest.mark.parametrize("selector", [GLOBAL_ISEL, []])
@pytest.mark.parametrize("operands", OPERANDS)
def test_offset_zero_is_the_plain_intrinsic(selector, operands):
    types = TYPES if selector else ["float", "<3 x i32>", "<16 x i32>"]
    plain = assembly(module(types, name=None, operands=operands), *selector)
    assert assembly(module(types, 0, operands=operands), *selector) == plain


@pytest.mark.parametrize(
    "flags",
    [
        [*GLOBAL_ISEL, "-O0"],
        [*GLOBAL_ISEL, "-burnish-disable-optimizations"],
        [*GLOBAL_ISEL, "-burnish-disable-rule=nuw_add_to_load_immediate"],
        ["-O0"],
        ["-O3"],
    ],
)
@pytest.mark.parametrize("name, verify", [(OWN, []), (PROPOSED, ["-disable-verify"])])
def test_every_pipeline_uses_the_field(flags, name, verify):
    assert first_offsets(assembly(module(name=name), *flags, *verify)) == [20]


def test_the_promise_survives_an_equal_add_without_it():
    plain_add = "%y = add i32 %x, 20\n store volatile i32 %y, ptr addrspace(1) %out"
    assert first_offsets(assembly(module(extra=plain_add), *GLOBAL_ISEL)) == [20]


def test_without_the_legalizer_rules_it_is_an_add():
    off = "-burnish-disable-rule=load_immediate_to_field"
    text = assembly(module(), *GLOBAL_ISEL, off)
    assert first_offsets(text) == [0] and re.search(r"s_add_i32 s\d+, s4, 20", text)


def test_after_a_fallback():
    flags = ["-global-isel", "-global-isel-abort=2", "-burnish-disable-rule=nearbyint_to_roundeven"]
    refused = """%loaded = load float, ptr addrspace(1) %out
        %whole = call float @llvm.nearbyint(float %loaded)
        store volatile float %whole, ptr addrspace(1) %out"""
    finished = llc(module(extra=refused), PLUGIN, *flags)
    assert "used fallback path for f0" in finished.stderr
    assert first_offsets(finished.stdout.decode()) == [20]


def test_the_optimizer_merges_and_deletes_calls_as_documented():
    page = (Path(__file__).parents[2] / "docs/intrinsic.md").read_text()
    declaration = re.search(r"```llvm\n(declare .*?)```", page, re.S)[1]
    call = f"call float @{OWN}.f32(<4 x i32> %desc, i32 %x, i32 {{}}, i32 0)"
    text = f"""{declaration}
        define float @f(<4 x i32> %desc, i32 %x) {{
          %a = {call.format(4)}
          %b = {call.format(4)}
          %unused = {call.format(8)}
          %v = fmul float %a, %b
          ret float %v
        }}"""
    optimized = process.output_of([TOOLS.tool("opt"), "-O2", "-S"], stdin=text.encode(), timeout=60)
    assert optimized.count(b"call float") == 1


KERNEL = """
typedef int int4 __attribute__((ext_vector_type(4)));
__attribute__((const)) float load(int4, int, int, int) __asm("%s.f32");
kernel void k(global float *out, int4 desc, int x) { *out = load(desc, x, 20, 0); }
"""


@pytest.mark.parametrize("selector", ["-fglobal-isel", "-fno-global-isel"])
def test_through_clang_and_lld(tmp_path, selector):
    def run(tool, *words):
        return process.output_of([TOOLS.tool(tool), *words], timeout=60, cwd=tmp_path).decode()

    (tmp_path / "k.cl").write_text(KERNEL % OWN)
    clang = "clang --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 -c k.cl".split()
    run(*clang, selector, f"-fpass-plugin={TOOLS.plugin}", "-o", "clang.o")
    run(*clang, "-flto", "-o", "k.bc")
    link = ["-mllvm", f"-global-isel={int(selector == '-fglobal-isel')}", "-shared", "k.bc"]
    run("ld.lld", f"-{PLUGIN}", "-plugin-opt=mcpu=gfx1100", *link, "-o", "lld.o")
    for output in ("clang.o", "lld.o"):
        assert re.search(r"s_buffer_load_b32 .* offset:0x14", run("llvm-objdump", "-d", output))


@pytest.mark.parametrize(
    "result, arguments, message",
    [
        ("i32", "<4 x i32> %desc, i32 %x, i32 %x, i32 0", "needs a constant offset"),
        ("i32", "<4 x i32> %desc, i32 %x, i32 poison, i32 0", "needs a constant offset"),
        ("i32", "<4 x i32> %desc, i32 %x, i32 4, i32 %x", "needs a constant cache policy"),
        ("i32", "<4 x i32> %desc, i32 %x", "must take (<4 x i32>, i32, i32, i32)"),
        ("i32", "<4 x i32> %desc, i32 %x, i64 4, i32 0", "must take (<4 x i32>, i32, i32, i32)"),
        ("void", "<4 x i32> %desc, i32 %x, i32 4, i32 0", "must return"),
        ("{ i32, i32 }", "<4 x i32> %desc, i32 %x, i32 4, i32 0", "must return"),
        ("<32 x i32>", "<4 x i32> %desc, i32 %x, i32 4, i32 0", "must return"),
    ],
)
@pytest.mark.parametrize("name, verify", [(OWN, []), (PROPOSED, ["-disable-verify"])])
def test_a_bad_call_is_reported_with_its_function(result, arguments, message, name, verify):
    parameters = ", ".join(argument.rpartition(" ")[0] for argument in arguments.split(", "))
    text = f"""declare {result} @{name}.t({parameters})
        define void @culprit(<4 x i32> %desc, i32 %x) {{
          call {result} @{name}.t({arguments})
          ret void
        }}"""
    finished = llc(text, PLUGIN, *GLOBAL_ISEL, *verify)
    (line,) = finished.stderr.strip().splitlines()
    assert not finished.ok and "in function culprit" in line and f"{name}.t {message}" in line


@pytest.mark.parametrize("selector", [GLOBAL_ISEL, []])
def test_another_target_is_reported(selector):
    text = module().replace("amdgpu_ps", "")
    finished = llc(text, PLUGIN, *selector, triple="aarch64", cpu="generic")
    assert not finished.ok
    assert re.search(r"in function f0.*only supported on amdgcn", finished.stderr)


def test_the_skipped_verifier_runs_after_all():
    text = module(name=PROPOSED, extra="%loop = add i32 %loop, 1")
    finished = llc(text, PLUGIN, "-disable-verify")
    assert not finished.ok and "is not valid IR" in finished.stderr


@pytest.mark.parametrize("target", [{}, {"triple": "x86_64", "cpu": "x86-64"}])
def test_other_modules_are_untouched_without_global_isel(target):
    text = (Path(__file__).parents[1] / "CodeGen/bitfield.ll").read_text()
    text = "".join(f for f in re.findall(r"define i.*?\n}\n", text, re.S) if "amdgcn" not in f)
    stock = llc(text, **target)
    assert stock.ok and assembly(text, **target) == stock.stdout.decode()
