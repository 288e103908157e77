"""`burnish verify` calls a function as it is written, and survives whatever the function does."""

import shutil
import subprocess
from pathlib import Path

import pytest

from burnishlib import layout
from burnishlib.toolchain import Toolchain
from burnishlib.verify.batch import EMULATOR
from test_verify import ADD, editing, statuses, write

WIDEN = "define signext i8 @f(i8 signext %x) { %w = sext i8 %x to i32 %s = lshr i32 %w, 5 "
WIDEN += "%r = trunc i32 %s to i8 ret i8 %r }"
SCRATCH = """define void @f(ptr addrspace(5) %p, i32 %x) {
  %at = getelementptr i32, ptr addrspace(5) %p, i32 3
  store i32 %x, ptr addrspace(5) %at
  ret void
}"""


@pytest.mark.parametrize(
    "text, edit, shown",
    [
        (WIDEN, "s/define signext/define zeroext/", "expected 0xffffff"),
        (WIDEN, "s/signext %x/zeroext %x/; s/sext i8/zext i8/", "expected"),
        (WIDEN.replace("signext %x", "%x"), "s/i8 %x)/i8 signext %x)/", "expected"),
        (ADD, "s/(i32 %x)/(i32 inreg %x)/", "lane 0 of 64"),
        (ADD, "s/(i32 inreg %x)/(i32 %unread, i32 %x)/", "in its uniform copy"),
        (SCRATCH, "s/%p, i32 3/%p, i32 4/", "in byte 12 of *%p"),
        (ADD, 's/^  ret/call void asm sideeffect "s_mov_b32 s48, 0", ""() &/', "keep s48"),
        (ADD, 's/^  ret/call void asm sideeffect "v_mov_b32 v41, 0", ""() &/', "keep v41"),
        (ADD, 's/^  ret/call void asm sideeffect "v_writelane_b32 v9, 0, 31", ""() &/', "keep v9"),
    ],
)
def test_code_that_breaks_the_convention_is_a_mismatch(burnish, wrapped_llc, text, edit, shown):
    finished = burnish("verify", *wrapped_llc(editing(edit)), write(text))
    assert statuses(finished) == ["mismatch"]
    assert shown in finished.stdout


@pytest.mark.parametrize(
    "write_lane",
    [
        "call i32 @llvm.amdgcn.writelane(i32 7, i32 29, i32 %x)",
        'call i32 asm "v_writelane_b32 $0, 7, 29", "=v,0"(i32 %x)',
    ],
)
def test_the_ir_may_name_an_inactive_lane(burnish, write_lane):
    text = f"define i32 @f(i32 %x) {{ %r = {write_lane} ret i32 %r }}"
    assert statuses(burnish("verify", write(text))) == ["match"]


def test_the_attributes_reach_the_compiler(burnish, wrapped_llc):
    text = ADD.replace("i32 %x)", "i32 noundef %x)")
    finished = burnish("verify", *wrapped_llc(editing("s/(i32 noundef/(broken/")), write(text))
    assert statuses(finished) == ["not compiled"]


@pytest.mark.parametrize(
    "text",
    [
        "define i32 @f(i32 noundef range(i32 1000, 1003) %x) { %r = and i32 %x, 1023 ret i32 %r }",
        """define i1 @f(float noundef nofpclass(nan inf norm nsub) %x) {
          %r = fcmp ord float %x, 0.0 ret i1 %r }""",
        """define i64 @f(ptr addrspace(1) noundef align 4096 %p) {
          %r = ptrtoint ptr addrspace(1) %p to i64 ret i64 %r }""",
    ],
)
def test_inputs_keep_the_promises_of_attributes(tmp_path, monkeypatch, text):
    monkeypatch.chdir(tmp_path)
    path = write(text)
    emulator, llc = Toolchain().program(EMULATOR), Toolchain().llc
    subprocess.run([emulator, path, "-o", "f.bc"], check=True)
    subprocess.run([llc, "-mcpu=gfx1100", "-filetype=obj", "f.bc", "-o", "f.o"], check=True)
    assert b'"match","undefined":false' in subprocess.check_output([emulator, path, "f.o"])


