"""The burnish script itself."""

import os
import re

from burnishlib.toolchain import LLVM_MAJOR


def test_version_names_burnish_and_llvm(burnish):
    assert re.fullmatch(
        rf"Burnish \d+\.\d+\.\d+\nLLVM {LLVM_MAJOR}\.\S+\n", burnish("--version").stdout
    )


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


def test_a_closed_output_is_one_line(burnish):
    done = burnish("--version", preexec_fn=lambda: os.close(1))
    assert (done.returncode, done.stderr) == (2, "burnish: error: the standard output is closed\n")
