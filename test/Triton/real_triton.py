"""burnish_triton with real Triton and no GPU. .ci/check-triton.sh sets it up, and runs this.

It runs in a folder that holds an installed Burnish as `prefix`, under BURNISH_TRITON=1.
"""

import os
import re
import subprocess
import sys
import unittest
import warnings
from pathlib import Path
from unittest import mock

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget

import burnish_triton

BURNISH = Path("prefix/bin/burnish").absolute()
KERNELS = Path("prefix/share/burnish/burnishlib/corpus/kernels").absolute()
LLVM = Path(os.environ.get("BURNISH_LLVM_BIN") or "/usr/lib/llvm-22/bin")
MATMUL = ("matmul", "*fp16 *fp16 *fp16 i32 i32 i32", {"BM": 64, "BN": 64, "BK": 32})
ATTENTION = ("attention", "*fp16 " * 4 + "i32 fp32", {"BM": 64, "BN": 32, "D": 32, "CAUSAL": 0})


@triton.jit
def multiply_add(p, q):
    i = tl.arange(0, 256)
    tl.store(p + i, tl.load(p + i) * tl.load(q + i) + tl.load(q + i + 256))


def run(*command):
    done = subprocess.run(command, stdout=subprocess.PIPE)
    assert done.returncode == 0, done.stdout.decode(errors="replace")
    return done.stdout


def compiled(source=None, gpu="gfx942", **options):
    source = source or triton.compiler.ASTSource(multiply_add, {"p": "*fp32", "q": "*fp32"})
    return triton.compile(source, GPUTarget("hip", gpu, 64 if "gfx9" in gpu else 32), options)


def from_corpus(kernel):
    with mock.patch.object(sys, "path", [str(KERNELS), *sys.path]):
        from triton_to_ir import specialized
    return specialized(KERNELS / "triton_kernels.py", *kernel)


def machine_code(elf):
    Path("code.o").write_bytes(elf)
    return run(LLVM / "llvm-objcopy", "--dump-section=.text=-", "code.o", "rest.o")


def script(path, code):
    path.parent.mkdir(exist_ok=True)
    path.write_text(f"#!/bin/bash\n{code}\n")
    path.chmod(0o755)
    return path


class RealTriton(unittest.TestCase):
    def setUp(self):
        warnings.simplefilter("error", burnish_triton.BurnishWarning)
        self.addCleanup(burnish_triton.enable)
        self.addCleanup(burnish_triton.save_ir, None)

    def test_0_the_variable_is_enough(self):
        self.assertTrue(compiled().metadata.burnish)

    def test_the_code_object_holds_the_code_that_verify_runs(self):
        keep = '[[ ${@: -1} != *.o ]] || [[ -e verified.o ]] || cp "${@: -1}" verified.o'
        llc = script(Path("keeping/llc"), f'"{LLVM}/llc" "$@" && {{ {keep}; }}')
        for gpu in ("gfx942", "gfx1100"):
            for kernel in (MATMUL, ATTENTION):
                with self.subTest(gpu=gpu, kernel=kernel[0]):
                    burnish_triton.disable()
                    burnish_triton.save_ir("saved")
                    theirs = compiled(from_corpus(kernel), gpu)
                    burnish_triton.enable()
                    ours = compiled(from_corpus(kernel), gpu)
                    self.assertEqual((ours.name, ours.metadata.burnish), (kernel[0], True))
                    code = machine_code(ours.asm["hsaco"])
                    self.assertNotEqual(code, machine_code(theirs.asm["hsaco"]))

                    [ir] = Path("saved", gpu).glob(f"{kernel[0]}-*.ll")
                    Path("verified.o").unlink(missing_ok=True)
                    verdict = run(BURNISH, "verify", "--cpu", gpu, "--llc", llc, ir)
                    self.assertRegex(verdict, rb"^match: .* ([5-9]\d|100)% of the code ran")
                    self.assertEqual(code, machine_code(Path("verified.o").read_bytes()))
        summary = run(BURNISH, "compare", "--cpu=gfx942", "saved/gfx942")
        self.assertIn(b"Burnish against SelectionDAG, 2 functions", summary)

    def test_fusion_is_as_triton_is_told(self):
        for fuses in (True, False):
            kernel = compiled(enable_fp_fusion=fuses)
            self.assertTrue(kernel.metadata.burnish)
            self.assertEqual(bool(re.search(r"\tv_\w*fma", kernel.asm["amdgcn"])), fuses)

    def test_the_cache_tells_compilers_apart(self):
        first = compiled()
        burnish_triton.enable("-burnish-disable-optimizations")
        plain = compiled()
        burnish_triton.disable()
        theirs = compiled()
        self.assertEqual(len({first.hash, plain.hash, theirs.hash}), 3)
        self.assertFalse(hasattr(theirs.metadata, "burnish"))
        burnish_triton.enable()
        with mock.patch.object(triton.knobs.compilation, "listener") as listener:
            self.assertEqual(compiled().hash, first.hash)
        self.assertTrue(listener.call_args.kwargs["cache_hit"])

    def test_a_users_hook_finds_burnishs_stage(self):
        def hook(backend, stages, options, language, capability):
            stage = stages["amdgcn"]
            stages["amdgcn"] = lambda ir, metadata: f"{stage(ir, metadata)}; hooked\n"

        with mock.patch.object(triton.knobs.runtime, "add_stages_inspection_hook", hook):
            burnish_triton.enable()
            kernel = compiled(num_warps=2)
        self.assertTrue(kernel.metadata.burnish and kernel.asm["amdgcn"].endswith("; hooked\n"))

    def test_code_that_triton_cannot_assemble_is_left_to_it(self):
        script(Path("newer/llc"), f'"{LLVM}/llc" "$@" | sed s/s_endpgm/s_newer/')
        Path("newer/opt").symlink_to(LLVM / "opt")
        with mock.patch.dict(os.environ, BURNISH_LLVM_BIN="newer"):
            burnish_triton.enable()
        for _ in ("compiled", "cached"):
            with self.assertWarnsRegex(burnish_triton.BurnishWarning, "multiply_add.*assemble"):
                kernel = compiled(num_warps=1)
        burnish_triton.disable()
        self.assertFalse(kernel.metadata.burnish)
        self.assertEqual(kernel.asm["hsaco"], compiled(num_warps=1).asm["hsaco"])


if __name__ == "__main__":
    unittest.main()