def test_a_pointer_that_is_loaded_is_valid(burnish, wrapped_llc):
    path = write(
        """define i32 @f(ptr addrspace(4) %table, i32 %x, i32 %i, i32 %j) {
  %p = load ptr addrspace(3), ptr addrspace(4) %table
  %a = getelementptr i32, ptr addrspace(3) %p, i32 %i
  %b = getelementptr i32, ptr addrspace(3) %p, i32 %j
  store i32 1, ptr addrspace(3) %b
  store i32 %x, ptr addrspace(3) %a
  %r = load i32, ptr addrspace(3) %b
  ret i32 %r
}"""
    )
    assert statuses(burnish("verify", path)) == ["match"]
    forwarding = wrapped_llc(editing("s/ret i32 %r/ret i32 1/"))
    assert statuses(burnish("verify", *forwarding, path)) == ["mismatch"]


def test_wave_operations_are_evaluated_for_each_wave_size(burnish):
    path = write(
        """define i64 @f(i32 %x) {
  %odd = trunc i32 %x to i1
  %r = call i64 @llvm.amdgcn.ballot.i64(i1 %odd)
  ret i64 %r
}"""
    )
    assert burnish("verify", "--wave=32,64", path).stdout.count("agrees with the IR") == 2


@pytest.mark.parametrize(
    "text",
    [
        "define i32 @g(i32 %x) { unreachable }",
        "define fp128 @g(fp128 %x) { ret fp128 %x }",
        "define amdgpu_gfx_whole_wave i32 @g(i1 %active, i32 %x) { ret i32 %x }",
    ],
)
def test_a_function_that_cannot_be_run_is_unchecked(burnish, text):
    finished = burnish("verify", write(text + ADD))
    assert (finished.returncode, statuses(finished)) == (2, ["unchecked", "match"])


@pytest.mark.parametrize("fault, cause", [("sleep 99", "timed out"), ("kill -SEGV $$", "crashed")])
def test_a_failure_of_the_interpreter_costs_one_function(
    burnish, write_script, monkeypatch, fault, cause
):
    Path("build/bin").mkdir(parents=True)
    for folder in "lib", "share":
        Path("build", folder).symlink_to(layout.build_dir() / folder)
    script = f"""'{Toolchain().program(EMULATOR)}' "$@" > lines
while read -r line; do
  echo "$line"
  [[ $line != '{{"started":1}}' ]] || {fault}
done < lines"""
    shutil.move(write_script(EMULATOR, script), "build/bin")
    monkeypatch.setenv("BURNISH_BUILD_DIR", str(Path("build").absolute()))
    path = write("".join(ADD.replace("@f", f"@{name}") for name in "fgh"))
    finished = burnish("verify", "--timeout=3", path)
    assert (finished.returncode, statuses(finished)) == (2, ["match", "unchecked", "match"])
    assert cause in finished.stdout


def test_selectiondag_is_no_reference_for_arguments_that_it_misplaces(burnish):
    path = write(
        """define internal i32 @callee(i32 inreg %u) noinline { ret i32 %u }
define amdgpu_kernel void @k(ptr addrspace(1) %p, i32 %x) {
  %u = call i32 @callee(i32 inreg 255)
  %r = call i32 asm "v_sad_u8 $0, $1, $2, 0", "=v,v,v"(i32 %x, i32 %u)
  store i32 %r, ptr addrspace(1) %p
  ret void
}"""
    )
    finished = burnish("verify", "--cpu", "gfx1030", path)
    assert "mismatch" not in statuses(finished)
    assert "in the wrong registers" in finished.stdout


def test_a_register_that_the_reference_loses_is_no_alarm(burnish, wrapped_llc):
    text = """define i32 @f(i32 %x) {
      %r = call i32 asm "v_bfrev_b32 $0, $1", "=v,v"(i32 %x) ret i32 %r }"""
    edit = editing('s/^  ret/call void asm sideeffect "v_mov_b32 v41, 0", ""() &/')
    edit = edit.replace("$* == *-global-isel*.bc*", "$* != *-load-pass-plugin* && $* == *.bc*")
    finished = burnish("verify", *wrapped_llc(edit), write(text))
    assert statuses(finished) == ["match"]
    assert "SelectionDAG" in finished.stdout
