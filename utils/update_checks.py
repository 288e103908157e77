#!/usr/bin/python3
"""Regenerate the check lines of tests whose output is MIR, IR or assembly.

Every RUN line of the form `%llc ... | FileCheck %s ...`, or the same with `%opt`, is run. A
function's output goes under the first of its prefixes on which all the RUN lines with that prefix
agree. Read the difference before you commit it: this records what the compiler does, right or
wrong.
"""

import argparse
import re
import shlex
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

from burnishlib import layout
from burnishlib.prove.firings import OPT_FLAGS
from burnishlib.toolchain import DEFAULT_LLVM_BIN

PLUGIN = shlex.quote(str(layout.plugin_path()))
STOCK_LLC = "llc -mtriple=amdgcn-mesa-mesa3d -verify-machineinstrs"
SUBSTITUTIONS = {
    "%opt": f"opt -load={PLUGIN} {' '.join(OPT_FLAGS)}",
    "%llc": f"{STOCK_LLC} -load-pass-plugin={PLUGIN} -global-isel -global-isel-abort=1",
    "%stock-llc": STOCK_LLC,
    "%plugin": PLUGIN,
}

NOTE = "NOTE: utils/update_checks.py writes the check lines."
# Directives, comments and bookkeeping say nothing about a rule, so only their start is checked.
# That keeps every check -NEXT, and leaves no gap in which an instruction could hide.
NOISE = re.compile(r"successors:|liveins:|\.[a-z]\w*|;(?:(?!BB\d)[^:])*:?|$")
KERNEL_HEADER = re.compile(r"\.amd_kernel_code_t.*?(?=\.end_amd_kernel_code_t)", re.S)


@dataclass
class Run:
    prefixes: list[str]
    functions: dict[str, list[str]]
    # What finds a function in the output, with NAME for its name.
    label: str


def line_checks(body: str) -> list[str]:
    """Each line to check, behind its directive, up to the last that is not noise."""
    checks, end = [], 0
    for line in body.splitlines():
        words = " ".join(line.split())
        if not line:
            checks.append("-EMPTY:")
        elif noise := NOISE.match(words):
            checks.append(f"-NEXT: {noise[0].strip() or '{{^ +$}}'}")
        else:
            checks.append(f"-NEXT: {words.partition(' ;')[0]}")
            end = len(checks)
    return checks[:end]


def skip_header(checks: list[str]) -> list[str]:
    """Lets the first check match on any line after the label."""
    return [checks[0].removeprefix("-NEXT"), *checks[1:]]


def name_registers(lines: list[str]) -> list[str]:
    """Turns numbered values into FileCheck variables, so that renumbering breaks no test."""
    names: dict[str, str] = {}

    def variable(register: re.Match[str]) -> str:
        if register[0] in names:
            return f"[[{names[register[0]]}]]"
        names[register[0]] = f"R{len(names)}"
        return f"[[{names[register[0]]}:%[0-9]+]]"

    return [re.sub(r"%\d+", variable, line) for line in lines]


def split_mir(output: str) -> dict[str, list[str]]:
    found = re.findall(r"^name: +(\S+)$.*?^body: +\|\n(.*?)^\.\.\.$", output, re.M | re.S)
    return {name: name_registers(skip_header(line_checks(body))) for name, body in found}


def split_assembly(output: str) -> dict[str, list[str]]:
    functions = {}
    for name, text in re.findall(r"^(\w+): +; @\1\n(.*?)^\.Lfunc_end", output, re.M | re.S):
        body, has_header = KERNEL_HEADER.subn("", text.partition("\t.section")[0])
        checks = [re.sub(r"\.LBB\d+", ".LBB{{[0-9]+}}", line) for line in line_checks(body)]
        functions[name] = skip_header(checks) if has_header else checks
    return functions


