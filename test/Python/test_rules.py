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
