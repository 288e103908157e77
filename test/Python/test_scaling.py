"""The shapes of the scaling benchmark give the passes work in proportion to their size."""

import pytest

from benchmark_scaling import LLC_FLAGS, SHAPES, kernel
from burnishlib import diagnostics, layout, process
from burnishlib.toolchain import LLVM_MAJOR, Selector, Toolchain

BENCHMARK = layout.DATA_DIR / "utils" / "benchmark_scaling.py"


def firings(shape, size):
    command = [*Toolchain().llc_command(Selector.BURNISH, "gfx1100"), *LLC_FLAGS]
    llc = process.run([*command, "-pass-remarks=burnish"], stdin=kernel(shape, size).encode())
    assert llc.ok, llc.cause
    return len(diagnostics.firings(llc.stderr))


@pytest.mark.parametrize("shape", SHAPES)
def test_firings_grow_in_proportion(shape):
    if shape == "phi-chain" and LLVM_MAJOR > 22:
        pytest.skip("these phis are work only for the planner of LLVM 22's banks")
    # More would be rules that undo each other, and fewer a limit that cuts the work short.
    assert firings(shape, 5000) == pytest.approx(10 * firings(shape, 500), rel=0.15)


def test_the_benchmark_reports_each_pass():
    done = process.run([BENCHMARK, "--shape=phi-chain", "--size=3000", "--repeat=1", "--limit=inf"])
    assert done.ok, done.text + done.stderr
    assert "post-select combiner" in done.text
    assert "spill repair" not in done.text


def test_the_whole_pipeline_includes_the_late_passes():
    options = ["--shape=many-blocks", "--size=3000", "--repeat=1", "--limit=inf"]
    done = process.run([BENCHMARK, *options, "--whole-pipeline"])
    assert done.ok, done.text + done.stderr
    assert "spill repair" in done.text
