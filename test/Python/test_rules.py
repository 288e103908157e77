"""`burnish rules`, and the page that it writes."""

import json
import re
import subprocess
from collections import Counter
from dataclasses import replace
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.rules import catalog, firings, reference


def test_the_rule_reference_is_current(burnish):
    page = (layout.DATA_DIR / "docs/rules.md").read_text()
    current = page == burnish("rules", "--format=markdown").stdout
    assert current, "run: utils/burnish rules --format markdown > docs/rules.md"


def test_rules_are_listed_with_stage_identity_and_status(burnish):
    lines = burnish("rules").stdout.splitlines()
    assert len(lines) == 2 + len(catalog.load())
    (line,) = [line for line in lines if line.startswith("masked_shift_to_ubfx ")]
    identity = "(x >> n) & (2^w - 1) => ubfx x, n, w"
    assert re.split("  +", line)[1:-1] == ["post-legalizer, post-regbank", identity, "proved"]


@pytest.mark.parametrize("length, cause", [(None, "no list of rules"), (99, "is not a list")])
def test_a_missing_or_damaged_list(burnish, monkeypatch, length, cause):
    if length:
        Path("share/burnish").mkdir(parents=True)
        Path("share/burnish/rules.json").write_bytes(layout.rules_path().read_bytes()[:length])
    monkeypatch.setenv("BURNISH_BUILD_DIR", ".")
    done = burnish("rules")
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and cause in done.stderr


def test_optimizations_after_bank_selection_are_marked():
    unmarked = [
        rule.name
        for rule in catalog.load()
        if {"post-regbank", "post-select"} & set(rule.stages)
        and not (rule.is_repair or rule.needs_regbankselect)
    ]
    # It changes a flag of one instruction, and looks at no other.
    assert unmarked == ["separate_mad64_to_overlapping"]


def test_a_workaround_says_what_it_avoids(burnish):
    line = burnish("rules", "undefined_ordered_store_to_frozen").stdout.splitlines()[-1]
    assert re.split("  +", line)[-2] == "workaround for CombinerHelper::matchUndefStore, #200099"
    assert all(bool(rule.avoids) == (rule.kind == "workaround") for rule in catalog.load())


def test_each_kind_is_in_its_folders():
    folders = {
        "optimization": {"Combiners", "ControlFlow", "RegBank", "Scheduling"},
        "lowering": {"Legalizer"},
        "workaround": {"Repairs", "RegBank"},
        "plumbing": {"Core", "Legalizer"},
    }
    assert [r.name for r in catalog.load() if Path(r.file).parts[0] not in folders[r.kind]] == []


def test_firings_are_counted_from_saved_runs(burnish):
    def count(opencl):
        script = layout.DATA_DIR / "utils/count_firings.py"
        runs = ["--opencl", *opencl, "--hip", "a.json", "--shaders", "a.json"]
        return subprocess.run([script, *runs, "--output=f.json"], capture_output=True, text=True)

    source = layout.DATA_DIR / "examples/bitpacked.cl"
    burnish("compare", "--cpu=gfx1100", source, "--rules", "--save=a.json")
    assert count(["a.json", "a.json"]).returncode == 0
    (file,) = json.loads(Path("a.json").read_text())["files"]
    outcomes = file["selectors"]["burnish"]["functions"].values()
    name, times = sum((Counter(o["rules"]) for o in outcomes), Counter()).most_common(1)[0]

    fired = firings.load(Path("f.json"))
    (rule,) = catalog.load([name])
    rules = [rule, *catalog.load(["large_offset_to_load_immediate"]), replace(rule, name="new")]
    cells = [f"{2 * times} / {times} / {times}", "0 / 0 / 0", "not counted"]
    lines = reference.listing(rules, fired).splitlines()[2:]
    assert [re.split("  +", line)[-1] for line in lines] == cells
    page = reference.page(rules, fired)
    assert all(f"| {cell} |\n" in page for cell in cells)
    assert f"- OpenCL: {2 * len(outcomes)} functions for gfx1100\n" in page

    burnish("compare", "--cpu=gfx1100", source, "--reuse=a.json", "--save=b.json")
    refused = count(["b.json"])
    assert refused.returncode == 2 and "b.json: its run had no --rules" in refused.stderr
