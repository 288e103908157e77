"""The HTML page, as a reader uses it in headless Chromium."""

import json
import os
import random
import shutil
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.select import Select
from selenium.webdriver.support.wait import WebDriverWait

from burnishlib.compare import alignment, page, report, results, times

AWKWARD = "</script><img src=x onerror=document.title=1> a&b=#%é"
LONG = "v_fma_mix_f32 v0, -|v1|, v2, v3 op_sel:[1,0,0] op_sel_hi:[1,1,1] clamp " + "neg_lo:[1] " * 9
DAG_CODE = """\
  s_load_b64 s[0:1], s[4:5], 0x0
  v_lshl_add_u32 v1, v0, 4, v0
.LBB_1:
  global_load_b32 v2, v1, s[0:1]
  v_add_nc_u32_e32 v3, v2, v3
  s_cbranch_scc1 .LBB_1
  global_store_b32 v1, v3, s[0:1]
  s_endpgm"""
OUR_CODE = f"""\
  s_load_b64 s[2:3], s[4:5], 0x0
  v_mov_b32_e32 v7, 17
  v_mul_lo_u32 v4, v0, v7
.LBB_2:
  global_load_b32 v5, v4, s[2:3]
  v_add_nc_u32_e32 v6, v5, v6
  s_cbranch_scc1 .LBB_2
  global_store_b32 v4, v6, s[2:3]
  {LONG}
  s_endpgm"""


def compiled(listing="  s_endpgm", **counts):
    metrics = dict.fromkeys(results.COUNT_TITLES, 0)
    metrics |= {"instructions": 100, "vgprs": 10, "occupancy": 8, **counts}
    return {"status": "ok", "metrics": metrics, "listing": listing}


def file(path, cpu, **ours):
    dag = {name: compiled(DAG_CODE if name == "longer" else "  s_endpgm") for name in ours}
    columns = {"selectiondag": dag, "globalisel": dag, "burnish": ours}
    selectors = {selector: {"functions": column} for selector, column in columns.items()}
    return {"path": path, "cpu": cpu, "selectors": selectors}


FILES = [
    file(
        "a.ll",
        "gfx1100",
        shorter=compiled(instructions=25, vgprs=20),
        longer=compiled(OUR_CODE + "\n  s_nop 0" * 200, instructions=200, vgprs=5),
        crowded=compiled(occupancy=4),
        spills=compiled(scratch_bytes=256),
        crashes={"status": "crash", "cause": "killed by SIGSEGV"},
    ),
    file("a.ll", "gfx942", twin=compiled(instructions=110, vgprs=11)),
    file("b c.ll", "gfx942", twin=compiled(vgprs=33), **{AWKWARD: compiled()}),
]


class Reader:
    def __init__(self, driver, folder):
        self.driver, self.folder = driver, folder

    def write(self, name, files):
        saved = json.loads((Path(__file__).with_name("data") / "comparison-v1.json").read_text())
        (self.folder / "run.json").write_text(json.dumps(saved | {"files": files}))
        views = report.Views(10, "instructions", opcodes=False, rules=False, loops=False)
        (self.folder / name).write_text(page.as_html(times.load(self.folder / "run.json"), views))

    def open(self, fragment="", name="page.html"):
        self.visit((self.folder / name).as_uri() + fragment)

    def visit(self, address):
        self.driver.get("about:blank")
        self.driver.get(address)

    def find(self, selector):
        return self.driver.find_element(By.CSS_SELECTOR, selector)

    def each(self, selector, expression="node.textContent"):
        nodes = "[...document.querySelectorAll(arguments[0])]"
        return self.driver.execute_script(f"return {nodes}.map(node => {expression})", selector)

    def after(self, action):
        """Does what changes the address, and waits until the page has answered."""
        listen = "addEventListener('hashchange', () => window.answered = true, {once: true})"
        self.driver.execute_script(f"window.answered = false; {listen}")
        action()
        WebDriverWait(self.driver, 60, 0.02).until(lambda d: d.execute_script("return answered"))

    def choose(self, control, value):
        self.after(lambda: Select(self.find(control)).select_by_value(value))

    def view(self):
        """The controls, the first row's counts, and the open function."""
        counts = self.each("#table tbody tr:first-child td.number")[:3]
        return self.each("select", "node.value"), counts, self.each("dialog[open] #place")


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    options = webdriver.ChromeOptions()
    options.binary_location = shutil.which("chromium")
    quiet = ["background-networking", "component-update", "sync", "quic", "gpu", "dev-shm-usage"]
    for flag in ["headless", "no-first-run", *(f"disable-{part}" for part in quiet)]:
        options.add_argument(f"--{flag}")
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    with webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options) as driver:
        driver.set_window_size(800, 700)
        reader = Reader(driver, tmp_path_factory.mktemp("page"))
        reader.write("page.html", FILES)
        yield reader


