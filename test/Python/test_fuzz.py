"""`burnish fuzz`: the generator, the seeded samples, and shrinking."""

import hashlib
import itertools
import json
import re
import subprocess
from pathlib import Path

import pytest

from burnishlib.fuzz import generator
from burnishlib.fuzz.shrink import shrink
from burnishlib.toolchain import HSA_TRIPLE, Selector, Toolchain
from burnishlib.verify.checker import Checker
from burnishlib.verify.targets import Target

FIRST_FEATURES = list(generator.FEATURES)[: list(generator.FEATURES).index("attributes")]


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


def test_a_feature_with_its_own_dice_changes_only_the_functions_that_have_it():
    others = set(FIRST_FEATURES) - {"jumps", "copies", "calls"}
    same = [
        generator.function(seed, 6, others) == generator.function(seed, 6, FIRST_FEATURES)
        for seed in range(100)
    ]
    assert 40 < sum(same) < 70


def test_a_released_list_of_features_gives_the_released_functions():
    text = generator.module(range(400), 6, FIRST_FEATURES)
    assert hashlib.md5(text.encode()).hexdigest() == "b832c938f68dd04e310c3b8d9ba75bfa"


def analyse(text, analysis):
    command = [Toolchain().tool("opt"), f"-passes=print<{analysis}>", "-disable-output"]
    return subprocess.run(command, input=text, text=True, capture_output=True, check=True).stderr


def test_jumps_mix_uniform_and_divergent_control_flow():
    text = generator.module(range(60), 6, ["jumps", "vectors"])
    uniformity = analyse(text, "uniformity")
    for instruction in ("br i1 %", "switch ", r"%\w+ = phi i1 ", r"%\w+ = phi <"):
        for mark in ("DIVERGENT:", ""):
            assert re.search(rf"^ *{mark} +{instruction}", uniformity, re.MULTILINE)
    for leaving in ("icmp", "add"):
        assert re.search(rf"^Value +: +%\w+ = {leaving} ", uniformity, re.MULTILINE)
    loops = re.findall("Loop at depth .*", analyse(text, "loops"))
    assert any(loop.count("<exiting>") > 2 for loop in loops)
    assert any(loop.count("<latch>") > 1 for loop in loops)
    assert any("depth 2" in loop for loop in loops)


def test_only_gotos_make_irreducible_loops():
    def has_two_entries(*features):
        cycles = analyse(generator.module(range(30), 6, features), "cycles")
        return bool(re.search(r"entries\([^)]+ ", cycles))

    assert has_two_entries("jumps", "gotos") and not has_two_entries("jumps")


def test_copies_reach_every_address_space():
    text = generator.module(range(300), 6, ["copies"])
    for name in ("memcpy", "memmove", "memset"):
        targets = re.findall(rf"@llvm.{name}\(ptr addrspace\((\d)\) align (\d+)", text)
        assert {space for space, _ in targets} == set("0135")
        assert {alignment for _, alignment in targets} == {"1", "2", "4", "8", "16"}


def test_calls_pass_arguments_in_every_way():
    text = generator.module(range(100), 6, ["calls", "narrow"])
    calls = "\n".join(re.findall(r"= (?:tail )?call (?:ccc|fastcc) .*", text))
    for way in r"tail inreg byval signext zeroext <16 { %v\d+\(".split():
        assert re.search(way, calls)


@pytest.mark.parametrize(
    "features, count",
    [
        (FIRST_FEATURES, 80),
        (["jumps", "vectors"], 30),
        (["copies"], 30),
        (["calls", "memory"], 30),
        (["attributes", "memory", "narrow"], 15),
        (["fast-math", "bfloat"], 15),
        (["waves", "control"], 20),
        (["atomics", "kernels"], 10),
        (["fat-pointers", "assembly", "images"], 15),
        (["shaders", "floats"], 10),
    ],
)
def test_functions_are_defined_for_every_input(tmp_path, features, count):
    tools, source = Toolchain(), tmp_path / "random.ll"
    # One object holds only shaders, or none.
    seeds = (
        seed
        for seed in itertools.count()
        if bool(re.search("amdgpu_.s", generator.function(seed, 6, features)))
        == ("shaders" in features)
    )
    source.write_text(generator.module(itertools.islice(seeds, count), 6, features))
    emulator = [tools.program("burnish-emulator"), source]
    wrapped, code = tmp_path / "wrapped.bc", tmp_path / "code.o"
    subprocess.run([*emulator, "-o", wrapped], check=True, capture_output=True)
    llc = [tools.llc, "-mcpu=gfx900", "-filetype=obj", wrapped, "-o", code]
    subprocess.run(llc, check=True)
    lines = subprocess.run([*emulator, code], check=True, capture_output=True).stdout.splitlines()
    records = [record for record in map(json.loads, lines) if "status" in record]
    assert [record["undefined"] for record in records] == [False] * count
    assert "needs-reference" not in {record["status"] for record in records}


def test_the_interpreter_agrees_with_selectiondag(burnish):
    # AMDGPU's alias analysis is wrong about f44, which casts a loaded LDS pointer to a flat one.
    options = ["--selectiondag", "--no-machine-verifier", "--llc-flags=-enable-amdgpu-aa=0"]
    # SelectionDAG miscompiles inreg arguments and some irreducible loops.
    options.append(f"--features={','.join(set(FIRST_FEATURES) - {'calls', 'gotos'})}")
    finished = burnish("fuzz", *options, "--count=80", "--wave=32,64", "--shrink=0")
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


def test_a_failure_that_does_not_recur_is_not_blamed(burnish, wrapped_llc):
    llc = wrapped_llc("[[ $* == *.bc* ]] && mkdir crashed 2>/dev/null && kill -SEGV $$")
    finished = burnish("fuzz", *llc, "--cpu=gfx900", "--count=1", "--size=1", "--features=narrow")
    assert finished.returncode == 2
    assert "did not fail again" in finished.stdout and "at fault" not in finished.stdout


def test_bad_options_get_one_line(burnish):
    for option in ("--features=float", "--size=9999", "--seed=-1", "--count=0"):
        finished = burnish("fuzz", option)
        assert finished.returncode == 2 and len(finished.stderr.splitlines()) == 1


def test_a_fallback_is_shrunk_although_its_registers_change(tmp_path):
    source = tmp_path / "f.ll"
    source.write_text(
        f"""target triple = "{HSA_TRIPLE}"
define i32 @f(ptr addrspace(1) %p, i32 %x) {{
  %order = call i32 @llvm.scmp(i32 %x, i32 7)
  store i32 %order, ptr addrspace(1) %p
  %unneeded = mul i32 %x, %x
  ret i32 %unneeded
}}"""
    )
    checker = Checker(Toolchain())
    (failure,) = checker.check(source.read_bytes(), [Target(Selector.STOCK, "gfx900")])
    smaller = shrink(checker, source, failure).read_text()
    assert "llvm.scmp" in smaller and " mul " not in smaller
