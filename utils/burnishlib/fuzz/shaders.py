"""Shaders that return values: floats in vector registers, and integers in scalar ones."""

from . import promises
from .builder import Builder
from .values import I32, Type, Value


def _in_vector_registers(b: Builder, x: Value) -> Value:
    # The convention takes a vector of bfloat for integers, and returns those in scalar registers.
    if x.type.real and x.type.bits < 64 and not (x.type.brain and x.type.lanes > 1):
        return x
    words = b.convert(x, Type(32, x.type.size // 32 if x.type.size % 32 == 0 else x.type.lanes))
    return b.cast("bitcast", words, Type(32, words.type.lanes, real=True))


def shader(b: Builder, inputs: list[Value], result: Value) -> str:
    b.scope = [*inputs, result]
    results = [_in_vector_registers(b, result)]
    results += [
        _in_vector_registers(b, b.pick(b.either(*b.types))) for _ in range(b.either(0, 0, 1))
    ]
    if b.chance(0.4):
        b.parameters.setdefault("%uniform", "i32 inreg")
        word = b.op(b.word("add xor mul"), Value(I32, "%uniform"), b.constant(I32))
        results.insert(0, b.either(word, word, b.constant(I32)))
    returns, whole = str(results[0].type), results[0].name
    if len(results) > 1:
        returns, whole = f"{{ {', '.join(str(each.type) for each in results)} }}", "poison"
        for index, each in enumerate(results):
            whole = b.define(f"insertvalue {returns} {whole}, {each}, {index}")
    b.parameters = dict(sorted(b.parameters.items(), key=lambda pair: "inreg" not in pair[1]))
    if "attributes" in b.features:
        promises.decorate(b, None)
    stage = "ps" if "whole-quads" in b.features else b.word("ps ps vs cs gs")
    return b.finish(f"amdgpu_{stage} {returns}", f"{returns} {whole}")
