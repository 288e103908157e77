"""`burnish prove`, as a user runs it."""

import json
import re
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.prove import seeds
from burnishlib.prove.rewriter import Rewriter
from burnishlib.prove.variants.variant import Edit, Variant
from burnishlib.toolchain import Toolchain

RULE = "masked_amount_to_amount"
RUN = "# RUN: %llc -mcpu=gfx1030 -run-pass=burnish-postselect-combiner %s -o - | FileCheck %s\n"
FUNCTION = """---
name: {name}
body: |
  bb.0:
    %0:vgpr_32 = COPY $vgpr0
    %1:vgpr_32 = V_AND_B32_e64 $vgpr1, 63, implicit $exec
    %2:vgpr_32 = V_AND_B32_e64 %1, {mask}, implicit $exec
    %3:vgpr_32 = V_LSHLREV_B32_e64 %2, %0, implicit $exec
    $vgpr0 = COPY %3
...
"""
FIRES = FUNCTION.format(name=RULE, mask=31)


@pytest.fixture
def tests(tmp_path):
    """Writes a folder of tests, and gives the arguments that prove RULE with it."""

    def write(text):
        (tmp_path / "mes tésts/MIR").mkdir(parents=True, exist_ok=True)
        (tmp_path / "mes tésts/MIR/a.mir").write_bytes((RUN + text).encode())
        return ["prove", RULE, "--tests", "mes tésts", "--variants", "40"]

    return write


@pytest.fixture
def unproved(tmp_path, burnish, monkeypatch):
    """A build in which RULE says that it cannot be proved."""
    (rule,) = json.loads(burnish("rules", RULE, "--format=json").stdout)
    del rule["firings"]
    (tmp_path / "build/share/burnish").mkdir(parents=True)
    (tmp_path / "build/share/burnish/rules.json").write_text(json.dumps([rule | {"unproved": "x"}]))
    (tmp_path / "build/share/burnish/llvm.txt").symlink_to(
        layout.rules_path().with_name("llvm.txt")
    )
    (tmp_path / "build/lib").symlink_to(layout.plugin_path().parent)
    monkeypatch.setenv("BURNISH_BUILD_DIR", str(tmp_path / "build"))


def row(done):
    return re.split(r"  +", re.findall(rf"^{RULE}  .*", done.stdout, re.MULTILINE)[0])[1:]


def test_a_rule_is_proved_alike_on_every_run(burnish, tests):
    done = burnish(*tests(FIRES))
    status, tried, proved, *others = row(done)
    assert (done.returncode, status, others) == (0, "proved", ["0", "0", "0"])
    assert int(tried) > int(proved) > 5
    assert burnish(*tests(FIRES.replace("\n", "\r\n"))).stdout == done.stdout


def test_a_weaker_guard_is_found_in_a_variant(burnish, tests, wrapped_llc):
    """This llc takes a mask of 30 for one of 31, as a rule that ignored bit 0 would."""
    llc = wrapped_llc("exec < <(sed 's/, 30,/, 31,/')")
    done = burnish(*tests(FIRES), "--variants=200", *llc)
    assert (done.returncode, row(done)[0]) == (1, "REFUTED")
    assert re.search(r"varied.*\n.*\$vgpr0 was 0x\w+, is now 0x\w+\n(.*\n)+.*, 30,", done.stdout)


def test_a_crash_of_the_pass_fails_its_rule(burnish, tests, wrapped_llc):
    crash = "echo \"Running pass 'x' on function '@f0'\" >&2 && kill -SEGV $$"
    done = burnish(*tests(FIRES), "--variants=1", *wrapped_llc(f"[[ $* == *=mir* ]] && {crash}"))
    assert done.returncode == 1 and "llc crashed" in done.stdout


def test_a_worker_that_dies_ends_the_run(burnish, tests, wrapped_llc):
    done = burnish(*tests(FIRES), *wrapped_llc("[[ $* == *=mir* ]] && kill -KILL $PPID"))
    assert done.returncode == 2 and f"the process that works on {RULE} died" in done.stderr


def test_a_rule_without_a_firing_test_fails(burnish, tests):
    done = burnish(*tests(FUNCTION.format(name=f"{RULE}__not_short", mask=15)))
    assert (done.returncode, row(done)[0]) == (1, "NO FIRING TEST")


def test_a_stated_reason_needs_an_execution_test(burnish, tests, unproved):
    done = burnish(*tests(""))
    assert (done.returncode, row(done)[0]) == (1, "NO EXECUTION TEST")
    Path("mes tésts/Execution").mkdir()
    Path("mes tésts/Execution/a.ll").write_text(
        "; CPUS: gfx1100\ndefine i32 @f(i32 %x, i32 %n) {\n"
        "  %m = and i32 %n, 31\n  %r = shl i32 %x, %m\n  ret i32 %r\n}\n"
    )
    done = burnish(*tests(""))
    assert (done.returncode, row(done)[0]) == (0, "executed")


def test_only_an_input_beyond_the_interpreter_stands_in(burnish, tests, unproved):
    arguments = tests("")
    Path("mes tésts/CodeGen").mkdir()
    for cpu, wanted in [("gfx900", (1, "NO EXECUTION TEST")), ("gfx803", (0, "assembly checked"))]:
        text = f"; NEEDS: {RULE} -mcpu={cpu}\ndefine void @f() {{\n  ret void\n}}\n"
        Path("mes tésts/CodeGen/a.ll").write_text(text)
        done = burnish(*arguments)
        assert (done.returncode, row(done)[0]) == wanted


def test_invalid_variants_do_not_lose_their_batch(tests, tmp_path):
    tests(FIRES)
    (seed,) = seeds.load(tmp_path)
    good = Variant(seed, seed.function)

    def spoiled(kind, line):
        return good.edited(Edit(kind, lambda: seed.function.splice(1, line)))

    unverified = spoiled("class", "%_0:vgpr_32 = S_MOV_B32 0")
    unparsed = spoiled("opcode", "%_0:vgpr_32 = NO_SUCH_OPCODE")
    batch = [good, unverified, good, unparsed, good]
    rewrites = Rewriter(Toolchain(), RULE).rewrite(batch, seed.setups[0])
    assert [(rewrite.variant, rewrite.failure) for rewrite in rewrites] == [(good, "")] * 3


@pytest.mark.parametrize(
    "arguments, text, message",
    [
        (["masked_amount_to_amout"], FIRES, f"did you mean '{RULE}'"),
        (["--tests", "nowhere"], FIRES, "no MIR tests in nowhere"),
        ([], FIRES.replace("COPY %3", "COPPY %3"), f"a.mir: {RULE}: "),
        ([], FIRES[: FIRES.index("body")], f"a.mir: {RULE} has no body"),
    ],
)
def test_bad_input_is_one_line(burnish, tests, arguments, text, message):
    command, *usual = tests(text)
    done = burnish(command, *([*usual, *arguments] if len(arguments) != 1 else arguments))
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and message in done.stderr
