"""The machine verifier finds the same faults when it skips functions that have not changed."""

import re
from pathlib import Path

import pytest

from burnishlib import process
from burnishlib.toolchain import HSA_TRIPLE, LLVM_MAJOR, Selector, Toolchain
from burnishlib.verify.targets import VERIFY_CHANGES, Target

POINTERS = f"""target triple = "{HSA_TRIPLE}"
define void @f(<3 x ptr> %v, ptr addrspace(1) %p) {{
  store <3 x ptr> %v, ptr addrspace(1) %p
  ret void
}}"""
WAVES = (Path(__file__).with_name("data") / "wave-kernels.ll").read_text()
TRIPLES = f"""target triple = "{HSA_TRIPLE}"
define i32 @f(<3 x i32> inreg %a, ptr addrspace(4) inreg %p, i32 inreg %n) {{
  %b = load <3 x i32>, ptr addrspace(4) %p
  %both = shufflevector <3 x i32> %a, <3 x i32> %b,
                        <6 x i32> <i32 0, i32 1, i32 2, i32 3, i32 4, i32 5>
  %r = extractelement <6 x i32> %both, i32 %n
  ret i32 %r
}}"""
LATE = (Selector.DAG, WAVES) if LLVM_MAJOR == 22 else (Selector.STOCK, TRIPLES)


@pytest.mark.parametrize("selector, ir", [(Selector.STOCK, POINTERS), LATE], ids=["early", "late"])
def test_a_fault_is_found_at_the_same_point(selector, ir):
    def faults(*flags):
        target = Target(selector, "gfx1100", llc_flags=("-verify-machineinstrs", *flags))
        llc = process.run(target.llc_command(Toolchain()), stdin=ir.encode())
        return re.sub(r"^# After .*|0x[0-9a-f]+", "", llc.stderr.split("LLVM ERROR")[0], flags=re.M)

    found = faults(f"-load={Toolchain().program(VERIFY_CHANGES)}")
    assert "Bad machine code" in found and found == faults()


def test_it_takes_the_place_of_every_verifier():
    flags = ("-verify-machineinstrs", "-debug-pass=Structure")
    command = Target(Selector.BURNISH, "gfx1100", llc_flags=flags).llc_command(Toolchain())
    passes = process.run(command, stdin=POINTERS.encode()).stderr
    assert "Verify changed machine code" in passes and "Verify generated" not in passes