@pytest.fixture
def reader(browser):
    browser.open()
    yield browser
    assert not [line for line in browser.driver.get_log("browser") if line["level"] == "SEVERE"]


def test_it_opens_with_the_verdict(reader):
    assert reader.find("body").text.splitlines()[0] == (
        "On gfx1100, Burnish is 15.9% better than SelectionDAG in instructions"
        " (geomean of 4 functions), and leaves 1 function not compiled,"
        " 1 function with more scratch, 1 function with lower occupancy."
    )
    reader.choose("#metric", "occupancy")
    assert "15.9% worse than SelectionDAG in occupancy" in reader.find("#verdict").text


def test_a_crash_a_spill_and_lower_occupancy_come_first(reader):
    assert reader.each("#table .name") == ["crashes", "spills", "crowded", "longer", "shorter"]
    alarms = ["crash", "scratch bytes 0 → 256", "occupancy 8 → 4", "", ""]
    assert reader.each("#table .worse.alarms") == alarms
    reader.choose("#metric", "scratch_bytes")
    assert reader.each("#table tr:nth-child(2) .number .worse") == ["new", "new"]
    reader.choose("#metric", "occupancy")
    assert reader.each("#table .name")[:3] == ["crashes", "crowded", "spills"]
    assert reader.each("#table tr:nth-child(2) .number .worse") == ["0.500", "0.500"]


def test_the_worst_and_the_best_follow_the_metric(reader):
    assert reader.each("#worst .name") == ["crashes", "longer"]
    assert reader.each("#best .name") == ["shorter"]
    reader.choose("#metric", "vgprs")
    assert reader.each("#extremes caption") == ["Worst by VGPRs", "Best by VGPRs"]
    assert reader.each("#worst .name") == ["crashes", "shorter"]
    assert reader.each("#best .name") == ["longer"]


def test_the_address_holds_the_view_and_back_undoes_each_step(reader):
    views = [reader.view()]
    for step in (
        lambda: reader.choose("#cpu", "gfx942"),
        lambda: reader.choose("#metric", "vgprs"),
        lambda: reader.after(reader.find("#table .name").click),
    ):
        step()
        views.append(reader.view())
    assert views[-1] == (["gfx942", "vgprs"], ["10", "10", "33"], ["b c.ll on gfx942 "])
    sent = reader.driver.current_url
    for view in reversed(views[:-1]):
        reader.after(reader.driver.back)
        assert reader.view() == view
    for view in views[1:]:
        reader.after(reader.driver.forward)
        assert reader.view() == view

    # Leaving and coming back must not let the browser restore other controls.
    reader.driver.get("about:blank")
    reader.driver.back()
    assert reader.view() == views[-1]
    reader.visit(sent)
    assert reader.view() == views[-1]
    reader.after(lambda: reader.find("#body").send_keys(Keys.ESCAPE))
    assert reader.view() == views[-2] and "function" not in reader.driver.current_url


