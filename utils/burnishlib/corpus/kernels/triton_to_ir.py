"""Prints the LLVM IR of a Triton kernel, which needs no GPU. It runs under Triton's own Python.

Its arguments are a file of kernels, and a request in JSON.
"""

# mypy: ignore-errors

import importlib.util
import json
import sys

from triton._C.libtriton import ir
from triton.backends.compiler import GPUTarget
from triton.compiler.compiler import ASTSource, make_backend

# What the launcher would find for aligned tensors of less than 2 GB.
ALIGNED, SMALL = ["tt.divisibility", 16], ["tt.pointer_range", 32]


def specialized(path, kernel, types, constants):
    spec = importlib.util.spec_from_file_location("kernels", path)
    spec.loader.exec_module(kernels := importlib.util.module_from_spec(spec))
    function, types = getattr(kernels, kernel), types.split()
    hints = {(n,): [ALIGNED] + [SMALL] * ("*" in t) for n, t in enumerate(types) if t != "fp32"}
    signature = dict(zip(function.arg_names, types + ["constexpr"] * len(constants)))
    return ASTSource(function, signature, constants, hints)


def to_ir(path, cpu, wave, name, kernel, types, constants, warps):
    source = specialized(path, kernel, types, constants)
    target = GPUTarget("hip", cpu, wave)
    backend = make_backend(target)
    options = backend.parse_options({"num_warps": warps})
    context = ir.context()
    ir.load_dialects(context)
    backend.load_dialects(context)
    helpers = backend.get_codegen_implementation(options)
    module = source.make_ir(target, options, helpers, backend.get_module_map(), context)
    for stage in (backend.make_ttir, backend.make_ttgir, backend.make_llir):
        module = stage(module, {}, options)
    return module.replace(f"@{kernel}(", f"@{name}(")


if __name__ == "__main__":
    print(to_ir(sys.argv[1], **json.loads(sys.argv[2])))
