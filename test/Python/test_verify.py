"""`burnish verify`: it finds wrong code, passes right code, and says what it could not check."""

import itertools
import re
from pathlib import Path

import pytest

from burnishlib.toolchain import HSA_TRIPLE, LLVM_MAJOR, Toolchain
from burnishlib.verify.blame import needed_rules

ITEM = "%i = call i32 @llvm.amdgcn.workitem.id.x()"
ADD = "define i32 @f(i32 %x) { %r = add i32 %x, 1234 ret i32 %r }"
KERNEL = f"""
@tile = internal addrspace(3) global [1024 x float] poison
define amdgpu_kernel void @k(ptr addrspace(1) %p, float %scale)
    "amdgpu-flat-work-group-size"="128,128" {{
  {ITEM}
  %own = getelementptr float, ptr addrspace(1) %p, i32 %i
  %x = load float, ptr addrspace(1) %own
  %slot = getelementptr float, ptr addrspace(3) @tile, i32 %i
  store float %x, ptr addrspace(3) %slot
  fence syncscope("workgroup") release
  call void @llvm.amdgcn.s.barrier()
  fence syncscope("workgroup") acquire
  %j = xor i32 %i, 127
  %other = getelementptr float, ptr addrspace(3) @tile, i32 %j
  %y = load float, ptr addrspace(3) %other
  %q = fdiv fast float %y, %scale
  %r = fadd fast float %q, 1234.0
  store float %r, ptr addrspace(1) %own
  ret void
}}"""
SHADER = """
define amdgpu_ps void @s(<8 x i32> inreg %image, <4 x i32> inreg %sampler, float %u, float %v) {
  %both = call {<4 x float>, i32} @llvm.amdgcn.image.sample.lz.2d(
      i32 15, float %u, float %v, <8 x i32> %image, <4 x i32> %sampler, i1 0, i32 1, i32 0)
  %texel = extractvalue {<4 x float>, i32} %both, 0
  %status = extractvalue {<4 x float>, i32} %both, 1
  %failed = uitofp i32 %status to float
  %blue = extractelement <4 x float> %texel, i32 2
  call void @llvm.amdgcn.exp(i32 0, i32 15, float %blue, float %failed, float poison, float 1.0,
                             i1 1, i1 1)
  ret void
}"""
STOCK_FAULTS = {
    "field_of_32_bits": "(i64 %x) { %s = lshr i64 %x, 24 %r = and i64 %s, 4294967295",
    "high_half_of_ones": "(i64 %x) { %r = or i64 %x, -4294964854",
    "wide_sign_extension": "(i64 %x) { %s = shl i64 %x, 16 %r = ashr i64 %s, 16",
    "phi_of_constants": """(i32 %a, i32 %b) { e: %c = icmp slt i32 %a, %b
        br i1 %c, label %t, label %j t: br label %j j: %r = phi i64 [7, %e], [9, %t]""",
    "uniform_field_width": """(i32 inreg %x, i32 inreg %w) {
        %f = call i32 @llvm.amdgcn.ubfe(i32 %x, i32 4, i32 %w) %r = zext i32 %f to i64""",
}
if LLVM_MAJOR > 22:
    STOCK_FAULTS = {
        name: STOCK_FAULTS[name] for name in ("field_of_32_bits", "uniform_field_width")
    }


def write(text, triple=HSA_TRIPLE, name="input.ll"):
    Path(name).write_text(f'target triple = "{triple}"\n{text}\n')
    return name


def statuses(finished):
    return re.findall(r"^([a-z ]+): .*: \S+ \[gfx", finished.stdout, re.MULTILINE)


def editing(edit, when="true"):
    """Shell code for a GlobalISel that edits the IR with sed first, if a shell test holds."""
    return f"""if [[ $* == *-global-isel*.bc* ]] && {when}; then
  for word; do
    [[ $word == *.bc ]] && '{Toolchain().tool("llvm-dis")}' "$word" -o - | sed '{edit}' > "$word.ll"
  done
  set -- "${{@/%.bc/.bc.ll}}"
fi"""


