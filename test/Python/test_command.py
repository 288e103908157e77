"""The burnish script itself, in a checkout and installed."""

import os
import re
import shlex
import shutil
import subprocess
from pathlib import Path

from burnishlib import layout


def test_version_names_burnish_and_llvm(burnish):
    assert re.fullmatch(r"Burnish \d+\.\d+\.\d+\nLLVM 22\.\S+\n", burnish("--version").stdout)


def test_every_command_has_help(burnish):
    modules = (burnish.path.with_name("burnishlib") / "commands").glob("[a-z]*.py")
    listed = re.findall(r"^    (\w+)", burnish("--help").stdout, re.MULTILINE)
    assert listed == sorted(module.stem for module in modules)
    for name in listed:
        assert burnish(name, "--help").stdout.startswith(f"usage: burnish {name} ")


def test_a_wrong_command_is_one_line(burnish):
    done = burnish("compair")
    assert done.returncode == 2 and done.stderr.count("\n") == 1 and "'compare'" in done.stderr


def test_a_closed_pipe_is_quiet(burnish):
    reader, writer = os.pipe()
    os.close(reader)
    done = burnish("--version", stdout=writer)
    os.close(writer)
    assert (done.returncode, done.stderr) == (141, "")


def test_an_installation_finds_its_parts_through_a_link(burnish, tmp_path, monkeypatch):
    prefix = tmp_path / "my préfix"
    shutil.copytree(burnish.path.with_name("burnishlib"), prefix / "share/burnish/burnishlib")
    shutil.copy(layout.DATA_DIR / "VERSION", prefix / "share/burnish")
    for folder in ("bin", "lib"):
        (prefix / folder).mkdir()
    shutil.copy(burnish.path, prefix / "bin")
    (prefix / "lib/libBurnish.so").touch()
    Path("link").symlink_to(prefix / "bin/burnish")
    monkeypatch.delenv("BURNISH_BUILD_DIR")
    flags = subprocess.check_output(["./link", "flags", "llc"], text=True)
    assert shlex.split(flags)[0] == f"-load-pass-plugin={prefix}/lib/libBurnish.so"
