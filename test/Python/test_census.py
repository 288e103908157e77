"""utils/census.py finds the operations that only SelectionDAG compiles."""

import subprocess

import pytest

from burnishlib import layout

# Conversions, atomics, the float modes and strict floats, where stock loses most.
FAMILIES = (
    r"constrained\.(floor|fptrunc)|rounding|modf|frexp|^freeze|^fneg|^asm|atomic\.fm|cluster\.id\.x"
)


def census(*arguments):
    command = [layout.DATA_DIR / "utils/census.py", *arguments]
    done = subprocess.run(command, text=True, capture_output=True, timeout=300)
    assert "Traceback" not in done.stderr
    return done


def test_a_sample_loses_nothing():
    done = census("--cpu=gfx950,gfx1100", "--only", FAMILIES)
    assert done.returncode == 0, done.stdout
    assert done.stdout.count(" compiled, 0 lost, ") == 2 and " 0 compiled" not in done.stdout
    assert "gfx1100: 1 excepted: the GPU has no clusters" in done.stdout


def test_a_lost_case_is_named_and_saved(tmp_path):
    off = "--llc-flags=-burnish-disable-rule=sanitizer_trap_to_trap"
    done = census(r"--only=llvm\.(ubsantrap|set\.rounding)", off, "--save", tmp_path / "mes cas")
    assert done.returncode == 1 and "gfx1100: 2 compiled, 1 lost" in done.stdout
    [saved] = (tmp_path / "mes cas").iterdir()
    assert "G_UBSANTRAP" in saved.read_text() and "@llvm.ubsantrap(" in saved.read_text()


@pytest.mark.parametrize(
    "argument, cause",
    [("--cpu=gfx1", "unknown CPU"), ("--only=(", "missing )"), ("--only=^zz", "no operation")],
)
def test_a_bad_argument(argument, cause):
    done = census(argument)
    assert done.returncode == 2 and cause in done.stderr
