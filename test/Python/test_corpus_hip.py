"""burnish corpus --hip, with stand-ins for micromamba and for Triton's Python."""

import json
import os
import shutil
from pathlib import Path

import pytest

from burnishlib import functions, inputs
from burnishlib.corpus import hip_builder, hip_sources
from burnishlib.toolchain import HSA_TRIPLE, Toolchain

TRITON = ["corpus", "--hip", "--only=triton", "--cpu=gfx1201", "out"]
KERNEL = f'target triple = "{HSA_TRIPLE}" define amdgpu_kernel void @k() {{ ret void }}'


@pytest.fixture
def corpus(burnish, tmp_path, write_script):
    """Runs the command. The stand-ins log their arguments, and first run some shell code."""
    for name in ("mkdir", "cp"):
        (tmp_path / name).symlink_to(shutil.which(name))

    def run(*arguments, python="", micromamba=""):
        script = write_script("python", f"""{python}\necho "$5" >> requests; echo '{KERNEL}'""")
        code = f'echo "$*" >> fetches; mkdir -p "$4/bin"; {micromamba}\ncp "{script}" "$4/bin"'
        if micromamba is not None:
            write_script("micromamba", code)
        return burnish(*arguments, env=os.environ | {"PATH": str(tmp_path)})

    return run


def test_each_unit_is_built_for_its_gpu_and_only_once(corpus):
    assert corpus(*TRITON).stdout == "out holds 7 units, of which 7 were built now\n"
    built = inputs.expand([Path("out")])
    assert {path.parent for path in built} == {Path("out/gfx1201/triton")}
    assert '"target-cpu"="gfx1201"' in inputs.load(built[0], Toolchain(), "gfx1201").text
    requests = [json.loads(line) for line in Path("requests").read_text().splitlines()]
    assert {(r["name"], r["wave"]) for r in requests} == {(path.stem, 32) for path in built}

    built[0].unlink()
    assert "1 were built now" in corpus(*TRITON).stdout
    (fetch,) = Path("fetches").read_text().splitlines()
    assert "--override-channels -c conda-forge triton=" in fetch


def test_without_micromamba_nothing_is_downloaded(corpus):
    done = corpus("corpus", "--hip", "out", micromamba=None)
    assert done.returncode == 2 and not Path("out").exists()
    assert "no micromamba on the PATH: install it, to fetch triton and rocm-" in done.stderr


def test_an_unfinished_environment_is_fetched_again(corpus):
    done = corpus(*TRITON, micromamba="echo 'critical libmamba no space' >&2; exit 1")
    assert done.returncode == 2 and "cannot fetch triton from conda-forge" in done.stderr
    assert "no space" in done.stderr
    assert corpus(*TRITON).returncode == 0


def test_a_unit_that_fails_spares_the_others(corpus):
    failing = """[[ $5 == *matmul_i8* ]] && printf 'At line 3\\nValueError: no\\n' >&2 && exit 1"""
    done = corpus(*TRITON, python=failing)
    assert "1 of 7 units failed, first gfx1201/triton/matmul_i8: ValueError: no" in done.stderr
    assert done.returncode == 2 and len(inputs.expand([Path("out")])) == 6


@pytest.mark.parametrize(
    "options, message",
    [
        ("--cpu=gfx942", "--cpu needs --hip"),
        ("--hip --cpu=gfx900", "unknown GPU 'gfx900': choose from gfx90a,"),
        ("--hip --only=hashcat", "unknown source 'hashcat': choose from triton,"),
        ("--hip --only=rocprim --cpu=gfx950", "built only for gfx942 and gfx1100"),
    ],
)
def test_options_that_make_no_sense_are_refused(corpus, options, message):
    done = corpus("corpus", "out", *options.split())
    assert done.returncode == 2 and message in done.stderr and not Path("out").exists()


def test_a_hip_unit_sees_its_packages_and_its_wave_size(tmp_path):
    files = {
        "hip/usr/include/hip/hip_fp16.h": "",
        "hip/usr/include/hip/hip_runtime.h": "#define __device__ __attribute__((device))\n"
        "using __cl_mem_fence_flags = int;\n"
        "enum __memory_order { __memory_order_acquire, __memory_order_release };\n"
        "enum __memory_scope { __memory_scope_device, __memory_scope_work_group };\n",
        "library/usr/include/library.h": "constexpr int Value = 1000;",
        "unit.hip": '#include <library.h>\nextern "C" __attribute__((global)) void k(int *p) {'
        " *p = Value + __AMDGCN_WAVEFRONT_SIZE; }",
    }
    for name, text in files.items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_text(text)
    roots = {
        hip_sources.HIP_HEADERS: tmp_path / "hip",
        hip_sources.DEVICE_LIBRARIES: tmp_path,
        "library": tmp_path / "library",
    }
    unit = hip_sources.HipUnit("unit", tmp_path / "unit.hip", "library", ["-nogpulib", "-nogpuinc"])
    hip_builder.HipBuilder(Toolchain(), roots).build(unit, "gfx942", tmp_path / "unit.bc")
    text = inputs.load(tmp_path / "unit.bc", Toolchain(), "gfx942").text
    assert "store i32 1064" in functions.bodies(text)["k"]


def test_every_unit_names_a_kernel_that_is_there():
    for source in hip_sources.SOURCES.values():
        for unit in (unit for cpu in hip_sources.CPUS for unit in source(cpu)):
            is_triton = isinstance(unit, hip_sources.TritonUnit)
            assert (f"def {unit.kernel}(" if is_triton else "void ") in unit.file.read_text()
