"""`burnish fuzz`: what the features generate for each GPU, spreading, and failures by cause."""

import re
from collections import Counter

import pytest

from burnishlib.fuzz import findings, generator
from burnishlib.fuzz.spread import deal
from burnishlib.toolchain import Selector
from burnishlib.verify.batch import Subject
from burnishlib.verify.checker import Outcome, Status
from burnishlib.verify.targets import WAVE_SIZES, Target

SHAPES = {
    "attributes,narrow,memory": r"noundef signext zeroext range\( align noalias !noundef !range",
    "attributes,floats": r"nofpclass\(",
    "bfloat,calls": r"define.<2.x.bfloat> fadd.bfloat call.fastcc.<\d.x.bfloat>",
    "fast-math": "fast nnan ninf nsz arcp contract afn reassoc fmuladd",
    "waves,floats": "ballot readlane writelane update.dpp mov.dpp8 permlanex16 permlane64 swizzle "
    r"bpermute shuffle wave.reduce set.inactive strict.wwm amdgcn.wqm readfirstlane\(double",
    "atomics": r"atomicrmw.fadd atomicrmw.umax.ptr.addrspace\(3 cmpxchg store.atomic",
    "kernels": r"amdgpu_kernel addrspace\(3\).global s.barrier",
    "fat-pointers": r"load.\[.*addrspace\(7 store.\{.*addrspace\(7 atomicrmw.*addrspace\(7",
    "shaders": r"amdgpu_ps.\{.i32, amdgpu_vs amdgpu_cs",
    "assembly": r'"=v,0"\(i64 "=s,0" =&v s_xor_b64',
    "images": r"image.load.2dmsaa image.sample <8.x.i32>.%descriptor8s select.*%descriptor4",
    "packing": r"phi.<16.x.i8> phi.<\d.x.bfloat> select.i1.*<8.x.half> load.bfloat 32767",
    "dots": r"sudot4 udot8 fdot2\( fdot2.f32.bf16 vector.reduce.add",
    "matrices": r"wmma.f32 wmma.i32 phi.<8.x.float> phi.<2.x.float> phi.float",
}


@pytest.mark.parametrize("features", SHAPES)
def test_a_feature_has_its_shapes(features):
    text = generator.module(range(150), 6, features.split(","), "gfx1100")
    assert [shape for shape in SHAPES[features].split() if not re.search(shape, text)] == []


def test_a_gpu_gets_only_what_it_has():
    def has(cpu, word):
        return word in texts[cpu]

    texts = {cpu: generator.module(range(80), 6, ["waves", "images"], cpu) for cpu in WAVE_SIZES}
    assert {cpu for cpu in texts if not has(cpu, "image.load")} == {"gfx942", "gfx950"}
    assert {cpu for cpu in texts if has(cpu, "permlanex16(")} == {c for c in texts if len(c) == 7}
    assert {cpu for cpu in texts if has(cpu, ".swap(")} == {"gfx950"}
    assert has("gfx900", "image.sample") and not has("gfx90a", "image.sample")


@pytest.mark.parametrize(
    "feature, word, cpus",
    [
        ("matrices", "amdgcn.mfma", "gfx90a gfx942 gfx950"),
        ("matrices", "smfmac", "gfx942 gfx950"),
        ("matrices", "amdgcn.wmma", "gfx1100 gfx1151 gfx1200 gfx1201"),
        ("matrices", "swmmac", "gfx1200 gfx1201"),
        ("small-floats", "amdgcn.cvt.pk.", "gfx942 gfx950 gfx1200 gfx1201"),
        ("small-floats", "cvt.scalef32", "gfx950"),
        ("lds-loads", "load.lds", "gfx900 gfx90a gfx942 gfx950 gfx1010 gfx1030"),
        ("lds-loads", "ds.read.tr", "gfx950"),
    ],
)
def test_only_some_gpus_get_the_instructions_of_machine_learning(feature, word, cpus):
    having = [cpu for cpu in WAVE_SIZES if word in generator.module(range(40), 2, [feature], cpu)]
    assert having == cpus.split()


def test_matrix_chains_run_in_both_wave_sizes(burnish):
    options = ["--cpu=gfx942,gfx1100,gfx1201", "--wave=32,64", "--spread=1", "--size=1"]
    finished = burnish("fuzz", *options, "--features=matrices", "--count=10", "--shrink=0")
    assert finished.returncode == 0, finished.stdout


def test_every_gpu_compiles_and_runs_the_newer_features(burnish):
    newer = list(generator.FEATURES)[list(generator.FEATURES).index("attributes") :]
    options = ["--cpu=every", "--wave=32,64", "-O0,1,2,3", "--spread=1", "--shrink=0", "--size=3"]
    finished = burnish("fuzz", *options, f"--features=control,{','.join(newer)}", "--count=20")
    assert finished.returncode == 0, finished.stdout
    assert set(re.findall(r"^gfx\w+", finished.stdout, re.MULTILINE)) == set(WAVE_SIZES)


def test_spreading_takes_the_gpus_evenly_and_reaches_every_target():
    targets = [
        Target(Selector.BURNISH, cpu, wave, level)
        for cpu, waves in WAVE_SIZES.items()
        for level in "0123"
        for wave in waves
    ]
    hands = [deal(targets, turn, 2) for turn in range(40)]
    assert all(len({target.cpu for target in hand}) == 2 for hand in hands)
    assert {target for hand in hands for target in hand} == set(targets)
    assert set(Counter(target.cpu for hand in hands for target in hand).values()) == {8}


def test_failures_that_differ_in_their_registers_have_one_cause():
    def failure(name, status, detail):
        subject, target = Subject(0, name, "function", ""), Target(Selector.BURNISH, "gfx900")
        return findings.Finding(Outcome(subject, target, status, detail), str, "with waves")

    failures = [
        failure("f1", Status.NOT_COMPILED, "cannot select: %4:vgpr(s1) = WQM %3"),
        failure(
            "f2", Status.NOT_COMPILED, "cannot select: %9:sgpr(s1) = WQM %7, in its uniform copy"
        ),
        failure("f3", Status.NOT_COMPILED, "cannot select: %4:vgpr(s16) = G_LOAD %3"),
        failure("f4", Status.MISMATCH, "expected 0x1, got 0x2"),
        failure("f5", Status.MISMATCH, "expected 0x3, got 0x4"),
    ]
    rows = findings.table(failures).splitlines()[2:]
    assert [re.findall(r"\bf\d", row) for row in rows] == [["f4", "f5"], ["f1", "f2"], ["f3"]]
    chosen = [failure.outcome.subject.name for failure in findings.worth_shrinking(failures)]
    assert chosen == ["f4", "f1", "f3", "f5"]
