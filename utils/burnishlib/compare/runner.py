"""Takes one input through the three selectors on one GPU."""

import hashlib
import os
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import UserError, functions, inputs, layout, names
from ..timing import model
from ..toolchain import Selector, Toolchain, probe
from . import times
from .compiler import Llc, compile_module
from .results import Compilation, FileResult, Results, Status


@dataclass(frozen=True)
class Settings:
    llc_flags: Sequence[str]
    burnish_flags: Sequence[str]
    clang_flags: Sequence[str]
    triple: str | None
    timeout: float
    records_rules: bool
    keeps_listings: bool


class Runner:
    """Making one checks the tools and the flags, so that a mistake is reported once and early."""

    def __init__(self, tools: Toolchain, settings: Settings, cpus: Sequence[str]) -> None:
        self._tools = tools
        self._settings = settings
        self._reusable: dict[tuple[str, str | None], FileResult] = {}
        self._llvm_version = tools.llvm_version(settings.timeout)
        tools.check_cpus(cpus)
        for selector in Selector:
            probe(selector, self._llc(selector, cpus[0]).command, settings.timeout)
        self._has_images = {cpu: tools.has_instruction(cpu, "image_load") for cpu in cpus}

    def results(self, files: list[FileResult], complete: bool) -> Results:
        return Results(
            burnish_version=layout.version(),
            llvm_version=self._llvm_version,
            llc_flags=list(self._settings.llc_flags),
            burnish_flags=list(self._settings.burnish_flags),
            clang_flags=list(self._settings.clang_flags),
            complete=complete,
            timing_model=model.version(),
            files=files,
        )

    def reuse(self, saved: Results, path: Path) -> None:
        """Takes the SelectionDAG and GlobalISel columns of unchanged inputs from `saved`."""
        now = self.results([], complete=False)
        for what, old, new in (
            ("LLVM", saved.llvm_version, now.llvm_version),
            ("Burnish", saved.burnish_version, now.burnish_version),
            ("llc flags", saved.llc_flags, now.llc_flags),
        ):
            if old != new:
                raise UserError(f"{path}: cannot be reused: made with {what} {old}, not {new}")
        self._reusable |= {(file.cpu, file.sha256): file for file in saved.files if not file.error}

    def compare(self, path: Path, cpu: str) -> FileResult:
        settings = self._settings
        name = os.fsencode(path).decode(errors="backslashreplace")
        try:
            module = inputs.load(
                path, self._tools, cpu, settings.triple, settings.clang_flags, settings.timeout
            )
        except UserError as error:
            return FileResult(path=name, cpu=cpu, error=str(error).removeprefix(f"{path}: "))
        bodies = functions.bodies(module.text)
        if not bodies:
            return FileResult(path=name, cpu=cpu, error="it defines no function")
        unsupported = {
            function
            for function, body in bodies.items()
            if not self._has_images[cpu] and functions.uses_images(body)
        }
        digest = hashlib.sha256(module.ir).hexdigest()
        signatures = names.demangled(bodies, self._tools)
        columns = {}
        for selector in Selector:
            column = self._saved_column(selector, cpu, digest)
            if column is None:
                column = compile_module(self._llc(selector, cpu), module, unsupported)
                times.measure(column, cpu)
            for function, outcome in column.functions.items():
                outcome.demangled = signatures.get(function)
                if not settings.keeps_listings:
                    outcome.listing = None
            columns[selector.value] = column
        return FileResult(path=name, cpu=cpu, sha256=digest, selectors=columns)

    def _llc(self, selector: Selector, cpu: str) -> Llc:
        settings = self._settings
        ours = selector is Selector.BURNISH
        command = self._tools.llc_command(selector, cpu, fall_back=True)
        command += ["-O3", *settings.llc_flags, *(settings.burnish_flags if ours else ())]
        assembler = self._tools.assembler_command(cpu)
        return Llc(command, assembler, settings.timeout, ours and settings.records_rules)

    def _saved_column(self, selector: Selector, cpu: str, digest: str) -> Compilation | None:
        saved = self._reusable.get((cpu, digest))
        if saved is None or selector is Selector.BURNISH:
            return None
        for outcome in saved.outcomes(selector).values():
            lacks_listing = outcome.status is Status.OK and outcome.listing is None
            if outcome.lacks_times or lacks_listing and self._settings.keeps_listings:
                return None
            # A time-out says as much about that run as about the input.
            if outcome.status is Status.TIMEOUT:
                return None
        return saved.of(selector).copy(update={"reused": True})
