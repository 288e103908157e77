"""Acts on the environment's switches once a program has imported Triton, and not before."""

import os
import sys
import warnings
from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

from . import BurnishError, BurnishWarning, enable, save_ir


def _switch_on(value: str) -> None:
    if value.lower() in ("1", "on", "true", "yes"):
        enable()
    elif value.lower() not in ("0", "off", "false", "no"):
        raise BurnishError(f"'{value}' is neither 1 nor 0")


def _obey_environment() -> None:
    switches: dict[str, Callable[[str], None]] = {
        "BURNISH_TRITON": _switch_on,
        "BURNISH_TRITON_SAVE": save_ir,
    }
    for variable, act in switches.items():
        try:
            if value := os.environ.get(variable):
                act(value)
        except BurnishError as error:
            warnings.warn(f"{variable} has no effect: {error}", BurnishWarning)


class _Finder:
    """It stays in place, since a program may look for Triton long before it imports it."""

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        if name != "triton":
            return None
        later = sys.meta_path[sys.meta_path.index(self) + 1 :]
        spec = next(filter(None, (finder.find_spec(name, path, target) for finder in later)), None)
        if spec and spec.loader:
            loader: Any = spec.loader
            execute = loader.exec_module

            def execute_and_obey(module: ModuleType) -> None:
                execute(module)
                if module.__name__ == name:
                    _obey_environment()

            loader.exec_module = execute_and_obey
        return spec


sys.meta_path.insert(0, _Finder())
