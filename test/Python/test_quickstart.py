"""What utils/quickstart installs, seen through stand-ins for the package tools."""

import shutil
import subprocess

import pytest

from burnishlib import layout
from burnishlib.toolchain import LLVM_MAJOR

QUICKSTART = layout.DATA_DIR / "utils" / "quickstart"


@pytest.fixture
def quickstart(tmp_path, write_script):
    """The stand-in for cmake fails, so each run ends after the packages."""
    for name in "dirname env grep realpath sed sort xargs cat echo".split():
        (tmp_path / name).symlink_to(shutil.which(name))

    def run(action, missing=None):
        scripts = {"cmake": "exit 1", "sudo": '"$@"'}
        if missing:
            scripts["apt-get"] = 'echo "apt-get $*"'
            scripts["dpkg-query"] = f"case $3 in {'|'.join(missing)}) exit 1;; esac; echo installed"
        for name, code in scripts.items():
            write_script(name, code)
        environment = {"PATH": str(tmp_path), "BURNISH_BUILD_DIR": str(layout.build_dir())}
        done = subprocess.run([QUICKSTART, action], env=environment, capture_output=True, text=True)
        assert done.returncode == 2
        return done.stdout + done.stderr

    return run


def test_it_installs_only_what_is_missing(quickstart):
    lld = f"lld-{LLVM_MAJOR}"
    missing = ["black", lld, "python3-z3"]
    assert f"--no-install-recommends {lld} python3-z3\n" in quickstart("test", missing)
    assert f"--no-install-recommends black {lld} python3-z3\n" in quickstart("lint", missing)
    assert "apt-get" not in quickstart("demo", ["black"])


def test_without_apt_it_lists_the_packages_and_goes_on(quickstart):
    output = quickstart("demo")
    assert f" llvm-{LLVM_MAJOR}-dev " in output and "cannot configure the build" in output


def test_an_unknown_action_gets_the_usage(quickstart):
    assert quickstart("everything").startswith("usage:")
