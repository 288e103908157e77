"""The results of a comparison, which are also its saved format.

Every file ever saved must stay readable: give a new field a default, and never rename one or
change its meaning. Raise FORMAT_VERSION only if older readers would misread the new files.
"""

import enum
import json
import shlex
from pathlib import Path
from typing import Any

import pydantic

from .. import UserError
from ..toolchain import Selector

FORMAT = "burnish-compare"
FORMAT_VERSION = 1


class Status(enum.Enum):
    OK = "ok"
    FALLBACK = "fallback"
    CRASH = "crash"
    ERROR = "error"
    TIMEOUT = "timeout"
    # The GPU lacks the instructions, so no selector was asked.
    UNSUPPORTED = "unsupported"


class Metrics(pydantic.BaseModel):
    """A resource is None if llc does not report it, as for the occupancy of a callable function.

    The times are in clocks, and None in a run that was saved without them.
    """

    instructions: int
    valu: int
    salu: int
    memory: int
    dwords_loaded: int
    image_channels: int
    code_bytes: int
    vgprs: int | None = None
    sgprs: int | None = None
    occupancy: int | None = None
    scratch_bytes: int | None = None
    vector_time: int | None = None
    busiest_time: int | None = None
    wave_time: int | None = None

    @pydantic.validator("*")
    def _is_a_count(cls, value: int | None) -> int | None:
        if not 0 <= (value or 0) < 2**63:
            raise ValueError(f"{value} is not a count")
        return value


COUNT_TITLES = {
    "instructions": "instructions",
    "valu": "VALU operations",
    "salu": "SALU operations",
    "memory": "memory operations",
    "dwords_loaded": "dwords loaded",
    "image_channels": "image channels",
    "code_bytes": "code bytes",
    "vgprs": "VGPRs",
    "sgprs": "SGPRs",
    "occupancy": "occupancy",
    "scratch_bytes": "scratch bytes",
}
TIME_TITLES = {
    "vector_time": "vector unit time",
    "busiest_time": "busiest unit time",
    "wave_time": "one-wave time",
}
METRIC_TITLES = COUNT_TITLES | TIME_TITLES


class Loop(pydantic.BaseModel):
    """One trip. A count has each instruction of an inner loop once; a time has all its trips."""

    label: str
    depth: int
    instructions: int
    vector_time: int
    wave_time: int
    waits: int
    spills: int
    agpr_moves: int


class Outcome(pydantic.BaseModel):
    """What one selector made of one function. It has metrics exactly when its status is OK."""

    status: Status
    cause: str | None = None
    metrics: Metrics | None = None
    listing: str | None = None
    rules: dict[str, int] | None = None
    loops: list[Loop] | None = None
    # The signature that the function's name stands for, if that is mangled.
    demangled: str | None = None

    @property
    def lacks_times(self) -> bool:
        return self.metrics is not None and self.metrics.wave_time is None

    @pydantic.root_validator(skip_on_failure=True)
    def _measured_if_compiled(cls, fields: dict[str, Any]) -> dict[str, Any]:
        if (fields["status"] is Status.OK) != (fields["metrics"] is not None):
            raise ValueError("metrics must be present exactly when the status is ok")
        return fields


class Compilation(pydantic.BaseModel):
    """What one selector made of one file. It is timed only if llc compiled all of it at once."""

    cpu_seconds: float | None = pydantic.Field(default=None, ge=0, lt=1e9)
    reused: bool = False
    functions: dict[str, Outcome]


class FileResult(pydantic.BaseModel):
    """One input on one GPU: a compilation per selector, or the `error` that kept it from llc."""

    path: str
    cpu: str
    sha256: str | None = None
    error: str | None = None
    selectors: dict[str, Compilation] = {}

    @pydantic.root_validator(skip_on_failure=True)
    def _has_every_column(cls, fields: dict[str, Any]) -> dict[str, Any]:
        columns = fields["selectors"]
        if set(columns) != (set() if fields["error"] else {s.value for s in Selector}):
            raise ValueError("a file needs either an error or the three selectors")
        if len({frozenset(column.functions) for column in columns.values()}) > 1:
            raise ValueError("the selectors list different functions")
        return fields

    def of(self, selector: Selector) -> Compilation:
        return self.selectors[selector.value]

    def outcomes(self, selector: Selector) -> dict[str, Outcome]:
        return {} if self.error else self.of(selector).functions


class Results(pydantic.BaseModel):
    burnish_version: str
    llvm_version: str
    llc_flags: list[str]
    burnish_flags: list[str]
    clang_flags: list[str]
    complete: bool
    # The version of the model that gave the times and the loops.
    timing_model: str | None = None
    files: list[FileResult]

    @property
    def setup(self) -> str:
        flags = {"llc": self.llc_flags, "Burnish": self.burnish_flags, "clang": self.clang_flags}
        facts = [f"Burnish {self.burnish_version} on LLVM {self.llvm_version}"]
        facts += [f"{tool} flags: {shlex.join(words)}" for tool, words in flags.items() if words]
        return "; ".join(facts)

    def by_cpu(self) -> dict[str, list[FileResult]]:
        groups: dict[str, list[FileResult]] = {}
        for file in self.files:
            groups.setdefault(file.cpu, []).append(file)
        return groups


def to_json(results: Results) -> str:
    document = {"format": FORMAT, "version": FORMAT_VERSION, **results.dict(exclude_none=True)}
    return json.dumps(document, indent=1, default=lambda status: status.value) + "\n"


def load(path: Path) -> Results:
    try:
        document = json.loads(path.read_bytes())
    except (ValueError, RecursionError) as error:
        raise UserError(f"{path}: not a saved comparison, or a damaged one: {error}") from error
    if not isinstance(document, dict) or document.get("format") != FORMAT:
        raise UserError(f"{path}: not a saved comparison")
    version = document.get("version")
    if not isinstance(version, int) or version < 1:
        raise UserError(f"{path}: damaged: it has no valid format version")
    if version > FORMAT_VERSION:
        raise UserError(
            f"{path}: saved by a newer Burnish in format {version}; "
            f"this one reads up to format {FORMAT_VERSION}"
        )
    try:
        return Results.parse_obj(document)
    except pydantic.ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise UserError(f"{path}: damaged at {place}: {first['msg']}") from error
