"""Modelled times and loops in `compare`, `report`, `diff` and CI's gate."""

import csv
import json
import os
import re
import subprocess
from pathlib import Path

import pytest

from burnishlib import layout

VERSION_1 = Path(__file__).with_name("data") / "comparison-v1.json"
COMPARE = ["compare", "--cpu", "gfx1100", "--save", "out.json", "a.cl"]
TIMES = ["vector_time", "busiest_time", "wave_time"]

# With gfx1100's costs a later trip takes 320 for the load, and 1 for each of the 8 lines from the
# wait on, of which the multiply takes 3 more.
LOOP = """.LBB_1:
  scratch_load_b32 v0, off, off offset:4
  s_waitcnt vmcnt(0)
  s_waitcnt_depctr depctr_sa_sdst(0)
  v_mul_lo_u32 v1, v0, v0
  v_writelane_b32 v9, s0, 1
  v_readlane_b32 s1, v8, 63
  v_accvgpr_read_b32 v2, a0
  scratch_store_b32 v3, v4, off
  s_cbranch_scc1 .LBB_1"""
LOOP_ROW = [".LBB_1", 1, 9, 7, 331, 1, 2, 1]


def outcomes(document):
    for file in document["files"]:
        for column in file.get("selectors", {}).values():
            yield from column["functions"].values()


def edited(path, edit, source=VERSION_1):
    document = json.loads(Path(source).read_text())
    edit(document)
    Path(path).write_text(json.dumps(document))
    return path


def with_listing(listing):
    def edit(document):
        fill = document["files"][1]["selectors"]["burnish"]["functions"]["fill"]
        fill["listing"] = listing
        fill["metrics"]["scratch_bytes"] = 8

    return edit


def without_listings(document):
    for outcome in outcomes(document):
        outcome.pop("listing", None)


def csv_rows(burnish, path):
    assert burnish("report", path, "--csv=o.csv").returncode == 0
    with open("o.csv", newline="") as file:
        return {(row["function"], row["selector"]): row for row in csv.DictReader(file)}


def times_of(burnish, path, function="fill", selector="burnish"):
    return [csv_rows(burnish, path)[function, selector][name] for name in TIMES[::2]]


@pytest.fixture
def llc(burnish, scripted_llc):
    Path("a.cl").write_text("kernel void k(global int *p, int n) { while (n--) p[n] ^= n; }")
    return scripted_llc()


def test_an_old_run_gets_times_from_its_listings(burnish):
    row = csv_rows(burnish, edited("a.json", with_listing(LOOP)))["fill", "burnish"]
    assert list(row)[-6:] == ["scratch_bytes", "file_cpu_seconds", *TIMES, "demangled"]
    assert [int(row[name]) for name in TIMES] == [8 * 7, 8 * 7, 8 * 331]


def test_every_view_has_times_and_loops(burnish):
    edited("a.json", with_listing(LOOP))
    files = ["--markdown=o.md", "--html=o.html"]
    summary = burnish("report", "a.json", "--loops", "--metric=wave_time", *files).stdout
    shown = burnish("report", "a.json", "--show=fill").stdout
    markdown, page = Path("o.md").read_text(), Path("o.html").read_text()
    for text in (summary, shown, markdown, page):
        assert "in a model" in text and "one-wave time" in text
    for text in (summary, shown, markdown.replace("|", "")):
        assert re.search(" +".join(map(str, ["Burnish", *LOOP_ROW])), text)
    assert re.search(r"Worst by one-wave time\n.*\n.*\nfill .* 2648 ", summary)
    assert re.search(r"over 5% more vector unit time +1 +2 +1\n", summary)
    assert '<option value="wave_time" selected>' in page
    fill = json.loads(re.search(r"^const FUNCTIONS = (.*);$", page, re.MULTILINE)[1])[-1]
    assert [column["loops"] for column in fill["columns"]] == [[], [], [LOOP_ROW]]
    assert fill["columns"][2]["metrics"]["wave_time"] == 2648
    assert "Loops" not in burnish("report", "a.json").stdout


