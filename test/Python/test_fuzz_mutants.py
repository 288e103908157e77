"""`burnish fuzz PATH`: the mutations, and the variants of the repairs' inputs."""

import re
import shlex
import subprocess
from dataclasses import replace
from pathlib import Path

import pytest

from burnishlib import cli, layout, process
from burnishlib.fuzz.mutation import chains, mutants, readers, retyping
from burnishlib.fuzz.mutation.function import Function
from burnishlib.fuzz.mutation.seeds import Source
from burnishlib.toolchain import HSA_TRIPLE, Toolchain

SEEDS = f"""target triple = "{HSA_TRIPLE}"
%pair = type {{ i32, float }}

define internal float @twice(float %0) noinline optnone {{
  %2 = fadd float %0, %0
  ret float %2
}}

define i32 @"odd name"(i32 %x, i16 inreg %y, ptr addrspace(1) %p) {{
  %wide = zext i16 %y to i32
  switch i32 %x, label %long [ i32 0, label %join
                               i32 1, label %join ]
long:
  %field = getelementptr %pair, ptr addrspace(1) %p, i32 %wide, i32 1
  %loaded = load float, ptr addrspace(1) %field
  %doubled = call float @twice(float %loaded)
  %less = fcmp olt float %doubled, 1.5
  %zeros = call i32 @llvm.ctlz(i32 %x, i1 false)
  %chosen = select i1 %less, i32 %zeros, i32 %wide
  br label %join
join:
  %merged = phi i32 [ %x, %0 ], [ %x, %0 ], [ %chosen, %long ]
  %r = and i32 %merged, 16777215
  ret i32 %r
}}
"""
NEGATION = f"""target triple = "{HSA_TRIPLE}"
define i32 @f(float %x) {{
  %negated = fneg float %x
  %bits = bitcast float %negated to i32
  %short = and i32 %bits, 16777215
  ret i32 %short
}}
"""


def only_seed(text):
    printed = process.output_of([Toolchain().tool("opt"), "-S"], stdin=text.encode()).decode()
    (seed,) = Source(Path("seed.ll"), printed, Toolchain(), None).seeds()
    return seed


def variants(text, kind, count):
    seed = only_seed(text)
    return [mutants.mutate(seed, number, kinds=[kind]).text for number in range(count)]


def test_a_function_is_written_as_it_was_read():
    source = only_seed(SEEDS).source
    for text in source.definitions.values():
        linkage = "internal" * ("internal" in text)
        assert re.sub(r"\s", "", str(Function(text, linkage))) == re.sub(r"\s|;.*", "", text)


@pytest.mark.parametrize("kind", mutants.MUTATIONS, ids=lambda kind: kind.__name__)
def test_each_mutation_makes_other_valid_ir(kind):
    # Callers and callees share their float mode, and so most of their attributes.
    seed = only_seed(NEGATION if kind.__name__ == "function_attribute" else SEEDS)
    made = [mutants.mutate(seed, number, kinds=[kind]) for number in range(20)]
    assert not mutants.Validator(Toolchain()).invalid(made)
    assert len({re.sub(r"\.m\d+", "", mutant.text) for mutant in made}) > 2


def test_chains_outrun_every_depth_limit():
    sums = [text.count(" = add i32 ") for text in variants(NEGATION, chains.chain, 60)]
    assert any(0 < count < 6 for count in sums) and max(sums) > 32


def test_vectors_have_all_lanes_alike_or_one_special():
    text = "".join(variants(NEGATION, retyping.vectors, 40))
    assert re.search(r'define <2 x i32> @"f.m\d+"\(<2 x float>', text)
    assert "<i32 16777215, i32 16777215>" in text and "<i32 16777215, i32 -1>" in text


def test_readers_are_of_every_kind():
    text = "".join(variants(NEGATION, readers.reader, 150))
    for reader in ("shl i32", "sitofp i32", "store i32", r"phi i32 \[", r"done.*:\n.*"):
        assert re.search(f"{reader} %bits", text)
    assert re.search(r"(fadd|fsub|fmul) float %negated", text)


