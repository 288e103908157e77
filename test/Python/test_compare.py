"""burnish compare on good input, and on functions that a selector cannot compile."""

import csv
import json
import re
from pathlib import Path

import pytest

from burnishlib import layout

COMPARE = ["compare", "--cpu", "gfx1100", "--save", "out.json"]


def saved(selector="burnish", index=0):
    return json.loads(Path("out.json").read_text())["files"][index]["selectors"][selector]


def statuses(selector="burnish"):
    return {name: outcome["status"] for name, outcome in saved(selector)["functions"].items()}


def row(report, label):
    return re.search(rf"^{re.escape(label)}  +(.*)", report, re.MULTILINE)[1].split()


def test_burnish_improves_the_examples_by_its_rules(burnish):
    compare = [*COMPARE, layout.DATA_DIR / "examples"]
    off = "--burnish-flags=-burnish-disable-optimizations"
    assert burnish(*compare, "--save", "off.json", off).returncode == 0
    done = burnish(*compare, "--reuse", "off.json", "--rules")
    assert done.returncode == 0
    assert "Rules that fired" in done.stdout and "_to_ubfx" in done.stdout
    assert burnish("diff", "off.json", "out.json").returncode == 0
    assert burnish("diff", "out.json", "off.json").returncode == 1


def test_llc_flags_reach_every_selector(burnish, scripted_llc, write_ir):
    llc = scripted_llc('[[ $ir == *@f* ]] && echo "$*" >> calls')
    burnish(*COMPARE, *llc, "--llc-flags=-O1 -verify-machineinstrs", write_ir("a.ll", "f"))
    calls = Path("calls").read_text().splitlines()
    assert ["-O3 -O1 -verify-machineinstrs" in call for call in calls] == [True] * 3


def test_opencl_takes_clang_flags_and_gets_its_builtins(burnish, scripted_llc):
    Path("a.cl").write_text("kernel void NAME(global float *p) { p[get_global_id(0)] = 1; }")
    burnish(*COMPARE, *scripted_llc(), "--clang-flags=-DNAME=fill", "a.cl")
    assert statuses() == {"fill": "ok"}
    assert "s_swappc" not in saved()["functions"]["fill"]["listing"]


@pytest.mark.parametrize("stack", ["", "Running pass 'Legalizer' on function '@bad'"])
def test_a_crash_costs_only_the_function_and_its_callers(burnish, scripted_llc, write_ir, stack):
    crash = f'[[ $ours && $ir == *"ret i32 666"* ]] && echo "{stack}" >&2 && kill -SEGV $$'
    extra = """define i32 @bad() { ret i32 666 }
define i32 @caller() {
  %r = call i32 @bad()
  ret i32 %r
}"""
    done = burnish(*COMPARE, *scripted_llc(crash), write_ir("a.ll", "f", "g", "h", extra=extra))
    assert done.returncode == 1
    assert statuses() == {"f": "ok", "g": "ok", "h": "ok", "bad": "crash", "caller": "crash"}
    assert saved()["functions"]["g"] == saved("globalisel")["functions"]["g"]
    assert "cpu_seconds" not in saved()
    assert row(done.stdout, "functions compared") == ["5", "3", "3"]
    assert done.stderr.count("\n") == 1 and "Segmentation fault" in done.stderr


def test_a_fallback_enters_no_ratio(burnish, scripted_llc, write_ir):
    # GlobalISel cannot translate inline assembly with an indirect operand.
    extra = """define void @"odd one"(ptr %p) {
  call void asm sideeffect "", "=*v"(ptr elementtype(i32) %p)
  ret void
}"""
    done = burnish(*COMPARE, *scripted_llc(), write_ir("a.ll", "f", extra=extra))
    assert done.returncode == 1
    assert statuses() == {"f": "ok", "odd one": "fallback"}
    assert row(done.stdout, "functions compared") == ["1", "1", "1"]
    assert row(done.stdout, "files timed") == ["0", "0", "0"]
    cause = saved()["functions"]["odd one"]["cause"]
    assert cause.startswith("fell back to SelectionDAG: unable to translate instruction: call: ")
    assert cause.endswith(" %p)'") and cause in done.stdout and cause in done.stderr


