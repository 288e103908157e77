"""The times of a function: of each unit when many waves keep it busy, and of one wave alone."""

import zlib
from collections import Counter, defaultdict
from dataclasses import dataclass

from . import costs, flow
from .instructions import Instruction, Unit, decode

# How often a loop is taken to run, each time that it is entered.
TRIPS = 8
# Raise this with each change to the package that moves a figure.
_REVISION = 1


def version() -> str:
    """Times of different versions cannot be compared."""
    return f"{_REVISION}-{zlib.crc32(repr(sorted(costs.table().items())).encode()):08x}"


@dataclass(frozen=True)
class Times:
    """In clocks. `trips` has one later trip of each loop by a wave alone, by the loop's label."""

    vector_unit: int
    busiest_unit: int
    one_wave: int
    trips: dict[str, int]


class _Wave:
    """One wave with a SIMD to itself, which starts its instructions in order."""

    def __init__(self, cpu: str) -> None:
        self._cpu = cpu
        self._now = 0
        # When each register has its value, and each unit is free.
        self._ready: dict[str | Unit, int] = {}
        # When the open accesses of each counter end, the oldest first.
        self._open: defaultdict[str, list[int]] = defaultdict(list)
        self.trips: dict[str, int] = {}

    def _start(self, instruction: Instruction) -> None:
        operation, ready, now = instruction.operation, self._ready, self._now
        for counter, left in instruction.waits:
            accesses = self._open[counter]
            ended = max(len(accesses) - left, 0)
            now = max([now, *accesses[:ended]])
            del accesses[:ended]
        for register in instruction.reads:
            now = max(now, ready.get(register, 0))
        for unit, _ in operation.holds:
            now = max(now, ready.get(unit, 0))
        for unit, clocks in operation.holds:
            ready[unit] = now + clocks
        for register in instruction.writes:
            ready[register] = now + operation.latency
        for counter in operation.counters:
            self._open[counter].append(now + operation.latency)
        self._now = now + operation.issue

    def run(self, region: flow.Region) -> int:
        clocks = 0
        for part in region:
            if isinstance(part, flow.Loop):
                # Only the first trip waits for what came before; the second stands for the rest.
                clocks += self.run(part.body)
                self.trips[part.label] = self.run(part.body)
                clocks += (TRIPS - 1) * self.trips[part.label]
            else:
                before = self._now
                for line in part.lines:
                    self._start(decode(line, self._cpu))
                clocks += self._now - before
        return clocks


def unit_times(region: flow.Region, cpu: str) -> Counter[Unit]:
    times: Counter[Unit] = Counter()
    for part in region:
        if isinstance(part, flow.Loop):
            times.update({unit: TRIPS * t for unit, t in unit_times(part.body, cpu).items()})
        else:
            for line in part.lines:
                for unit, clocks in decode(line, cpu).operation.holds:
                    times[unit] += clocks
    return times


def estimate(function: flow.Region, cpu: str) -> Times:
    units = unit_times(function, cpu)
    wave = _Wave(cpu)
    alone = wave.run(function)
    return Times(units[Unit.VECTOR], max(units.values(), default=0), alone, wave.trips)
