"""Each fault gives one line with its cause and a non-zero status, and loses no result."""

import json
import os
import re
import resource
from pathlib import Path

import pytest

from burnishlib import process
from burnishlib.toolchain import LLVM_MAJOR, Toolchain

COMPARE = ["compare", "--cpu", "gfx1100"]
SAVED = Path(__file__).with_name("data") / "comparison-v1.json"
COMPILING = {
    "compare": [*COMPARE, "a.ll"],
    "verify": ["verify", "a.ll"],
    "mine": ["mine", "a.ll"],
    "fuzz": ["fuzz", "--cpu=gfx900", "--count=1", "--size=1", "--features=narrow"],
    "prove": ["prove", "masked_amount_to_amount", "--variants=1"],
}
OTHERS = {
    "report": ["report", SAVED],
    "diff": ["diff", SAVED, SAVED],
    "rules": ["rules"],
    "flags": ["flags", "llc"],
}


def assert_one_line(done, status, cause):
    assert done.returncode == status
    [line] = done.stderr.splitlines()
    assert line.startswith("burnish: ") and cause in line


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
        "lit.ll": (b"; RUN: llc -mtriple=r600 < %s\n" + good.partition(b"\n")[2], "is for r600"),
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


@pytest.mark.parametrize(
    "arguments, cause",
    [
        (["--cpu", "GFX1100"], "unknown CPU 'GFX1100'; did you mean 'gfx1100'?"),
        (["--llc", "true"], "is not LLVM's llc"),
        (["--llc-flags=-no-such-flag"], "-no-such-flag"),
        (["--jobs", "0"], "not a positive whole number"),
        (["--save", "nowhere/out.json"], "its folder does not exist"),
        (["--save", "a.ll"], "the name of a source file"),
        (["--save", "x", "--csv", "x"], "named for two outputs"),
        (["--show", "ff"], "no function is named 'ff'; did you mean 'f'?"),
    ],
)
def test_bad_options(burnish, scripted_llc, write_ir, arguments, cause):
    assert_one_line(burnish(*COMPARE, *scripted_llc(), *arguments, write_ir("a.ll", "f")), 2, cause)


def test_a_folder_without_sources(burnish):
    assert_one_line(burnish(*COMPARE, "."), 2, "holds no .ll, .bc, .cl or .hip file")


@pytest.mark.parametrize("command", COMPILING)
@pytest.mark.parametrize(
    "option, cause",
    [
        ("--llc=no-such-llc", "'no-such-llc' is not a program"),
        ("--llvm-bin=.", f"install LLVM {LLVM_MAJOR}"),
        ("--plugin=no-such.so", "no plugin at no-such.so"),
        ("--plugin=a.ll", "Burnish cannot compile an empty function: Could not load library"),
        ("--llc=./crashing", "crashed (Segmentation fault)"),
    ],
)
def test_a_missing_or_broken_tool(burnish, write_ir, write_script, command, option, cause):
    write_ir("a.ll", "f")
    write_script("crashing", "kill -SEGV $$")
    done = burnish(*COMPILING[command], option)
    assert_one_line(done, 2, cause)
    assert done.stdout == ""


@pytest.mark.parametrize("command", ["compare", "verify", "fuzz"])
def test_an_llc_that_always_hangs(burnish, write_ir, wrapped_llc, command):
    write_ir("a.ll", "f")
    done = burnish(*COMPILING[command], *wrapped_llc("sleep 99"), "--timeout=0.5")
    assert_one_line(done, 2, "llc timed out")


def test_a_disk_that_fills_during_verify(burnish, wrapped_llc, write_ir):
    llc = wrapped_llc('[[ $* == *.bc* ]] && ! mkdir once 2>&- && ln -sf /dev/full "${@: -1}"')
    done = burnish("verify", "-j1", *llc, write_ir("a.ll", "f"), write_ir("b.ll", "g"))
    assert_one_line(done, 2, "No space left on device")
    assert re.search(r"^gfx1100 -O3 +1 +0 +0 +0 ", done.stdout, re.MULTILINE)


def test_a_failure_that_fuzz_cannot_save_is_still_reported(burnish, wrapped_llc):
    Path("f0.ll").symlink_to("/dev/full")
    llc = wrapped_llc("[[ $* == *.bc* ]] && kill -SEGV $$")
    done = burnish(*COMPILING["fuzz"], *llc, "--output=.")
    assert_one_line(done, 2, "cannot write f0.ll: No space left on device")
    assert done.stdout.startswith("not compiled: f0 ")


@pytest.mark.parametrize(
    "option, cause", [("--output=/dev/null", "not a folder"), (f"--count={10**12}", "--count ends")]
)
def test_fuzz_refuses_before_it_starts(burnish, option, cause):
    assert_one_line(burnish(*COMPILING["fuzz"], option), 2, cause)


def test_a_full_disk_spares_the_other_outputs(burnish, scripted_llc, write_ir):
    outputs = ["--save", "/dev/full", "--csv", "out.csv"]
    done = burnish(*COMPARE, *scripted_llc(), *outputs, write_ir("a.ll", "f"))
    assert_one_line(done, 2, "cannot write /dev/full: No space left on device")
    assert "Geomeans" in done.stdout and len(Path("out.csv").read_text().splitlines()) == 4


@pytest.mark.parametrize("command", COMPILING | OTHERS)
def test_a_full_standard_output(burnish, write_ir, command):
    write_ir("a.ll", "f")
    with open("/dev/full", "w") as full:
        done = burnish(*(COMPILING | OTHERS)[command], stdout=full)
    assert_one_line(done, 2, "No space left on device")


def test_a_full_standard_output_spares_the_files(burnish, scripted_llc, write_ir):
    with open("/dev/full", "w") as full:
        done = burnish(*COMPARE, *scripted_llc(), write_ir("a.ll", "f"), "--save=o", stdout=full)
    assert_one_line(done, 2, "No space left on device")
    assert json.loads(Path("o").read_text())["complete"]


def test_a_write_that_fails_halfway_leaves_the_old_file(burnish):
    Path("out.html").write_text("earlier page")
    done = burnish(
        *("report", SAVED, "--html", "out.html"),
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1000, 1000)),
        env=os.environ | {"PYTHONDONTWRITEBYTECODE": "1"},
    )
    assert_one_line(done, 2, "cannot write out.html")
    assert os.listdir() == ["out.html"] and Path("out.html").read_text() == "earlier page"
