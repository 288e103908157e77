"""What one line of a listing occupies, reads, writes and waits for."""

import enum
import functools
import re
from dataclasses import dataclass

from . import costs


class Unit(enum.IntEnum):
    VECTOR = enum.auto()
    TRANSCENDENTAL = enum.auto()
    MATRIX = enum.auto()
    SCALAR = enum.auto()
    VECTOR_MEMORY = enum.auto()
    LOCAL_MEMORY = enum.auto()


@dataclass(frozen=True)
class Operation:
    """What an opcode costs. All times are in clocks."""

    # How long the wave can start nothing else.
    issue: int
    holds: tuple[tuple[Unit, int], ...] = ()
    # From its start until its result can be read, or its counters fall.
    latency: int = 0
    counters: tuple[str, ...] = ()
    # How many of its operands, from the first on, it writes without a counter.
    results: int = 0


@dataclass(frozen=True)
class Instruction:
    operation: Operation
    reads: tuple[str, ...] = ()
    writes: tuple[str, ...] = ()
    # Each counter that it waits for, with how many accesses may stay open.
    waits: tuple[tuple[str, int], ...] = ()


# The first pattern that matches names the row of the table.
_VECTOR_ROWS = [
    (re.compile(pattern), row)
    for pattern, row in (
        (r"v_(?:rcp|rsq|sqrt)_f64", "DoubleTranscendental"),
        (r"v_(?:fmac?|mul|div_fmas|div_scale|div_fixup|trig_preop)_f64", "DoubleMultiply"),
        (r"v_\w*_f64", "DoubleAdd"),
        (r"v_(?:s_)?(?:rcp|rsq|sqrt|exp|log|sin|cos|tanh)_", "Transcendental"),
        (r"v_mul_(?:lo|hi)_[iu]32(?:_e64)?$", "Multiply32"),
        (r"v_mad_(?:[cn][oc]_)?[iu]64_|v_mul_u64", "MultiplyAdd64"),
        (r"v_(?:lshl|lshr|ashr)(?:rev)?_[bi]64|v_cmpx?_\w+_[iu]64", "Shift64"),
        (r"v_", "Plain"),
    )
]
_MATRIX = re.compile(r"v_s?(?:mfma|wmma)\w*?_(4|16|32)x\d+x\d+(_\d+b(?=_))?_?(\w*)")
_TWO_RESULTS = re.compile(r"v_(?:\w+_co_|mad_[iu]64_|div_scale|swap)")
# Scalar instructions that wait, branch or give hints, and compute nothing.
CONTROL = re.compile(
    r"s_(?:wait|nop|delay_alu|clause|c?branch|endpgm|code_end|barrier|sendmsg|sleep|trap|setprio"
    r"|setpc|swappc|set_pc|swap_pc|call|set_inst_prefetch|inst_prefetch|prefetch|denorm_mode"
    r"|round_mode|set_gpr_idx|set_vgpr_msb|[di]cache|gl1_inv|sethalt|ttrace|(?:inc|dec)perflevel)"
)
MEMORY = re.compile(
    r"(?:global|flat|scratch|t?buffer|image|ds|lds|cluster|tensor)_(?!gl[01]_inv|inv|wb|nop)"
    r"|s_(?:buffer_|scratch_)?(?:load|store|atomic)"
)
_REGISTER = re.compile(r"\b(?:([vsa])(\d+)\b|([vsa])\[(\d{1,4}):(\d{1,4})\]|(vcc|exec|m0))")
_ACCUMULATES = re.compile(r"[vs]_(?:\w*mac_|dot\dc|\w*acc_|smfmac|swmmac|addk|mulk|writelane)")
# The registers that instructions use without naming them.
_HIDDEN_READS = {
    "scc": re.compile(r"s_(?:cselect|cmov|addc|subb|\w+_co_ci|cbranch_scc)"),
    "vcc": re.compile(r"s_cbranch_vcc|v_div_fmas|v_dual_cndmask"),
    "exec": re.compile(r"s_cbranch_exec|s_\w+_saveexec|(?!s_|v_(?:read|write)lane)"),
}
_HIDDEN_WRITES = {
    "scc": re.compile(
        r"s_(?:cmp|bitcmp|(?!\w+_(?:f16|f32|nc_u64)$)"
        r"(?:abs|add|sub|min|max|n?and|n?or|xn?or|not|lsh|ashr|bfe|bcnt|wqm|quadmask))"
    ),
    "exec": re.compile(r"v_cmpx|s_\w+_saveexec"),
}
# Inline assembly keeps its author's spelling of a number.
_COUNT = re.compile(r"(?:^|[\s,])(0x[0-9a-f]{1,4}|0|[1-9][0-9]{0,4})$")


