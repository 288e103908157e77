"""Which HIP and Triton kernels are built for which GPU, and the packages that each needs."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from .packages import CondaPackage, Package

KERNELS = Path(__file__).with_name("kernels")
CPUS = ("gfx90a", "gfx942", "gfx950", "gfx1100", "gfx1201")
# One Instinct and one Radeon get the kernels that have no matrix instructions too.
MAIN_CPUS = ("gfx942", "gfx1100")

HIP_HEADERS = "libamdhip64-dev"
# Debian's device libraries are older than every GPU here but gfx90a.
DEVICE_LIBRARIES = CondaPackage("rocm-device-libs", ("--no-deps", "rocm-device-libs=6.4.3"))
TRITON = CondaPackage("triton", ("triton=3.6.0", "python=3.13"))


@dataclass(frozen=True)
class HipUnit:
    """One translation unit. `library` is the Debian package whose headers it includes."""

    name: str
    file: Path
    library: str | None = None
    flags: Sequence[str] = ()

    @property
    def packages(self) -> list[Package]:
        return [HIP_HEADERS, DEVICE_LIBRARIES, *([self.library] if self.library else [])]


@dataclass(frozen=True)
class TritonUnit:
    """One specialization of a kernel. `types` has a word for each argument that is no constant."""

    name: str
    kernel: str
    types: str
    constants: Mapping[str, int]
    warps: int = 4
    file: Path = KERNELS / "triton_kernels.py"

    @property
    def packages(self) -> list[Package]:
        return [TRITON]


Unit = HipUnit | TritonUnit


def is_instinct(cpu: str) -> bool:
    return cpu.startswith("gfx9")


def _triton(cpu: str) -> Iterator[Unit]:
    fp8 = {"gfx942": "fp8e4b8", "gfx950": "fp8e4nv", "gfx1201": "fp8e4nv"}.get(cpu)
    sizes = "i32 i32 i32"
    for t, out, m, n, k, warps in (
        ("fp16", "fp16", 128, 128, 32, 4),
        ("bf16", "bf16", 128, 64, 64, 4),
        ("i8", "i32", 64, 64, 64, 4),
        *([(fp8, "fp16", 128, 128, 64, 8)] if fp8 else []),
    ):
        tile = {"BM": m, "BN": n, "BK": k}
        yield TritonUnit(f"matmul_{t}", "matmul", f"*{t} *{t} *{out} {sizes}", tile, warps)
    if is_instinct(cpu):  # A tile whose sums need the AGPRs.
        tile = {"BM": 256, "BN": 256, "BK": 32}
        yield TritonUnit("matmul_large", "matmul", f"*fp16 *fp16 *fp16 {sizes}", tile)
    tile = {"BM": 32, "BN": 64, "BK": 64}
    yield TritonUnit("matmul_int4", "matmul_int4", f"*fp16 *i32 *fp16 *fp16 {sizes}", tile)
    for t, causal in (("fp16", 0), ("bf16", 1)):
        tile = {"BM": 64, "BN": 64, "D": 64, "CAUSAL": causal}
        yield TritonUnit(f"attention_{t}", "attention", f"*{t} " * 4 + "i32 fp32", tile)
    if cpu not in MAIN_CPUS:
        return
    for kernel, types in (
        ("softmax", "*fp16 *fp16 i32"),
        ("layer_norm", "*bf16 *bf16 *bf16 *bf16 i32"),
        ("cross_entropy", "*bf16 *i64 *fp32 i32"),
        ("swiglu_dropout", "*bf16 *bf16 *bf16 i32 i32"),
        ("quantize", f"*bf16 *{fp8 or 'i8'} *fp32 i32"),
        ("scatter_add", "*fp16 *i32 *fp16 i32"),
        ("sorted_cumsum", "*fp32 *fp32"),
    ):
        yield TritonUnit(kernel, kernel, types, {"B": 512 if "sort" in kernel else 2048})


def _builtins(_: str) -> Iterator[Unit]:
    yield HipUnit("builtins", KERNELS / "builtins.hip")


def _rocprim(cpu: str) -> Iterator[Unit]:
    if cpu in MAIN_CPUS:
        # This rocPRIM knows the DPP forms of Radeon, but only under the name of an older GPU.
        flags = [] if is_instinct(cpu) else ["-D__gfx1030__"]
        yield HipUnit("device", KERNELS / "rocprim.hip", "librocprim-dev", flags)


def _rocrand(cpu: str) -> Iterator[Unit]:
    if cpu in MAIN_CPUS:
        yield HipUnit("generators", KERNELS / "rocrand.hip", "librocrand-dev")


def _pytorch(cpu: str) -> Iterator[Unit]:
    if cpu in MAIN_CPUS:
        # The package has only the CUDA spelling of its headers.
        flags = [f"-I{KERNELS / 'cuda'}", "-DUSE_ROCM"]
        yield HipUnit("native", KERNELS / "pytorch.hip", "libtorch-dev", flags)


SOURCES: dict[str, Callable[[str], Iterator[Unit]]] = {
    "triton": _triton,
    "builtins": _builtins,
    "rocprim": _rocprim,
    "rocrand": _rocrand,
    "pytorch": _pytorch,
}
