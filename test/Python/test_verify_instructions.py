"""The interpreter on instructions that random functions reach seldom or never."""

import json
import subprocess
import tomllib
from pathlib import Path

import pytest

from burnishlib.toolchain import HSA_TRIPLE, Toolchain

CASES = tomllib.loads((Path(__file__).parent / "data" / "instructions.toml").read_text())


def module(cases, body_of):
    text = f'target triple = "{HSA_TRIPLE}"\n'
    for number, case in enumerate(cases):
        result, *types = case["types"].split()
        marked = " inreg" * (case["bank"] == "s")
        parameters = ", ".join(f"{ty}{marked} %{name}" for ty, name in zip(types, "abc"))
        body = body_of(case, result, parameters.replace(" inreg", ""))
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
    return [json.loads(line) for line in done.stdout.splitlines()]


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
