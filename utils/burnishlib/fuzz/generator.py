"""Seeded functions that are defined for every input: their features and signatures.

A parameter marked `inreg` stays uniform when the others are divergent.
"""

import random
from collections.abc import Collection, Iterable
from dataclasses import replace

from ..toolchain import HSA_TRIPLE
from . import calls, gpus, jumps, kernels, promises, regions, shaders
from .builder import Builder
from .values import BFLOAT, Type, Value

# Each with the share of functions that use it. Integer arithmetic is always there.
FEATURES = {
    "control": 0.6,
    "narrow": 0.55,
    "vectors": 0.35,
    "floats": 0.35,
    "memory": 0.3,
    "buffers": 0.12,
    "intrinsics": 0.2,
    "odd-widths": 0.04,
    "jumps": 0.3,
    "copies": 0.15,
    "calls": 0.15,
    "gotos": 0.25,
    "attributes": 0.35,
    "bfloat": 0.08,
    "fast-math": 0.08,
    "waves": 0.15,
    "atomics": 0.07,
    "kernels": 0.04,
    "fat-pointers": 0.06,
    "shaders": 0.06,
    "assembly": 0.06,
    "images": 0.04,
    "packing": 0.15,
    "dots": 0.05,
    "small-floats": 0.04,
    "matrices": 0.04,
    "lds-loads": 0.015,
}
# These have dice of their own, so a function without them is the same whether they are allowed.
_SEPARATE = list(FEATURES)[list(FEATURES).index("jumps") :]
# These need a work-item index or a stack.
_NOT_IN_SHADERS = ("kernels", "memory", "copies", "calls", "buffers")
# These need whole waves, so they make a kernel of their function.
_IN_KERNELS = ("matrices", "lds-loads")


def _types(features: Collection[str]) -> list[Type]:
    types = [Type(32), Type(64)] * 3 + [Type(8), Type(16), Type(16)] * ("narrow" in features)
    if "odd-widths" in features:
        types += [Type(24), Type(48), Type(128)]
    if "floats" in features:
        types += [Type(bits, real=True) for bits in (16, 32, 32, 64)] * 4
    if "vectors" in features:
        lanes = {8: (4, 2), 16: (2, 2, 4, 3), 32: (2, 3, 4), 64: (2,)}
        types += [
            Type(ty.bits, count, ty.real)
            for ty in dict.fromkeys(types)
            for count in lanes.get(ty.bits, ())
        ]
    if "bfloat" in features:
        types += [replace(BFLOAT, lanes=lanes) for lanes in (1, 1, 1, 2, 2, 2, 3, 4, 8)] * 2
    return types


def _features(seed: int, rng: random.Random, allowed: Collection[str]) -> list[str]:
    # A short list of features is asked for because each function should have them.
    boost = 0.6 if len(allowed) < 4 else 0
    features = []
    for name, share in FEATURES.items():
        dice = random.Random(f"{name} {seed}") if name in _SEPARATE else rng
        if dice.random() < share + boost and name in allowed:
            features.append(name)
    if any(name in features for name in _IN_KERNELS):
        return [
            name
            for name in dict.fromkeys([*features, "kernels"])
            if name not in ("shaders", "gotos")
        ]
    if "waves" in features and "gotos" in features:
        features.remove("gotos")  # Nothing says which lanes meet in a loop with two entries.
    if "waves" in features and random.Random(f"quads {seed}").random() < 0.12:
        features += ["shaders", "whole-quads"]  # Only a pixel shader has helper lanes.
    if "shaders" in features:
        return [name for name in dict.fromkeys(features) if name not in _NOT_IN_SHADERS]
    return features


def _callee_body(b: Builder, ty: Type) -> Value:
    size = b.rng.randint(1, 3)
    if "jumps" in b.features and b.chance(0.5):
        return b.convert(jumps.body(b, size, may_return=False), ty)
    return regions.region(b, size, ty, 1)


def _body(b: Builder, size: int) -> Value:
    if "jumps" in b.features:
        may_return = "kernels" not in b.features and "shaders" not in b.features
        return jumps.body(b, b.rng.randint(1, size), may_return)
    return regions.region(b, b.rng.randint(1, size), b.rng.choice(b.types), 0)


def function(
    seed: int, size: int, allowed: Collection[str], cpu: str = "gfx900", wave: str | None = None
) -> str:
    rng = random.Random(seed)
    features = _features(seed, rng, allowed)
    b = Builder(f"f{seed}", rng, features + gpus.traits(cpu, wave))
    b.types = _types(features)
    uniform_share = b.either(0, 0.4, 0.6)
    for number in range(rng.randint(2, 4)):
        b.scope.append(value := Value(rng.choice(b.types), f"%a{number}"))
        b.parameters[value.name] = str(value.type) + " inreg" * (
            number > 0 and b.chance(uniform_share)
        )
    if "calls" in features:
        for _ in range(b.either(1, 2)):
            b.callees.append(calls.callee(b, _callee_body))
    if "kernels" in features:
        text = kernels.kernel(b, lambda: _body(b, size), lambda ty: regions.region(b, 1, ty, 1))
    elif "shaders" in features:
        text = shaders.shader(b, list(b.scope), _body(b, size))
    else:
        result = _body(b, size)
        attributes = promises.decorate(b, result.type) if "attributes" in features else ""
        text = b.finish(f"{attributes}{result.type}", str(result))
    return "\n".join([*b.globals, text])


def family(seed: int, allowed: Collection[str]) -> str:
    """The rarest feature of a function, which is the likeliest to be what it fails by."""
    features = [name for name in _features(seed, random.Random(seed), allowed) if name in FEATURES]
    return f"with {min(features, key=FEATURES.__getitem__) if features else 'integers alone'}"


def module(
    seeds: Iterable[int],
    size: int,
    allowed: Collection[str],
    cpu: str = "gfx900",
    wave: str | None = None,
) -> str:
    functions = (function(seed, size, allowed, cpu, wave) for seed in seeds)
    return "\n".join([f'target triple = "{HSA_TRIPLE}"\n', *functions])
