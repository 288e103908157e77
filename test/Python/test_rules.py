"""`burnish rules`, and the page that it writes."""

import re
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.rules import catalog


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
    assert line.endswith("workaround for CombinerHelper::matchUndefStore, #200099")
    assert all(bool(rule.avoids) == (rule.kind == "workaround") for rule in catalog.load())


def test_each_kind_is_in_its_folders():
    folders = {
        "optimization": {"Combiners", "ControlFlow", "RegBank"},
        "lowering": {"Legalizer"},
        "workaround": {"Repairs", "RegBank"},
        "plumbing": {"Core", "Legalizer"},
    }
    assert [r.name for r in catalog.load() if Path(r.file).parts[0] not in folders[r.kind]] == []
