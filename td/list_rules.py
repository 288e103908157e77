"""Writes the list of rules that `burnish rules` and `burnish prove` read.

Usage: list_rules.py OUTPUT LLVM-TBLGEN ARGUMENT...
"""

import json
import subprocess
import sys
from pathlib import Path


def main(output: str, *tablegen: str) -> None:
    records = json.loads(subprocess.check_output([*tablegen, "--dump-json"]))

    def members(name: str) -> set[str]:
        return {name}.union(*(members(part["def"]) for part in records[name].get("Rules") or []))

    def line(name: str) -> int:
        return int(records[name]["!locs"][0].split(":")[1])

    # Every stage has a table of repairs, and these stand in the order of the pipeline.
    stages = {
        records[name]["Stage"]: members(name)
        for name in sorted(records["!instanceof"]["RepairTable"], key=line)
    }
    for name in records["!instanceof"]["OptimizationTable"]:
        listed = members(name)
        if repairs := [rule for rule in listed if records[rule].get("IsRepair")]:
            sys.exit(f"error: {repairs[0]} belongs in RepairTables.td")
        stages[records[name]["Stage"]] |= listed

    # TableGen gives only the last part of a file's name.
    folder = Path(__file__).parent
    files = {path.name: path.relative_to(folder).as_posix() for path in folder.rglob("*.td")}

    marked = {records[mark]["Name"] for mark in records["!instanceof"]["NeedsRegBankSelect"]}
    only = {records[m]["Name"]: records[m]["Number"] for m in records["!instanceof"]["OnlyIn"]}
    aliases = records["!instanceof"]["Alias"]

    def fault(name: str) -> dict[str, object]:
        if "Fault" not in records[name]:
            return {"avoids": "", "fixes": []}
        found = records[records[name]["Fault"]["def"]]
        return {"avoids": found["Culprit"], "fixes": found["Fixes"]}

    rules = [
        {
            "name": name,
            "identity": records[name]["Identity"],
            "is_repair": bool(records[name]["IsRepair"]),
            "unproved": records[name]["Unproved"],
            "differs_in_model": bool(records[name]["DiffersInModel"]),
            "stages": [stage for stage, listed in stages.items() if name in listed],
            "file": files[records[name]["!locs"][-1].split(":")[0]],
            "aliases": [alias for alias in aliases if records[alias]["Switches"] == name],
            "needs_regbankselect": name in marked,
            "only_llvm": only.get(name),
            "kind": records[name]["Kind"],
            "states_result": bool(records[name].get("StatesResult")),
            **fault(name),
        }
        for name in sorted(records["!instanceof"]["NamedRewrite"])
    ]
    Path(output).parent.mkdir(parents=True, exist_ok=True)
    Path(output).write_text(json.dumps(rules, indent=1) + "\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
