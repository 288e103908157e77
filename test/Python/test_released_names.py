"""A script that was written against a release keeps working."""

import subprocess
import tomllib
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.toolchain import LLVM_MAJOR, Toolchain

RELEASED = tomllib.loads((Path(__file__).parent / "data/released.toml").read_text())
AROUND_REGBANKSELECT = [
    "burnish-bank-verifier",
    "burnish-hide-debug-values",
    "burnish-restore-debug-values",
]


def llc(*flags):
    tools = Toolchain()
    command = [tools.llc, f"-load-pass-plugin={tools.plugin}", "-mtriple=amdgcn", "-mcpu=gfx900"]
    function = "define void @f() { ret void }"
    done = subprocess.run(
        [*command, "-global-isel", *flags], input=function, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
    return done.stderr


@pytest.mark.parametrize("flag", ["-burnish-disable-rule", "-burnish-only-rule"])
def test_rules_are_switches(flag):
    assert llc(f"{flag}={','.join(RELEASED['rules'])}") == ""


def test_rules_are_listed(burnish):
    done = burnish("rules", *RELEASED["rules"])
    assert done.returncode == 0, done.stderr


def test_passes_are_in_the_pipeline():
    pipeline = llc("-debug-pass=Arguments").split()
    missing = [name for name in RELEASED["passes"] if f"-{name}" not in pipeline]
    assert missing == ([] if LLVM_MAJOR == 22 else AROUND_REGBANKSELECT)


@pytest.mark.parametrize("flag", RELEASED["flags"])
def test_flags(flag):
    assert llc(flag) == ""


@pytest.mark.parametrize("command", RELEASED["commands"])
def test_commands(burnish, command):
    assert burnish(command, "--help").stdout.startswith(f"usage: burnish {command}")


def test_cmake_targets():
    listing = subprocess.check_output(
        ["cmake", "--build", layout.build_dir(), "--target", "help"], text=True
    )
    targets = listing.replace(":", " ").split()
    assert [name for name in RELEASED["targets"] if name not in targets] == []
