"""One operation on loaded operands, and the modules that hold such cases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..toolchain import HSA_TRIPLE
from .spelling import like, split

TRIPLES = {"shader": "amdgcn-amd-amdpal", "kernel": HSA_TRIPLE, "function": HSA_TRIPLE}


@dataclass(frozen=True)
class Case:
    family: str  # the intrinsic or instruction
    text: str  # one instruction, with {0}, {1}, ... for the loaded operands
    operands: tuple[str, ...]
    results: tuple[str, ...]
    host: str = "function"
    uniform: bool = False

    def __str__(self) -> str:
        shown = self.text.format(*(f"%{i}" for i in range(len(self.operands))))
        return f"{'uniform' if self.uniform else 'divergent'} {shown}"

    def lines(self, slot: int) -> Iterator[str]:
        space, base = (4, "%uniform") if self.uniform else (1, "%divergent")
        source, sink = f"ptr addrspace({space})", "ptr addrspace(1)"
        names = [f"%a{slot}.{i}" for i in range(len(self.operands))]
        for i, (name, ty) in enumerate(zip(names, self.operands)):
            yield f"{name}.p = getelementptr i8, {source} {base}, i64 {slot * 4096 + i * 128}"
            if split(ty)[1] == "i1":
                yield f"{name}.w = load {like(ty, 'i32')}, {source} {name}.p, align 16"
                yield f"{name} = icmp sgt {like(ty, 'i32')} {name}.w, zeroinitializer"
            else:
                yield f"{name} = load {ty}, {source} {name}.p, align 16"
        yield (f"%r{slot} = " if self.results else "") + self.text.format(*names)
        for i, ty in enumerate(self.results):
            value = f"%r{slot}"
            if len(self.results) > 1:
                yield f"%r{slot}.{i} = extractvalue {{ {', '.join(self.results)} }} {value}, {i}"
                value = f"%r{slot}.{i}"
            if split(ty)[1] == "i1":
                yield f"{value}.w = zext {ty} {value} to {like(ty, 'i32')}"
                value, ty = f"{value}.w", like(ty, "i32")
            yield f"%o{slot}.{i} = getelementptr i8, {sink} %out, i64 {slot * 4096 + i * 128}"
            yield f"store {ty} {value}, {sink} %o{slot}.{i}, align 16"

    def strict(self) -> bool:
        return "strictfp" in self.text


def module(functions: Sequence[Sequence[Case]]) -> str:
    """@f0, @f1, ..., each of which holds some cases of the same kind of host."""
    parts = [f'target triple = "{TRIPLES[functions[0][0].host]}"']
    for number, cases in enumerate(functions):
        host, lines = cases[0].host, [
            line for slot, case in enumerate(cases) for line in case.lines(slot)
        ]
        parameters = "ptr addrspace(4) inreg %uniform, ptr addrspace(1) %divergent"
        if host == "kernel":
            parameters = "ptr addrspace(4) %uniform, ptr addrspace(1) %base"
            lines[:0] = [
                "%id = call i32 @llvm.amdgcn.workitem.id.x()",
                "%divergent = getelementptr i128, ptr addrspace(1) %base, i32 %id",
            ]
        convention = {"shader": "amdgpu_ps ", "kernel": "amdgpu_kernel ", "function": ""}[host]
        head = f"define {convention}void @f{number}({parameters}, ptr addrspace(1) %out)"
        parts += [
            f"{head}{' strictfp' * cases[0].strict()} {{",
            *(f"  {line}" for line in lines),
            "  ret void",
            "}",
        ]
    return "\n".join(parts) + "\n"
