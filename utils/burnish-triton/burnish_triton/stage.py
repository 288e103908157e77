"""Puts Burnish into Triton's AMD back end.

Triton's hook for stages holds one function, and is not part of its cache's key. So this wraps
methods of the back end instead: a user's hook, whenever it is set, then finds Burnish's stage.
"""

import functools
import hashlib
import os
import re
import warnings
from pathlib import Path
from typing import Any

from . import tools
from .compiler import Compiler, self_contained
from .tools import BurnishError, BurnishWarning

# Another release may give its target machine other options.
_TRITON_RELEASE = "3.6"
_KERNEL = re.compile(r"^define [^@\n]*amdgpu_kernel void @(\w+)", re.MULTILINE)


def _save(folder: Path, name: str, ir: str) -> None:
    """A kernel has a file for each specialization. Several processes may write it at once."""
    content = ir.encode()
    path = folder / f"{name[:150]}-{hashlib.sha256(content).hexdigest()[:10]}.ll"
    draft = folder / f".{os.urandom(6).hex()}.tmp"
    try:
        folder.mkdir(parents=True, exist_ok=True)
        draft.write_bytes(content)
        draft.replace(path)
    except OSError as error:
        raise BurnishError(f"cannot write {path}: {error.strerror}") from None


class Stage:
    def __init__(self, backend: Any, triton: Any) -> None:
        self.compiler: Compiler | None = None
        self._folder: Path | None = None
        self._backend, self._knobs = backend, triton.knobs
        self._always_compiled = False
        self._own_amdgcn = backend.make_amdgcn
        own_hash, own_pack = backend.hash, backend.pack_metadata

        def cache_key(instance: Any) -> str:
            suffix = f"-burnish-{self.compiler.identity}" if self.compiler else ""
            return f"{own_hash(instance)}{suffix}"

        # Triton calls this for each kernel that it gives out, so one from its cache warns again.
        def pack_metadata(instance: Any, metadata: Any) -> Any:
            if cause := getattr(metadata, "burnish_failure", None):
                message = f"Burnish left {metadata.name} to Triton: {cause}"
                warnings.warn(message, BurnishWarning)
            return own_pack(instance, metadata)

        backend.make_amdgcn = staticmethod(self._make_amdgcn)
        backend.hash, backend.pack_metadata = cache_key, pack_metadata

    def save_to(self, folder: Path | None) -> None:
        """A kernel from the cache passes through no stage, so saving makes Triton compile."""
        compilation = self._knobs.compilation
        if folder:
            tools.tool("opt")
            try:
                folder.mkdir(parents=True, exist_ok=True)
            except OSError as error:
                raise BurnishError(f"cannot make the folder {folder}: {error.strerror}") from None
        if not self._folder:
            self._always_compiled = compilation.always_compile
        compilation.always_compile = bool(folder) or self._always_compiled
        self._folder = folder

    def _make_amdgcn(self, source: str, metadata: dict[str, Any], options: Any) -> Any:
        @functools.cache
        def ir() -> str:
            return self_contained(source, options.arch, options.enable_fp_fusion)

        kernels = _KERNEL.findall(source)
        if len(kernels) != 1:
            return self._own_amdgcn(source, metadata, options)
        if self._folder:
            try:
                _save(self._folder / options.arch, kernels[0], ir())
            except BurnishError as error:
                warnings.warn(f"Burnish did not save {kernels[0]}: {error}", BurnishWarning)
        if self.compiler:
            try:
                code = self.compiler.assembly(ir(), options.arch, kernels[0])
                metadata.update(name=kernels[0], burnish=code is not None, burnish_failure=None)
                if code is not None:
                    return self._checked(code, metadata, options)
            except BurnishError as error:
                metadata.update(name=kernels[0], burnish=False, burnish_failure=str(error))
        return self._own_amdgcn(source, metadata, options)

    def _checked(self, assembly: str, metadata: dict[str, Any], options: Any) -> str:
        """Triton's assembler is older than llc, and in the next stage it would be too late."""
        try:
            self._backend.make_hsaco(assembly, dict(metadata), options)
        except RuntimeError as error:
            raise BurnishError(f"Triton cannot assemble and link its code: {error}") from None
        if self._knobs.amd.dump_amdgcn:
            print(f"// -----// AMDGCN Dump //----- //\n{assembly}")
        return assembly


_stage_of = functools.cache(Stage)


def installed() -> Stage:
    # Importing Triton may come back here, so only what follows the import is cached.
    try:
        import triton

        if triton.__version__.split(".")[:2] != _TRITON_RELEASE.split("."):
            raise BurnishError(f"it needs Triton {_TRITON_RELEASE}, not {triton.__version__}")
        from triton.backends.amd.compiler import HIPBackend
    except ImportError as error:
        raise BurnishError(f"cannot import Triton's AMD back end: {error}") from None
    return _stage_of(HIPBackend, triton)
