"""What `burnish flags` prints, given to each tool."""

import shlex
import shutil
from pathlib import Path

import pytest

from burnishlib import process
from burnishlib.toolchain import LLVM_MAJOR, Toolchain

TOOLS = Toolchain()
OFF = "--burnish-flags=-burnish-disable-optimizations"

# Stock GlobalISel shifts and masks here, and Burnish extracts a field.
BODY = "{ unsigned i = __builtin_amdgcn_workitem_id_x(); p[i] = (p[i] >> (n & 15)) & 255; }"
OPENCL = f"kernel void k(global unsigned *p, unsigned n) {BODY}"
HIP = f"""
struct dim3 {{ unsigned x, y, z; }};
extern "C" int hipLaunchKernel(const void *, dim3, dim3, void **, unsigned long, void *);
__attribute__((global)) void k(unsigned *p, unsigned n) {BODY}
int on_host(int a, int b) {{ return a > 3 ? a / b : b % 7; }}
"""
OPENCL_FLAGS = "-Werror --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 k.cl"
HIP_FLAGS = "-Werror --offload-arch=gfx1100 -nogpulib -nogpuinc -O2 -fPIC -cuid=1 k.hip"


def run(line):
    tool, *words = shlex.split(line)
    return process.output_of([TOOLS.tool(tool), *words], timeout=60).decode()


def build_with_llc(flags):
    run(f"clang {OPENCL_FLAGS} -c -emit-llvm -o k.bc")
    run(f"llc {flags} -mcpu=gfx1100 k.bc -filetype=obj -o device.o")


def build_with_clang(flags):
    Path("flags.rsp").write_text(flags)
    run(f"clang {OPENCL_FLAGS} @flags.rsp -c -o device.o")


def build_with_clang_lto(flags):
    run(f"clang {OPENCL_FLAGS} {flags} -flto -o device.o")


def build_with_lld(flags):
    run(f"clang {OPENCL_FLAGS} -c -flto -o k.bc")
    run(f"ld.lld {flags} -plugin-opt=mcpu=gfx1100 -shared k.bc -o device.o")


def extract_device_code(host_file):
    run(f"llvm-objcopy --dump-section .hip_fatbin=bundle {host_file}")
    target = "--targets=hipv4-amdgcn-amd-amdhsa--gfx1100"
    run(f"clang-offload-bundler --unbundle --type=o {target} --input=bundle --output=device.o")


def build_hip(flags):
    run(f"clang {HIP_FLAGS} {flags} -c -o k.o")
    extract_device_code("k.o")


def build_relocatable_hip(flags):
    run(f"clang {HIP_FLAGS} {flags} -fgpu-rdc -c -o k.o")
    link = "--hip-link -fgpu-rdc -no-hip-rt --offload-arch=gfx1100 -nogpulib -O2"
    run(f"clang {link} {flags} -shared k.o -o k.so")
    extract_device_code("k.so")


@pytest.mark.parametrize(
    "tool, build",
    [
        ("llc", build_with_llc),
        ("clang", build_with_clang),
        ("clang", build_with_clang_lto),
        ("lld", build_with_lld),
        ("hip", build_hip),
        ("hip", build_relocatable_hip),
    ],
)
def test_flags_load_the_plugin_and_pass_its_options(burnish, tool, build):
    Path("k.cl").write_text(OPENCL)
    Path("k.hip").write_text(HIP)
    plugin = shutil.copy(TOOLS.plugin, "my plugin.so")
    for options, extracts in (([], True), ([OFF], False)):
        build(burnish("flags", tool, "--plugin", plugin, *options).stdout)
        assert ("v_bfe_u32" in run("llvm-objdump -d device.o")) == extracts


def test_hip_flags_leave_the_host_alone(burnish):
    Path("k.hip").write_text(HIP)
    host = f"clang {HIP_FLAGS} --offload-host-only -S -o -"
    assert run(f"{host} {burnish('flags', 'hip').stdout}") == run(host)
    assert run(f"{host} {burnish('flags', 'hip', OFF).stdout}") == run(host)
    assert run(f"{host} {burnish('flags', 'clang').stdout} -w") != run(host)


def test_an_accent_in_the_path_survives_command_substitution(burnish):
    Path("k.cl").write_text(OPENCL)
    shutil.copy(TOOLS.plugin, "José~1.so")
    flags = f"$('{burnish.path}' flags clang --plugin José~1.so)"
    assembly = process.output_of(["sh", "-c", f"clang-{LLVM_MAJOR} {flags} {OPENCL_FLAGS} -S -o -"])
    assert b"v_bfe_u32" in assembly


@pytest.mark.parametrize(
    "tool, build", [("clang", OPENCL_FLAGS), ("hip", f"{HIP_FLAGS} --offload-device-only")]
)
def test_a_pattern_survives_command_substitution(burnish, tool, build):
    Path("k.cl").write_text(OPENCL)
    Path("k.hip").write_text(HIP)
    plain = run(f"clang {build} -S -o -").encode()
    for pattern, is_kept in ("[j-l]*", True), ("x?", False):
        flags = (
            f"$('{burnish.path}' flags {tool} '--burnish-flags=-burnish-selectiondag={pattern}')"
        )
        assembly = process.output_of(["sh", "-c", f"clang-{LLVM_MAJOR} {flags} {build} -S -o -"])
        assert (assembly == plain) == is_kept


def test_the_user_chooses_what_a_fallback_does(burnish):
    Path("k.cl").write_text("kernel void k(global __bf16 *p, global int *r) { *r = p[0] < p[1]; }")
    refuse = "--burnish-flags=-burnish-disable-rule=bfloat_operation_to_float"
    for mode, says in ("0", ""), ("1", "error in backend: unable"), ("2", "used fallback path"):
        flags = burnish("flags", "clang", refuse, f"--burnish-flags=-global-isel-abort={mode}")
        words = shlex.split(f"{OPENCL_FLAGS} {flags.stdout} -c -fno-crash-diagnostics")
        clang = process.run([TOOLS.tool("clang"), *words])
        assert clang.ok == (mode == "0") and says in clang.stderr


def test_that_choice_may_be_two_words(burnish):
    joined, apart = (
        burnish("flags", "clang", f"--burnish-flags=-global-isel-abort{gap}1").stdout
        for gap in "= "
    )
    assert joined == apart
