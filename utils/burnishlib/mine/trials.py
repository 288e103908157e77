"""Compiles expressions with both selectors, each as a function of its own."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ..compare import times
from ..compare.compiler import Llc, compile_module
from ..compare.results import Outcome
from ..fuzz.values import Type
from ..inputs import Module
from ..toolchain import HSA_TRIPLE
from .expressions import Expression


def _passed_as(ty: Type) -> Type:
    """The calling convention gives each byte of a vector a register; memory does not."""
    return Type(ty.size) if ty.bits == 8 else ty


@dataclass(frozen=True)
class Trial:
    expression: Expression
    is_uniform: bool

    def _inputs(self) -> Iterator[tuple[str, list[str]]]:
        """Each parameter, and the lines that make an input of it."""
        # Pairs of SGPRs have to be aligned, and the moves for that are not the expression's.
        numbered = sorted(enumerate(self.expression.inputs), key=lambda n: n[1].size % 64 != 0)
        for number, ty in numbered:
            name, passed = f"%x{number}", _passed_as(ty)
            lines = []
            if ty.bits == 1:  # A boolean is a compare's result, not a register's low bit.
                passed = Type(32, ty.lanes)
                lines = [f"{name} = icmp eq {passed} %a{number}, zeroinitializer"]
            elif passed != ty:
                lines = [f"{name} = bitcast {passed} %a{number} to {ty}"]
            name = f"%a{number}" if lines else name
            yield f"{passed}{' inreg' * self.is_uniform} {name}", lines

    def definition(self, name: str) -> str:
        expression, inputs = self.expression, list(self._inputs())
        lines = [*(line for _, made in inputs for line in made), *expression.lines]
        ty, passed = expression.result, _passed_as(expression.result)
        if ty.bits == 1:
            passed = Type(32, ty.lanes)
            lines.append(f"%out = zext {ty} %r to {passed}")
        elif passed != ty:
            lines.append(f"%out = bitcast {ty} %r to {passed}")
        lines.append(f"ret {passed} {'%r' if passed == ty else '%out'}")
        head = f"define {passed} @{name}({', '.join(parameter for parameter, _ in inputs)})"
        body = "".join(f"  {line}\n" for line in lines)
        return f"{head} {expression.mode}".rstrip() + f" {{\n{body}}}\n"


def compile_trials(llc: Llc, cpu: str, trials: Sequence[Trial]) -> list[Outcome]:
    names = [f"e{number}" for number in range(len(trials))]
    text = f'target triple = "{HSA_TRIPLE}"\n' + "".join(map(Trial.definition, trials, names))
    column = compile_module(llc, Module(text.encode(), text))
    times.measure(column, cpu)
    return [column.functions[name] for name in names]
