"""The cases of each intrinsic, from its record in the installed LLVM's Intrinsics.td."""

import itertools
import json
import random
import re
from pathlib import Path
from typing import Any

from .. import process
from .cases import Case
from .library import Library
from .overloads import (
    FLOAT_NAMES,
    GENERIC,
    IMMEDIATES,
    KERNELS,
    METADATA,
    OVERLOADS,
    SHADERS,
    TARGET,
)
from .overloads import image_overloads, look_up, matrix_overloads
from .spelling import expand, like, split, types

Record = dict[str, Any]


class Intrinsic:
    """One record of Intrinsics.td."""

    def __init__(self, records: Record, key: str) -> None:
        record = records[key]
        self.name: str = (record["LLVMName"] or key.replace("_", ".")).split(".", 1)[1]
        self.results: list[Record] = [records[ty["def"]] for ty in record["RetTypes"]]
        self.parameters: list[Record] = [records[ty["def"]] for ty in record["ParamTypes"]]
        properties = [records[each["def"]] for each in record["IntrProperties"]]
        self.immediates = {
            each["ArgNo"] - 1 for each in properties if "ImmArg" in each["!superclasses"]
        }

    def overloads(self) -> list[list[str]]:
        kinds = [
            # The verifier sorts out what LLVM 23's narrower kinds do not take.
            re.sub("_(vector|scalar)_", "", ty["!name"][5:-3])
            for ty in self.results + self.parameters
            if "LLVMAnyType" in ty["!superclasses"]
        ]
        if not kinds:
            return [[]]
        if listed := look_up(OVERLOADS, self.name):
            return [types(each) for each in listed.split(",")]
        if re.match(r"amdgcn\.s?wmma", self.name):
            return [shape for shape in matrix_overloads(self.name) if len(shape) == len(kinds)]
        if self.name.startswith("amdgcn.image."):
            return image_overloads(self.name, kinds, "nortn" not in self.name)
        table = TARGET if self.name.startswith("amdgcn.") else GENERIC
        # The IR verifier ignores the elements of these.
        if re.search(r"vp\.|reduce\.|histogram|vector\.match", self.name):
            is_float = bool(re.search(FLOAT_NAMES, self.name))
            vectors = [ty for ty in table["anyvector"] if split(ty)[1].startswith("i") != is_float]
            table = table | {"anyvector": vectors}
        product = [list(each) for each in itertools.product(*(table[kind] for kind in kinds))]
        # It also lets some mixed shapes through.
        if not {"anyvector", "any"} & set(kinds):
            product = [each for each in product if len({split(ty)[0] for ty in each}) == 1]
        random.Random(self.name).shuffle(product)
        return product

    def resolve(self, overload: list[str]) -> list[str]:
        """The results' and parameters' types."""
        unused, resolved = iter(overload), []
        for ty in self.results + self.parameters:
            kinds, signature = ty["!superclasses"], ty["Sig"]
            if "LLVMAnyType" in kinds:
                resolved.append(next(unused))
            elif "LLVMQualPointerType" in kinds:
                resolved.append(expand(f"p{signature[1] if len(signature) > 1 else 0}"))
            elif (number := ty.get("Number", ty.get("OverloadIndex"))) is not None:
                other = overload[number]
                lanes, element = split(other)
                if "LLVMScalarOrSameVectorWidth" in kinds:
                    other = like(
                        other, {1: "i1", 2: "i8", 3: "i16", 4: "i32", 5: "i64"}[signature[-1]]
                    )
                elif "LLVMOneNthElementsVectorType" in kinds:
                    other = f"<{lanes // signature[-1]} x {element}>"
                elif "LLVMVectorElementType" in kinds:
                    other = element
                elif "LLVMVectorOfAnyPointersToElt" in kinds:
                    other = like(other, "ptr addrspace(1)")
                resolved.append(other)
            else:
                resolved.append(expand(ty["!name"][5:-3]))
        return resolved

    def case(self, overload: list[str], flags: bool) -> Case | None:
        resolved = self.resolve(overload)
        results, parameters = resolved[: len(self.results)], resolved[len(self.results) :]
        known = look_up(METADATA, self.name) or []
        if "token" in resolved or parameters.count("metadata") > len(known):
            return None
        metadata = iter(known[len(known) - parameters.count("metadata") :])
        immediates, arguments = look_up(IMMEDIATES, self.name) or {}, []
        operands: list[str] = []
        for i, ty in enumerate(parameters):
            if ty == "metadata":
                arguments.append("metadata " + next(metadata).replace("{", "{{").replace("}", "}}"))
            elif i in self.immediates:
                default = str(flags).lower() if ty == "i1" else "0"
                arguments.append(f"{ty} {immediates.get(i, default)}")
            elif ty != "vararg":
                arguments.append(f"{ty} {{{len(operands)}}}")
                operands.append(ty)
        result = (
            "void"
            if not results
            else results[0]
            if len(results) == 1
            else f"{{{{ {', '.join(results)} }}}}"
        )
        text = f"call {result} @llvm.{self.name}({', '.join(arguments)})" + " strictfp" * (
            "constrained" in self.name
        )
        host = look_up({SHADERS: "shader", KERNELS: "kernel"}, self.name) or "function"
        return Case(f"llvm.{self.name}", text, tuple(operands), tuple(results), host)

    def cases(self, library: Library) -> list[Case]:
        limit = (
            1
            if re.search(r"vp\.|loop\.|interleave|histogram", self.name)
            else 4
            if "constrained" in self.name
            else 14
        )
        limit = 20 if self.name.startswith("amdgcn.") else limit
        candidates = (self.case(overload, False) for overload in self.overloads())
        found = list(
            itertools.islice(
                (case for case in candidates if case and library.is_valid(case)), limit
            )
        )
        if re.match(r"amdgcn\.(?!image|s?wmma)", self.name):
            flagged = (self.case(overload, True) for overload in self.overloads()[:4])
            found += [case for case in flagged if case and library.is_valid(case)]
        return list(dict.fromkeys(found))


def read_intrinsics(llvm: Path) -> list[Intrinsic]:
    source = (llvm / "include/llvm/IR/Intrinsics.td").read_text()
    source = re.sub(r'^include "llvm/IR/Intrinsics(?!AMDGPU).*', "", source, flags=re.M)
    command: process.Command = [llvm / "bin/llvm-tblgen", "-dump-json", "-I", llvm / "include"]
    records = json.loads(process.output_of(command, stdin=source.encode()))
    return [
        Intrinsic(records, key)
        for key in records["!instanceof"]["Intrinsic"]
        if records[key]["TargetPrefix"] in ("", "amdgcn")
    ]
