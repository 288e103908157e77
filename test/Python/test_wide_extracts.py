"""A 64-bit field comes out right at every offset and width, signed or not."""


def every_width(offset, shift):
    """Sums the fields at `offset`. Each has a source of its own, so no shift is shared."""
    lines = [f"define i64 @{shift}_{offset}(i64 %x) {{", "%sum0 = add i64 %x, 1"]
    for width in range(1, 65 - offset):
        if shift == "lshr":
            steps = f"lshr i64 %x{width}, {offset}", f"and i64 %a{width}, {2**width - 1}"
        else:
            steps = f"shl i64 %x{width}, {64 - offset - width}", f"ashr i64 %a{width}, {64 - width}"
        lines += [
            f"%x{width} = xor i64 %x, %sum{width - 1}",
            f"%a{width} = {steps[0]}",
            f"%b{width} = {steps[1]}",
            f"%sum{width} = add i64 %sum{width - 1}, %b{width}",
        ]
    return "\n".join([*lines, f"ret i64 %sum{64 - offset}", "}\n"])


def test_every_field_of_64_bits(burnish, tmp_path):
    path = tmp_path / "fields.ll"
    functions = [every_width(offset, shift) for offset in range(64) for shift in ("lshr", "ashr")]
    path.write_text('target triple = "amdgcn-amd-amdhsa"\n' + "".join(functions))
    done = burnish("verify", "--quiet", "--no-machine-verifier", "--cpu", "gfx1100", path)
    assert done.returncode == 0, done.stdout + done.stderr
