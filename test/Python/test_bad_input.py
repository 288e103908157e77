"""Each fault gives one line with its cause and a non-zero status, and loses no result."""

import json
import os
import resource
import signal
import subprocess
import time
from pathlib import Path

import pytest

from burnishlib import process
from burnishlib.toolchain import Toolchain

COMPARE = ["compare", "--cpu", "gfx1100"]
HANG = "[[ $ir == *@hang* ]] && { sleep 100 & echo $$ $! > pids.new; mv pids.new pids; wait; }"


def assert_one_line(done, status, cause):
    assert done.returncode == status
    [line] = done.stderr.splitlines()
    assert line.startswith("burnish: ") and cause in line


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def assert_no_child_is_left():
    pids = Path("pids").read_text().split()
    assert len(pids) == 2
    wait_until(lambda: all(map(is_gone, pids)))


def test_bad_files_do_not_end_the_run(burnish, scripted_llc, write_ir):
    good = write_ir("good.ll", "f").read_bytes()
    bitcode = process.output_of([Toolchain().tool("llvm-as")], stdin=good)
    for_gfx900 = good.replace(b") {", b') "target-cpu"="gfx900" {')
    bad = {
        "missing.ll": (None, "No such file"),
        "empty.ll": (b"", "the file is empty"),
        "cut.ll": (good[:-12], "not valid LLVM IR: line 4"),
        "cut.bc": (bitcode[:200], "not valid LLVM IR"),
        "picture.bc": (b"\x89PNG\r\n\x1a\n\0\0", "not valid LLVM IR"),
        "invalid.ll": (good.replace(b"i32 %x, 7", b"i32 %y, 7"), "may reference their own value"),
        "host.ll": (good.replace(b"amdgcn-amd-amdhsa", b"x86_64-pc-linux"), "is for x86_64"),
        "bare.ll": (good.partition(b"\n")[2], "names no target triple"),
        "other-gpu.ll": (for_gfx900, "asks for gfx900, not for gfx1100"),
        "nothing.ll": (good.partition(b"\n")[0], "defines no function"),
        "typo.cl": (b"\nkernel void k() { x; }", "undeclared identifier 'x' (at typo.cl:2)"),
    }
    for name, (content, _) in bad.items():
        if content is not None:
            Path(name).write_bytes(content)
    done = burnish(*COMPARE, *scripted_llc(), "--save", "out.json", *bad, "good.ll")
    assert done.returncode == 2
    assert len(done.stderr.splitlines()) == len(bad)
    for line, (name, (_, cause)) in zip(done.stderr.splitlines(), bad.items()):
        assert line.startswith(f"burnish: error: {name}: ") and cause in line
    last = json.loads(Path("out.json").read_text())["files"][-1]
    assert last["selectors"]["burnish"]["functions"]["f"]["status"] == "ok"


def test_a_triple_can_be_supplied(burnish, scripted_llc):
    Path("a.ll").write_text("define void @f() { ret void }")
    done = burnish(*COMPARE, *scripted_llc(), "--triple", "amdgcn-mesa-mesa3d", "a.ll")
    assert done.returncode == 0 and "Burnish against SelectionDAG, 1 function" in done.stdout


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--cpu", "GFX1100"], "unknown CPU 'GFX1100'; did you mean gfx1100?"),
        (["--llc", "no-such-llc"], "'no-such-llc' is not a program"),
        (["--llc", "true"], "is not LLVM's llc"),
        (["--plugin", "no-such.so"], "no plugin at no-such.so"),
        (["--llc", Toolchain().llc], "Burnish cannot compile an empty function"),
        (["--llvm-bin", "."], "install LLVM 22"),
        (["--llc-flags=-no-such-flag"], "-no-such-flag"),
        (["--jobs", "0"], "not a positive whole number"),
        (["--save", "nowhere/out.json"], "its folder does not exist"),
        (["--save", "a.ll"], "the name of a source file"),
        (["--save", "x", "--csv", "x"], "named for two outputs"),
        (["--show", "ff"], "no function is named 'ff'; did you mean f?"),
    ],
)
def test_bad_options(burnish, scripted_llc, write_ir, arguments, cause):
    assert_one_line(burnish(*COMPARE, *scripted_llc(), *arguments, write_ir("a.ll", "f")), 2, cause)


