"""`burnish fuzz`: the generator, the seeded samples, and shrinking."""

import json
import subprocess
from pathlib import Path

from burnishlib.fuzz import generator
from burnishlib.toolchain import Toolchain


def test_a_function_depends_on_its_seed_alone(burnish):
    together = burnish("fuzz", "--print", "--seed=7", "--count=3").stdout
    assert generator.function(8, 6, generator.FEATURES) in together
    assert generator.function(10, 6, generator.FEATURES) not in together


def test_features_can_be_left_out():
    everything = generator.module(range(100), 6, generator.FEATURES)
    narrow = generator.module(range(100), 6, ["narrow"])
    for text in (
        "phi i1",
        "switch",
        "fma",
        "addrspace(3)",
        "addrspace(5)",
        "s.buffer.load",
        " x i",
    ):
        assert text in everything and text not in narrow


def test_functions_are_defined_for_every_input(tmp_path):
    tools, source = Toolchain(), tmp_path / "random.ll"
    source.write_text(generator.module(range(80), 6, generator.FEATURES))
    emulator = [tools.program("burnish-emulator"), source]
    wrapped, code = tmp_path / "wrapped.bc", tmp_path / "code.o"
    subprocess.run([*emulator, "-o", wrapped], check=True, capture_output=True)
    subprocess.run([tools.llc, "-mcpu=gfx900", "-filetype=obj", wrapped, "-o", code], check=True)
    lines = subprocess.run([*emulator, code], check=True, capture_output=True).stdout.splitlines()
    assert [json.loads(line)["undefined"] for line in lines] == [False] * 80


def test_the_interpreter_agrees_with_selectiondag(burnish):
    finished = burnish(
        "fuzz", "--selectiondag", "--count=80", "--wave=32,64", "--no-machine-verifier"
    )
    assert finished.returncode == 0, finished.stdout


def test_burnish_is_right_on_a_seeded_sample(burnish):
    for options in (["--count=80"], ["--seed=80", "--count=20", "--wave=64", "-O0,3"]):
        finished = burnish("fuzz", "--shrink=0", *options)
        assert finished.returncode == 0, finished.stdout


def test_a_stock_miscompile_is_saved_and_shrunk(burnish):
    options = ["--stock", "--cpu=gfx900"]
    finished = burnish("fuzz", *options, "--features=narrow", "--size=2", "--count=8", "--seed=60")
    assert finished.returncode == 1
    (smaller,) = Path("fuzz-failures").glob("*.reduced.ll")
    original = Path(str(smaller).replace(".reduced", ""))
    assert smaller.read_text().count("  %") < original.read_text().count("  %")
    assert "poison" not in smaller.read_text()
    for path in (original, smaller):
        assert burnish("verify", *options, path).returncode == 1


def test_bad_options_get_one_line(burnish):
    for option in ("--features=float", "--size=9999", "--seed=-1", "--count=0"):
        finished = burnish("fuzz", option)
        assert finished.returncode == 2 and len(finished.stderr.splitlines()) == 1