@pytest.fixture
def faulty_llc(wrapped_llc):
    return lambda *arguments: wrapped_llc(editing(*arguments))


def test_stock_miscompiles_are_found_and_shown(burnish):
    text = "\n".join(
        f"define i64 @{name}{body} ret i64 %r }}" for name, body in STOCK_FAULTS.items()
    )
    finished = burnish("verify", "--stock", write(text))
    assert (finished.returncode, statuses(finished)) == (1, ["mismatch"] * len(STOCK_FAULTS))
    shown = re.search(r"field_of_32_bits.*%x = (\w+): expected (\w+), got (\w+)", finished.stdout)
    x, expected, actual = (int(number, 16) for number in shown.groups())
    assert expected == x >> 24 & 0xFFFFFFFF != actual


def test_a_function_and_a_kernel_match_on_every_target(burnish):
    finished = burnish("verify", "--cpu=all", "--wave=32,64", write(ADD + KERNEL))
    assert (finished.returncode, statuses(finished)) == (0, ["match"] * 16)
    assert finished.stdout.count("agrees with the IR; 100%") == 16


@pytest.mark.parametrize(
    "edit, status", [("s/i32 undef/i32 5/", "match"), ("s/77/78/", "mismatch")]
)
def test_a_stored_undef_may_have_any_value(burnish, faulty_llc, edit, status):
    body = "%v = insertelement <2 x i32> <i32 poison, i32 undef>, i32 77, i32 0 "
    body += "store <2 x i32> %v, ptr %p ret void"
    path = write(f"define amdgpu_kernel void @k(ptr %p) {{ {body} }}")
    assert statuses(burnish("verify", *faulty_llc(edit), path)) == [status]


@pytest.mark.parametrize("edit", ["s/xor i32 %i, 127/xor i32 %i, 63/", "/store.*%own/d"])
def test_a_wrong_kernel_is_a_mismatch(burnish, faulty_llc, edit):
    finished = burnish("verify", *faulty_llc(edit), write(KERNEL))
    assert (finished.returncode, statuses(finished)) == (1, ["mismatch"])


@pytest.mark.parametrize(
    "edit, status",
    [
        ("", "match"),
        ("s/%texel, i32 2/%texel, i32 1/", "mismatch"),
        ("s/15, float %u, float %v/15, float %u, float %u/", "mismatch"),
        ("s/uitofp i32 %status/uitofp i32 0/", "mismatch"),
        ("s/%sampler, i1 false/%sampler, i1 true/", "mismatch"),
        ("s/i1 true, i1 true/i1 false, i1 true/", "mismatch"),
    ],
)
def test_texels_and_their_status_reach_exports(burnish, faulty_llc, edit, status):
    path = write(SHADER, "amdgcn-mesa-mesa3d")
    finished = burnish("verify", "--cpu=gfx900,gfx1100", *faulty_llc(edit), path)
    assert statuses(finished) == [status] * 2


@pytest.mark.parametrize(
    "body, reason",
    [
        ("ret void", "it stored nothing"),
        ("br label %again again: br label %again", "step limit"),
        (f"{ITEM} %n = sub i32 0, %i store i32 %n, ptr addrspace(1) %p ret void", "raced"),
        (
            'call void asm sideeffect "s_memtime s[20:21]", ""() ret void',
            "unknown instruction: s_memtime",
        ),
    ],
)
def test_what_shows_nothing_is_no_pass(burnish, body, reason):
    size = '"amdgpu-flat-work-group-size"="2,2"'
    path = write(f"define amdgpu_kernel void @k(ptr addrspace(1) %p) {size} {{ {body} }}")
    finished = burnish("verify", "--cpu=gfx900", path)
    assert (finished.returncode, statuses(finished)) == (2, ["unchecked"])
    assert reason in finished.stdout


