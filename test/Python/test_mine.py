"""`burnish mine` cuts out expressions, and ranks those on which Burnish loses."""

import re
from pathlib import Path

import pytest

from burnishlib import inputs
from burnishlib.fuzz.mutation.seeds import Source
from burnishlib.mine.expressions import Harvest
from burnishlib.mine.trials import Trial
from burnishlib.toolchain import Toolchain

TRIPLE = 'target triple = "amdgcn-amd-amdhsa"\n'


def harvest(tmp_path, text, size=5):
    path = tmp_path / "a.ll"
    path.write_text(TRIPLE + text)
    tools, found = Toolchain(), Harvest()
    found.add(Source(path, inputs.load(path, tools, "gfx1100").text, tools, None), size)
    return found


def counts(found):
    return {"; ".join(expression.lines): count for expression, count in found.counts.items()}


def test_each_instruction_ends_an_expression_of_each_size(tmp_path):
    text = """define i32 @f(i32 %a, i32 %b) {
      %s = shl i32 %a, 3
      %t = shl i32 %b, 3
      %u = xor i32 %s, %t
      ret i32 %u
    }"""
    assert counts(harvest(tmp_path, text, size=2)) == {
        "%r = shl i32 %x0, 3": 2,
        "%r = xor i32 %x0, %x1": 1,
        "%v0 = shl i32 %x0, 3; %r = xor i32 %v0, %x1": 1,
    }


def test_only_arithmetic_of_one_block_and_one_lane_is_cut_out(tmp_path):
    text = """@g = addrspace(3) global i32 poison
    define i32 @f(ptr %p, <16 x i32> %wide) {
      %x = load i32, ptr %p
      %first = call i32 @llvm.amdgcn.readfirstlane(i32 %x)
      %bits = call i32 @llvm.ctpop(i32 %first)
      %address = add i32 %x, ptrtoint (ptr addrspace(3) @g to i32)
      %element = extractelement <16 x i32> %wide, i32 1
      %null = icmp eq ptr %p, null
      br label %next
    next:
      %r = sub i32 0, %bits
      ret i32 %r
    }"""
    assert counts(harvest(tmp_path, text)) == {
        "%r = call i32 @llvm.ctpop.i32(i32 %x0)": 1,
        "%r = sub i32 0, %x0": 1,
    }


def test_what_changes_the_meaning_is_kept(tmp_path):
    text = """define float @f(float %a, float %b) "denormal-fp-math-f32"="preserve-sign" noinline
        "target-features"="+dpp,+wavefrontsize64" {
      %q = fdiv nnan float %a, %b, !fpmath !{float 2.5}, !annotation !{!"mine"}
      ret float %q
    }"""
    [expression] = harvest(tmp_path, text).counts
    assert Trial(expression, is_uniform=True).definition("e").splitlines()[:2] == [
        'define float @e(float inreg %x0, float inreg %x1) "denormal-fp-math-f32"="preserve-sign" '
        '"target-features"="+wavefrontsize64" {',
        "  %r = fdiv nnan float %x0, %x1, !fpmath !{float 2.500000e+00}",
    ]


KERNEL = (
    TRIPLE
    + """define <4 x i8> @"größe *"(i32 %a, i32 %b, i1 %c, <4 x i8> %v, <4 x i8> %w) {
  %rare = mul i32 %a, %b
  %s = sub i32 %rare, %a
  %t = sub i32 %s, %b
  %less = icmp ult i32 %s, %t
  %r = select i1 %less, <4 x i8> %v, <4 x i8> %w
  ret <4 x i8> %r
}
"""
)
# SelectionDAG stands in for Burnish, and gets three instructions for each sub and each mul.
SLOWER = (
    "kept=(${kept[@]/-global-isel*/})\n"
    r"""[ "$ours" ] && ir=$(sed -E 's/^  (%\w+) = ((sub|mul) i32 .*)/\1.a = \2\n"""
    r"""\1.b = call i32 @llvm.bitreverse(i32 \1.a)\n"""
    r"""\1 = call i32 @llvm.ctpop(i32 \1.b)/' <<< "$ir")"""
)


def test_losses_are_ranked_by_how_often_they_occur(burnish, scripted_llc):
    Path("mes tests.ll").write_bytes(KERNEL.replace("\n", "\r\n").encode())
    options = [*scripted_llc(SLOWER), "--size=1", "--markdown", "out.md"]
    done = burnish("mine", "mes tests.ll", *options)
    assert done.returncode == 0
    assert re.findall(r"%r = (\w+)", done.stdout) == ["sub", "sub", "mul", "mul"]
    assert "2 times, first in" in done.stdout and "of mes tests.ll" in done.stdout
    assert re.search(r"^divergent +4 .* 2 \(50.0%\) +0 \(0.0%\)$", done.stdout, re.MULTILINE)
    assert re.search(r"^.{12,}  v_bcnt_u32_b32", done.stdout, re.MULTILINE)
    markdown = Path("out.md").read_text()
    assert "\n      %r = sub i32 %x0, %x1\n" in markdown and r"\*" in markdown


def test_what_a_part_explains_is_not_shown(burnish, scripted_llc):
    Path("a.ll").write_text(KERNEL)
    done = burnish("mine", "a.ll", *scripted_llc(SLOWER), "--metric=valu", "--top=99")
    assert "%v0 = sub" in done.stdout and "%r = select" not in done.stdout


def test_what_does_not_compile_comes_first(burnish, scripted_llc):
    Path("a.ll").write_text(KERNEL)
    crash = "[[ $ours && $ir == *select* ]] && kill -SEGV $$\n"
    done = burnish("mine", "a.ll", *scripted_llc(crash + SLOWER), "--size=1", "--top=3")
    assert done.returncode == 1
    assert re.findall(r"%r = (\w+)", done.stdout) == ["select", "select", "sub"]
    assert "Segmentation fault" in done.stdout


@pytest.mark.parametrize("content, cause", [(None, "No such file"), ("define", "not valid LLVM")])
def test_a_bad_file_does_not_end_the_run(burnish, write_ir, content, cause):
    if content:
        Path("bad.ll").write_text(content)
    done = burnish("mine", "bad.ll", write_ir("good.ll", "f"))
    assert done.returncode == 2
    assert done.stderr.startswith("burnish: error: bad.ll: ") and cause in done.stderr
    assert re.search(r"^uniform +1 ", done.stdout, re.MULTILINE)
