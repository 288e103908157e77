"""burnish_triton's wheel with a stand-in for Triton. test/Triton has real Triton's tests."""

import json
import os
import re
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.toolchain import Toolchain

PACKAGE = layout.DATA_DIR / "utils" / "burnish-triton"
TRITON = """
from types import SimpleNamespace as Space
__version__ = "3.6.0"
knobs = Space(amd=Space(dump_amdgcn=False), compilation=Space(always_compile=False))

def compile(ir, arch="gfx942", fusion=True):
    from .backends.amd.compiler import HIPBackend
    backend, metadata = HIPBackend(), {}
    code = backend.make_amdgcn(ir, metadata, Space(arch=arch, enable_fp_fusion=fusion))
    backend.pack_metadata(Space(**metadata))
    return {"code": code, "key": backend.hash(), **metadata}
"""
BACKEND = """
class HIPBackend:
    make_amdgcn = staticmethod(lambda ir, metadata, options: "Triton's code")
    make_hsaco = staticmethod(lambda code, metadata, options: b"")
    pack_metadata = lambda self, metadata: ()
    hash = lambda self: "Triton's key"
"""
KERNEL = """target triple = "amdgcn-amd-amdhsa"
; Function Attrs: nounwind
define internal half @"a.helper"(half %x, half %y) nounwind {
  %product = fmul half %x, %y
  %sum = fadd half %product, %x
  ret half %sum
}
; Function Attrs: noinline
define internal half @apart(half %x) noinline {
  %r = fneg half %x
  ret half %r
}
define amdgpu_kernel void @k(ptr %p, half %y) {
  %x = load half, ptr %p
  %a = call half @"a.helper"(half %x, half %y)
  %b = call half @apart(half %a)
  store half %b, ptr %p
  ret void
}
"""
ENABLE = "import burnish_triton; burnish_triton.enable({})"


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site")
    build = "import sys, wheel_backend; print(wheel_backend.build_wheel(sys.argv[1]), end='')"
    environment = os.environ | {"BURNISH_BUILD_DIR": str(layout.build_dir())}
    command = [sys.executable, "-SBc", build, folder]
    name = subprocess.check_output(command, cwd=PACKAGE, env=environment, text=True)
    zipfile.ZipFile(folder / name).extractall(folder)
    (folder / "triton/backends/amd").mkdir(parents=True)
    (folder / "triton/__init__.py").write_text(TRITON)
    (folder / "triton/backends/amd/compiler.py").write_text(BACKEND)
    return folder


@pytest.fixture
def python(site, tmp_path, monkeypatch):
    """Runs a program with no package but those of `site`."""
    monkeypatch.chdir(tmp_path)

    def run(program, **variables):
        command = [
            sys.executable,
            "-ISc",
            f"import site; site.addsitedir({str(site)!r})\n{program}",
        ]
        environment = {"PATH": "/nowhere"} | {k: str(v) for k, v in variables.items()}
        return subprocess.run(command, env=environment, capture_output=True, text=True)

    return run


@pytest.fixture
def compile_kernel(python):
    def run(before="", ir=KERNEL, options="", **variables):
        call = f"import json, triton; print(json.dumps(triton.compile({ir!r}, {options})))"
        done = python(f"{before}\n{call}", **variables)
        assert done.returncode == 0, done.stderr
        return json.loads(done.stdout) | {"messages": done.stderr}

    return run


@pytest.fixture
def llvm_bin(write_script, tmp_path):
    """A folder whose llc runs some shell code on the kernel's GPU, and not on the probe's."""

    def make(code):
        write_script("llc", f'[[ $* == *gfx90a* ]] && {code}\nexec "{Toolchain().llc}" "$@"')
        Path("opt").symlink_to(Toolchain().tool("opt"))
        return tmp_path

    return make


def test_a_line_or_a_variable_turns_it_on(compile_kernel):
    ours = compile_kernel(ENABLE.format("'-debug-pass=Arguments'"))
    assert (ours["name"], ours["burnish"]) == ("k", True)
    assert ".amdhsa_kernel k" in ours["code"] and " -burnish-legalizer " in ours["messages"]
    look = "import importlib.util; importlib.util.find_spec('triton')"
    variables = {"BURNISH_TRITON": 1, "BURNISH_TRITON_FLAGS": "-debug-pass=Arguments"}
    assert compile_kernel(look, **variables) == ours


@pytest.mark.parametrize(
    "before, value", [("", ""), ("", "0"), ("import burnish_triton as b; b.disable()", "1")]
)
def test_otherwise_triton_is_as_it_was(compile_kernel, before, value):
    found = compile_kernel(before, BURNISH_TRITON=value)
    assert found == {"code": "Triton's code", "key": "Triton's key", "messages": ""}


def test_the_variable_does_not_import_triton(python):
    assert (
        python("import sys; print('triton' in sys.modules)", BURNISH_TRITON=1).stdout == "False\n"
    )


def test_tritons_options_are_honoured(compile_kernel):
    def code(options, **variables):
        return compile_kernel(options=options, BURNISH_TRITON=1, **variables)["code"]

    fused, plain = code("'gfx1100'"), code("'gfx1100', False")
    assert "v_fma" in fused and "v_fma" not in plain
    assert not re.search(r"v\d+\.[lh]\b", fused + plain)
    assert "\napart:" in fused and "a.helper" not in fused
    assert len(code("'gfx1100'", DISABLE_LLVM_OPT=1)) > len(fused)