@pytest.mark.parametrize(
    "body, status",
    [
        ("%r = shl i32 %x, %y", "match"),
        ("%r = sdiv i32 %x, %y", "match"),
        (
            "%f = bitcast i32 %x to float %n = fsub float 1.0, %f %r = bitcast float %n to i32",
            "match",
        ),
        ("%p = getelementptr i32, ptr null, i32 4 %r = load i32, ptr %p", "unchecked"),
        ("%big = or i32 %y, 32 %r = shl i32 %x, %big", "unchecked"),
    ],
)
def test_only_defined_results_are_compared(burnish, body, status):
    path = write(f"define i32 @f(i32 %x, i32 %y) {{ {body} ret i32 %r }}")
    assert statuses(burnish("verify", path)) == [status]


def test_a_crash_or_a_fallback_fails_one_function_and_not_its_file(burnish):
    crashing = "define <2 x float> @g(<2 x float> %x, i32 %n) { "
    crashing += "%r = call <2 x float> @llvm.powi(<2 x float> %x, i32 %n) ret <2 x float> %r }"
    unselected = (
        "define float @h(float %x) { %r = call float @llvm.nearbyint(float %x) ret float %r }"
    )
    finished = burnish(
        "verify", "--stock", "--no-machine-verifier", write(crashing + unselected + ADD)
    )
    assert (finished.returncode, statuses(finished)) == (2, ["not compiled"] * 2 + ["match"])
    assert "crashed" in finished.stdout and "G_FNEARBYINT" in finished.stdout


def test_a_kept_function_is_no_match_of_burnishs(burnish):
    kept = 'define i32 @g(i32 %x) "burnish-selectiondag" { ret i32 %x }'
    finished = burnish("verify", write(kept + ADD))
    assert (finished.returncode, statuses(finished)) == (2, ["not compiled", "match"])
    assert "it is kept there" in finished.stdout


def test_bisection_names_the_rule(burnish, faulty_llc):
    # The compiler goes wrong whenever the rule that drops a shift's mask fires.
    text = "define i32 @f(i32 %x, i32 %n) { %m = and i32 %n, 31 %s = shl i32 %x, %m "
    path = write(text + "%r = add i32 %s, 1234 ret i32 %r }")
    fires = '"$llc" "$@" -pass-remarks=burnish 2>&1 | grep -q "applied masked_amount_to"'
    finished = burnish("verify", "--bisect", *faulty_llc("s/1234/1235/", fires), path)
    assert finished.returncode == 1
    assert "  at fault: masked_amount_to_amount\n" in finished.stdout


def test_bisection_finds_any_set_of_rules():
    for size in (1, 2, 3):
        for culprits in map(set, itertools.combinations("abcdef", size)):
            assert set(needed_rules("abcdef", lambda on: culprits <= set(on))) == culprits


def test_opencl_takes_clang_flags(burnish):
    Path("é k.cl").write_bytes(
        b"kernel void k(global int *p) {\r\n p[get_global_id(0)] *= N; }\r\n"
    )
    finished = burnish("verify", "--clang-flags=-DN=3", "é k.cl")
    assert (finished.returncode, statuses(finished)) == (0, ["match"])


def test_bad_files_are_named_and_the_rest_is_checked(burnish):
    Path("empty.ll").touch()
    Path("text.ll").write_text("no IR")
    paths = ["missing.ll", "empty.ll", "text.ll", write("", name="bare.ll")]
    paths.append(write(ADD, "x86_64-linux-gnu", "host.ll"))
    finished = burnish("verify", *paths, write(ADD.replace("@f", '@"<b>\\1B=SUM(1)"')))
    assert (finished.returncode, statuses(finished)) == (2, ["match"])
    assert "<b>\\x1b=SUM(1)" in finished.stdout
    assert sorted(line.split(": ")[2] for line in finished.stderr.splitlines()) == sorted(paths)


@pytest.mark.parametrize(
    "options, cause",
    [
        (["--cpu=gfx1250"], "cannot check the CPU 'gfx1250'"),
        (["--wave=16"], "wave size"),
        (["--llc-flags=-absent"], "Unknown command line argument '-absent'"),
        (["--stock", "--bisect"], "--bisect"),
    ],
)
def test_bad_options_get_one_line(burnish, options, cause):
    finished = burnish("verify", *options, write(ADD))
    assert (finished.returncode, finished.stdout) == (2, "")
    assert cause in finished.stderr and len(finished.stderr.splitlines()) == 1


