"""Float arithmetic with fast-math flags, on operands that keep the flags' promises."""

from dataclasses import replace

from . import addresses
from .builder import Builder, Recipe
from .values import Type, Value, splat

_FINITE = ["nnan", "ninf"]
_INEXACT = ["nsz", "arcp", "contract", "afn", "reassoc"]


def _moderate(b: Builder, x: Value) -> Value:
    """Of a size from 1/4 to 8, so that three operations neither overflow nor underflow a half."""
    size = b.call("fabs", x)
    fits = b.op("and", b.op("fcmp oge", size, 0.25), b.op("fcmp ole", size, 8.0))
    low = b.op("and", b.pick(Type(32, x.type.lanes)), 127)
    other = b.op("fmul", b.cast("uitofp", b.op("add", low, 5), x.type), b.either(0.0593, -0.0571))
    return b.select(fits, x, other)


def _flags(b: Builder, allowed: list[str]) -> str:
    return "".join(f"{flag} " for flag in allowed if b.chance(0.6))


def _step(b: Builder, x: Value, flags: str, names: str) -> Value:
    name, other = b.word(names), _moderate(b, b.operand(x.type))
    if name == "select":
        compare = f"fcmp {flags}{b.word('olt ogt ule uge')}"
        return b.emit(x.type, f"select {flags}{b.op(compare, x, other)}, {x}, {other}")
    if name == "fneg":
        return b.emit(x.type, f"fneg {flags}{x}")
    if name in ("fadd", "fsub", "fmul", "fdiv"):
        return b.op(f"{name} {flags}", x, other)
    addend = [_moderate(b, b.operand(x.type))] if name.startswith("fm") else []
    return b.call(name, x, other, *addend, flags=flags)


def _real(b: Builder, x: Value) -> Value:
    ty = Type(b.either(16, 32, 32, 32, 64), min(x.type.lanes, 4), real=True)
    return _moderate(b, b.convert(x, replace(x.type, brain=False) if x.type.real else ty))


def finite(b: Builder, x: Value) -> Value:
    """These flags leave one result."""
    x = _real(b, x)
    for _ in range(b.either(1, 2, 3)):
        x = _step(b, x, _flags(b, _FINITE), "fadd fsub fmul fma fneg minnum maxnum maximum select")
    return x


def inexact(b: Builder, x: Value) -> Value:
    """Its result is only near one value, so it is stored and nothing else reads it."""
    flags, y = b.either("fast ", _flags(b, _FINITE + _INEXACT)), _real(b, x)
    if y.type.bits < 64 and b.chance(0.25):
        y = b.call(b.word("sqrt exp2 exp log2 log"), b.call("fabs", y), flags=f"afn {flags}")
    elif b.chance(0.2):
        y = b.op(f"fdiv {flags}", splat(y.type, b.either(1.0, -1.0)), y)
    for _ in range(b.either(1, 2)):
        y = _step(b, y, flags, "fadd fadd fsub fmul fmul fmul fdiv fmuladd fneg minnum")
    pointer = addresses.parameter(b, b.fresh("inexact"), 1, False)
    b.do(f"store {y}, ptr addrspace(1) {pointer}, align 4")
    return x


RECIPES: dict[Recipe, float] = {finite: 7, inexact: 7}
