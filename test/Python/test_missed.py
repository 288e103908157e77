"""Where stock GlobalISel is longer than SelectionDAG, Burnish is not."""

import csv
import re

import pytest

from burnishlib import layout

CASES = sorted((layout.DATA_DIR / "test" / "Missed").glob("*.ll"))


def cpu_of(path):
    return re.match(r"; -mcpu=(\w+)", path.read_text())[1]


@pytest.mark.parametrize("cpu", sorted(set(map(cpu_of, CASES))))
def test_no_case_is_longer_than_with_selectiondag(burnish, cpu):
    files = [path for path in CASES if cpu_of(path) == cpu]
    options = ["--cpu", cpu, "--triple", "amdgcn-mesa-mesa3d", "--csv", "counts.csv"]
    assert burnish("compare", *options, *files).returncode == 0
    with open("counts.csv", encoding="utf-8-sig") as table:
        counts = {(r["file"], r["selector"]): r["instructions"] for r in csv.DictReader(table)}
    longer = [
        path.name
        for path in files
        if int(counts[str(path), "burnish"]) > int(counts[str(path), "selectiondag"])
    ]
    assert not longer
