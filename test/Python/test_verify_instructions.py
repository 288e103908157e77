"""The interpreter on instructions that random functions reach seldom or never."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest

from burnishlib.toolchain import HSA_TRIPLE, Toolchain

DATA = Path(__file__).parent / "data"
CASES = tomllib.loads((DATA / "instructions.toml").read_text())
VALUES = tomllib.loads((DATA / "instruction-values.toml").read_text())


def module(cases, body_of):
    text = f'target triple = "{HSA_TRIPLE}"\n'
    for number, case in enumerate(cases):
        result, *types = case["types"].split()
        marked = " inreg" * (case["bank"] == "s")
        parameters = ", ".join(f"{ty}{marked} %{name}" for ty, name in zip(types, "abc"))
        body = body_of(case, result, parameters.replace(" inreg", ""))
        # With assembly on both sides, both have the same implicit arguments.
        body += '\ncall void asm "", ""()'
        text += f"define {result} @f{number}({parameters}) {{\n{body}\nret {result} %r\n}}\n"
    return text


def as_assembly(case, result, operands):
    constraints = "=&{0},{0},{0},{0}".format(case["bank"])
    clobbers = "~{s40},~{s41},~{v40},~{v41},~{scc}"
    return f'%r = call {result} asm "{case["assembly"]}", "{constraints},{clobbers}"({operands})'


def as_seven(_case, result, _operands):
    return f"%r = freeze {result} {'7' if result[0] == 'i' else '7.0'}"


def emulate(text, *arguments):
    command = [Toolchain().program("burnish-emulator"), "-", *arguments]
    done = subprocess.run(command, input=text, text=True, stdout=subprocess.PIPE, check=True)
    return [record for record in map(json.loads, done.stdout.splitlines()) if "status" in record]


@pytest.mark.parametrize("cpu", CASES)
def test_assembly_means_its_ir_and_nothing_else(cpu, tmp_path):
    cases, wrapped, code = CASES[cpu], tmp_path / "wrapped.bc", tmp_path / "code.o"
    emulate(module(cases, as_assembly), "-o", wrapped)
    llc = [Toolchain().llc, f"-mcpu={cpu}", "-filetype=obj"]
    subprocess.run([*llc, wrapped, "-o", code], check=True)

    records = emulate(module(cases, lambda case, *_: case["ir"]), code)
    found = [(case["assembly"], r["status"], r["detail"]) for case, r in zip(cases, records)]
    assert found == [(case["assembly"], "match", "") for case in cases]
    assert {record["status"] for record in emulate(module(cases, as_seven), code)} == {"mismatch"}


def on_whole_wave(case):
    """With `memory`, lane 0 runs alone and its result is that dword of LDS, at v26."""
    before = [f"v_mov_b32 v{23 + n}, {value}" for n, value in enumerate(case.get("set", []))]
    after = []
    if "memory" in case:
        before += ["s_mov_b64 exec, 1", "v_mov_b32 v26, 0", f"v_mov_b32 v22, {case['memory']}"]
        before += ["ds_write_b32 v26, v22"]
        after = ["ds_read_b32 v22, v26"]
    lines = [
        "s_or_saveexec_b64 s[40:41], -1",
        "v_mbcnt_lo_u32_b32 v20, -1, 0",
        "v_mbcnt_hi_u32_b32 v20, -1, v20",
        "v_mov_b32 v21, 100",
        "v_add3_u32 v21, v21, v20, 0",
        "v_mov_b32 v22, 77",
        *before,
        *case["run"].split("; "),
        *after,
        f"v_readlane_b32 $0, v22, {case.get('lane', 0)}",
        "s_mov_b64 exec, s[40:41]",
    ]
    clobbers = "~{s[40:43]},~{v[20:27]},~{vcc},~{scc}"
    return '%r = call i32 asm sideeffect "{}", "=&s,{}"()'.format("\\0A".join(lines), clobbers)


@pytest.mark.parametrize("cpu", VALUES)
def test_assembly_gives_the_value_in_the_manual(cpu, tmp_path):
    cases = [{"bank": "s", "types": "i32", **case} for case in VALUES[cpu]]
    wrapped, code = tmp_path / "wrapped.bc", tmp_path / "code.o"
    emulate(module(cases, lambda case, *_: on_whole_wave(case)), "-o", wrapped)
    llc = [Toolchain().llc, f"-mcpu={cpu}", "-mattr=+wavefrontsize64"]
    llc += ["-mattr=+real-true16"] * (cpu[:5] in ("gfx11", "gfx12"))
    subprocess.run([*llc, "-filetype=obj", wrapped, "-o", code], check=True)

    # With a lane write in the IR, the code may change its caller's inactive lanes.
    write = "%w = call i32 @llvm.amdgcn.writelane(i32 0, i32 0, i32 0)"
    expected = module(cases, lambda case, *_: f"{write} %r = freeze i32 {case.get('value', 0)}")
    records = emulate(expected, code, "--features=+wavefrontsize64")
    assert len(records) == len(cases)
    for case, record in zip(cases, records):
        assert record["status"] == ("mismatch" if "fault" in case else "match"), (case, record)
        assert case.get("fault", "") in record["detail"]
