"""A workaround fires on what lies further off than its search goes."""

import pytest

from burnishlib import process
from burnishlib.toolchain import Toolchain

TOOLS = Toolchain()
DEPTHS = (2, 200)


def combined(rule, lines):
    body = "".join(f"    {line}\n" for line in [*lines, "S_ENDPGM 0, implicit %r"])
    command = [
        TOOLS.llc,
        f"-load-pass-plugin={TOOLS.plugin}",
        *("-mtriple=amdgcn-amd-amdhsa", "-mcpu=gfx900", "-x=mir", "-o=-"),
        *("-run-pass=burnish-prelegalizer-combiner", f"-burnish-only-rule={rule}"),
    ]
    done = process.run(command, stdin=f"name: f\nbody: |\n  bb.0:\n{body}".encode(), timeout=60)
    assert done.ok, done.cause
    return done.stdout.decode()


@pytest.mark.parametrize("depth", DEPTHS)
def test_amounts_at_the_end_of_a_chain_of_constants(depth):
    code = combined(
        "unfolded_amounts_to_opaque",
        [
            "%x:_(<2 x s32>) = COPY $vgpr0_vgpr1",
            "%n0:_(s32) = G_CONSTANT i32 16",
            *(f"%n{i + 1}:_(s32) = G_ADD %n{i}, %n0" for i in range(depth)),
            f"%by:_(<2 x s32>) = G_BUILD_VECTOR %n0, %n{depth}",
            "%r:_(<2 x s32>) = G_LSHR %x, %by",
        ],
    )
    assert "G_FREEZE" in code


@pytest.mark.parametrize("depth", DEPTHS)
def test_float_that_is_added_to_a_chain_of_constants(depth):
    code = combined(
        "cast_float_constant_to_integer",
        [
            "%k:_(s64) = G_FCONSTANT double 1.0",
            "%n0:_(s64) = G_CONSTANT i64 16",
            *(f"%n{i + 1}:_(s64) = G_ADD %n{i}, %n0" for i in range(depth)),
            f"%sum:_(s64) = G_FADD %n{depth}, %k",
            "%r:_(s32) = G_TRUNC %sum",
        ],
    )
    assert "G_FCONSTANT" not in code
