"""Splits llc's assembly into functions, and counts what each one contains."""

import functools
import re
from collections import Counter
from collections.abc import Callable, Iterator

from ..functions import GLOBAL_NAME, plain_name
from ..timing.instructions import CONTROL, MEMORY
from .results import Metrics, Outcome, Status

# What `parse` needs llc to print.
LLC_FLAGS = ("-filetype=asm", "-asm-verbose", "-show-mc-encoding")

# Takes lines of assembly, and gives them back as the assembler prints them.
Assembler = Callable[[list[str]], str]

_FUNCTION_LABEL = re.compile(rf"^[^\s;].*: *; ({GLOBAL_NAME})$", re.MULTILINE)
_CODE_END = re.compile(r"^(?:\.Lfunc_end\d+:|\t\.amdhsa_kernel )", re.MULTILINE)
_BLOCK_LABEL = re.compile(r"\.LBB\d+_")
_ENCODING_OR_PADDING = re.compile(r"; encoding: \[(.*)\]$|^\t\.p2align\s+(\d+)$", re.MULTILINE)
_RESOURCE = re.compile(r"^; (\w*Num[SV]gprs|Occupancy|ScratchSize): (.*)", re.MULTILINE)
_INSTRUCTION = re.compile(r"[a-z]\w*(?:\s|$)")

_LOAD = re.compile(r"(?!image_).*_(?:load|read)")
_LOAD_TO_LDS = re.compile(r"(?:_|\s)lds\b|_lds_")
_IMAGE_FETCH = re.compile(r"image_(?:load|sample|get_|gather4|msaa_load)")


def _operations(listing: str) -> Iterator[tuple[str, str]]:
    """The opcode and the text of each operation. A VOPD instruction holds two."""
    for line in listing.splitlines():
        if line.startswith(" "):
            for operation in filter(str.strip, line.split(" :: ")):
                yield operation.split(None, 1)[0], operation


def opcodes(listing: str) -> Counter[str]:
    """Operations by opcode, leaving out which encoding each one got."""
    return Counter(_without_encoding(opcode) for opcode, _ in _operations(listing))


@functools.cache
def _without_encoding(opcode: str) -> str:
    return re.sub(r"_e(?:32|64)|(?<=^v)_dual", "", opcode)


@functools.cache
def _unit(opcode: str) -> str | None:
    if MEMORY.match(opcode):
        return "memory"
    if opcode.startswith("v_"):
        return "valu"
    return "salu" if opcode.startswith("s_") and not CONTROL.match(opcode) else None


def _dwords_loaded(opcode: str, operation: str) -> int:
    if not _LOAD.match(opcode) or _LOAD_TO_LDS.search(operation):
        return 0
    destination = operation.split()[1]
    span = re.match(r"\w+\[(\d+):(\d+)\]", destination)
    single = 2 if destination in ("vcc,", "exec,") else 1
    registers = int(span[2]) - int(span[1]) + 1 if span else single
    return registers - ("tfe" in operation.split())


def _image_channels(opcode: str, operation: str) -> int:
    if not _IMAGE_FETCH.match(opcode):
        return 0
    # Here dmask picks one channel, which is fetched from four texels or samples.
    if opcode.startswith(("image_gather4", "image_msaa_load")):
        return 4
    dmask = re.search(r"dmask:(\w+)", operation)
    return int(dmask[1], 0).bit_count() if dmask else 0


def _listing(code: str) -> str:
    """Indented instructions and block labels, without comments and directives."""
    lines = []
    for line in code.splitlines():
        line = line.partition(";")[0].strip()
        if _INSTRUCTION.match(line):
            lines.append(f"  {line}")
        elif _BLOCK_LABEL.match(line):
            lines.append(line)
    # A label holds the function's number, which says nothing about its code.
    return _BLOCK_LABEL.sub(".LBB_", "\n".join(lines))


def _code_bytes(code: str) -> int:
    """Adds up encodings, because llc's own codeLenInByte is an estimate that misplaces padding."""
    size = 0
    for encoding, alignment in _ENCODING_OR_PADDING.findall(code):
        size += encoding.count(",") + 1 if encoding else -size % (1 << int(alignment))
    return size


def _with_resources_resolved(assembly: str, assemble: Assembler) -> str:
    """llc gives a caller's resources as formulas if the callee comes later. This evaluates them."""
    formulas = [value for _, value in _RESOURCE.findall(assembly) if not value.isdecimal()]
    if not formulas:
        return assembly
    source = re.findall(r"^\t\.set .*", assembly, re.MULTILINE)
    source += [f".long {formula}" for formula in formulas]
    values = dict(zip(formulas, re.findall(r"^\t\.long\t(.*)", assemble(source), re.MULTILINE)))
    return _RESOURCE.sub(lambda line: f"; {line[1]}: {values.get(line[2], line[2])}", assembly)


def _measure(code: str, listing: str, footer: str) -> Metrics:
    resources = {key: int(value) for key, value in _RESOURCE.findall(footer) if value.isdecimal()}
    operations = list(_operations(listing))
    units = Counter(_unit(opcode) for opcode, _ in operations)
    accesses = [operation for operation in operations if _unit(operation[0]) == "memory"]
    return Metrics(
        instructions=sum(line.startswith(" ") for line in listing.splitlines()),
        valu=units["valu"],
        salu=units["salu"],
        memory=units["memory"],
        dwords_loaded=sum(_dwords_loaded(*access) for access in accesses),
        image_channels=sum(_image_channels(*access) for access in accesses),
        code_bytes=_code_bytes(code),
        vgprs=resources.get("TotalNumVgprs", resources.get("NumVgprs")),
        sgprs=resources.get("TotalNumSgprs"),
        occupancy=resources.get("Occupancy"),
        scratch_bytes=resources.get("ScratchSize"),
    )


def parse(assembly: str, assemble: Assembler) -> dict[str, Outcome]:
    """The listing and the metrics of each function, by its name in the IR."""
    _, *pieces = _FUNCTION_LABEL.split(_with_resources_resolved(assembly, assemble))
    outcomes = {}
    for spelling, text in zip(pieces[::2], pieces[1::2]):
        if end := _CODE_END.search(text):
            code, footer = text[: end.start()], text[end.start() :]
            listing = _listing(code)
            metrics = _measure(code, listing, footer)
            outcome = Outcome(status=Status.OK, metrics=metrics, listing=listing)
            outcomes[plain_name(spelling)] = outcome
    return outcomes
