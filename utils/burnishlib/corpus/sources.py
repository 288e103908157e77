"""Which kernels are taken from which package, and the flags that each needs."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from .. import UserError


@dataclass(frozen=True)
class Unit:
    """One OpenCL translation unit. `keep` is a regex for the kernels wanted from it."""

    name: str
    text: str
    flags: Sequence[str] = ()
    keep: str = ".*"
    builtins: Sequence[Path] = ()  # Linked ahead of the ROCm device libraries.


@dataclass(frozen=True)
class Source:
    """`units` takes the folder into which `package` was unpacked."""

    package: str
    units: Callable[[Path], Iterator[Unit]]


def find(root: Path, pattern: str) -> Path:
    if found := sorted(path for path in root.rglob(pattern) if path.is_file()):
        return found[0]
    raise UserError(f"{root} holds no {pattern}: the corpus needs Debian 12's packages")


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")


def _defines(words: str) -> list[str]:
    return [f"-D{word}" for word in words.split()]


def _hashcat(root: Path) -> Iterator[Unit]:
    folder = find(root, "inc_vendor.h").parent
    flags = [f"-I{folder}"] + _defines(
        """KERNEL_STATIC INCLUDE_PATH=. XM2S(x)=#x M2S(x)=XM2S(x) VENDOR_ID=1 DEVICE_TYPE=4
        LOCAL_MEM_TYPE=1 CUDA_ARCH=0 VECT_SIZE=1 DGST_R0=0 DGST_R1=1 DGST_R2=2 DGST_R3=3
        DGST_ELEM=4 ATTACK_EXEC=11 ATTACK_KERN=3 ATTACK_MODE=3 FIXED_LOCAL_SIZE=8"""
    )
    # MD5, SHA-1, MySQL323, BLAKE2b, NTLM, SHA-256, SHA-512, Oracle DES, Whirlpool, SipHash, CRC32,
    # Streebog, SHA-3, Java hashCode, MurmurHash.
    modes = """00000 00100 00200 00600 01000 01400 01700 03100 06100 10100 11500 11700 17400
        18700 25700"""
    for mode in modes.split():
        yield Unit(f"m{mode}", _read(folder / f"m{mode}_a3-optimized.cl"), flags, r"m\d+_s04")
    # The inner loops of bcrypt, 1Password, KeePass and PBKDF2-SHA256.
    for mode in "03200 06600 13400 10900".split():
        yield Unit(f"m{mode}", _read(folder / f"m{mode}-pure.cl"), flags, r"m\d+_loop")
    yield Unit("shared", _read(folder / "shared.cl"), flags, "gpu_(decompress|memset|bzero|atinit)")


def _darktable(root: Path) -> Iterator[Unit]:
    folder = find(root, "basic.cl").parent
    for path in sorted(folder.glob("*.cl")):
        yield Unit(path.stem, _read(path), [f"-I{folder}", "-DAMD=1", "-cl-fast-relaxed-math"])


def _clblast(root: Path) -> Iterator[Unit]:
    # CLBlast keeps its kernels as strings in the library.
    library = find(root, "libclblast.so.*.*")
    strings = re.findall(rb"[\t\n\r -~\x80-\xff]{200,}", library.read_bytes())
    texts = [string.decode(errors="ignore") for string in strings]

    def having(marker: str) -> list[str]:
        if found := [text for text in texts if marker in text]:
            return found
        raise UserError(f"{library} holds no '{marker}': the corpus needs Debian 12's packages")

    common = having("#define PRECISION")[0]
    tuning = _defines(
        """USE_INLINE_KEYWORD WGS=64 WPT=2 VW=4 MWG=32 NWG=32 KWG=16 MDIMC=8 NDIMC=8 MDIMA=8 NDIMB=8
        KWI=2 VWM=2 VWN=2 SA=1 SB=1 WGD=16 VWMD=2 VWND=2 VW2=2 WPT2=2 COPY_VW=4 TRA_WPT=4"""
    )
    plain = "Xaxpy Xgemv Xger Xim2col Xcol2im Xdot Xnrm2 Xamax XgemmDirectNN"
    programs = {name: [name] for name in plain.split()}
    programs |= {"Xgemm": ["GlobalToLocalA", "Xgemm"], "Pad": ["TransposePadMatrix"]}
    for name, functions in programs.items():
        text = common + "".join(min(having(f"void {f}("), key=len) for f in functions)
        for precision in (16, 32, 64):
            flags = [*tuning, f"-DPRECISION={precision}"]
            yield Unit(f"{name}_{precision}", text, flags, r"(?!XgemmDirect(NT|TT)).*")


def _libclc(root: Path) -> Iterator[Unit]:
    library = find(root, "amdgcn-amd-amdhsa.bc")
    real = """acos(a) asinh(a) atan2(a,b) cbrt(a) cos(a) erf(a) exp(a) expm1(a) fmod(a,b) hypot(a,b)
        lgamma(a) log(a) log1p(a) pow(a,b) round(a) sinpi(a) tanh(a) smoothstep(a,b,c)"""
    integer = """abs_diff(a,b) add_sat(a,b) clz(a) hadd(a,b) mad_sat(a,b,c) mul_hi(a,b) rotate(a,b)
        clamp(a,b,c) bitselect(a,b,c) popcount(a)"""
    for types, calls in (("float double half2", real), ("uchar4 short2 int ulong", integer)):
        for t in types.split():
            text = "#pragma OPENCL EXTENSION cl_khr_fp16 : enable\n" + "".join(
                f"kernel void {call.split('(')[0]}_{t}(global {t} *p, global {t} *q) {{"
                f" size_t i = get_global_id(0); {t} a = p[i], b = q[2 * i], c = q[2 * i + 1];"
                f" __auto_type r = {call}; p[i] = as_{t}(r); }}\n"
                for call in calls.split()
            )
            yield Unit(t, text, builtins=[library])


SOURCES = {
    "hashcat": Source("hashcat-data", _hashcat),
    "darktable": Source("darktable", _darktable),
    "clblast": Source("libclblast1", _clblast),
    "libclc": Source("libclc-22", _libclc),
}
