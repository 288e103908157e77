"""Each workaround and lowering has an input that fails without it."""

import pytest

from burnishlib import UserError, layout, process
from burnishlib.rules import catalog, expiry
from burnishlib.rules.expiry import State
from burnishlib.toolchain import LLVM_MAJOR, Toolchain

INPUTS = expiry.load(layout.DATA_DIR / "test")
SCRIPT = layout.DATA_DIR / "utils" / "expired_rules.py"
RULES = {rule.name: rule for rule in catalog.load()}
RULE = "nearbyint_to_roundeven"
FUNCTION = """target triple = "amdgcn-amd-amdhsa"
{marks}
define float @f(float %x) {{
  %r = call float @llvm.{operation}(float %x)
  ret float %r
}}
"""


def test_every_workaround_and_lowering_has_an_input():
    wanted = {name for name, rule in RULES.items() if expiry.can_expire(rule)}
    marked = {case.rule for case in INPUTS} - {n for n, rule in RULES.items() if not rule.runs_here}
    assert sorted(wanted - marked) == [], "no NEEDS line names these"
    assert sorted(marked - wanted) == [], "these are neither workarounds nor lowerings"


@pytest.mark.parametrize("case", INPUTS, ids=lambda case: f"{case.rule}-{case.function}")
def test_the_input_fails_only_without_its_rule(case):
    if (RULES[case.rule].only_llvm or 22) != LLVM_MAJOR:
        # The input shows a fault of another LLVM, which this one need not have.
        assert expiry.failures(Toolchain(), case, ()) == [""]
        return
    verdict = expiry.judge(Toolchain(), case)
    assert verdict.state is State.NEEDED, f"{case}: {verdict.detail}"


@pytest.fixture
def read(tmp_path):
    def write_and_read(folder, marks, operation="nearbyint"):
        path = tmp_path / folder / "a.ll"
        path.parent.mkdir()
        path.write_text(FUNCTION.format(marks=marks, operation=operation))
        return expiry.load(tmp_path)

    return write_and_read


@pytest.mark.parametrize(
    "folder, operation, more, state",
    [
        ("Execution", "floor", "", State.EXPIRED),
        ("CodeGen", "floor", "", State.EXPIRED),
        ("CodeGen", "floor", "\n; WRONG: v_ceil", State.EXPIRED),
        ("CodeGen", "floor", "\n; WRONG: v_floor", State.BROKEN),
        ("CodeGen", "nearbyint", "", State.NEEDED),
        ("Execution", "nearbyint", f" -burnish-disable-rule={RULE}", State.BROKEN),
    ],
)
def test_an_input_is_judged_by_both_runs(read, folder, operation, more, state):
    (case,) = read(folder, f"; NEEDS: {RULE} -mcpu=gfx900{more}", operation)
    assert expiry.judge(Toolchain(), case).state is state


@pytest.mark.parametrize(
    "marks", [f"; NEEDS: {RULE}", f"; NEEDS: {RULE} -mcpu=gfx900\n@g = global i8 0", "; WRONG: x"]
)
def test_a_malformed_mark_is_refused(read, marks):
    with pytest.raises(UserError, match="a.ll: "):
        read("CodeGen", marks)


def test_a_mended_fault_is_listed_to_retire(wrapped_llc):
    assert process.run([SCRIPT, RULE]).ok
    # To an llc that ignores the switch, the rule makes no difference.
    mended = wrapped_llc('set -- "${@/-burnish-disable-rule=*/-verify-misched}"')
    done = process.run([SCRIPT, RULE, *mended])
    assert done.status == 1 and f"To retire:\n  {RULE}\n" in done.text