def test_a_crash_after_a_fallback_has_both_causes(burnish, scripted_llc, write_ir):
    extra = """define i1 @next(bfloat %x) {
  %r = call i1 @llvm.amdgcn.class(bfloat %x, i32 3)
  ret i1 %r
}"""
    burnish(*COMPARE, *scripted_llc(), write_ir("a.ll", extra=extra))
    cause = saved()["functions"]["next"]["cause"]
    assert re.match(r"fell back .*amdgcn.class.*; then Cannot select", cause) and "0x" not in cause


def test_a_function_that_is_kept_on_selectiondag_is_not_counted(burnish, write_ir):
    marked = 'define void @marked() "burnish-selectiondag" { ret void }'
    module = write_ir("a.ll", "f", "named", extra=marked)
    done = burnish(*COMPARE, "--burnish-flags=-burnish-selectiondag=nam*", module)
    assert statuses() == {"f": "ok", "named": "fallback", "marked": "fallback"}
    assert row(done.stdout, "functions compared") == ["3", "1", "1"]
    assert "it is kept there" in saved()["functions"]["marked"]["cause"]


def test_reports_demangle_names(burnish, scripted_llc, write_ir):
    half, long = "_Z4halfIDF16_EvT_", f"_Z200{'x' * 200}i"
    signature = "void half<_Float16>(_Float16)"
    llc = scripted_llc('[[ $ours ]] && ir=${ir//"ret i32 %y"/"%z = mul i32 %y, %x ret i32 %z"}')
    done = burnish(*COMPARE, *llc, "--csv=out.csv", write_ir("a.ll", half, long, "f", "_Z"))
    found = {name: outcome.get("demangled") for name, outcome in saved()["functions"].items()}
    assert found == {half: signature, long: f"{'x' * 200}(int)", "f": None, "_Z": None}
    assert f"\n{signature} " in done.stdout and half not in done.stdout
    with open("out.csv", newline="") as file:
        first = next(csv.DictReader(file))
    assert (first["function"], first["demangled"]) == (half, signature)

    cut = re.search(r"^x+\.\.\.x+\(int\)", done.stdout, re.MULTILINE)[0]
    for spelling, name in ((half, half), (signature, half), (cut, long)):
        assert f"== {found[name]} in " in burnish("report", "out.json", "--show", spelling).stdout
    assert "did you mean" in burnish("report", "out.json", "--show", "half").stderr
    assert f": {signature} [gfx1100" in burnish("verify", write_ir("b.ll", half)).stdout


def test_images_on_a_gpu_without_them_are_no_failure(burnish, scripted_llc, write_ir):
    extra = """define float @texel(<8 x i32> inreg %r) {
  %t = call float @llvm.amdgcn.image.load.1d(i32 1, i32 0, <8 x i32> %r, i32 0, i32 0)
  ret float %t
}"""
    path = write_ir("a.ll", "f", extra=extra)
    done = burnish(*COMPARE, "--cpu", "gfx942,gfx900", *scripted_llc(), path)
    assert done.returncode == 0
    assert statuses() == statuses("selectiondag") == {"f": "ok", "texel": "unsupported"}
    assert saved(index=1)["functions"]["texel"]["metrics"]["image_channels"] == 1


def test_compile_time_is_cpu_time(burnish, scripted_llc, write_ir):
    llc = scripted_llc("[[ $ours && $ir == *@f* ]] && sleep 1")
    burnish(*COMPARE, *llc, write_ir("a.ll", "f"))
    assert 0 < saved()["cpu_seconds"] < 0.8


