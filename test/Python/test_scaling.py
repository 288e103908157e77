"""A short run of the scaling benchmark."""

import pytest

from benchmark_scaling import SHAPES
from burnishlib import layout, process

BENCHMARK = layout.DATA_DIR / "utils" / "benchmark_scaling.py"


@pytest.mark.parametrize("shape", SHAPES)
def test_the_passes_are_not_quadratic(shape):
    # Times this short are noisy, so the limit lies between linear growth's 10 and quadratic's 100.
    done = process.run([BENCHMARK, "--shape", shape, "--size=20000", "--limit=50"], timeout=600)
    assert done.ok, done.text + done.stderr
    assert "post-select combiner" in done.text
