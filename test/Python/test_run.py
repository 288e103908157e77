"""`burnish run`. test_hosts.py runs a driver under it, and .ci/check-mesa.sh a real one."""

import os
import pty
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from burnishlib import process
from burnishlib.toolchain import LLVM_MAJOR, Toolchain

TOOLS = Toolchain()
KERNEL = Path(__file__).parent / "data/consumer/kernel.cl"
CLANG = [TOOLS.tool("clang"), "--target=amdgcn-amd-amdhsa", "-mcpu=gfx1100", "-nogpulib", "-O2"]
ASSEMBLY = [*CLANG, KERNEL, "-S", "-o", "-"]
NO_LLVM = (
    "warning: compiled no function: "
    f"no process used the AMDGPU target of a shared libLLVM {LLVM_MAJOR}"
)


def default_signals():
    """Tests that run in the background inherit ignored signals."""
    for number in signal.SIGINT, signal.SIGHUP:
        signal.signal(number, signal.SIG_DFL)


def test_children_get_the_code_that_the_flags_give(burnish):
    flagged = process.output_of([*ASSEMBLY, *burnish("flags", "clang").stdout.split()]).decode()
    done = burnish("run", "--", "sh", "-c", '"$@" && "$@"', "sh", *ASSEMBLY)
    assert "v_bfe_u32" in flagged and done.stdout == 2 * flagged
    assert (done.returncode, done.stderr) == (0, "burnish: compiled 4 functions\n")


def test_a_tool_may_load_the_plugin_too(burnish):
    done = burnish("run", "--", *ASSEMBLY, *burnish("flags", "clang").stdout.split())
    assert "v_bfe_u32" in done.stdout and done.stderr == "burnish: compiled 2 functions\n"


def test_options_reach_a_linker(burnish):
    link = ["--", *CLANG, KERNEL, "-flto", "-o", "k.so"]
    for flags, extracts in ("", True), ("-burnish-disable-optimizations", False):
        assert "burnish: compiled" in burnish("run", f"--burnish-flags={flags}", *link).stderr
        listing = process.output_of([TOOLS.tool("llvm-objdump"), "-d", "k.so"])
        assert (b"v_bfe_u32" in listing) == extracts
    kept = burnish("run", "--burnish-flags=-burnish-selectiondag=f*", "--", *ASSEMBLY)
    assert kept.stdout == process.output_of(ASSEMBLY).decode()
    assert kept.stderr == "burnish: warning: compiled no function; 2 went to SelectionDAG\n"


def test_a_program_may_ask_to_stop_at_a_fallback(burnish):
    off = "--burnish-flags=-burnish-disable-rule=bfloat_operation_to_float"
    source = Path(__file__).parent.parent / "Plugin/fallback.ll"
    llc = [off, "--", TOOLS.llc, "-mtriple=amdgcn", "-mcpu=gfx1100", source, "-filetype=null"]
    assert "compiled 1 function; 1 went to SelectionDAG" in burnish("run", *llc).stderr
    done = burnish("run", *llc, "-global-isel-abort=1", "-disable-symbolication")
    assert done.returncode != 0 and "LLVM ERROR: unable to " in done.stderr


def test_a_program_that_looks_llvm_up_is_reached(burnish):
    library = TOOLS.llc.parent.parent / "lib/libLLVM.so"
    code = f"import ctypes; ctypes.CDLL('{library}').LLVMInitializeAMDGPUTarget()"
    code += "; assert 'libBurnish.so' in open('/proc/self/maps').read()"
    done = burnish("run", "--", sys.executable, "-c", code)
    assert done.returncode == 0 and "may have cached its kernels" in done.stderr


def test_other_targets_are_left_alone(burnish):
    llc = [TOOLS.llc, "-mtriple=aarch64", Path(__file__).parent.parent / "Plugin/untouched.ll"]
    done = burnish("run", "--", *llc, "-o", "-")
    assert done.stdout == process.output_of([*llc, "-o", "-"]).decode()
    assert "warning: compiled no function" in done.stderr


@pytest.mark.parametrize("versions", ["LLVM_15 { *; };", "{ global: *; };"])
def test_another_llvm_and_the_next_definition_are_found_as_before(burnish, versions):
    Path("llvm.map").write_text(versions)
    Path("llvm.c").write_text(
        """#include <dlfcn.h>
        #include <stdio.h>
        void LLVMInitializeAMDGPUTarget(void) {
          puts(dlsym(RTLD_NEXT, "LLVMInitializeAMDGPUTarget") ? "wrong caller" : "the other LLVM");
        }"""
    )
    Path("main.c").write_text(
        "void LLVMInitializeAMDGPUTarget(void); int main() { LLVMInitializeAMDGPUTarget(); }"
    )
    clang = [TOOLS.tool("clang"), "-D_GNU_SOURCE"]
    process.output_of([*clang, "-shared", "llvm.c", "-Wl,--version-script=llvm.map", "-ollvm.so"])
    process.output_of([*clang, "main.c", "./llvm.so", "-o", "main"])
    done = burnish("run", "--", "./main")
    assert (done.stdout, done.stderr) == ("the other LLVM\n", f"burnish: {NO_LLVM}\n")