def test_a_folder_without_sources(burnish):
    assert_one_line(burnish(*COMPARE, "."), 2, "holds no .ll, .bc or .cl file")


def test_an_llc_that_always_crashes(burnish, scripted_llc, write_ir):
    done = burnish(*COMPARE, *scripted_llc("kill -SEGV $$"), write_ir("a.ll", "f"))
    assert_one_line(done, 2, "crashed (Segmentation fault)")


def test_an_llc_that_hangs(burnish, scripted_llc, write_ir):
    files = [write_ir("a.ll", "hang"), write_ir("b.ll", "f")]
    done = burnish(*COMPARE, *scripted_llc(f"[[ $ours ]] && {HANG}"), "--timeout", "3", *files)
    assert_one_line(done, 1, "timed out")
    assert "Burnish against SelectionDAG, 1 function" in done.stdout
    assert_no_child_is_left()


@pytest.fixture
def stuck_run(burnish, scripted_llc, write_ir):
    """A run that has finished a.ll, hangs on b.ll, and is to replace an existing out.json."""
    files = [write_ir("a.ll", "f"), write_ir("b.ll", "hang"), write_ir("c.ll", "g")]
    Path("out.json").write_text("earlier results")
    with subprocess.Popen(
        [burnish.path, *COMPARE, *scripted_llc(HANG), "-j1", "--save", "out.json", *files],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        # A shell starts background jobs, and so perhaps these tests, with SIGINT ignored.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as child:
        wait_until(Path("pids").exists)
        yield child


def assert_old_and_new_results_are_kept():
    assert Path("out.json").read_text() == "earlier results"
    partial = json.loads(Path("out.partial.json").read_text())
    assert not partial["complete"]
    assert [Path(file["path"]).name for file in partial["files"]] == ["a.ll"]


def test_ctrl_c(stuck_run):
    stuck_run.send_signal(signal.SIGINT)
    report, messages = stuck_run.communicate(timeout=60)
    assert stuck_run.returncode == 130
    assert messages.splitlines()[-1] == "burnish: interrupted"
    assert "cut short" in report
    assert_old_and_new_results_are_kept()
    assert_no_child_is_left()


def test_termination_along_with_the_reader_of_the_output(stuck_run):
    stuck_run.stdout.close()
    stuck_run.stderr.close()
    stuck_run.terminate()
    assert stuck_run.wait(timeout=60) > 0
    assert_old_and_new_results_are_kept()
    assert_no_child_is_left()


def test_a_full_disk_spares_the_other_outputs(burnish, scripted_llc, write_ir):
    outputs = ["--save", "/dev/full", "--csv", "out.csv"]
    done = burnish(*COMPARE, *scripted_llc(), *outputs, write_ir("a.ll", "f"))
    assert_one_line(done, 2, "cannot write /dev/full: No space left on device")
    assert "Geomeans" in done.stdout and len(Path("out.csv").read_text().splitlines()) == 4


def test_a_full_standard_output(burnish, scripted_llc, write_ir):
    with open("/dev/full", "w") as full:
        done = burnish(*COMPARE, *scripted_llc(), write_ir("a.ll", "f"), "--save=o", stdout=full)
    assert_one_line(done, 2, "No space left on device")
    assert json.loads(Path("o").read_text())["complete"]


def test_a_write_that_fails_halfway_leaves_the_old_file(burnish):
    Path("out.html").write_text("earlier page")
    done = burnish(
        *("report", Path(__file__).with_name("data") / "comparison-v1.json", "--html", "out.html"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert_one_line(done, 2, "cannot write out.html")
    assert os.listdir() == ["out.html"] and Path("out.html").read_text() == "earlier page"
