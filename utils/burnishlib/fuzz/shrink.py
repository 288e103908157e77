"""Shrinks a failing function with llvm-reduce."""

import re
import shlex
import tempfile
from pathlib import Path

from .. import process
from ..verify.batch import EMULATOR, features_flag
from ..verify.checker import Checker, Outcome, Status
from .findings import without_place

# Each try starts three programs, so only the passes that pay are run. None of them adds poison.
_PASSES = """instructions-to-return simplify-conditionals-true simplify-conditionals-false
    unreachable-basic-blocks instructions simplify-cfg operands-skip operands-to-args instructions
    simplify-instructions arguments global-variables functions volatile attributes""".split()
_SECONDS_PER_TRY = 20


def _test_script(checker: Checker, failure: Outcome, folder: Path, stays_defined: bool) -> str:
    """A script that succeeds if its argument fails as `failure` did."""
    emulator = shlex.join([str(checker.tools.program(EMULATOR)), checker.seed_flag])
    llc = shlex.join(
        [
            "timeout",
            "--foreground",
            str(_SECONDS_PER_TRY),
            *failure.target.llc_command(checker.tools),
        ]
    )
    module, code = (shlex.quote(str(folder / name)) for name in ("wrapped.bc", "wrapped.o"))
    build = f'{emulator} "$1" -o {module} >/dev/null && {llc} {module} -o {code}'
    if failure.status is Status.MISMATCH:
        run = f'{emulator} {shlex.quote(features_flag(failure.target))} "$1" {code}'
        verdict = '"mismatch"' + ',"undefined":false' * stays_defined
        test = f"""{build} && {run} | grep -q {shlex.quote(verdict)}"""
    else:
        # Registers and their banks change as the function shrinks; the other words do not.
        message = without_place(failure.detail)
        message = message.split(" in '")[-1] if "crashed" in message else message
        words = re.findall(r"(?<![%\w.:])[A-Za-z_]{3,}", message.split(" = ")[0])
        words += re.findall(r" = .*?\b([A-Z]\w+)", message)[:1]
        test = f"{build} 2>&1 | grep -q {shlex.quote('.*'.join(words))}"
    return f"#!/bin/sh\n{test}\n"


def shrink(checker: Checker, path: Path, failure: Outcome) -> Path:
    """Writes a smaller function beside `path`. Gives `path` itself if that cannot be done."""
    with tempfile.TemporaryDirectory(prefix="burnish-") as name:
        script, result = Path(name, "test.sh"), Path(name, "reduced.ll")
        script.touch(0o700)
        # What becomes undefined for some input has lost the fault, but a mutant may start so.
        script.write_text(_test_script(checker, failure, Path(name), True))
        if (
            failure.status is Status.MISMATCH
            and not process.run([script, path], timeout=checker.timeout).ok
        ):
            script.write_text(_test_script(checker, failure, Path(name), False))
        command: process.Command = [
            checker.tools.tool("llvm-reduce"),
            *(f"--test={script}", f"--delta-passes={','.join(_PASSES)}"),
            *("--max-pass-iterations=2", "-o", result, path.absolute()),
        ]
        # llvm-reduce saves each step, so one that runs out of time has still helped.
        process.run(command, timeout=checker.timeout)
        if not result.is_file():
            return path
        smaller = path.with_suffix(".reduced.ll")
        smaller.write_text(f"; {failure.status.value} [{failure.target}]\n{result.read_text()}")
    return smaller
