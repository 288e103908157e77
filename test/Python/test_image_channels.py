"""Every dmask against every set of used lanes: each lane must still read its own channel."""

import itertools
import re

import pytest

from burnishlib import process
from burnishlib.toolchain import Selector, Toolchain

ZERO = ("zero", "zero")


def bits(mask):
    return [bit for bit in range(4) if mask >> bit & 1]


def shader(dmask, used, d16, tfe):
    """Names the register of each used lane in an assembly comment."""
    lane = "half" if d16 else "float"
    texel = f"<4 x {lane}>"
    result = f"{{{texel}, i32}}" if tfe else texel
    lines = [
        f"define amdgpu_ps void @f_{dmask}_{used}(<8 x i32> inreg %image, i32 %x) {{",
        f"%{'both' if tfe else 'texel'} = call {result} @llvm.amdgcn.image.load.1d"
        f"(i32 {dmask}, i32 %x, <8 x i32> %image, i32 {int(tfe)}, i32 0)",
    ]
    if tfe:
        lines += [
            f"%texel = extractvalue {result} %both, 0",
            f"%status = extractvalue {result} %both, 1",
            'call void asm sideeffect "; read status $0", "v"(i32 %status)',
        ]
    for i in bits(used):
        lines += [
            f"%lane{i} = extractelement {texel} %texel, i32 {i}",
            f'call void asm sideeffect "; read {i} $0", "v"({lane} %lane{i})',
        ]
    return "\n".join([*lines, "ret void", "}\n"])


def moved(name, operands, registers):
    """The two halves that a move, or a step in packing or unpacking, gives."""
    first, last = (registers.get(operand, (None, None)) for operand in (operands * 2)[:2])
    match name, *operands:
        case "mov", "0":
            return ZERO
        case "mov", _:
            return first
        case "lshrrev", "16", _:
            return last[1], "zero"
        case "lshlrev", "16", _:
            return "zero", last[0]
        case ("and", "0xffff", _) | ("bfe", _, "0", "16"):
            return (last if name == "and" else first)[0], "zero"
        case "or", *_ if last[0] == "zero" and "src0_sel:WORD_0" in operands:
            return first[0], last[1]
        case "perm", _, _, selector:
            halves = dict(zip([0x0100, 0x0302, 0x0504, 0x0706], last + first))
            return tuple(halves[half] for half in divmod(registers[selector], 1 << 16)[::-1])
    pytest.fail(f"cannot follow {name} {operands}")


def trace(listing, unpacked):
    """The dmask that is fetched, and the two halves that each named register holds."""
    registers, reads, fetched = {}, {}, 0
    for line in re.split(r"\n|::", listing):
        if load := re.search(r"image_load v\[?(\d+).*dmask:(\w+)", line):
            first, fetched = int(load[1]), int(load[2], 16)
            halves = []
            for channel in bits(fetched):
                halves += [channel] if " d16" in line and not unpacked else [channel, None]
            words = list(itertools.zip_longest(halves[::2], halves[1::2]))
            if " tfe" in line:
                assert registers.get(f"v{first + len(words)}") == ZERO, listing
                words.append(("status", "status"))
            registers.update({f"v{first + i}": word for i, word in enumerate(words)})
        elif read := re.search(r"; read (\w+) (v\d+)", line):
            reads[read[1]] = registers.get(read[2])
        elif constant := re.match(r"\s*s_mov_b32 (s\d+), (0x\w+)", line):
            registers[constant[1]] = int(constant[2], 16)
        elif operation := re.match(r"\s*v_(?:dual_)?([a-z]+)\w* (v\d+), (.*)", line):
            name, result, operands = operation.groups()
            registers[result] = moved(name, re.split(",? ", operands.strip()), registers)
    return fetched, reads


@pytest.mark.parametrize("tfe", [False, True], ids=["plain", "tfe"])
@pytest.mark.parametrize(
    "cpu, d16",
    [("gfx900", False), ("gfx1200", False), ("gfx803", True), ("gfx1030", True)],
)
def test_each_lane_reads_its_own_channel(cpu, d16, tfe):
    cases = list(itertools.product(range(1, 16), range(16)))
    llc = Toolchain().llc_command(Selector.BURNISH, cpu)
    llc += ["-mtriple=amdgcn-amd-amdpal", "-verify-machineinstrs"]
    source = "".join(shader(dmask, used, d16, tfe) for dmask, used in cases)
    assembly = process.output_of(llc, stdin=source.encode(), timeout=120).decode()
    listings = re.findall(r"^f_\d+_\d+:.*?s_endpgm", assembly, re.MULTILINE | re.DOTALL)
    assert len(listings) == len(cases)

    for (dmask, used), listing in zip(cases, listings):
        channels = bits(dmask)
        wanted = {lane: channels[lane] for lane in bits(used) if lane < len(channels)}
        fetched, reads = trace(listing, unpacked=cpu == "gfx803")
        for lane, channel in wanted.items():
            assert reads[str(lane)][0] == channel, listing
        if tfe:
            assert reads["status"] == ("status", "status"), listing
        if wanted:
            assert bits(fetched) == list(wanted.values()), listing
        elif tfe:
            assert bits(fetched) == channels[:1], listing
        else:
            assert len(bits(fetched)) <= bool(used), listing