@pytest.mark.parametrize("fault, cause", [("sleep 99", "timed out"), ("kill -SEGV $$", "crashed")])
def test_an_llc_that_hangs_or_crashes_is_reported(burnish, faulty_llc, fault, cause):
    finished = burnish("verify", "--timeout=3", *faulty_llc("", fault), write(ADD))
    assert (finished.returncode, statuses(finished)) == (2, ["not compiled"])
    assert cause in finished.stdout


def transfer(call, to=16, size=12):
    return f"""define void @f(ptr addrspace(1) %p, i8 %byte) {{
  %q = getelementptr i8, ptr addrspace(1) %p, i32 {to}
  call void @llvm.{call}, i32 {size}, i1 false)
  ret void
}}"""


COPY = "memcpy(ptr addrspace(1) %q, ptr addrspace(1) %p"
MOVE = COPY.replace("memcpy", "memmove")
FILL = "memset(ptr addrspace(1) %q, i8 %byte"


@pytest.mark.parametrize("call, to", [(COPY, 16), (MOVE, 3), (MOVE, -3), (FILL, 1)])
def test_a_block_of_memory_is_compared_with_the_ir_to_its_last_byte(burnish, faulty_llc, call, to):
    path = write(transfer(call, to))
    assert "agrees with the IR" in burnish("verify", path).stdout
    for size in (11, 13):
        finished = burnish("verify", *faulty_llc(f"s/i32 12, i1/i32 {size}, i1/"), path)
        assert statuses(finished) == ["mismatch"]


def test_a_copy_between_blocks_that_overlap_is_undefined(burnish):
    finished = burnish("verify", write(transfer(COPY, to=11)))
    assert statuses(finished) == ["unchecked"] and "undefined" in finished.stdout


@pytest.mark.parametrize("edit, status", [("", "match"), ("s/1234/1235/", "mismatch")])
def test_the_line_says_why_selectiondag_is_the_reference(burnish, faulty_llc, edit, status):
    path = write(
        """define i32 @f(i32 %x) {
  %y = call i32 asm "v_sad_u8 $0, $1, 7, 9", "=v,v"(i32 %x)
  %r = add i32 %y, 1234
  ret i32 %r
}"""
    )
    finished = burnish("verify", *faulty_llc(edit), path)
    assert statuses(finished) == [status]
    assert re.search("SelectionDAG.*; the IR cannot be evaluated: .*assembly", finished.stdout)


def test_fast_math_flags_reach_the_compiler(burnish, faulty_llc):
    path = write("define float @f(float %x, float %y) { %r = fmul fast float %x, %y ret float %r }")
    assert "agrees with the IR" in burnish("verify", path).stdout
    assert statuses(burnish("verify", *faulty_llc("s/fmul fast/fadd/"), path)) == ["mismatch"]


def test_a_lost_store_of_zero_to_scratch_is_a_mismatch(burnish, faulty_llc):
    path = write(
        """define i32 @f() {
  %slot = alloca i32, addrspace(5)
  store volatile i32 0, ptr addrspace(5) %slot
  %r = load volatile i32, ptr addrspace(5) %slot
  ret i32 %r
}"""
    )
    assert statuses(burnish("verify", *faulty_llc("/store volatile/d"), path)) == ["mismatch"]


def test_a_copy_of_a_function_that_never_ran_counts_against_its_coverage(burnish):
    # Only the groups of the function as written have a 64th work-item.
    path = write(
        f"""define i32 @f(i32 %x) {{
  {ITEM}
  %last = icmp eq i32 %i, 63
  %r = select i1 %last, i32 %x, i32 poison
  ret i32 %r
}}"""
    )
    assert "the IR; 50% of the code ran" in burnish("verify", path).stdout


def test_the_ir_decides_where_selectiondag_cannot(burnish):
    finished = burnish("verify", "-O0,3", Path(__file__).with_name("data") / "wave-kernels.ll")
    assert (finished.returncode, finished.stdout.count("agrees with the IR")) == (0, 4)