def test_a_mutant_that_is_not_valid_is_not_counted(tmp_path, monkeypatch, capsys):
    def spoil_the_odd(seed, number, attempt=0, mutate=mutants.mutate):
        if number == 3:
            raise IndexError
        made = mutate(seed, number, attempt)
        spoiled = {made.name: made.text.replace("  ret ", "  %z = add i32 %z, 1\n  ret ")}
        return replace(made, definitions=spoiled) if number % 2 else made

    monkeypatch.setattr(mutants, "mutate", spoil_the_odd)
    monkeypatch.setattr(cli.signal, "signal", lambda *_: None)
    (path := tmp_path / "f.ll").write_text(NEGATION)
    assert cli.main(["fuzz", str(path), "--count=4", f"--output={tmp_path}"]) == 0
    report = capsys.readouterr().out
    assert sum(map(int, re.search(r"^gfx1100 -O3((?: +\d+){4})", report, re.M)[1].split())) == 2
    assert "not valid IR, and are not counted: 8" in report


def test_a_failure_is_saved_and_repeated_by_its_line(burnish):
    field = "define i64 @f(i64 %x) {\n  %s = lshr i64 %x, 24\n  %r = and i64 %s, 4294967295\n"
    Path("f.ll").write_text(f'target triple = "{HSA_TRIPLE}"\n{field}  ret i64 %r\n}}\n')
    first = burnish("fuzz", "f.ll", "--stock", "--count=8", "--shrink=0")
    assert first.returncode == 1
    failure, command = re.search(
        r"(mismatch: f.ll: .*)\n  again: burnish (.*)", first.stdout
    ).groups()
    again = burnish(*shlex.split(command), "--output=again", "--shrink=0")
    assert again.stdout.startswith(failure)
    (saved,) = Path("again").iterdir()
    assert failure.split(": ", 2)[2] in burnish("verify", "--stock", saved).stdout


def test_kernels_are_mutated_from_opencl_and_bitcode(burnish):
    Path("in").mkdir()
    Path("in/k.cl").write_text("kernel void k(global int *p) { p[get_local_id(0)] *= 3; }")
    assemble = [Toolchain().tool("llvm-as"), "-o", "in/f.bc"]
    subprocess.run(assemble, input=SEEDS.encode(), check=True)
    printed = burnish("fuzz", "in", "--each=2", "--seed=5", "--print").stdout
    names = re.findall(r"^define (?!internal).*?@(.*?)\(", printed, re.MULTILINE)
    assert {'"odd name.m5"', '"odd name.m6"', "k.m5", "k.m6"} <= set(names)
    finished = burnish("fuzz", "in", "--function=k", "--count=3")
    assert finished.returncode == 0 and re.search(r"gfx1100 -O3 +3 ", finished.stdout)


@pytest.mark.parametrize(
    "options, cause",
    [
        (["missing.ll"], "missing.ll: No such file"),
        (["bad.ll"], "bad.ll: not valid LLVM IR"),
        (["none.ll"], "none.ll: defines no function"),
        (["f.ll", "--function=g"], "no function 'g'"),
        (["f.ll", "--size=3"], "--size is for random functions"),
        (["f.ll", "--repairs"], "f.ll: has no line such as '; CPUS"),
        (["--each=3"], "--each needs a PATH"),
    ],
)
def test_bad_input_gets_one_line(burnish, options, cause):
    Path("bad.ll").write_text("define")
    Path("none.ll").write_text(NEGATION.splitlines()[0])
    Path("f.ll").write_text(NEGATION)
    finished = burnish("fuzz", *options)
    assert finished.returncode == 2 and len(finished.stderr.splitlines()) == 1
    assert cause in finished.stderr


def test_the_repairs_hold_for_a_sample_of_variants(burnish):
    tests = layout.tests_in(layout.DATA_DIR / "test" / "Execution", "*.ll")
    options = ["--each=1", "--spread=1", "--shrink=0"]
    finished = burnish("fuzz", "--repairs", *tests, *options, timeout=600)
    assert not finished.stderr
    # Where the IR cannot be evaluated, nothing tells an undefined variant from a wrong one.
    failures = re.findall(r"^(?:mismatch|not compiled): .*", finished.stdout, re.MULTILINE)
    assert [line for line in failures if "the reference is SelectionDAG" not in line] == []
    rows = re.findall(r"^\w+_to_\w+ +(\d+) +(\d+) +(\d+)$", finished.stdout, re.MULTILINE)
    inputs, ran, fired = (sum(map(int, column)) for column in zip(*rows))
    assert len(rows) > 80 and ran > 0.9 * inputs and ran / 2 < fired < ran
