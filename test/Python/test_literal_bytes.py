"""Boundary constants through each kind of 64-bit operand: the object's bytes must mean them.

Assembly text shows the value that was intended, so every literal here is read from the encoding.
"""

import io
import re
import struct

import pytest
from elftools.elf.elffile import ELFFile

from burnishlib import process
from burnishlib.toolchain import Selector, Toolchain

WORD, WIDE = 2**32 - 1, 2**64 - 1
CONSTANTS = [
    value & WIDE
    for value in [
        *(64, 65, -16, -17, -1000),
        *(2**31 - 1, 2**31, 0x90000000, 2**32 - 1, 2**32, 2**32 + 1),
        *(-(2**31), -(2**31) - 1, -0x70000000, -(2**32), 2**63, 2**63 - 1),
        *(0x3FF0 << 48, 0x400A << 48, 0xC00A0001 << 32, 0x3FC45F306DC9C882),
        *(0xFF_FFFFFF00, 0x0FFFFFF0 << 32, 0x3C0C3300_F0CC0303, 0x7_00000005, 0x3F800000_3F800000),
    ]
]
KEEP = 'call void asm sideeffect "", '
OPERANDS = {
    "sgpr": 'call void asm sideeffect "; reads $0", "s"(i64 {k})',
    "vgpr": 'call void asm sideeffect "; reads $0", "v"(i64 {k})',
    "unsigned": "%r = call {mask} @llvm.amdgcn.icmp(i64 %x, i64 {k}, i32 36)\n"
    + KEEP
    + '"s"({mask} %r)',
    "signed": "%r = call {mask} @llvm.amdgcn.icmp(i64 %x, i64 {k}, i32 40)\n"
    + KEEP
    + '"s"({mask} %r)',
    "scalar_untyped": "%r = shl i64 {k}, %s\n" + KEEP + '"s"(i64 %r)',
    "vector_untyped": "%r = shl i64 {k}, %x\n" + KEEP + '"v"(i64 %r)',
    "scalar_signed": "%r = ashr i64 {k}, %s\n" + KEEP + '"s"(i64 %r)',
    "vector_signed": "%r = ashr i64 {k}, %x\n" + KEEP + '"v"(i64 %r)',
    "double": "%r = call double @llvm.amdgcn.div.fixup(double %d, double %d, double 0x{k:016X})\n"
    + KEEP
    + '"v"(double %r)',
}


def reverse(value, bits):
    return int(f"{value:0{bits}b}"[::-1], 2)


def signed(value, bits):
    return (value & (2**bits - 1) ^ 2 ** (bits - 1)) - 2 ** (bits - 1)


BUILDERS = {
    "mov_b32": lambda k: k,
    "mov_b64": lambda k: k,
    "pk_mov_b32": lambda low, high: low & WORD | high << 32,
    "movk_i32": lambda k: signed(k, 16),
    "brev_b32": lambda k: reverse(k & WORD, 32),
    "bfrev_b32": lambda k: reverse(k & WORD, 32),
    "brev_b64": lambda k: reverse(k & WIDE, 64),
    "not_b32": lambda k: ~k,
    "bfm_b64": lambda width, start: (2**width - 1) << start,
    "bitreplicate_b64_b32": lambda k: sum(3 << 2 * bit for bit in range(32) if k >> bit & 1),
}


def words_of(operand):
    """The 32-bit registers that an operand names, lowest first."""
    found = re.fullmatch(r"([sv])\[?(\d+)(?::(\d+)\])?", operand)
    numbers = range(int(found[2]), int(found[3] or found[2]) + 1) if found else []
    return [f"{found[1]}{number}" for number in numbers]


def read(operand, mnemonic, encoding, registers):
    """The value of a source, or None if it is no constant."""
    kind = re.findall(r"_([biuf](?:32|64))", mnemonic)[-1]
    if names := words_of(operand):
        values = [registers.get(name) for name in names]
        return None if None in values else sum(v << 32 * i for i, v in enumerate(values))
    if re.fullmatch(r"-?\d+", operand):
        return int(operand) & WIDE
    if operand.startswith("0.159"):
        return 0x3FC45F306DC9C882 if "64" in kind else 0x3E22F983
    if re.fullmatch(r"-?\d\.\d", operand):
        return int.from_bytes(struct.pack(">d" if "64" in kind else ">f", float(operand)))
    if "0x" not in operand:
        return None
    if mnemonic == "s_movk_i32":
        return int.from_bytes(encoding[:2], "little")
    # In a 4-byte instruction, source 254 announces a 64-bit literal.
    if len(encoding) == 12 and "_e64" not in mnemonic and encoding[0] == 254:
        return int.from_bytes(encoding[4:], "little")
    literal = int.from_bytes(encoding[-4:], "little")
    return {"i64": signed(literal, 32) & WIDE, "f64": literal << 32}.get(kind, literal)


def constants_read(instructions):
    """Runs the moves, and collects the constants that the other instructions read."""
    registers, found = {}, set()
    for text, encoding in instructions:
        for part in text.replace("v_dual_", "v_").split("::"):
            mnemonic, *operands = part.replace(",", " ").split()
            if not re.search("_[biuf](32|64)", mnemonic):
                continue
            values = [read(operand, mnemonic, encoding, registers) for operand in operands[1:]]
            builder = BUILDERS.get(re.sub(r"^[sv]_|_e(32|64)$", "", mnemonic))
            result = builder(*values) if builder and None not in values else None
            if not builder:
                found.update(values)
            for i, name in enumerate(words_of(operands[0])):
                registers[name] = None if result is None else result >> 32 * i & WORD
    return found


def compile_module(cpu, source, *flags):
    command = Toolchain().llc_command(Selector.BURNISH, cpu)
    command += ["-verify-machineinstrs", "-mtriple=amdgcn-mesa-mesa3d", *flags]
    return process.output_of(command, stdin=source.encode(), timeout=120)


@pytest.mark.parametrize(
    "cpu", [f"gfx{n}" for n in (600, 700, 803, 900, 942, 1030, 1100, 1200, 1250)]
)
def test_object_encodes_each_constant(cpu):
    mask = "i32" if len(cpu) == 7 else "i64"
    source = "".join(
        f"define amdgpu_ps void @{kind}_{k:x}(i64 inreg %s, i64 %x, double %d) {{\n"
        f"{body.format(k=k, mask=mask)}\nret void\n}}\n"
        for kind, body in OPERANDS.items()
        for k in CONSTANTS
    )
    listing = compile_module(cpu, source, "-show-mc-encoding").decode()
    code = ELFFile(io.BytesIO(compile_module(cpu, source, "-filetype=obj")))
    text, symbols = code.get_section_by_name(".text").data(), code.get_section_by_name(".symtab")
    functions = re.findall(r"^(\w+): +; @\1$(.*?)^\.Lfunc_end", listing, re.M | re.S)
    assert len(functions) == len(OPERANDS) * len(CONSTANTS)
    wrong = []
    for name, body in functions:
        # The listing says only where each instruction ends.
        at, instructions = symbols.get_symbol_by_name(name)[0]["st_value"], []
        for line, shown in re.findall(
            r"^\s*(\w[^;\n]*?) *(?:;.*\n *)??; encoding: \[(.*)\]", body, re.M
        ):
            start, at = at, at + len(shown.split(","))
            instructions.append((line, text[start:at]))
        instructions += [(f"asm_b64 off, {pair}", b"") for pair in re.findall("; reads (.*)", body)]
        if int(name.rpartition("_")[2], 16) not in constants_read(instructions):
            wrong.append((name, [line for line, _ in instructions]))
    assert not wrong
