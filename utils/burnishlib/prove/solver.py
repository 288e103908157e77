"""Puts one formula to Z3."""

import random
from collections.abc import Sequence
from dataclasses import dataclass

import z3

from .model.floats import FORMATS
from .model.values import Term

_SAMPLES = 32
# Many variants differ only in what has no bearing on the formula. Holding it keeps its identity.
_IMPOSSIBLE: dict[int, Term] = {}


def _sample(size: int, rng: random.Random) -> int:
    """Floats side by side, most of them of moderate size."""
    form = FORMATS[rng.choice([s for s in (16, 32, 32, 32, 64) if size % s == 0] or [64])]
    special = [0, 1, form.infinity, form.infinity + 1, form.quiet_nan]
    bits = 0
    for _ in range(0, size, form.size):
        number = form.encode(rng.uniform(0, 4)) if rng.random() < 0.7 else rng.choice(special)
        bits = bits << form.size | number | rng.choice([0, form.sign])
    return bits if size > 1 else rng.getrandbits(1)


@dataclass(frozen=True)
class Solver:
    # Z3's steps, not seconds, so that a busy machine gives the same answer.
    effort: int
    has_floats: bool = False
    # Inputs to try values for first. Z3 is slow to find a counterexample through a multiplier.
    sampled: Sequence[Term] = ()

    def solve(self, formula: Term, logic: str = "QF_UFBV") -> tuple[Term, Term]:
        """Z3's answer, and a model if there is one."""
        formula = z3.simplify(formula)
        if z3.is_false(formula) or formula.get_id() in _IMPOSSIBLE:
            return z3.unsat, None
        rng = random.Random(0)
        for _ in range(_SAMPLES if self.sampled else 0):
            pairs = [(x, z3.BitVecVal(_sample(x.size(), rng), x.size())) for x in self.sampled]
            rest = z3.simplify(z3.substitute(formula, *pairs))
            if z3.is_false(rest):
                continue
            instance = z3.And(rest, *(x == value for x, value in pairs))
            answer, model = Solver(self.effort // _SAMPLES, self.has_floats).solve(instance)
            if answer == z3.sat:
                return answer, model
        solver = _float_solver() if self.has_floats else z3.SolverFor(logic)
        solver.set(rlimit=self.effort)
        solver.add(formula)
        answer = solver.check()
        if answer == z3.unsat and self.has_floats:
            _IMPOSSIBLE[formula.get_id()] = formula
        return answer, solver.model() if answer == z3.sat else None


def steps_taken() -> int:
    """By all solvers so far."""
    solver = z3.SimpleSolver()
    solver.check()
    return int(solver.statistics().get_key_value("rlimit count"))


def _float_solver() -> Term:
    """On these circuits the plain SAT solver takes a fraction of the steps of Z3's default."""
    circuit = z3.Cond(z3.Probe("is-qfbv"), z3.Then("bit-blast", "sat"), z3.Tactic("smt"))
    return z3.Then("fpa2bv", "simplify", "ackermannize_bv", "simplify", circuit).solver()