def test_sorting_and_filtering_are_in_the_address(reader):
    reader.after(reader.driver.find_element(By.LINK_TEXT, "function").click)
    reader.find("#filter").send_keys("er ")
    assert reader.each("#table .name") == ["longer", "shorter"]
    reader.visit(reader.driver.current_url)
    assert reader.each("#table .name") == ["longer", "shorter"]
    reader.find("#filter").send_keys("zz")
    assert reader.find("#shown").text == 'No function, file or rule matches "er zz".'


def test_an_address_from_another_report_says_what_is_missing(reader):
    reader.open("#cpu=gfx9&metric=constructor&file=a.ll&function=gone&sort=x")
    missing = "GPU gfx9 and no metric constructor and no function gone in a.ll"
    assert reader.find("#lost").text == f"This report has no {missing}."
    assert len(reader.each("#table .name")) == 5


def test_a_function_shows_what_differs(reader):
    reader.open("#file=a.ll&function=longer")
    assert reader.each("#listings .removed") == ["v_lshl_add_u32 v1, v0, 4, v0"]
    added = [line for line in reader.each("#listings .added") if line != "s_nop 0"]
    assert added == ["v_mov_b32_e32 v7, 17", "v_mul_lo_u32 v4, v0, v7", LONG.strip()]
    left, right = reader.each("#listings tbody:nth-of-type(2) tr:first-child td")
    assert left.startswith(".LBB_1: loop: length 3, vector time 1, wave time ")
    assert right.startswith(".LBB_2: loop: length 3, ")
    opcodes = reader.each("#opcodes tr", "node.innerText.split('\\t')")
    assert ["v_mul_lo_u32", "0", "1", "+1"] in opcodes and len(opcodes) == 6
    assert reader.each("#loops td:first-child") == ["SelectionDAG", "Burnish", "GlobalISel"]

    assert not any(reader.each("#listings td, #body", "node.scrollWidth > node.clientWidth"))
    reader.each("#body", "node.scrollTop = node.scrollHeight / 2")
    tops = reader.each("#name, #listings th", "node.getBoundingClientRect().top")
    assert all(0 < top < 200 for top in tops)


def test_a_lost_function_shows_its_cause(reader):
    reader.after(reader.find("#worst .name").click)
    assert reader.each("#listings td") == ["s_endpgm", "(crash: killed by SIGSEGV)"]


def test_a_narrow_window_is_enough(reader):
    reader.open("#cpu=gfx942")
    too_wide = "node.scrollWidth > node.clientWidth"
    assert not any(reader.each("html, .scrolling, #table th, #table td", too_wide))
    assert reader.find("#table td").size["width"] > 200


def test_a_name_stays_text(reader):
    reader.open("#cpu=gfx942&filter=img")
    reader.after(reader.find("#table .name").click)
    reader.visit(reader.driver.current_url)
    assert reader.each("#name") == [AWKWARD] and not reader.each("img")


def test_two_thousand_functions_and_none(reader):
    many = {f"f{n}": compiled(instructions=1 + n) for n in range(2000)}
    reader.write("many.html", [file("a.ll", "gfx942", **many)])
    reader.open(name="many.html")
    assert reader.each("#table .name") == list(reversed(many))
    reader.write("none.html", [])
    reader.open(name="none.html")
    assert reader.find("#verdict").text == "The run finished no file."


def test_an_alignment_holds_every_line_once():
    rng = random.Random(1)
    lines = [*DAG_CODE.split("\n"), *OUR_CODE.split("\n"), "", " "]
    for _ in range(300):
        left, right = (rng.choices(lines, k=rng.randint(1, 30)) for _ in range(2))
        runs = sum(alignment.align("\n".join(left), "\n".join(right)), [])
        assert sum(run.left for run in runs) == len(left)
        assert sum(run.right for run in runs) == len(right)
        assert all(run.changed or run.left == run.right for run in runs)
