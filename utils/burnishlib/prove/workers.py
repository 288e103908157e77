"""Runs each job in a process of its own.

Building Z3's terms holds Python's lock, so threads would not help, and Z3's search depends on the
terms that it has seen before, so no process is used twice. multiprocessing.Pool can do that, but
waits for ever on a worker that dies, or that is told to stop just as it starts.
"""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Iterable
from multiprocessing.connection import Connection, wait
from multiprocessing.process import BaseProcess
from typing import TypeVar, cast

from .. import UserError, process

Result = TypeVar("Result")
_Running = dict[Connection, tuple[str, BaseProcess]]


def _exit_when_told() -> None:
    # A thread hears the signal even while Z3 searches, which a handler would not.
    signal.sigwait([signal.SIGTERM])
    with process.cancelling():
        os._exit(1)


def _work(function: Callable[[str], object], name: str, answer: Connection) -> None:
    threading.Thread(target=_exit_when_told, daemon=True).start()
    try:
        answer.send(function(name))
    except (UserError, OSError) as error:
        answer.send(error)


def _start(function: Callable[[str], object], name: str, running: _Running) -> None:
    reader, writer = multiprocessing.Pipe(duplex=False)
    worker = multiprocessing.get_context("fork").Process(
        target=_work, args=(function, name, writer)
    )
    # The worker keeps this mask, and so leaves Ctrl-C to its parent.
    mask = signal.pthread_sigmask(signal.SIG_BLOCK, process.STOP_SIGNALS)
    try:
        worker.start()
        running[reader] = name, worker
    finally:
        signal.pthread_sigmask(signal.SIG_SETMASK, mask)
        writer.close()


def _collect(running: _Running) -> object:
    reader = cast(Connection, wait(running)[0])
    name, worker = running[reader]
    try:
        answer = reader.recv()
    except EOFError:
        answer = UserError(f"the process that works on {name} died")
    worker.join()
    del running[reader]
    if isinstance(answer, Exception):
        raise answer
    return answer


def each(
    function: Callable[[str], Result], names: Iterable[str], jobs: int
) -> Generator[Result, None, None]:
    """Gives the results as they arrive. Closing it ends the workers and their children."""
    running: _Running = {}
    try:
        for name in names:
            if len(running) == jobs:
                yield cast(Result, _collect(running))
            _start(function, name, running)
        while running:
            yield cast(Result, _collect(running))
    finally:
        for _, worker in running.values():
            worker.terminate()
            worker.join()