def split_ir(output: str) -> dict[str, list[str]]:
    functions = {}
    for name, head, body in re.findall(
        r"^define [^@]*@(\w+)\((.*?)\n(.*?)^\}$", output, re.M | re.S
    ):
        arguments = re.sub(r"( #\d+)?( !.*)? \{$", "", head)
        checks = [f"-SAME: {arguments}"]
        for line in body.splitlines():
            code = " ".join(line.partition(" ; ")[0].split())
            # Metadata that is left on an access must show.
            end = "{{$}}" if re.search(r"align \d+$", code) else ""
            code = re.sub(r"([#!])\d+", r"\1{{[0-9]+}}", code.replace("[[", "{{\\[\\[}}"))
            checks.append(f"-NEXT: {code}{end}" if code else "-EMPTY:")
        functions[name] = name_registers(checks)
    return functions


def execute(line: str, test: Path) -> Run | None:
    command, _, check = line.partition("| FileCheck")
    if not command.startswith(("%llc", "%opt")) or "|" in command or "2>&1" in command or not check:
        return None
    for pattern, text in {**SUBSTITUTIONS, "%s": shlex.quote(str(test))}.items():
        command = command.replace(pattern, text)
    program, *arguments = shlex.split(command)
    output = subprocess.run(
        [DEFAULT_LLVM_BIN / program, *arguments], stdout=subprocess.PIPE, text=True, check=True
    ).stdout
    prefixes = re.search(r"-check-prefix(?:es)?=(\S+)", check)
    names = prefixes[1].split(",") if prefixes else ["CHECK"]
    if program == "opt":
        return Run(names, split_ir(output), "define {{.*}}@NAME(")
    if test.suffix == ".mir":
        return Run(names, split_mir(output), "name: NAME{{$}}")
    return Run(names, split_assembly(output), "{{^}}NAME:")


def check_lines(function: str, runs: list[Run], used: set[str]) -> list[str]:
    chosen: dict[str, list[str]] = {}
    for run in runs:
        if chosen.keys() & run.prefixes:
            continue
        for prefix in run.prefixes:
            sharers = [other for other in runs if prefix in other.prefixes]
            if all(other.functions[function] == run.functions[function] for other in sharers):
                chosen[prefix] = run.functions[function]
                break
        else:
            sys.exit(f"{function}: the RUN lines with prefixes {run.prefixes} disagree")
    used.update(chosen)
    label = runs[0].label.replace("NAME", function)
    return [
        check
        for prefix, body in chosen.items()
        for check in [f"{prefix}-LABEL: {label}", *(prefix + line for line in body)]
    ]


def update(test: Path) -> None:
    is_mir = test.suffix == ".mir"
    lines = [line for line in test.read_text().splitlines() if NOTE not in line]
    commands = (line.partition("RUN:")[2].strip() for line in lines)
    runs = [run for command in commands if (run := execute(command, test))]
    if not runs:
        sys.exit(f"{test}: no RUN line of the form '%llc ... | FileCheck %s'")
    prefixes = {prefix for run in runs for prefix in run.prefixes}
    old_check = re.compile(rf"\s*; ({'|'.join(prefixes)})(-LABEL|-NEXT|-SAME|-EMPTY)?:")
    result, function, used = [f"{'#' if is_mir else ';'} {NOTE}"], "", set[str]()
    for line in lines:
        if old_check.match(line):
            continue
        result.append(line)
        if found := re.match(r"name: +(\S+)" if is_mir else r"define .*?@(\w+)\(", line):
            function = found[1]
        if is_mir and line.startswith("body:"):
            result += [f"  ; {check}" for check in check_lines(function, runs, used)]
        elif not is_mir and function and line.endswith("{"):
            result += [f"; {check}" for check in check_lines(function, runs, used)]
            function = ""
    test.write_text("\n".join(result) + "\n")
    if prefixes - used:
        print(f"{test}: remove the unused prefixes {sorted(prefixes - used)}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("tests", type=Path, nargs="+")
    for test in parser.parse_args().tests:
        try:
            update(test)
        except (OSError, subprocess.CalledProcessError) as error:
            sys.exit(f"{test}: {error}")


if __name__ == "__main__":
    main()
