"""Every rule has the tests that docs/adding-a-rule.md asks for, and the execution tests pass."""

import pytest

from burnishlib import layout
from burnishlib.prove import firings, seeds
from burnishlib.rules import catalog
from burnishlib.toolchain import Toolchain

TESTS = layout.DATA_DIR / "test"


def assert_none(names):
    assert not names, " ".join(sorted(names))


@pytest.fixture(scope="module")
def rules():
    return {rule.name for rule in catalog.load()}


@pytest.fixture(scope="module")
def functions(rules):
    """Each MIR function that is named for a rule, and whether that fires under each RUN line."""
    named = [seed for seed in seeds.load(TESTS / "MIR") if seed.rule in rules]
    runs = {(seed.path, setup.flags) for seed in named for setup in seed.setups}
    fired = {run: firings.in_file(Toolchain(), *run) for run in runs}
    return [
        (seed, [(seed.rule, seed.name) in fired[seed.path, setup.flags] for setup in seed.setups])
        for seed in named
    ]


def test_every_rule_fires_in_a_mir_test(rules, functions):
    assert_none(rules - {seed.rule for seed, fires in functions if any(fires)})


def test_every_rule_has_a_near_miss(rules, functions):
    assert_none(rules - {seed.rule for seed, _ in functions if seed.is_near_miss})


def test_each_function_does_what_its_name_says(functions):
    # A guard may hold on only some of the GPUs that a file runs for.
    wrong = [
        seed.name
        for seed, fires in functions
        if (all(fires) if seed.is_near_miss else not any(fires))
    ]
    assert_none(wrong)


def test_every_rule_fires_between_ir_and_assembly(rules):
    fired = {
        rule
        for path in (TESTS / "CodeGen").rglob("*.ll")
        for flags in seeds.run_flags(path.read_text())
        for rule, _ in firings.in_file(Toolchain(), path, flags)
    }
    assert_none(rules - fired)


@pytest.mark.parametrize("path", sorted((TESTS / "Execution").glob("*.ll")), ids=lambda p: p.name)
def test_the_machine_code_computes_what_the_ir_does(burnish, path):
    cpus = ",".join(firings.execution_cpus(path))
    done = burnish("verify", "--quiet", "--cpu", cpus, firings.execution_level(path), path)
    assert done.returncode == 0, done.stdout + done.stderr