def test_an_old_run_without_listings_has_no_times(burnish):
    bare = edited("bare.json", without_listings)
    done = burnish("report", bare, "--metric=wave_time", "--loops", "--html=o.html")
    assert done.returncode == 0 and "Times and loops are absent" in done.stdout
    assert times_of(burnish, bare) == ["", ""]
    assert burnish("diff", bare, VERSION_1).returncode == 0
    for runs in ([bare, VERSION_1], [VERSION_1, bare]):
        done = burnish("diff", *runs, "--metric=vector_time", "--allow-missing")
        assert done.returncode == 2 and "bare.json: has no vector_time" in done.stderr


def test_diff_judges_by_time(burnish):
    fast = edited("fast.json", with_listing("  v_mul_u32_u24 v0, v0, v0"))
    slow = edited("slow.json", with_listing("  v_mul_lo_u32 v0, v0, v0"))
    assert burnish("diff", fast, slow).returncode == 0
    assert burnish("diff", slow, fast, "--metric=vector_time").returncode == 0
    done = burnish("diff", fast, slow, "--metric=vector_time")
    assert done.returncode == 1 and "vector unit time changed by +100.00%" in done.stdout


def test_times_of_another_model_are_never_shown(burnish):
    burnish("report", edited("a.json", with_listing(LOOP)), "--save=a.json")

    def age(document):
        document["timing_model"] = "0-0"
        for outcome in outcomes(document):
            outcome.get("metrics", {})["wave_time"] = 1

    assert times_of(burnish, edited("b.json", age, "a.json")) == ["56", "2648"]
    assert times_of(burnish, edited("c.json", without_listings, "a.json")) == ["56", "2648"]
    assert times_of(burnish, edited("d.json", without_listings, "b.json")) == ["", ""]


def test_a_damaged_listing(burnish):
    damaged = edited("a.json", with_listing("\n \n   ::  :: \nx\n  s_branch .LBB_9\n.LBB_1:\n  \0"))
    done = burnish("report", damaged, "--opcodes", "--loops", "--html=o.html")
    assert done.returncode == 0


def test_times_and_loops_outlive_the_listings(burnish, llc):
    burnish(*COMPARE, *llc, "--save=full.json")
    burnish(*COMPARE, *llc, "--no-listings")
    full = json.loads(Path("full.json").read_text())
    without_listings(full)
    assert list(outcomes(json.loads(Path("out.json").read_text()))) == list(outcomes(full))
    assert all(outcome["metrics"]["wave_time"] and outcome["loops"] for outcome in outcomes(full))
    assert "Loops of k in a.cl" in burnish("report", "out.json", "--loops").stdout


def test_reuse_takes_only_columns_that_have_times(burnish, llc):
    def reused(saved):
        burnish(*COMPARE, *llc, "--no-listings", "--reuse", saved)
        document = json.loads(Path("out.json").read_text())
        assert all(outcome["metrics"]["wave_time"] for outcome in outcomes(document))
        return document["files"][0]["selectors"]["selectiondag"]["reused"]

    burnish(*COMPARE, *llc)
    old = edited("old.json", lambda document: document.pop("timing_model"), "out.json")
    assert reused(old)
    assert reused("out.json")
    assert not reused(edited("bare.json", without_listings, old))


def test_ci_fails_on_time_alone(burnish):
    def gate(listing):
        def edit(document):
            del document["files"][0]
            dag, _, ours = (
                c["functions"]["fill"] for c in document["files"][0]["selectors"].values()
            )
            dag["metrics"]["instructions"], ours["metrics"]["instructions"] = 2, 1
            dag["listing"], ours["listing"] = "  v_mov_b32 v0, 0\n  v_mov_b32 v1, 0", listing

        ci = layout.DATA_DIR / ".ci"
        command = [ci / "check_geomean.py", edited("a.json", edit), ci / "corpus-geomean.txt"]
        environment = os.environ | {"PYTHONPATH": str(layout.DATA_DIR / "utils")}
        done = subprocess.run(command, env=environment, capture_output=True, text=True)
        return done.returncode, done.stdout.count("over the limit"), done.stderr

    assert gate("  v_mov_b32 v0, 0") == (0, 0, "")
    assert gate("  v_mul_lo_u32 v0, v0, v0") == (1, 3, "")
