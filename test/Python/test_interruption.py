"""A hang or a signal ends any command without losing a result or leaving a process."""

import json
import os
import re
import signal
import subprocess
import time
from pathlib import Path

import pytest

COMPARE = ["compare", "--cpu", "gfx1100"]
HANG = "{ sleep 100 & echo $$ $! > pids.new; mv pids.new pids; wait; }"
HANG_ON_NAME = f"[[ $ir == *@hang* ]] && {HANG}"
HANG_ON_SECOND_MODULE = f"[[ $* == *.bc* ]] && ! mkdir once 2>&- && {HANG}"


def wait_until(condition):
    deadline = time.monotonic() + 60
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


def is_gone(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2] == "Z"
    except (FileNotFoundError, ProcessLookupError):
        return True


def assert_no_child_is_left():
    shell, its_child = Path("pids").read_text().split()
    wait_until(lambda: is_gone(shell) and is_gone(its_child))


@pytest.fixture
def start(burnish, tmp_path, monkeypatch):
    """Starts the command as a terminal's job, and gives it once a tool of its hangs."""
    (tmp_path / "tmp").mkdir()
    monkeypatch.setenv("TMPDIR", str(tmp_path / "tmp"))
    monkeypatch.setenv("PATH", str(tmp_path), prepend=":")
    children = []

    def run(*arguments):
        child = subprocess.Popen(
            [burnish.path, *arguments, "-j1"],
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
            process_group=0,
            # A shell starts background jobs, and so perhaps these tests, with SIGINT ignored.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        children.append(child)
        wait_until(Path("pids").exists)
        return child

    yield run
    for child in children:
        child.terminate()


def press_ctrl_c(child):
    """Gives the report, and the messages before the last."""
    os.killpg(child.pid, signal.SIGINT)
    report, messages = child.communicate(timeout=60)
    assert (child.returncode, messages.splitlines()[-1]) == (130, "burnish: interrupted")
    assert_no_child_is_left()
    assert os.listdir("tmp") == []
    return report, messages.splitlines()[:-1]


def test_an_llc_that_hangs(burnish, scripted_llc, write_ir):
    files = [write_ir("a.ll", "hang"), write_ir("b.ll", "f")]
    done = burnish(*COMPARE, *scripted_llc(f"[[ $ours ]] && {HANG_ON_NAME}"), "--timeout=3", *files)
    [message] = done.stderr.splitlines()
    assert done.returncode == 1 and "timed out" in message
    assert "Burnish against SelectionDAG, 1 function" in done.stdout
    assert_no_child_is_left()


@pytest.fixture
def stuck_comparison(start, scripted_llc, write_ir):
    """A run that has finished a.ll, hangs on b.ll, and is to replace an existing out.json."""
    files = [write_ir("a.ll", "f"), write_ir("b.ll", "hang"), write_ir("c.ll", "g")]
    Path("out.json").write_text("earlier results")
    return start(*COMPARE, *scripted_llc(HANG_ON_NAME), "--save", "out.json", *files)


def assert_old_and_new_results_are_kept():
    assert Path("out.json").read_text() == "earlier results"
    partial = json.loads(Path("out.partial.json").read_text())
    assert not partial["complete"]
    assert [Path(file["path"]).name for file in partial["files"]] == ["a.ll"]


def test_ctrl_c_in_compare(stuck_comparison):
    report, messages = press_ctrl_c(stuck_comparison)
    assert "cut short" in report
    assert messages == ["burnish: the unfinished results go to out.partial.json"]
    assert_old_and_new_results_are_kept()


def test_termination_along_with_the_reader_of_the_output(stuck_comparison):
    stuck_comparison.stdout.close()
    stuck_comparison.stderr.close()
    stuck_comparison.terminate()
    assert stuck_comparison.wait(timeout=60) > 0
    assert_old_and_new_results_are_kept()
    assert_no_child_is_left()


def test_ctrl_c_in_verify(start, wrapped_llc, write_ir):
    files = [write_ir("a.ll", "f"), write_ir("b.ll", "g")]
    report, messages = press_ctrl_c(start("verify", *wrapped_llc(HANG_ON_SECOND_MODULE), *files))
    assert re.match(r"match: .*a.ll: f ", report) and not messages
    assert re.search(r"^gfx1100 -O3 +1 +0 +0 +0 ", report, re.MULTILINE)


def test_ctrl_c_in_fuzz(start, wrapped_llc):
    fuzz = ["fuzz", "--cpu=gfx900", "--count=200", "--size=1", "--features=narrow"]
    report, messages = press_ctrl_c(start(*fuzz, *wrapped_llc(HANG_ON_SECOND_MODULE)))
    assert re.search(r"^gfx900 -O3 +40 +0 +0 +0 ", report, re.MULTILINE) and not messages


def test_ctrl_c_in_prove(start, wrapped_llc):
    first, second = "masked_amount_to_amount", "masked_wide_amount_to_amount"
    llc = wrapped_llc(f"[[ $* == *={second}* ]] && {HANG}")
    report, messages = press_ctrl_c(start("prove", first, second, "--variants=1", *llc))
    assert re.search(rf"^{first} +proved ", report, re.MULTILINE) and not messages
    assert second not in report


def test_ctrl_c_in_corpus(start, write_script):
    write_script("apt-get", HANG.replace("pids", f"'{Path.cwd()}'/pids"))
    assert press_ctrl_c(start("corpus", "out")) == ("", [])
    assert os.listdir("out/.packages") == []