def _matrix(shape: re.Match[str], cost: costs.Costs) -> Operation:
    rows, several_blocks, elements = shape.groups()
    # The forms with several blocks, and those that mix formats, run at the rate of f32.
    is_slow = several_blocks or elements in ("f32", "f64", "f8f6f4")
    row = "Matrix32" if is_slow else "Matrix16" if "16" in elements else "Matrix8"
    clocks = max(1, cost[row] * int(rows) // 16) * cost["Slot"]
    latency = clocks - cost["Slot"] + cost["VectorResult"]
    if "wmma" in shape[0]:
        return Operation(clocks, ((Unit.VECTOR, clocks),), latency, results=1)
    holds = ((Unit.VECTOR, cost["Slot"]), (Unit.MATRIX, clocks))
    return Operation(cost["Slot"], holds, latency, results=1)


def _vector(opcode: str, cost: costs.Costs) -> Operation:
    row = next(row for pattern, row in _VECTOR_ROWS if pattern.match(opcode))
    clocks = cost[row] * cost["Slot"]
    aside = cost["TranscendentalSideUnit"] * cost["Slot"] if row == "Transcendental" else 0
    holds = ((Unit.VECTOR, clocks), (Unit.TRANSCENDENTAL, aside))
    latency = max(clocks, aside) - cost["Slot"] + cost["VectorResult"]
    results = 2 if _TWO_RESULTS.match(opcode) else 0 if opcode.startswith("v_cmpx") else 1
    return Operation(clocks, holds if aside else holds[:1], latency, results=results)


def _scalar(opcode: str, cost: costs.Costs) -> Operation:
    row = "ScalarFloatResult" if re.search(r"_f(?:16|32)", opcode) else "ScalarResult"
    latency = cost["ScalarMultiply64Result" if opcode == "s_mul_u64" else row]
    results = 0 if opcode.startswith(("s_cmp", "s_bitcmp", "s_setreg")) else 1
    return Operation(cost["Slot"], ((Unit.SCALAR, cost["Slot"]),), latency, results=results)


def _memory(opcode: str, returns: bool, cpu: str) -> Operation:
    # Both the counter of gfx12 and the older one are named: a listing waits for only one of them.
    counters: tuple[str, ...]
    if opcode.startswith("s_"):
        unit, row, counters = Unit.SCALAR, "ScalarMemory", ("km", "lgkm")
    elif re.match(r"l?ds_(?:param|direct)", opcode):
        unit, row, counters = Unit.LOCAL_MEMORY, "LocalMemory", ("exp",)
    elif opcode.startswith("ds_"):
        unit, row, counters = Unit.LOCAL_MEMORY, "LocalMemory", ("ds", "lgkm")
    else:
        unit, row = Unit.VECTOR_MEMORY, "VectorMemory"
        if opcode.startswith(("image_sample", "image_gather", "image_msaa", "image_get_lod")):
            counters = ("sample", "vm")
        elif opcode.startswith("image_bvh"):
            counters = ("bvh", "vm")
        elif returns or not re.search("store|atomic", opcode):
            counters = ("load", "vm")
        else:
            counters = ("store", "vs") if re.match(r"gfx1\d", cpu) else ("vm",)
        if opcode.startswith("flat_"):
            counters += ("ds", "lgkm")
    cost = costs.of(cpu)
    return Operation(cost["Slot"], ((unit, cost["Slot"]),), cost[row], counters)


@functools.cache
def _operation(opcode: str, returns: bool, cpu: str) -> Operation:
    cost = costs.of(cpu)
    if MEMORY.match(opcode):
        return _memory(opcode, returns, cpu)
    if shape := _MATRIX.match(opcode):
        return _matrix(shape, cost)
    if opcode.startswith("v_"):
        return _vector(opcode, cost)
    if opcode.startswith("s_") and not CONTROL.match(opcode):
        return _scalar(opcode, cost)
    return Operation(0 if opcode == "s_delay_alu" else cost["Slot"])


@functools.lru_cache(maxsize=1 << 14)
def _registers(operand: str) -> tuple[str, ...]:
    names = []
    for bank, number, span_bank, first, last, special in _REGISTER.findall(operand):
        if span_bank:
            names += [f"{span_bank}{index}" for index in range(int(first), int(last) + 1)]
        else:
            names.append(special or bank + number)
    return tuple(names)


@functools.cache
def _hidden(opcode: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
    return (
        tuple(name for name, pattern in _HIDDEN_READS.items() if pattern.match(opcode)),
        tuple(name for name, pattern in _HIDDEN_WRITES.items() if pattern.match(opcode)),
    )


def _count(operands: str) -> int | None:
    number = _COUNT.search(operands)
    return int(number[1], 0) if number else None


def _waits(opcode: str, operands: str) -> tuple[tuple[str, int], ...]:
    count = _count(operands)
    if opcode == "s_waitcnt":
        if count == 0:
            return (("vm", 0), ("exp", 0), ("lgkm", 0))
        return tuple((c, int(n)) for c, n in re.findall(r"\b(\w+)cnt\((\d{1,3})\)", operands))
    if count is None:
        return ()
    # A wait for two counters has a byte for each.
    names = re.findall(r"_(?!wait)([a-z]+)cnt", opcode)
    return tuple((name, count >> 8 * i & 0xFF) for i, name in enumerate(names[::-1]))


def _split(text: str) -> tuple[str, str]:
    opcode, operands, *_ = *text.split(None, 1), "", ""
    return opcode, operands


@functools.lru_cache(maxsize=1 << 16)
def decode(line: str, cpu: str) -> Instruction:
    """The two halves of a VOPD instruction cost one. An unknown opcode takes a slot of no unit."""
    opcode, rest = _split(line)
    returns = "atomic" in opcode and bool(re.search(r"\b(?:glc|sc0)\b|_RETURN", rest))
    operation = _operation(opcode, returns, cpu)
    if opcode.startswith("s_wait"):
        return Instruction(operation, waits=_waits(opcode, rest))
    if opcode == "s_nop":
        return Instruction(Operation(operation.issue * ((_count(rest) or 0) + 1)))
    reads: tuple[str, ...] = ()
    writes: tuple[str, ...] = ()
    for name, operands in map(_split, line.split(" :: ")):
        hidden_reads, hidden_writes = _hidden(name)
        reads += hidden_reads
        writes += hidden_writes
        for index, operand in enumerate(operands.split(",")):
            if index < operation.results:
                writes += _registers(operand)
            if index >= operation.results or _ACCUMULATES.match(name):
                reads += _registers(operand)
    # An interpolation has the wait for its parameters in itself.
    wait = re.search(r"wait_exp:([0-6])", rest) if opcode.startswith("v_interp") else None
    return Instruction(operation, reads, writes, (("exp", int(wait[1])),) if wait else ())
