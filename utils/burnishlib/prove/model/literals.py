"""Constants as MIR spells them, and as the hardware reads them from a 64-bit operand."""

import re
import struct

from ..mir import Instruction
from .floats import FORMATS
from .values import NotModelled

_INLINE_DOUBLES = {
    *(struct.unpack("<Q", struct.pack("<d", s * v))[0] for v in (0.5, 1, 2, 4) for s in (1, -1)),
    0x3FC45F306DC9C882,
}
_HOLDS_ANY_VALUE = ("S_MOV_B64_IMM_PSEUDO", "V_MOV_B64_PSEUDO", "AV_MOV_B64_IMM_PSEUDO")
# Opcodes named for 64 bits that also have narrower sources, and the positions of the wide ones.
_WIDE_POSITIONS = [
    (r"V_(LSHL|LSHR|ASHR)REV_", {1}),
    (r"[SV]_(LSHL|LSHR|ASHR|BFE|BITCMP.)_[BIU]64", {0}),
    (r"V_LSHL_ADD_U64", {0, 2}),
    (r"V_MAD_(CO_|NC_)?[IU]64_[IU]32", {2}),
    (r"V_(LDEXP|TRIG_PREOP|CMPX?_CLASS)_F64", {1}),
    (r"S_BFM_|S_BITREPLICATE|V_CVT_F64_|G_|.*(LOAD|STORE|ATOMIC)|DS_", set[int]()),
]


def signed(value: int, size: int) -> int:
    return (value + (1 << size - 1)) % (1 << size) - (1 << size - 1)


def parse_constant(text: str) -> tuple[int, int]:
    """The size and bits of an operand such as `i32 -1` or `float 1.0e+00`."""
    kind, number = text.split()
    if kind[0] == "i":
        return int(kind[1:]), int({"true": "1", "false": "0"}.get(number, number))
    if number.startswith("f0x"):
        return 4 * len(number[3:]), int(number[3:], 16)
    if number.startswith(("0xH", "0xR")):
        return 16, int(number[3:], 16)
    if kind == "double" and number.startswith("0x"):
        return 64, int(number, 16)
    if kind in ("bfloat", "fp128"):
        raise NotModelled(f"a constant {kind}")
    # A float in hexadecimal is written as the double of the same value, or of the same payload.
    form = next(form for form in FORMATS.values() if form.name == kind)
    if special := re.fullmatch(r"([+-])(inf|qnan|nan|snan)(?:\((\w+)\))?", number):
        is_quiet = special[2] in ("qnan", "nan")
        payload = is_quiet * form.smallest_normal // 2 | int(special[3] or "0", 16)
        return form.size, (special[1] == "-") * form.sign | form.infinity | payload
    double = int(number, 16) if number.startswith("0x") else FORMATS[64].encode(float(number))
    if double % (1 << 63) > FORMATS[64].infinity:
        payload = double % (1 << 52) >> 52 - form.fraction
        return form.size, (double >> 63) * form.sign | form.infinity | payload
    return form.size, form.encode(FORMATS[64].decode(double))


def spell_float(size: int, bits: int) -> str:
    form = FORMATS[size]
    if size == 16:
        return f"half 0xH{bits:04X}"
    if bits % form.sign > form.infinity:
        payload = bits % form.smallest_normal << 52 - form.fraction
        double = bits // form.sign << 63 | FORMATS[64].infinity | payload
    else:
        double = FORMATS[64].encode(form.decode(bits))
    return f"{form.name} 0x{double:016X}"


def is_wide(line: Instruction, position: int) -> bool:
    """Whether an immediate at this position among the operands stands for 64 bits."""
    if not re.search(r"_[BIUF]64", line.opcode):
        return False
    return next((position in wide for p, wide in _WIDE_POSITIONS if re.match(p, line.opcode)), True)


def encoded(opcode: str, value: int, has_long_literals: bool) -> int:
    """What a 64-bit operand reads once its immediate has been cut to a 32-bit literal."""
    value %= 1 << 64
    if -16 <= signed(value, 64) <= 64 or value in _INLINE_DOUBLES or opcode in _HOLDS_ANY_VALUE:
        return value
    if "PSEUDO" in opcode or (has_long_literals and not opcode.endswith("_e64")):
        return value
    if "_F64" in opcode:
        return value >> 32 << 32
    return signed(value, 32) % (1 << 64) if "_I64" in opcode else value % (1 << 32)
