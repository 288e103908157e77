"""The code depends on the source alone: not on the run, and not on debug info."""

import io
import re

import pytest
from elftools.elf.elffile import ELFFile

from burnishlib import frontend, layout, process
from burnishlib.toolchain import HSA_TRIPLE, Selector, Toolchain

TOOLS = Toolchain()
EXAMPLES = sorted((layout.DATA_DIR / "examples").glob("*.cl"))


def llc(cpu, ir, *flags):
    command = [*TOOLS.llc_command(Selector.BURNISH, cpu), "-O3", "-verify-machineinstrs", *flags]
    return process.output_of(command, stdin=ir, timeout=60)


def selected(cpu, ir):
    """Stock's scheduler may later order these differently around debug values."""
    mir = llc(cpu, ir, "-stop-after=burnish-postselect-combiner").decode()
    bodies = "".join(re.findall(r"^body:.*?^\.\.\.$", mir, re.MULTILINE | re.DOTALL))
    bare = re.sub(r",? debug-location .*| :: .*|(?<=%)\d+", "", bodies)
    return [line for line in bare.splitlines() if line.strip() and "DBG_" not in line]


@pytest.mark.parametrize("cpu", ["gfx942", "gfx1100"])
@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_the_code_is_the_same_each_time_and_with_debug_info(example, cpu):
    with_info = frontend.opencl_to_ir(example, TOOLS, cpu, HSA_TRIPLE, ["-g"], 60).encode()
    assert b"#dbg_value" in with_info
    plain = process.output_of([TOOLS.tool("opt"), "-strip-debug"], stdin=with_info, timeout=60)
    assert llc(cpu, plain) == llc(cpu, plain)
    assert b"DEBUG_VALUE" in llc(cpu, with_info)
    code = selected(cpu, plain)
    assert "    S_ENDPGM 0" in code
    assert selected(cpu, with_info) == code


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_line_tables_change_no_byte_of_the_code(example):
    def text(*flags):
        ir = frontend.opencl_to_ir(example, TOOLS, "gfx942", HSA_TRIPLE, flags, 60).encode()
        binary = ELFFile(io.BytesIO(llc("gfx942", ir, "-filetype=obj")))
        assert bool(binary.get_section_by_name(".debug_line")) == bool(flags)
        return binary.get_section_by_name(".text").data()

    assert text("-gline-tables-only") == text()
