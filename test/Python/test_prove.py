"""burnish prove and burnish rules, as a user runs them."""

import json
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.prove import seeds
from burnishlib.prove.rewriter import Rewriter
from burnishlib.prove.variants.variant import Edit, Variant
from burnishlib.rules import catalog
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
    (tmp_path / "build/share/burnish").mkdir(parents=True)
    (tmp_path / "build/share/burnish/rules.json").write_text(json.dumps([rule | {"unproved": "x"}]))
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


def test_a_weaker_guard_is_found_in_a_variant(burnish, tests):
    """This llc takes a mask of 30 for one of 31, as a rule that ignored bit 0 would."""
    llc = Path("llc")
    llc.write_text(f"#!/bin/sh\nsed 's/, 30,/, 31,/' | '{Toolchain().llc}' \"$@\"\n")
    llc.chmod(0o755)
    done = burnish(*tests(FIRES), "--variants=200", "--llc", "./llc")
    assert (done.returncode, row(done)[0]) == (1, "REFUTED")
    assert re.search(r"varied.*\n.*\$vgpr0 was 0x\w+, is now 0x\w+\n(.*\n)+.*, 30,", done.stdout)


def test_a_crash_of_the_pass_fails_its_rule(burnish, tests):
    llc = Path("llc")
    llc.write_text("#!/bin/sh\necho \"Running pass 'x' on function '@f0'\" >&2\nkill -SEGV $$\n")
    llc.chmod(0o755)
    done = burnish(*tests(FIRES), "--variants=1", "--llc", "./llc")
    assert done.returncode == 1 and "llc crashed" in done.stdout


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


def test_the_rule_reference_is_current(burnish):
    page = (layout.DATA_DIR / "docs/rules.md").read_text()
    current = page == burnish("rules", "--format=markdown").stdout
    assert current, "run: utils/burnish rules --format markdown > docs/rules.md"


def test_rules_are_listed_with_stage_identity_and_status(burnish):
    lines = burnish("rules").stdout.splitlines()
    assert len(lines) == 2 + len(catalog.load())
    (line,) = [line for line in lines if line.startswith("masked_shift_to_ubfx ")]
    identity = "(x >> n) & (2^w - 1) => ubfx x, n, w"
    assert re.split("  +", line)[1:] == ["post-legalizer, post-regbank", identity, "proved"]


def test_an_installation_lists_its_rules(burnish, tmp_path, monkeypatch):
    expected = burnish("rules").stdout
    share = tmp_path / "prefix/share/burnish"
    shutil.copytree(burnish.path.with_name("burnishlib"), share / "burnishlib")
    shutil.copy(layout.DATA_DIR / "VERSION", share)
    shutil.copy(catalog.path(), share)
    (tmp_path / "prefix/bin").mkdir()
    shutil.copy(burnish.path, tmp_path / "prefix/bin")
    monkeypatch.delenv("BURNISH_BUILD_DIR")
    assert subprocess.check_output(["prefix/bin/burnish", "rules"], text=True) == expected