def test_a_program_without_llvm_sees_little_change(burnish):
    script = "cat; grep -c 'LLVM\\|libstdc++' /proc/self/maps; grep '^Sig[BI]' /proc/self/status"
    command = ["bash", "-c", f"{script}; env | grep -v '^BURNISH_RUN\\|^LD_PRE\\|^ASAN'; exit 7"]
    given = {"input": "text\n", "env": os.environ | {"LANG": "C", "LC_CTYPE": "C", "LC_ALL": ""}}
    done = burnish("run", "--", *command, **given)
    assert done.stdout == subprocess.run(command, capture_output=True, text=True, **given).stdout
    assert (done.returncode, done.stderr) == (7, f"burnish: {NO_LLVM}\n")


@pytest.mark.parametrize("sanitizer", ["address", "thread"])
def test_a_program_with_a_sanitizer_runs(burnish, sanitizer):
    Path("main.c").write_text("int main() { return 7; }")
    process.output_of(["gcc", f"-fsanitize={sanitizer}", "main.c", "-o", "main"])
    # A sanitizer may fail by itself, as under some kernels' layout of memory.
    command = ["setarch", "--addr-no-randomize", "./main"]
    given = os.environ | {"ASAN_OPTIONS": "detect_leaks=0"}
    if subprocess.run(command, env=given).returncode != 7:
        pytest.skip("the sanitizer does not run here")
    done = burnish("run", "--", *command, env=given)
    assert (done.returncode, done.stderr) == (7, f"burnish: {NO_LLVM}\n")


def test_the_status_outlasts_a_program_that_clears_up(burnish, tmp_path):
    Path("tmp").mkdir()
    given = os.environ | {"TMPDIR": str(tmp_path / "tmp")}
    assert burnish("run", "--", "sh", "-c", "rm -r tmp/*; exit 7", env=given).returncode == 7


def test_the_users_preload_stays(burnish):
    done = burnish("run", "cat", "/proc/self/maps", env=os.environ | {"LD_PRELOAD": "libm.so.6"})
    assert "libm.so" in done.stdout and "preload.so" in done.stdout


@pytest.mark.parametrize("number", [signal.SIGSEGV, signal.SIGKILL, signal.SIGINT, signal.SIGPIPE])
def test_it_dies_as_the_program_does(burnish, number):
    script = f"ulimit -c 0; kill -{number:d} $$"
    done = burnish("run", "--", "sh", "-c", script, preexec_fn=default_signals)
    assert done.returncode == -number and NO_LLVM in done.stderr


@pytest.mark.parametrize("number", [signal.SIGTERM, signal.SIGINT, signal.SIGHUP, signal.SIGUSR1])
def test_a_signal_reaches_the_program(burnish, number):
    script = f"trap 'exit 9' {number:d}; echo ready; read line"
    options = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "preexec_fn": default_signals}
    with subprocess.Popen([burnish.path, "run", "--", "sh", "-c", script], **options) as child:
        child.stdout.readline()
        child.send_signal(number)
        assert child.wait(60) == 9


def test_the_terminals_interrupt_arrives_once(burnish):
    code = """if True:
        from signal import *
        pthread_sigmask(SIG_BLOCK, [SIGINT])
        print("ready", flush=True)
        sigwait([SIGINT])
        exit(8 if sigtimedwait([SIGINT], 0.5) else 9)"""
    terminal, device = pty.openpty()
    command = ["setsid", "--ctty", burnish.path, "run", "--", sys.executable, "-c", code]
    with subprocess.Popen(command, stdin=device, stdout=subprocess.PIPE) as child:
        child.stdout.readline()
        os.write(terminal, b"\x03")
        assert child.wait(60) == 9


@pytest.mark.parametrize(
    "words, cause",
    [
        ([], "name a program"),
        (["--"], "name a program"),
        (["--", "./nothing"], "cannot run './nothing': No such file"),
        (["--", "/"], "cannot run '/': Permission denied"),
        (["--burnish-flags=-O3", "--", "echo"], "'-O3' is not an option of Burnish"),
        (["--burnish-flags=-burnish-only-rule=x", "--", "echo"], "there is no rule 'x'"),
    ],
)
def test_bad_input(burnish, words, cause):
    done = burnish("run", *words)
    assert (done.returncode, done.stdout) == (2, "")
    assert done.stderr.startswith("burnish: error: ") and cause in done.stderr
