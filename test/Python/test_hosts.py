"""Burnish in a driver that links libLLVM. Each test is a process, which Python's ctypes drives."""

import subprocess
import sys
import textwrap
from pathlib import Path

import pytest

from burnishlib import layout, process
from burnishlib.toolchain import Toolchain

TOOLS = Toolchain()
LIB = layout.plugin_path().parent
LLVM = TOOLS.llc.parent.parent
HEADER = """target triple = "amdgcn-amd-amdhsa"
"""
# Stock GlobalISel shifts and masks here, and Burnish extracts a field.
FIELD = """define i32 @field(i32 %x, i32 %n) {
  %amount = and i32 %n, 15
  %shifted = lshr i32 %x, %amount
  %field = and i32 %shifted, 255
  ret i32 %field
}"""
# This falls back once its lowering is off.
REFUSED = "define i1 @less(bfloat %x) { %less = fcmp olt bfloat %x, 1.0 ret i1 %less }"
NO_LOWERING = "-burnish-disable-rule=bfloat_operation_to_float"
PRELUDE = """
import _ctypes, ctypes, os
from ctypes import c_char_p, c_void_p

def load():
    global driver
    driver = ctypes.CDLL(DRIVER, os.RTLD_LOCAL)
    driver.create.restype = c_void_p
    for name in ("enable", "compile", "burnishEnable", "burnishSetOptions"):
        getattr(driver, name).restype = c_char_p
    driver.setUp()

def create(triple=b"amdgcn-amd-amdhsa", gpu=b"gfx1100"):
    return c_void_p(driver.create(triple, gpu))

def enabled():
    compiler = create()
    assert (fault := driver.enable(compiler)) is None, fault
    return compiler

def build(compiler, output, ir=FIELD):
    return driver.compile(compiler, (HEADER + ir).encode(), output.encode()).decode()
"""


@pytest.fixture(scope="module")
def driver(tmp_path_factory):
    library = tmp_path_factory.mktemp("driver") / "driver.so"
    source = Path(__file__).parent / "data/host/driver.cpp"
    includes = [f"-I{LLVM}/include", f"-I{layout.DATA_DIR}/tools/host/include"]
    libraries = [f"-L{LLVM}/lib", "-lLLVM", f"-L{LIB}", f"-Wl,-rpath,{LIB}", "-lBurnishHost"]
    # If libstdc++ took one of its templates from the driver, that could not be unloaded.
    exports = library.with_suffix(".map")
    exports.write_text("{ local: _Z*; };")
    flags = ["-shared", "-fPIC", "-fno-rtti", "-DNDEBUG", f"-Wl,--version-script={exports}"]
    flags += includes
    process.output_of([TOOLS.tool("clang++"), *flags, source, *libraries, "-o", library])
    return library


