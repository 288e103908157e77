"""What one line of a listing occupies, reads, writes and waits for."""

import enum
import functools
import math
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
_MATRIX = re.compile(r"v_(s?)(?:mfma|wmma)\w*?_(\d+)x(\d+)x(\d+)(?:_(\d+)b)?_?(\w*)")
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
_REGISTER = re.compile(r"\b(?:([vsa])(\d+)\b|([vsa])\[(\d+):(\d+)\]|(vcc|exec|m0))")
_ACCUMULATES = re.compile(r"[vs]_(?:\w*mac_|dot\dc|\w*acc_|smfmac|swmmac|addk|mulk|writelane)")
_READS_SCC = re.compile(r"s_(?:cselect|cmov|addc|subb|\w+_co_ci|cbranch_scc)")
_WRITES_SCC = re.compile(r"s_(?!c?mov|cselect|mul|pack|sext|\w+_f(?:16|32)$)|s_cmp")


def _matrix(shape: re.Match[str], cost: costs.Costs) -> Operation:
    sparse, *sizes, elements = shape.groups()
    bits = "32" if re.match(r"f(?:32|64)", elements) else "16" if "16" in elements else "8"
    # A sparse product skips half of its elements.
    work = math.prod(int(size or 1) for size in sizes) / (2 if sparse else 1) / 16**3
    clocks = max(1, round(work * cost[f"Matrix{bits}"])) * cost["Slot"]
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
    elif opcode.startswith(("ds_", "lds_")):
        unit, row, counters = Unit.LOCAL_MEMORY, "LocalMemory", ("ds", "lgkm")
    else:
        unit, row = Unit.VECTOR_MEMORY, "VectorMemory"
        if opcode.startswith(("image_sample", "image_gather", "image_msaa")):
            counters = ("sample", "vm")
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


def _waits(opcode: str, operands: str) -> tuple[tuple[str, int], ...]:
    if opcode == "s_waitcnt":
        return tuple((name, int(n)) for name, n in re.findall(r"(\w+)cnt\((\d+)\)", operands))
    names = re.findall(r"_(?!wait)([a-z]+)cnt", opcode)
    if not names or not (count := re.search(r"0x[0-9a-f]+$", operands)):
        return ()
    # A wait for two counters has a byte for each.
    return tuple((name, int(count[0], 0) >> 8 * i & 0xFF) for i, name in enumerate(names[::-1]))


@functools.lru_cache(maxsize=1 << 16)
def decode(line: str, cpu: str) -> Instruction:
    """`line` has no indent. The two halves of a VOPD instruction cost one."""
    opcode, _, rest = line.partition(" ")
    returns = "atomic" in opcode and bool(re.search(r"\b(?:glc|sc0)\b|ATOMIC_RETURN", rest))
    operation = _operation(opcode, returns, cpu)
    if opcode.startswith("s_wait"):
        return Instruction(operation, waits=_waits(opcode, rest))
    if opcode == "s_nop" and rest.isdecimal():
        return Instruction(Operation(operation.issue * (int(rest) + 1)))
    reads: tuple[str, ...] = ("scc",) if _READS_SCC.match(opcode) else ()
    writes: tuple[str, ...] = ()
    for half in line.split(" :: "):
        for index, operand in enumerate(half.partition(" ")[2].split(", ")):
            if index < operation.results:
                writes += _registers(operand)
            if index >= operation.results or _ACCUMULATES.match(half):
                reads += _registers(operand)
    if operation.latency and not operation.counters and _WRITES_SCC.match(opcode):
        writes += ("scc",)
    return Instruction(operation, reads, writes)
