"""Makes mutants, and keeps those that are valid IR."""

import random
import re
from collections.abc import Sequence
from dataclasses import dataclass

from ... import UserError, functions, process
from ...toolchain import Toolchain
from . import attributes, chains, control, operations, readers, retyping
from .editor import Editor, Mutation
from .function import Function
from .seeds import Seed

MUTATIONS: dict[Mutation, float] = {
    **attributes.MUTATIONS,
    **operations.MUTATIONS,
    **chains.MUTATIONS,
    **readers.MUTATIONS,
    **control.MUTATIONS,
    **retyping.MUTATIONS,
}
_ATTEMPTS = 4


@dataclass(frozen=True)
class Mutant:
    seed: Seed
    number: int
    name: str
    mutations: list[str]
    # Its definition and those of its own copies of all that it calls, by their names
    definitions: dict[str, str]

    @property
    def text(self) -> str:
        return "".join(self.definitions.values())


def _bare(spelling: str) -> str:
    return spelling[1:].strip('"')


def mutate(seed: Seed, number: int, attempt: int = 0, kinds: Sequence[Mutation] = ()) -> Mutant:
    """It depends on the seed's text and name and on the numbers, and on nothing else."""
    rng, source = random.Random(f"{seed.name} {number} {attempt}"), seed.source
    spellings = seed.functions
    copies = [Function(source.definitions[f], "internal" * (f != seed.spelling)) for f in spellings]
    editors = [
        Editor(copy, rng, source.immediates, source.is_called(copy.name, spellings))
        for copy in copies
    ]
    for editor in editors:
        editor.stays_uniform = any(other.stays_uniform for other in editors)
    kinds = kinds or list(MUTATIONS)
    wanted = rng.choice((1, 1, 2, 2, 3, 4)) + rng.randint(0, min(seed.lines // 100, 8))
    applied: list[str] = []
    for kind in rng.choices(kinds, [MUTATIONS[kind] for kind in kinds], k=10 * wanted):
        if len(applied) < wanted and kind(rng.choice([editors[0], rng.choice(editors)])):
            applied.append(kind.__name__.replace("_", " "))
    name = f"{_bare(seed.spelling)}.m{number}"
    names = {f: f'@"{_bare(f)}.of.{name}"' for f in spellings} | {seed.spelling: f'@"{name}"'}

    def renamed(found: re.Match[str]) -> str:
        return names.get(found[0], found[0])

    definitions = {
        functions.plain_name(names[copy.name]): re.sub(functions.GLOBAL_NAME, renamed, str(copy))
        for copy in copies
    }
    return Mutant(seed, number, next(iter(definitions)), applied, definitions)


def joined(mutants: Sequence[Mutant]) -> str:
    """A module of mutants of one source."""
    return mutants[0].seed.source.frame + "".join(mutant.text for mutant in mutants)


def _try_to_mutate(seed: Seed, number: int, attempt: int) -> Mutant | None:
    try:
        return mutate(seed, number, attempt)
    except (LookupError, ValueError, ArithmeticError, StopIteration):
        return None  # The editor knows only the common forms of IR.


@dataclass(frozen=True)
class Validator:
    tools: Toolchain
    timeout: float | None = None

    def _print(self, mutants: Sequence[Mutant]) -> process.Finished:
        command: process.Command = [self.tools.tool("opt"), "-S", "-passes=globaldce"]
        return process.run(command, stdin=joined(mutants).encode(), timeout=self.timeout)

    def module(self, mutants: Sequence[Mutant]) -> str:
        """Valid mutants of one source, with what they need of it."""
        printed = self._print(mutants)
        if not printed.ok:
            raise UserError(f"{mutants[0].seed.source.path}: cannot be mutated: {printed.cause}")
        return printed.text

    def invalid(self, mutants: Sequence[Mutant]) -> list[Mutant]:
        """Those that LLVM's parser or verifier refuses."""
        if not mutants or self._print(mutants).ok:
            return []
        middle = len(mutants) // 2
        return (
            self.invalid(mutants[:middle]) + self.invalid(mutants[middle:])
            if middle
            else [*mutants]
        )

    def valid_mutants(self, wanted: Sequence[tuple[Seed, int]]) -> tuple[list[Mutant], int]:
        """A mutant for each seed and number if one is found, and how many were thrown away."""
        valid: list[Mutant] = []
        discarded = 0
        for attempt in range(_ATTEMPTS):
            made = [mutant for pair in wanted if (mutant := _try_to_mutate(*pair, attempt))]
            refused = self.invalid(made)
            valid += [mutant for mutant in made if mutant not in refused]
            done = {(mutant.seed, mutant.number) for mutant in valid}
            wanted = [pair for pair in wanted if pair not in done]
            discarded += len(wanted)
        return valid, discarded
