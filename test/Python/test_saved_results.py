"""The saved format, `burnish report` and `burnish diff`."""

import csv
import json
import re
from pathlib import Path

import pytest

# Written by Burnish 0.1.0. Never regenerate it: it stands for the files that users have kept.
VERSION_1 = Path(__file__).with_name("data") / "comparison-v1.json"


def ours(document, index=1):
    return document["files"][index]["selectors"]["burnish"]["functions"]


def edited(edit):
    document = json.loads(VERSION_1.read_text())
    edit(document)
    Path("new.json").write_text(json.dumps(document))
    return "new.json"


def setting(**metrics):
    return lambda document: ours(document)["fill"]["metrics"].update(metrics)


def test_version_1_still_opens(burnish):
    done = burnish("report", VERSION_1, "--opcodes", "--rules", "--csv=o.csv", "--html=o.html")
    assert done.returncode == 0
    assert re.search(r"^Burnish +2 +1 +0 +0 +0 +0$", done.stdout, re.MULTILINE)
    assert re.search(r"^empty.ll +the file is empty$", done.stdout, re.MULTILINE)
    with open("o.csv", newline="") as file:
        rows = {(row["function"], row["selector"]): row for row in csv.DictReader(file)}
    fill = rows["fill", "selectiondag"]
    assert (fill["instructions"], fill["valu"], fill["code_bytes"]) == ("5", "2", "32")
    assert rows["indirect", "burnish"]["status"] == "fallback"


def test_the_page_opens_with_each_gpus_geomeans(burnish):
    def quadruple(document):
        for file in document["files"][:2]:
            for name, outcome in file["selectors"]["burnish"]["functions"].items():
                if "metrics" in outcome:
                    reference = file["selectors"]["selectiondag"]["functions"][name]["metrics"]
                    outcome["metrics"]["instructions"] = 4 * reference["instructions"]

    burnish("report", edited(quadruple), "--html=o.html")
    overview = Path("o.html").read_text().partition("</table>")[0]
    cells = re.findall(r"<td[^>]*>(.*)</td>", overview)
    assert cells[:4] == ["gfx1100", "SelectionDAG", "2", "4.000"]


def test_a_report_does_not_replace_its_results(burnish):
    before = Path(edited(setting())).read_text()
    done = burnish("report", "new.json", "--html", Path("new.json").absolute())
    assert done.returncode == 2 and "over the results that it reads" in done.stderr
    assert Path("new.json").read_text() == before


def test_only_long_functions_are_outliers(burnish):
    def outliers(before, after):
        def edit(document):
            columns = document["files"][1]["selectors"]
            columns["selectiondag"]["functions"]["fill"]["metrics"]["instructions"] = before
            setting(instructions=after)(document)

        report = burnish("report", edited(edit)).stdout
        return re.search(r"over 10% worse +\d+ +(\d+)", report)[1]

    assert [outliers(50, 56), outliers(50, 55), outliers(49, 99)] == ["1", "0", "0"]


@pytest.mark.parametrize(
    "edit, cause",
    [
        (lambda d: d.update(version=2), "saved by a newer Burnish in format 2"),
        (lambda d: d.update(version="1"), "no valid format version"),
        (lambda d: d.pop("format"), "not a saved comparison"),
        (lambda d: d.pop("files"), "damaged at files"),
        (lambda d: d["files"][0]["selectors"].pop("burnish"), "the three selectors"),
        (lambda d: ours(d).pop("fill"), "list different functions"),
        (lambda d: ours(d)["fill"].pop("metrics"), "metrics must be present"),
        (setting(vgprs=-1), "damaged at files.1.selectors.burnish.functions.fill.metrics.vgprs"),
    ],
)
def test_newer_and_damaged_files(burnish, edit, cause):
    done = burnish("report", edited(edit))
    assert done.returncode == 2
    assert done.stderr.startswith("burnish: error: new.json: ") and cause in done.stderr


@pytest.mark.parametrize("content", [b"", VERSION_1.read_bytes()[:500], b"\xff\x00\x80", b"[]"])
def test_files_that_hold_no_results(burnish, content):
    Path("x.json").write_bytes(content)
    done = burnish("diff", VERSION_1, "x.json")
    assert done.returncode == 2 and "x.json: not a saved comparison" in done.stderr


def lose_fill(document):
    ours(document)["fill"] = {"status": "crash", "cause": "llc crashed"}


def spoil_file(document):
    document["files"][1] = {"path": "b.ll", "cpu": "gfx1100", "error": "the file is empty"}


@pytest.mark.parametrize(
    "edit, options, status, verdict",
    [
        (setting(), [], 0, "No regression."),
        (setting(instructions=4), [], 0, "No regression."),
        (setting(instructions=6), [], 1, "the geomean of instructions changed by +9.54%"),
        (setting(instructions=6), ["--threshold", "12%"], 0, "No regression."),
        (setting(instructions=6), ["--threshold=50", "--function-threshold=19"], 1, "1 function"),
        (setting(instructions=6), ["--threshold=50", "--function-threshold=20"], 0, "No regr"),
        (setting(occupancy=8), ["--metric=occupancy"], 1, "occupancy changed by -50.00%"),
        (setting(occupancy=20), ["--metric=occupancy"], 0, "No regression."),
        (setting(scratch_bytes=4), ["--metric=scratch_bytes"], 1, "went from 0 to 4"),
        (lose_fill, ["--threshold=50", "--allow-missing"], 1, "1 function no longer compiled"),
        (spoil_file, ["--allow-missing"], 1, "1 function no longer compiled"),
        (lambda d: d["files"].pop(1), [], 1, "1 function missing"),
        (lambda d: d["files"].pop(1), ["--allow-missing"], 0, "No regression."),
        (lambda d: d["files"][1].update(path="moved/b.ll"), [], 0, "new against old, 2 functions"),
        (lambda d: d.update(llc_flags=["-O1"]), [], 0, "llc flags: -O1"),
        (lambda d: d.update(complete=False), [], 2, "cut short"),
        (lambda d: d.update(files=[]), ["--allow-missing"], 2, "no compiled function in common"),
    ],
)
def test_diff(burnish, edit, options, status, verdict):
    done = burnish("diff", VERSION_1, edited(edit), *options)
    assert done.returncode == status
    assert verdict in done.stdout + done.stderr
