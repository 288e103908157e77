"""burnish corpus, on small made-up packages and without a network."""

import os
from pathlib import Path

import pytest

from burnishlib import functions, inputs, process
from burnishlib.corpus import builder
from burnishlib.toolchain import Toolchain

KERNELS = """
float helper(float x) { return x * 2; }
float4 fetch(int, int, int8, int, int) __asm("llvm.amdgcn.image.load.1d.v4f32.i32.v8i32");
kernel void plain(global float *p) { *p = helper(*p); }
kernel void textured(global float4 *p, int8 image) { *p = fetch(15, 0, image, 0, 0); }
"""
CORPUS = ["corpus", "--only", "darktable", "out"]


@pytest.fixture
def kernels(tmp_path):
    """The folder of kernels in a package that `corpus out` finds already unpacked."""
    rocm = tmp_path / "out" / ".packages" / builder.DEVICE_LIBRARY_PACKAGE
    rocm.mkdir(parents=True)
    empty = b'target triple = "amdgcn-amd-amdhsa"'
    bitcode = process.output_of([Toolchain().tool("llvm-as")], stdin=empty)
    for name in builder.DEVICE_LIBRARIES:
        (rocm / f"{name}.bc").write_bytes(bitcode)
    folder = rocm.with_name("darktable")
    folder.mkdir()
    (folder / "basic.cl").write_text(KERNELS)
    return folder


def test_kernels_are_split_by_images_and_fit_any_gpu(burnish, kernels):
    assert burnish(*CORPUS).returncode == 0
    built = {
        path.name: list(functions.bodies(inputs.load(path, Toolchain(), "gfx1200").text))
        for path in inputs.expand([Path("out")])
    }
    assert built == {"basic.bc": ["plain"], "basic.image.bc": ["textured"]}


def test_a_second_run_builds_only_what_is_missing(burnish, kernels):
    burnish(*CORPUS)
    assert "0 were built now" in burnish(*CORPUS).stdout
    Path("out/darktable/basic.bc").unlink()
    assert "1 were built now" in burnish(*CORPUS).stdout
    assert Path("out/darktable/basic.bc").exists()


def test_a_unit_that_fails_spares_the_others(burnish, kernels):
    (kernels / "a.cl").write_text("void absent(void); kernel void k() { absent(); }")
    done = burnish(*CORPUS)
    assert done.returncode == 2
    assert "1 of 2 units failed, first darktable/a: unresolved calls to absent" in done.stderr
    assert Path("out/darktable/basic.bc").exists()


def test_a_missing_tool_is_named_before_any_download(burnish):
    done = burnish(*CORPUS, "--llvm-bin=.", env=os.environ | {"PATH": "."})
    assert done.returncode == 2 and "no clang in ." in done.stderr and os.listdir() == []


def test_a_failed_download_leaves_nothing(burnish, tmp_path, write_script):
    write_script("apt-get", "echo 'E: Unable to locate it' >&2; exit 100")
    done = burnish(*CORPUS, "-j1", env=os.environ | {"PATH": str(tmp_path)})
    assert done.stderr == "burnish: error: cannot download rocm-device-libs: Unable to locate it\n"
    assert done.returncode == 2 and os.listdir("out/.packages") == []