@pytest.fixture
def host(driver, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = dict(DRIVER=driver, HEADER=HEADER, FIELD=FIELD, REFUSED=REFUSED, PLUGIN=TOOLS.plugin)
    names["NO_LOWERING"] = NO_LOWERING
    constants = "".join(f"{name} = {str(value)!r}\n" for name, value in names.items())

    def run(code, under=()):
        command = [*under, sys.executable, "-c", constants + PRELUDE + textwrap.dedent(code)]
        done = subprocess.run(command, capture_output=True, text=True, timeout=120)
        assert done.returncode == 0, done.stderr
        return done

    return run


def extracts(name):
    return b"v_bfe_u32" in process.output_of([TOOLS.tool("llvm-objdump"), "-d", name])


def test_a_local_library_gets_the_code_of_llc_on_the_machines_that_it_enables(host):
    host(
        """
        load()
        assert build(enabled(), "ours.o") == build(create(), "dag.o") == ""
        assert not hasattr(ctypes.CDLL(None), "LLVMContextCreate")
        """
    )
    llc = [TOOLS.llc, "-mcpu=gfx1100", "-filetype=obj", "--relocation-model=pic"]
    ours = [f"-load-pass-plugin={TOOLS.plugin}", "-global-isel"]

    def code(name):
        return process.output_of([TOOLS.tool("llvm-objcopy"), name, "--dump-section=.text=-", "x"])

    for name, flags in ("ours.o", ours), ("dag.o", []):
        process.output_of([*llc, *flags, "-o", "llc.o"], stdin=(HEADER + FIELD).encode())
        assert code(name) == code("llc.o") != b""
    assert extracts("ours.o")


def test_a_driver_is_unloaded_and_loaded_again(host):
    host(
        """
        for turn in range(3):
            load()
            build(enabled(), f"{turn}.o")
            _ctypes.dlclose(driver._handle)
            assert "libBurnishHost" not in open("/proc/self/maps").read()
        """
    )
    assert extracts("0.o") and Path("0.o").read_bytes() == Path("2.o").read_bytes()


def test_opening_the_plugin_is_enough_and_so_is_opening_it_again(host):
    host(
        """
        load()
        ctypes.CDLL(DRIVER, os.RTLD_GLOBAL)
        for output in "stock.o", "first.o", "again.o":
            plugin = output != "stock.o" and ctypes.CDLL(PLUGIN)
            compiler = create()
            driver.useGlobalISel(compiler)
            build(compiler, output)
            if plugin:
                _ctypes.dlclose(plugin._handle)
        """
    )
    assert [extracts(name) for name in ("stock.o", "first.o", "again.o")] == [False, True, True]


def test_a_reused_pass_manager_carries_nothing_over(host):
    host(
        """
        load()
        driver.burnishSetOptions(NO_LOWERING.encode())
        kept = FIELD.replace(") {", ') "burnish-selectiondag" {')
        modules = [FIELD, REFUSED, kept, FIELD.replace("255", "63"), REFUSED, FIELD]
        reused = enabled()
        for ir in modules:
            messages = build(reused, "reused.o", ir)
            assert messages == build(enabled(), "fresh.o", ir)
            assert ("cause: unable to " in messages) == (ir == REFUSED), messages
            assert open("reused.o", "rb").read() == open("fresh.o", "rb").read()
        """
    )
    assert extracts("reused.o")


def test_threads_enable_and_compile_at_once(host):
    host(
        """
        import threading
        from concurrent.futures import ThreadPoolExecutor
        load()
        ir = "".join(FIELD.replace("@field", f"@f{n}") for n in range(12)) + REFUSED
        start = threading.Barrier(4)

        def work(name):
            start.wait()
            compiler = enabled()
            assert driver.burnishSetOptions(NO_LOWERING.encode()) is None
            start.wait()
            return {build(compiler, f"{name}{turn}.o", ir) for turn in range(2)}

        together = set().union(*ThreadPoolExecutor(4).map(work, "abcd"))
        assert together == {build(enabled(), "alone.o", ir)}
        """
    )
    assert len({path.read_bytes() for path in Path().glob("*.o")}) == 1
    assert extracts("alone.o")


def test_options_replace_each_other_and_a_bad_one_changes_nothing(host):
    done = host(
        """
        load()
        compiler = enabled()
        assert driver.burnishSetOptions(b"-burnish-disable-rule=masked_shift_to_ubfx") is None
        for bad in [
            b"-burnish-disable-rule=masked_shift_to_ubxf",
            b"-burnish-selectiondag=a[",
            b"-burnish-only-rule",
            b"-burnish-disable-optimizations=perhaps",
            b"-burnish-nothing",
            b"-help",
        ]:
            print(driver.burnishSetOptions(bad).decode())
        build(compiler, "off.o")
        assert driver.burnishSetOptions(None) is None
        build(compiler, "on.o")
        """
    )
    causes = ["did you mean 'masked_shift_to_ubfx'", "invalid glob", "needs a value", "'perhaps'"]
    causes += ["'-burnish-nothing' is not an option", "'-help' is not an option"]
    for cause, line in zip(causes, done.stdout.splitlines(), strict=True):
        assert cause in line
    assert extracts("on.o") and not extracts("off.o")


def test_errors_come_back_and_the_host_lives(host):
    host(
        """
        load()
        assert b"is null" in driver.burnishEnable(None)
        assert b"not for r600" in driver.enable(create(b"r600--", b"cypress"))
        # It begins with an address in a library that is not libLLVM.
        foreign = c_void_p(ctypes.cast(driver.setUp, c_void_p).value)
        assert b"another LLVM made" in driver.burnishEnable(ctypes.byref(foreign))

        compiler = enabled()
        call = "call i32 @llvm.burnish.s.buffer.load.imm(i32 0)"
        wrong = f"declare {call[5:-3]}) define void @f() {{ {call} ret void }}"
        assert "must take (<4 x i32>" in build(compiler, "wrong.o", wrong)

        words = (c_char_p * 2)(b"host", b"-burnish-only-rule=nothing")
        driver.LLVMParseCommandLineOptions(2, words, None)
        assert "there is no rule 'nothing'" in build(compiler, "wrong.o")
        assert driver.burnishSetOptions(b"") is None
        assert build(compiler, "right.o") == ""
        """
    )
    assert extracts("right.o")


def test_another_llvm_in_sight_is_refused(host):
    Path("other.c").write_text("void _ZN4llvm2cl6Option6anchorEv(void) {}")
    process.output_of([TOOLS.tool("clang"), "-shared", "other.c", "-o", "other.so"])
    host(
        """
        load()
        ctypes.CDLL("./other.so", os.RTLD_GLOBAL)
        assert driver.enable(create()).endswith(b"uses the LLVM in ./other.so")
        """
    )


@pytest.mark.parametrize("choice", ["create()", "enabled()"])
def test_run_reaches_a_local_library(host, burnish, choice):
    run = [burnish.path, "run", f"--burnish-flags={NO_LOWERING}", "--"]
    done = host(f"load(); build({choice}, 'k.o', FIELD + REFUSED)", run)
    assert done.stderr == "burnish: compiled 1 function; 1 went to SelectionDAG\n"
    assert extracts("k.o")
