"""Every rule has the tests that docs/adding-a-rule.md asks for, and the execution tests pass."""

import pytest

from burnishlib import layout
from burnishlib.functions import bodies
from burnishlib.prove import firings, seeds
from burnishlib.rules import catalog
from burnishlib.toolchain import Toolchain

TESTS = layout.DATA_DIR / "test"


def assert_none(names):
    assert not names, " ".join(sorted(names))


@pytest.fixture(scope="module")
def rules():
    return {rule.name for rule in catalog.load() if rule.runs_here}


def mir_functions():
    found = seeds.load(TESTS / "MIR")
    runs = {(seed.path, setup.flags) for seed in found for setup in seed.setups}
    fired = {run: firings.in_file(Toolchain(), *run) for run in runs}
    for seed in found:
        yield seed.name, [fired[seed.path, setup.flags] for setup in seed.setups]


def ir_functions():
    for path in (TESTS / "MIR").rglob("*.ll"):
        text = path.read_text()
        runs = seeds.run_flags(text, "%opt")
        fired = [firings.in_ir_pass(Toolchain(), path, flags) for flags in runs]
        assert fired, f"{path} runs no pass on IR"
        yield from ((name, fired) for name in bodies(text))


def rule_of(function):
    return function.partition("__")[0]


@pytest.fixture(scope="module")
def functions(rules):
    """Each function that is named for a rule, and whether that fires under each RUN line."""
    return [
        (name, [(rule_of(name), name) in fired for fired in runs])
        for name, runs in [*mir_functions(), *ir_functions()]
        if rule_of(name) in rules
    ]


def test_every_rule_fires_in_a_test_of_its_pass(rules, functions):
    assert_none(rules - {rule_of(name) for name, fires in functions if any(fires)})


def test_every_rule_has_a_near_miss(rules, functions):
    assert_none(rules - {rule_of(name) for name, _ in functions if "__not_" in name})


def test_rules_state_their_results_in_tablegen():
    assert sum(rule.states_result for rule in catalog.load()) >= 60


def test_each_function_does_what_its_name_says(functions):
    # A guard may hold on only some of the GPUs that a file runs for.
    assert_none(
        [name for name, fires in functions if (all(fires) if "__not_" in name else not any(fires))]
    )


def test_every_rule_fires_between_ir_and_assembly(rules):
    fired = {
        rule
        for path in layout.tests_in(TESTS / "CodeGen", "*.ll")
        for flags in seeds.run_flags(path.read_text())
        for rule, _ in firings.in_file(Toolchain(), path, flags)
    }
    assert_none(rules - fired)


@pytest.mark.parametrize("path", layout.tests_in(TESTS / "Execution", "*.ll"), ids=lambda p: p.name)
def test_the_machine_code_computes_what_the_ir_does(burnish, path):
    cpus = ",".join(firings.execution_cpus(path))
    done = burnish("verify", "--quiet", "--cpu", cpus, firings.execution_level(path), path)
    assert done.returncode == 0, done.stdout + done.stderr
