"""Stands in for a program: it gets our files and signals, and we end as it does."""

import os
import resource
import signal
import subprocess
from collections.abc import Mapping, Sequence
from pathlib import Path

from . import UserError, process

_RELAYED = {*process.STOP_SIGNALS, signal.SIGALRM, signal.SIGUSR1, signal.SIGUSR2, signal.SIGWINCH}


def given_environment() -> dict[str, str]:
    """The environment that this process started with. Python adds a locale to its own."""
    entries = os.fsdecode(Path("/proc/self/environ").read_bytes()).split("\0")
    return {name: value for name, _, value in (entry.partition("=") for entry in entries) if name}


def run(command: Sequence[str], environment: Mapping[str, str]) -> int:
    """Gives the exit status, or the negated signal. Later signals wait for `end_like`."""
    awaited = _RELAYED | {signal.SIGCHLD}
    signal.signal(signal.SIGCHLD, signal.SIG_DFL)
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, awaited)
    try:
        child = subprocess.Popen(
            command,
            env=environment,
            close_fds=False,
            preexec_fn=lambda: signal.pthread_sigmask(signal.SIG_SETMASK, mask),
        )
    except OSError as error:
        raise UserError(f"cannot run '{command[0]}': {error.strerror}") from None
    while True:
        got = signal.sigwaitinfo(awaited)
        if got.si_signo == signal.SIGCHLD:
            if child.poll() is not None:
                return child.returncode
        # The terminal sends its keys to the child too; a hang-up may reach only us.
        elif got.si_code <= 0 or got.si_signo == signal.SIGHUP:
            os.kill(child.pid, got.si_signo)


def end_like(status: int) -> int:
    """Gives back an exit status, and dies of a signal."""
    if status < 0:
        # Ours would overwrite the child's core file.
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        if -status != signal.SIGKILL:
            signal.signal(-status, signal.SIG_DFL)
        signal.pthread_sigmask(signal.SIG_UNBLOCK, [-status])
        signal.raise_signal(-status)
    return status
