"""HIP, target ids, and IR that names no triple."""

import json
import re
from pathlib import Path

import pytest

from burnishlib import UserError, inputs
from burnishlib.toolchain import Toolchain

TARGET_ID = "gfx942:sramecc+:xnack-"
FUNCTION = "define i32 @f(i32 %x) {\n  %y = xor i32 %x, 7\n  ret i32 %y\n}\n"
SHADER = "define amdgpu_ps float @f(float %x) {\n  ret float %x\n}\n"
BARE_HIP = """__attribute__((global)) void scale(int *p, int n) {
  p[__builtin_amdgcn_workitem_id_x()] *= n;
}"""
ORDINARY_HIP = """#include <hip/hip_runtime.h>
__global__ void width(int *p) { *p = warpSize; }
int main() {}"""


@pytest.mark.parametrize(
    "source, option, triple",
    [
        (FUNCTION, None, "amdgcn-amd-amdhsa"),
        (SHADER, None, "amdgcn-amd-amdpal"),
        (f"; RUN: llc -march=amdgcn < %s\n{FUNCTION}", None, "amdgcn"),
        (
            f"; RUN: llc -mtriple=r600\n;RUN: llc \\\n;RUN: --mtriple amdgcn--amdpal\n{FUNCTION}",
            None,
            "amdgcn-unknown-amdpal",
        ),
        (f"; RUN: llc -mtriple=amdgcn\n{FUNCTION}", "amdgcn-mesa-mesa3d", "amdgcn-mesa-mesa3d"),
        (f'; RUN: llc -mtriple=r600\ntarget triple = "amdgcn"\n{FUNCTION}', None, "amdgcn"),
    ],
)
def test_which_triple_is_taken(tmp_path, source, option, triple):
    (path := tmp_path / "a.ll").write_text(source)
    assert f'target triple = "{triple}"' in inputs.load(path, Toolchain(), "gfx900", option).text


@pytest.mark.parametrize("command", [["compare"], ["verify"], ["mine"], ["fuzz", "--each=1"]])
def test_each_command_takes_a_folder_and_a_target_id(burnish, wrapped_llc, command):
    Path("in").mkdir()
    Path("in/a.hip").write_text(BARE_HIP)
    Path("in/b.ll").write_text(FUNCTION)
    llc = wrapped_llc('echo "$*" >> calls')
    done = burnish(*command, *llc, "--cpu=amdgcn-amd-amdhsa--gfx942:xnack-:sramecc+", "in")
    assert (done.returncode, done.stderr) == (0, "")
    counted = {"compare": ", 2 files", "mine": " =="}.get(command[0], " -O3 +2 ")
    assert re.search(re.escape(TARGET_ID) + counted, done.stdout)
    compiles = [call for call in Path("calls").read_text().splitlines() if "-mcpu=gfx" in call]
    assert compiles and all("-mcpu=gfx942 -mattr=+sramecc -mattr=-xnack" in c for c in compiles)


def test_a_target_id_changes_the_code(burnish, write_ir):
    # Only without ECC does a load keep the other half of its register.
    extra = """define <2 x i16> @f(ptr addrspace(1) %p, <2 x i16> %v) {
  %h = load i16, ptr addrspace(1) %p
  %r = insertelement <2 x i16> %v, i16 %h, i32 1
  ret <2 x i16> %r
}"""
    cpus = "--cpu=gfx90a:sramecc+,gfx90a:sramecc-"
    burnish("compare", cpus, "--save=out.json", write_ir("a.ll", extra=extra))
    files = json.loads(Path("out.json").read_text())["files"]
    listings = [file["selectors"]["selectiondag"]["functions"]["f"]["listing"] for file in files]
    assert ["d16_hi" in listing for listing in listings] == [False, True]


@pytest.mark.parametrize(
    "command, cpu, cause",
    [
        ("compare", "gfx942:xnack", "is not a target id"),
        ("mine", "gfx942:xnack+:xnack-", "is not a target id"),
        ("compare", "gfx94:xnack+", "unknown CPU 'gfx94'"),
        ("compare", "gfx900:sramecc-", "gfx900 has no sramecc setting"),
        ("verify", "gfx942,gfx1100:xnack+", "gfx1100 has no xnack setting"),
        ("verify", "all:xnack+", "cannot check the CPU 'all'"),
        ("verify", TARGET_ID, f"attribute asks for +xnack, not for {TARGET_ID}"),
    ],
)
def test_a_bad_target_id(burnish, write_ir, command, cpu, cause):
    path = write_ir("a.ll", extra='define void @f() "target-features"="+xnack" { ret void }')
    done = burnish(command, "--cpu", cpu, path)
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and cause in done.stderr


def test_fuzz_takes_a_demangled_name(burnish):
    Path("a.hip").write_text(f"{BARE_HIP}\n__attribute__((global)) void other() {{}}")
    done = burnish("fuzz", "a.hip", "--function=scale(int*, int)", "--each=1", "--print")
    assert re.findall(r"^define .*@(\w+)", done.stdout, re.MULTILINE) == ["_Z5scalePii"]


@pytest.fixture
def load_hip(tmp_path):
    """Compiles with what stands in for ROCm in the folder `rocm`, whatever is installed."""

    def load(source, cpu="gfx942", *flags):
        (path := tmp_path / "a.hip").write_text(source)
        flags = [f"--rocm-path={tmp_path / 'rocm'}", f"--sysroot={tmp_path}", *flags]
        return inputs.load(path, Toolchain(), cpu, clang_flags=flags).text

    return load


@pytest.fixture
def rocm_headers(tmp_path):
    files = {
        "share/hip/version": "HIP_VERSION_MAJOR=3\nHIP_VERSION_MINOR=5\nHIP_VERSION_PATCH=0\n",
        "include/hip/hip_runtime.h": "#define __global__ __attribute__((global))\n"
        "constexpr int warpSize = __AMDGCN_WAVEFRONT_SIZE;\n"
        'extern "C" int hipConfigureCall(int, int), hipLaunchKernel();\n',
    }
    for name, text in files.items():
        (path := tmp_path / "rocm" / name).parent.mkdir(parents=True)
        path.write_text(text)


@pytest.mark.parametrize("cpu, size", [(TARGET_ID, 64), ("gfx1100", 32)])
def test_ordinary_hip_gets_rocms_headers(load_hip, rocm_headers, cpu, size):
    assert f"store i32 {size}, " in load_hip(ORDINARY_HIP, cpu, "-nogpulib")


def test_missing_device_libraries_are_named(load_hip, rocm_headers):
    with pytest.raises(UserError, match="cannot find ROCm device library.*--rocm-device-lib-path="):
        load_hip(ORDINARY_HIP)


@pytest.mark.parametrize(
    "source, cause",
    [
        (ORDINARY_HIP, "'hip/hip_runtime.h' file not found .*finds no ROCm headers.*--rocm-path"),
        ("__global__ void k() {}", "'__global__' .*finds no ROCm headers"),
        ("int x = y;", r"undeclared identifier 'y' \(at .*a.hip:1\)$"),
    ],
)
def test_hip_without_rocm(load_hip, source, cause):
    with pytest.raises(UserError, match=cause):
        load_hip(source)
