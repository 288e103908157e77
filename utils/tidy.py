#!/usr/bin/python3
"""Run clang-tidy on every C++ file of a configured build.

Nearly all of a file's time goes into parsing LLVM's headers, and a precompiled header saves little
of it. So files with the same flags are checked together, as one translation unit.
"""

import argparse
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace
from pathlib import Path

BATCH_SIZE = 30


@dataclass(frozen=True)
class Batch:
    flags: tuple[str, ...]
    files: list[Path]


def parsing_flags(command: str) -> tuple[str, ...]:
    """The flags that decide what the code means, whichever compiler the build uses."""
    words = shlex.split(command)
    return tuple(
        word
        for before, word in zip(words, words[1:])
        if before == "-isystem" or re.match(r"-[DI]|-isystem|-std=|-f(no-)?(rtti|exceptions)", word)
    )


def batches(build: Path) -> list[Batch]:
    groups: dict[tuple[str, ...], list[Path]] = defaultdict(list)
    alone = []
    for entry in json.loads((build / "compile_commands.json").read_bytes()):
        file, flags = Path(entry["file"]).resolve(), parsing_flags(entry["command"])
        if file.is_relative_to(build):
            continue
        # A macro would reach the files after it, and an unused `using` is reported only in the
        # main file.
        if re.search(rb"^#define|^ *using \w+::", file.read_bytes(), re.MULTILINE):
            alone.append(Batch(flags, [file]))
        else:
            groups[flags].append(file)
    return alone + [
        Batch(flags, files[start : start + BATCH_SIZE])
        for flags, files in groups.items()
        for start in range(0, len(files), BATCH_SIZE)
    ]


def findings(batch: Batch) -> str:
    *included, last = batch.files
    command = ["clang-tidy-22", "--quiet", "--header-filter=.*", str(last)]
    if included:
        # Batching itself would trip these. clang-format checks the order of includes too.
        command.append("--checks=-bugprone-suspicious-include,-llvm-include-order")
    command += ["--", *batch.flags, *(f"--include={file}" for file in included)]
    done = subprocess.run(command, capture_output=True, text=True)
    if included and "[clang-diagnostic-error]" in done.stdout:
        # Two of the files may use one name for private things of their own.
        middle = len(batch.files) // 2
        halves = batch.files[:middle], batch.files[middle:]
        return "".join(findings(replace(batch, files=half)) for half in halves)
    if done.returncode:
        return done.stdout or f"{last}: clang-tidy failed\n{done.stderr}"
    return ""


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder that holds compile_commands.json")
    parser.add_argument("-j", "--jobs", type=int, default=len(os.sched_getaffinity(0)))
    options = parser.parse_args()
    try:
        work = batches(options.build.resolve())
        with ThreadPoolExecutor(options.jobs) as pool:
            report = "".join(pool.map(findings, work))
    except OSError as error:
        sys.exit(f"tidy: error: {error}")
    print(f"{report}clang-tidy checked {sum(len(batch.files) for batch in work)} files")
    return bool(report)


if __name__ == "__main__":
    sys.exit(main())
