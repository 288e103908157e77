"""Chooses an expression among those that a function's features allow."""

from . import assembly, atomics, copies, dots, fast_math, fat_pointers, floats, images
from . import integers, memory, packing, promises, small_floats, vectors, waves
from .builder import Builder, Recipe
from .values import Type, Value


def expression(b: Builder, ty: Type) -> Value:
    recipes: dict[Recipe, float] = dict(floats.RECIPES if ty.real else integers.RECIPES)
    share = sum(recipes.values()) / 40
    for wanted, more in (
        (ty.lanes > 1, vectors.RECIPES),
        ("memory" in b.features, memory.RECIPES),
        ("copies" in b.features, copies.RECIPES),
        ("calls" in b.features, {callee: 6.0 for callee in b.callees}),
        ("buffers" in b.features, memory.BUFFER_RECIPES),
        ("intrinsics" in b.features and not ty.real, integers.INTRINSIC_RECIPES),
        ("attributes" in b.features and "memory" in b.features, promises.RECIPES),
        ("fast-math" in b.features, fast_math.RECIPES),
        ("waves" in b.features, waves.recipes(b)),
        ("atomics" in b.features, atomics.RECIPES),
        ("fat-pointers" in b.features, fat_pointers.RECIPES),
        ("assembly" in b.features, assembly.RECIPES),
        ("images" in b.features and "image-loads" in b.features, images.recipes(b)),
        ("packing" in b.features, packing.RECIPES),
        ("dots" in b.features, dots.recipes(b)),
        ("small-floats" in b.features, small_floats.recipes(b)),
    ):
        if wanted:
            recipes |= {recipe: 2 * share * weight for recipe, weight in more.items()}
    return b.rng.choices(list(recipes), list(recipes.values()))[0](b, b.pick(ty))