def test_the_key_follows_the_plugin_and_the_flags(compile_kernel):
    def key(**variables):
        return compile_kernel(BURNISH_TRITON=1, **variables)["key"]

    Path("other/lib").mkdir(parents=True)
    Path("other/share").symlink_to(layout.build_dir() / "share")
    copy = shutil.copy(layout.plugin_path(), "other/lib")
    first = key()
    assert key(BURNISH_BUILD_DIR="other") == first
    with open(copy, "ab") as plugin:
        plugin.write(b"\0")
    others = {key(BURNISH_BUILD_DIR="other"), key(BURNISH_TRITON_FLAGS="-O3"), "Triton's key"}
    assert len(others | {first}) == 4


@pytest.mark.parametrize(
    "code, ir, cause",
    [
        ("kill -SEGV $$", KERNEL, "llc crashed (Segmentation fault)"),
        ("exec /bin/sleep 99", KERNEL, "llc timed out after 1 seconds"),
        (":", KERNEL.replace("fneg", "fnew"), "expected instruction opcode"),
        (
            ":",
            KERNEL.replace("ret void", 'call void asm "", "=*v"(ptr elementtype(i32) %p) ret void'),
            "unable to translate instruction: call",
        ),
    ],
    ids=["crash", "hang", "newer IR", "fallback"],
)
def test_a_failure_leaves_the_kernel_to_triton(compile_kernel, llvm_bin, code, ir, cause):
    enable = ENABLE.format("timeout=1" if "sleep" in code else "")
    found = compile_kernel(enable, ir, "'gfx90a'", BURNISH_LLVM_BIN=llvm_bin(code))
    assert (found["code"], found["burnish"]) == ("Triton's code", False)
    assert f"BurnishWarning: Burnish left k to Triton: {cause}" in found["messages"]


@pytest.mark.parametrize(
    "variables, cause",
    [
        ({"BURNISH_BUILD_DIR": "/nowhere"}, "no plugin at /nowhere/lib/libBurnish.so"),
        ({"BURNISH_LLVM_BIN": "/nowhere"}, "no llc in /nowhere"),
        ({"BURNISH_TRITON_FLAGS": "-burnish-disable-rule=typo"}, "typo"),
        ({"BURNISH_TRITON_FLAGS": "-no-such-flag"}, "-no-such-flag"),
        ({"BURNISH_TRITON_FLAGS": "'open"}, "No closing quotation"),
    ],
)
def test_a_wrong_setup_is_named(python, compile_kernel, variables, cause):
    error = python(ENABLE.format(""), **variables).stderr.splitlines()[-1]
    assert "BurnishError: " in error and cause in error
    found = compile_kernel(BURNISH_TRITON=1, **variables)
    assert found["code"] == "Triton's code"
    assert re.search(f"BURNISH_TRITON has no effect: .*{cause}", found["messages"])


@pytest.mark.parametrize("flags", ["-o /dev/null", "-filetype=obj", "-stop-after=finalize-isel"])
def test_flags_that_give_no_assembly_are_refused(python, flags):
    assert "llc wrote no assembly" in python(ENABLE.format(repr(flags))).stderr


def test_a_kept_kernel_is_left_to_triton_in_silence(compile_kernel):
    kernel = compile_kernel(ENABLE.format("'-burnish-selectiondag=k'"))
    assert (kernel["code"], kernel["burnish"], kernel["messages"]) == ("Triton's code", False, "")
    helper = compile_kernel(ENABLE.format("'-burnish-selectiondag=apart'"))
    assert (helper["burnish"], helper["messages"]) == (True, "")


def test_bad_switches_are_named(python, compile_kernel):
    messages = compile_kernel(BURNISH_TRITON="sure", BURNISH_TRITON_SAVE="/dev/null/x")["messages"]
    assert "'sure' is neither 1 nor 0" in messages and "folder /dev/null/x" in messages
    newer = python(f"import triton; triton.__version__ = '3.60.0'; {ENABLE.format('')}")
    assert "needs Triton 3.6, not 3.60.0" in newer.stderr


def test_a_burnish_that_moved_is_found_on_the_path(compile_kernel, site, write_script):
    shutil.copytree(site / "burnish_triton", "burnish_triton")
    Path("burnish_triton/plugin-path").write_text("/nowhere")
    Path("bin").mkdir()
    write_script("bin/burnish", "")
    for folder in "lib", "share":
        Path(folder).symlink_to(layout.build_dir() / folder)
    before = f"import sys; sys.path.insert(0, '.'); {ENABLE.format('')}"
    assert compile_kernel(before, PATH="bin")["burnish"]


def test_saved_ir_is_what_burnish_compiles(compile_kernel, burnish):
    check = "import triton; assert triton.knobs.compilation.always_compile"
    assert compile_kernel(check, BURNISH_TRITON_SAVE="my kérnels")["code"] == "Triton's code"
    [saved] = Path("my kérnels/gfx942").iterdir()
    assert burnish("compare", "--cpu=gfx942", "--save=out.json", saved.parent).returncode == 0
    column = json.loads(Path("out.json").read_text())["files"][0]["selectors"]["burnish"]
    lines = column["functions"]["k"]["listing"].splitlines()
    code = compile_kernel(BURNISH_TRITON=1)["code"].partition("\nk:")[2].partition(".section")[0]
    assert [line.split()[0] for line in lines] == re.findall(r"^\t([a-z]\w+)", code, re.MULTILINE)
