"""Matrix products, small floats and loads into LDS: each is evaluated, and a fault is caught."""

import json
import re
import subprocess
import tomllib
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.toolchain import HSA_TRIPLE, Toolchain

DATA = Path(__file__).parent / "data"
CALLS = tomllib.loads((DATA / "machine-learning-calls.toml").read_text())
MNEMONICS = {"float": "f32", "half": "f16", "bfloat": "bf16"}
HEADER = f"""target triple = "{HSA_TRIPLE}"
@lds = internal addrspace(3) global [64 x <4 x i32>] poison, align 16
"""


def expanded(line):
    choice = re.search(r"\{(.*?)\}", line)
    if not choice:
        return [line]
    lines = []
    for word in choice[1].split(","):
        chosen = line.replace(choice[0], word, 1).replace("TYPE", MNEMONICS.get(word, "TYPE"))
        lines += expanded(chosen)
    return lines


def spelled(word):
    return re.sub(r"^(\d+)x(.*)", r"<\1 x \2>", word)


def kernel(name, lanes, body):
    return f"""define amdgpu_kernel void @{name}(ptr addrspace(1) %in, ptr addrspace(1) %out)
    "amdgpu-flat-work-group-size"="{lanes},{lanes}" {{
  %id = call i32 @llvm.amdgcn.workitem.id.x()
  %global = getelementptr [2048 x i8], ptr addrspace(1) %in, i32 %id
  %to = getelementptr [128 x i8], ptr addrspace(1) %out, i32 %id
  %shared = getelementptr <4 x i32>, ptr addrspace(3) @lds, i32 %id
  %row = load <4 x i32>, ptr addrspace(1) %global
  store <4 x i32> %row, ptr addrspace(3) %shared
  fence syncscope("wavefront") acq_rel
  {body}
  ret void
}}
"""


def calling(line):
    result, name, *operands = line.split()
    lines, arguments = [], []
    for n, word in enumerate(operands):
        ty, _, value = spelled(word.replace("SAME", result).lstrip("-")).partition("=")
        if ty in ("shared", "global"):
            ty, value = f"ptr addrspace({3 if ty == 'shared' else 1})", f"%{ty}"
        elif not value:
            lines.append(f"%p{n} = getelementptr i8, ptr addrspace(1) %global, i32 {128 * n}")
            lines.append(f"%a{n} = load {ty}, ptr addrspace(1) %p{n}, align 16")
            lines += [f"%n{n} = fneg {ty} %a{n}"] * word.startswith("-")
            value = f"%n{n}" if word.startswith("-") else f"%a{n}"
        arguments.append(f"{ty} {value}")
    lines.append(f"%r = call {spelled(result)} @llvm.amdgcn.{name}({', '.join(arguments)})")
    return "\n  ".join([*lines, f"store {spelled(result)} %r, ptr addrspace(1) %to, align 16"])


def verdicts(folder, ir, cpu, edits, wave=64):
    """For each edit of SelectionDAG's assembly, the status of each kernel."""
    tools, source, features = Toolchain(), folder / "k.ll", f"-mattr=+wavefrontsize{wave}"
    if cpu.startswith("gfx12"):
        # With 16-bit registers, LLVM 23's assembler refuses the v_cvt_pk_f32_fp8 that llc prints.
        features += ",-real-true16"
    source.write_text(ir)
    emulator, prepared = [tools.program("burnish-emulator"), source], folder / "k.bc"
    subprocess.check_output([*emulator, "-o", prepared])
    assembly = subprocess.check_output([tools.llc, f"-mcpu={cpu}", features, prepared, "-o", "-"])
    objects = [folder / f"{n}.o" for n in range(len(edits))]
    for edit, path in zip(edits, objects):
        command = [*tools.assembler_command(cpu), features, "-filetype=obj", "-o", path]
        subprocess.run(command, input=edit(assembly.decode()).encode(), check=True)
    output = subprocess.check_output([*emulator, *objects])
    records = [record for record in map(json.loads, output.splitlines()) if "status" in record]
    return [[r["status"] for r in records if r["object"] == n] for n in range(len(edits))]


def without(pattern):
    return lambda assembly: re.sub(rf"\n\t({pattern}).*", "", assembly)


@pytest.mark.parametrize("target", CALLS)
def test_each_call_matches_with_its_instruction_and_not_without(target, tmp_path):
    cpu, wave = target.split()
    lines = [each for line in CALLS[target].splitlines() for each in expanded(line)]
    ir = HEADER + "".join(kernel(f"k{n}", wave, calling(line)) for n, line in enumerate(lines))
    removed = without(r"v_s?[mw][fm]ma|v_cvt|v_dot|ds_swizzle|\w+_tr_")
    right, wrong = verdicts(tmp_path, ir, cpu, [str, removed], wave)
    found = zip(lines, right, wrong, strict=True)
    assert [each for each in found if each[1:] != ("match", "mismatch")] == []


