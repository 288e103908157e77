"""Runs child processes with a time-out, measures them, and leaves none behind."""

import contextlib
import os
import re
import signal
import subprocess
import threading
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO

from . import UserError

Command = Sequence[str | Path]
STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP, signal.SIGQUIT)

_lock = threading.RLock()
_groups: set[int] = set()
_cancelling = threading.Event()


class Cancelled(BaseException):
    """Unwinds a worker thread whose child was killed because the whole run is ending."""


@dataclass(frozen=True)
class Finished:
    """What a child did. `status` is the negated signal number if a signal ended it."""

    name: str
    status: int
    stdout: bytes
    stderr: str
    cpu_seconds: float
    timed_out: bool

    @property
    def ok(self) -> bool:
        return self.status == 0

    @property
    def text(self) -> str:
        return self.stdout.decode(errors="replace")

    @property
    def cause(self) -> str:
        """Why the child failed, in one line."""
        if self.timed_out:
            return f"{self.name} timed out"
        if error := re.search(r"(?:\berror|\bERROR|^E): +(\S.*)", self.stderr, re.MULTILINE):
            return error[1].strip()
        if self.status < 0:
            return f"{self.name} crashed ({signal.strsignal(-self.status)})"
        first_line = self.stderr.strip().splitlines()[:1]
        return ": ".join([f"{self.name} exited with status {self.status}", *first_line])


def _kill_group(group: int) -> None:
    with contextlib.suppress(ProcessLookupError):
        os.killpg(group, signal.SIGKILL)


@contextlib.contextmanager
def cancelling() -> Iterator[None]:
    """Kills the children of every thread, and lets none start until the block ends."""
    with _lock:
        _cancelling.set()
        for group in _groups:
            _kill_group(group)
    try:
        yield
    finally:
        _cancelling.clear()


def _memory_file(content: bytes = b"") -> BinaryIO:
    """Unlike a pipe this needs no reader, and unlike a temporary file no free disk."""
    file = open(os.memfd_create("burnish"), "w+b")
    file.write(content)
    file.seek(0)
    return file


def _wait(child: "subprocess.Popen[bytes]", timeout: float | None) -> tuple[float, bool]:
    """Reaps the child and kills what it started. Gives its CPU time and whether it timed out."""
    expired = threading.Event()

    def expire() -> None:
        expired.set()
        _kill_group(child.pid)

    timer = threading.Timer(min(timeout or threading.TIMEOUT_MAX, threading.TIMEOUT_MAX), expire)
    try:
        timer.start()
        # Leaving the child unreaped keeps its group's number from being given to another.
        os.waitid(os.P_PID, child.pid, os.WEXITED | os.WNOWAIT)
    finally:
        timer.cancel()
        with _lock:
            _groups.discard(child.pid)
            _kill_group(child.pid)
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
    return usage.ru_utime + usage.ru_stime, expired.is_set() and child.returncode != 0


def run(
    command: Command,
    *,
    stdin: bytes = b"",
    timeout: float | None = None,
    cwd: Path | None = None,
    variables: Mapping[str, str] | None = None,
) -> Finished:
    """Runs a command to its end, or for `timeout` seconds. A failure is a result, not an error."""
    # Symbolizing the stack of a crashed LLVM tool takes longer than most compiles.
    environment = os.environ | {"LLVM_DISABLE_SYMBOLIZATION": "1", **(variables or {})}
    with _memory_file(stdin) as source, _memory_file() as out, _memory_file() as err:
        with _lock:
            if _cancelling.is_set():
                raise Cancelled
            child = subprocess.Popen(
                command,
                stdin=source,
                stdout=out,
                stderr=err,
                cwd=cwd,
                env=environment,
                start_new_session=True,
            )
            _groups.add(child.pid)
        seconds, timed_out = _wait(child, timeout)
        if _cancelling.is_set():
            raise Cancelled
        out.seek(0)
        err.seek(0)
        messages = err.read().decode(errors="replace")
        name = Path(command[0]).name
        return Finished(name, child.returncode, out.read(), messages, seconds, timed_out)


def output_of(
    command: Command, *, stdin: bytes = b"", timeout: float | None = None, cwd: Path | None = None
) -> bytes:
    """The output of a command that has to succeed."""
    finished = run(command, stdin=stdin, timeout=timeout, cwd=cwd)
    if not finished.ok:
        raise UserError(finished.cause)
    return finished.stdout
