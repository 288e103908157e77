"""Gives compiled functions their modelled times and their loops, from their listings."""

import re
from collections.abc import Iterator
from pathlib import Path

from .. import target_id
from ..timing import flow, model
from ..timing.instructions import Unit, decode
from . import results
from .results import TIME_TITLES, Compilation, Loop, Results

# A listing does not mark spills, so they are told by their shape: scratch at a fixed address, and
# fixed lanes of a VGPR into which the function writes lanes.
_SCRATCH_SLOT = re.compile(
    r"scratch_(?:store\w+ off|load\w+ [^,]+, off),"
    r"|buffer_(?:load|store)_dword [va]\d+, off, s\[\d+:\d+\], \w+(?: offset:\d+)?$"
)
_LANE_WRITE = re.compile(r"v_writelane_b32 (v\d+), [^,]+, \d+$")
_LANE_READ = re.compile(r"v_readlane_b32 [^,]+, (v\d+), \d+$")


def _loops(
    function: flow.Region, cpu: str, times: model.Times, has_scratch: bool
) -> Iterator[Loop]:
    holders = {write[1] for write in map(_LANE_WRITE.match, flow.lines(function)) if write}

    def is_spill(line: str) -> bool:
        if lane := _LANE_WRITE.match(line) or _LANE_READ.match(line):
            return lane[1] in holders
        return has_scratch and bool(_SCRATCH_SLOT.match(line))

    for loop in flow.loops(function):
        lines = list(flow.lines(loop.body))
        waits = [line for line in lines if line.startswith("s_wait") and decode(line, cpu).waits]
        yield Loop(
            label=loop.label,
            depth=loop.depth,
            instructions=len(lines),
            vector_time=model.unit_times(loop.body, cpu)[Unit.VECTOR],
            wave_time=times.trips[loop.label],
            waits=len(waits),
            spills=sum(map(is_spill, lines)),
            agpr_moves=sum(line.startswith("v_accvgpr_") for line in lines),
        )


def measure(column: Compilation, cpu: str) -> None:
    """A function without a listing loses the times that it had."""
    cpu = target_id.processor(cpu)
    for outcome in column.functions.values():
        if (metrics := outcome.metrics) is None:
            continue
        if outcome.listing is None:
            outcome.metrics = metrics.copy(update=dict.fromkeys(TIME_TITLES))
            outcome.loops = None
            continue
        function = flow.parse(outcome.listing)
        times = model.estimate(function, cpu)
        metrics.vector_time = times.vector_unit
        metrics.busiest_time = times.busiest_unit
        metrics.wave_time = times.one_wave
        outcome.loops = list(_loops(function, cpu, times, metrics.scratch_bytes != 0))


def load(path: Path) -> Results:
    """A saved run in which every time is by today's model, so that any two can be compared."""
    saved = results.load(path)
    if saved.timing_model != model.version():
        saved.timing_model = model.version()
        for file in saved.files:
            for column in file.selectors.values():
                measure(column, file.cpu)
    return saved
