"""Fixtures for running the burnish command as a user does."""

import subprocess
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.toolchain import Toolchain

BURNISH = layout.DATA_DIR / "utils" / "burnish"


@pytest.fixture
def burnish(tmp_path, monkeypatch):
    """Runs the command in an empty folder, which is also the test's own."""
    monkeypatch.setenv("BURNISH_BUILD_DIR", str(layout.build_dir()))
    monkeypatch.chdir(tmp_path)

    def run(*arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 120, **options}
        finished = subprocess.run([BURNISH, *arguments], text=True, **options)
        assert "Traceback" not in finished.stderr
        return finished

    run.path = BURNISH
    return run


@pytest.fixture
def write_script(tmp_path):
    def write(name, code):
        script = tmp_path / name
        script.write_text(f"#!/bin/bash\n{code}\n")
        script.chmod(0o755)
        return script

    return write


@pytest.fixture
def wrapped_llc(write_script):
    """Gives the options for the real llc behind some shell code, which knows it as $llc."""

    def make(code):
        script = f'llc="{Toolchain().llc}"\n{code}\nexec "$llc" "$@"'
        return ["--llc", write_script("llc", script)]

    return make


@pytest.fixture
def scripted_llc(wrapped_llc):
    """Gives the options for an llc that first runs some shell code, and loads no plugin.

    The code sees the module as $ir and the arguments as $*, and $ours is set for Burnish's runs.
    """

    def make(code=""):
        options = wrapped_llc(
            f"""ir=$(cat)
for word; do
  case $word in -load-pass-plugin=*) ours=1 ;; *) kept+=("$word") ;; esac
done
{code}
exec "$llc" "${{kept[@]}}" <<< "$ir"
"""
        )
        return [*options, "--plugin", options[1]]

    return make


@pytest.fixture
def write_ir(tmp_path):
    """Writes a module with a small function for each name, as the IR spells it."""

    def write(path, *names, extra=""):
        file = Path(tmp_path, path)
        file.parent.mkdir(exist_ok=True)
        body = "(i32 %x) {\n  %y = add i32 %x, 7\n  ret i32 %y\n}\n"
        functions = "".join(f"define i32 @{name}{body}" for name in names)
        file.write_text(f'target triple = "amdgcn-amd-amdhsa"\n{functions}{extra}')
        return file

    return write