INTO_LDS = {
    "global.load.lds": "ptr addrspace(1) %to, ptr addrspace(3) @lds, i32 {}, i32 {}, i32 0",
    "raw.ptr.buffer.load.lds": "ptr addrspace(8) %buffer, ptr addrspace(3) @lds, i32 {}, "
    "i32 %offset, i32 64, i32 {}, i32 0",
}


def loading_into_lds(name, size, offset):
    return f"""%offset = mul i32 %id, 48
  %buffer = call ptr addrspace(8) @llvm.amdgcn.make.buffer.rsrc(ptr addrspace(1) %in, i16 0,
                                                                i64 2000, i32 0)
  call void @llvm.amdgcn.{name}({INTO_LDS[name].format(size, offset)})
  fence syncscope("workgroup") acq_rel
  %r = load <4 x i32>, ptr addrspace(3) %shared
  store <4 x i32> %r, ptr addrspace(1) %to"""


def test_loads_into_lds(tmp_path):
    shapes = [(name, *shape) for name in INTO_LDS for shape in ((2, 0), (4, 32), (12, 0), (16, 0))]
    ir = HEADER + "".join(kernel(f"k{n}", 64, loading_into_lds(*s)) for n, s in enumerate(shapes))
    found = verdicts(tmp_path, ir, "gfx950", [str, without(r"global_load_lds|buffer_load")])
    assert found == [["match"] * len(shapes), ["mismatch"] * len(shapes)]


def test_both_ways_to_preloaded_arguments_are_run(tmp_path):
    ir = HEADER + kernel("k", 64, "store i32 %id, ptr addrspace(1) %to")
    ir = ir.replace("%in,", "inreg %in,", 1).replace("%out)", "inreg %out)", 1)

    def preload_less(assembly):
        return re.sub(r"(kernarg_preload_length) \d+", r"\1 2", assembly)

    found = verdicts(tmp_path, ir, "gfx942", [str, without("s_load"), preload_less])
    assert found == [["match"], ["mismatch"], ["mismatch"]]


def test_gfx950_has_more_than_64_kib_of_lds(tmp_path):
    body = """%far = getelementptr i8, ptr addrspace(3) @rest, i32 150000
  %own = getelementptr i32, ptr addrspace(3) %far, i32 %id
  store volatile i32 %id, ptr addrspace(3) %own
  %r = load volatile i32, ptr addrspace(3) %own
  store i32 %r, ptr addrspace(1) %to"""
    ir = HEADER + "@rest = external addrspace(3) global [0 x i32]\n" + kernel("k", 64, body)
    ir = ir.replace('"64,64"', '"64,64" "target-cpu"="gfx950"')
    assert verdicts(tmp_path, ir, "gfx950", [str]) == [["match"]]


@pytest.mark.parametrize("pointer", ["ptr addrspace(1) %to", "ptr addrspace(3) %shared"])
def test_atomics_on_pairs_of_bfloats(pointer, tmp_path):
    body = f"""%pair = load <2 x bfloat>, ptr addrspace(1) %global
  %old = atomicrmw fadd {pointer}, <2 x bfloat> %pair syncscope("agent") monotonic,
         !amdgpu.no.fine.grained.memory !{{}}
  %r = load <2 x bfloat>, {pointer}
  store <2 x bfloat> %r, ptr addrspace(1) %to"""
    edits = [str, without(r"\w+_pk_add_\w*bf16")]
    found = verdicts(tmp_path, HEADER + kernel("k", 64, body), "gfx950", edits)
    assert found == [["match"], ["mismatch"]]


def test_a_loop_that_only_large_sizes_reach_is_run(tmp_path):
    ir = (DATA / "pipelined-product.ll").read_text()
    assert verdicts(tmp_path, ir, "gfx942", [str, without("v_mfma")]) == [["match"], ["mismatch"]]


def test_the_hip_example_matches_on_each_kind_of_matrix_unit(burnish):
    example = layout.DATA_DIR / "examples" / "matmul.hip"
    done = burnish("verify", "--cpu=gfx942,gfx1100,gfx1201", example)
    assert done.returncode == 0 and done.stdout.count("agrees with the IR; 100%") == 3
    assert burnish("verify", "--cpu=gfx900", example).returncode == 0
