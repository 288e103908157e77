"""Every rule has the tests that docs/adding-a-rule.md asks for, and the execution tests pass."""

import pytest

from burnishlib import layout
from burnishlib.functions import bodies
from burnishlib.prove import firings, seeds
from burnishlib.rules import catalog
from burnishlib.toolchain import LLVM_MAJOR, Toolchain

TESTS = layout.DATA_DIR / "test"
# The functions whose names are true only with LLVM 22, and why.
OTHERWISE_WITH_23 = {
    "canonicalized_to_value__no_nans": "no attribute rules out NaNs",
    "lane_dependent_value_to_divergent": "stock knows that set.inactive is divergent",
    "unit_bound_to_integer__not_without_nnan": "stock takes a bounded value for no NaN",
}
# With LLVM 23 these fire in test/MIR, but their inputs in test/CodeGen reach them in another shape.
IDLE_WITH_23 = """
    accumulators_to_vgprs bounds_to_median cast_across_banks_to_copy condition_copy_to_select
    constant_element_index_to_register distant_carry_to_copy excess_scalars_to_vector
    extended_scalar_compare_to_select masked_funnel_half_to_unmasked packed_constants_to_move
    range_test_to_shared_sum rejoined_pieces_to_cast scalar_boolean_freeze_to_word
    scalar_short_load_to_word shifted_condition_to_select short_integer_to_short_conversion
    small_wide_product_to_mul24 smax_pair_to_max3 smin_pair_to_min3 tested_branch_mask_to_pinned
    umax_pair_to_max3 umin_pair_to_min3 wide_extract_to_half
""".split()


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
    for path in layout.tests_in(TESTS / "MIR", "*.ll"):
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
    wrong = {
        name for name, fires in functions if (all(fires) if "__not_" in name else not any(fires))
    }
    assert_none(wrong ^ set(OTHERWISE_WITH_23 if LLVM_MAJOR > 22 else ()))


def test_every_rule_fires_between_ir_and_assembly(rules):
    fired = {
        rule
        for path in layout.tests_in(TESTS / "CodeGen", "*.ll")
        for flags in seeds.run_flags(path.read_text())
        for rule, _ in firings.in_file(Toolchain(), path, flags)
    }
    assert_none(rules - fired - set(IDLE_WITH_23 if LLVM_MAJOR > 22 else ()))


@pytest.mark.parametrize("path", layout.tests_in(TESTS / "Execution", "*.ll"), ids=lambda p: p.name)
def test_the_machine_code_computes_what_the_ir_does(burnish, path):
    cpus = ",".join(firings.execution_cpus(path))
    flags = [
        firings.execution_level(path),
        f"--llc-flags={' '.join(firings.execution_flags(path))}",
    ]
    done = burnish("verify", "--quiet", "--cpu", cpus, *flags, path)
    assert done.returncode == 0, done.stdout + done.stderr