def test_reuse_recompiles_burnish_and_what_changed(burnish, scripted_llc, write_ir):
    llc = scripted_llc('[[ $ir == *@same* ]] && echo "${ours:-0}" >> calls')
    files = [write_ir("a.ll", "same"), write_ir("b.ll", "old")]
    burnish(*COMPARE, *llc, *files)
    write_ir("b.ll", "new")
    done = burnish(*COMPARE, *llc, "--reuse", "out.json", *files)
    assert Path("calls").read_text().split() == ["0", "0", "1", "1"]
    assert [saved("selectiondag", index)["reused"] for index in (0, 1)] == [True, False]
    assert "from different runs" in done.stdout

    refused = burnish(*COMPARE, *llc, "--reuse", "out.json", "--llc-flags=-O1", *files)
    assert refused.returncode == 2 and "cannot be reused: made with llc flags" in refused.stderr


def test_rules_are_counted_for_each_function(burnish, scripted_llc, write_ir):
    llc = scripted_llc(
        """[[ $* == *-pass-remarks=burnish* ]] &&
        printf 'remark: <unknown>:0:0: applied a_to_b in %s\\n' f f 'x in y' >&2"""
    )
    done = burnish(*COMPARE, *llc, "--rules", write_ir("a.ll", "f", "g", '"x in y"'))
    rules = [outcome["rules"] for outcome in saved()["functions"].values()]
    assert rules == [{"a_to_b": 2}, {}, {"a_to_b": 1}]
    assert row(done.stdout, "a_to_b") == ["3", "2"]


def test_awkward_names_stay_text(burnish, scripted_llc, write_ir):
    names = ["</script><script>", "=SUM(1)", 'a"b,c|d', "_Z3fooi", "é\x1b[2J\nx", "007"]
    spelled = [re.sub(r'["\x1b\n]', lambda c: f"\\{ord(c[0]):02X}", name) for name in names]
    write_ir("one/a b.ll", *(f'"{name}"' for name in spelled))
    write_ir("two/a b.ll", "_Z3fooi")
    # One more instruction everywhere puts every name on the list of the worst.
    llc = scripted_llc('[[ $ours ]] && ir=${ir//"ret i32 %y"/"%z = mul i32 %y, %x ret i32 %z"}')
    outputs = ["--html", "out.html", "--csv", "out.csv", "--markdown", "out.md"]
    done = burnish(*COMPARE, *llc, *outputs, "one", "two")
    assert done.returncode == 0
    assert statuses() == dict.fromkeys(names, "ok")
    assert "\x1b" not in done.stdout and r"é\x1b[2J\nx" in done.stdout
    assert "\n007 " in done.stdout

    with open("out.csv", newline="") as file:
        cells = [line["function"] for line in csv.DictReader(file)][::3]
    assert cells == [names[0], "'=SUM(1)", *names[2:], "_Z3fooi"]

    markdown = Path("out.md").read_text()
    assert r"\</script\>\<script\>" in markdown and r'a"b,c\|d' in markdown

    page = Path("out.html").read_text()
    assert page.count("<script") == page.count("</script") == 1
    embedded = json.loads(re.search(r"^const FUNCTIONS = (.*);$", page, re.MULTILINE)[1])
    assert [function["name"] for function in embedded] == [*names, "_Z3fooi"]

    shown = burnish("report", "out.json", "--show", "_Z3fooi").stdout
    assert re.findall(r"== foo\(int\) in (.*) on", shown) == ["one/a b.ll", "two/a b.ll"]
    assert shown.count("v_add_nc_u32") == 6


def test_a_file_from_windows_reads_as_a_clean_one(burnish, scripted_llc, write_ir):
    clean = write_ir("a.ll", "f")
    Path("é b.LL").write_bytes(b"\xef\xbb\xbf" + clean.read_bytes().replace(b"\n", b"\r\n"))
    assert burnish(*COMPARE, *scripted_llc(), ".").returncode == 0
    assert saved(index=1)["functions"] == saved(index=0)["functions"]


def test_debug_info_changes_no_count(burnish, scripted_llc):
    Path("a.cl").write_text("kernel void k(global int *p, int n) { while (n--) p[n] ^= n; }")
    burnish(*COMPARE, *scripted_llc(), "a.cl")
    plain = saved("selectiondag")["functions"]
    burnish(*COMPARE, *scripted_llc(), "--clang-flags=-g", "a.cl")
    assert saved("selectiondag")["functions"] == plain
