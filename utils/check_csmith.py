#!/usr/bin/python3
"""Compile random C programs with clang -O2, and run `burnish verify` on them.

It needs Debian's csmith and libcsmith-dev. Other arguments go to `burnish verify`.
"""

import argparse
import re
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from burnishlib.toolchain import DEFAULT_LLVM_BIN, HSA_TRIPLE

# In place of csmith's runtime, which needs a C library: a kernel that stores the checksum.
RUNTIME = """
#include <float.h>
#include <limits.h>
#include <stdint.h>
#define STATIC static
#define FUNC_NAME(name) safe_##name
#define LOG_INDEX
#define LOG_EXEC
#define UNDEFINED(value) value
#define fabs __builtin_fabs
#define fabsf __builtin_fabsf
#include <csmith/safe_math.h>
static uint64_t checksum;
#define transparent_crc(value, name, verbose) (checksum = checksum * 1000003 ^ (uint64_t)(value))
#define crc32_gentab()
#define platform_main_begin()
#define platform_main_end(...)
#define printf(...)
#define main program
static int program(void);
__attribute__((amdgpu_kernel, amdgpu_flat_work_group_size(1, 1)))
void run(__attribute__((address_space(1))) uint64_t *out) {
  program();
  *out = checksum;
}
"""


def build(seed: int, folder: Path) -> None:
    # Packed structures give misaligned pointers, which are undefined.
    csmith = ["csmith", "--seed", str(seed), "--no-argc", "--no-packed-struct"]
    source = subprocess.run(csmith, cwd=folder, check=True, stdout=subprocess.PIPE).stdout
    # With static variables, clang computes most programs whole.
    source = re.sub(rb"^static (?!.*func_)", b"", source, flags=re.MULTILINE)
    flags = ["-O2", "-w", "-nogpulib", "-ffreestanding", "-idirafter/usr/include", f"-I{folder}"]
    clang = [str(DEFAULT_LLVM_BIN / "clang"), f"--target={HSA_TRIPLE}", *flags]
    command = [*clang, "-emit-llvm", "-c", "-xc", "-", "-o", str(folder / f"csmith{seed}.bc")]
    subprocess.run(command, input=source, check=True)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first seed (default: 1)")
    parser.add_argument("--count", type=int, default=100, help="how many (default: 100)")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="leave the bitcode here")
    options, rest = parser.parse_known_args()
    with tempfile.TemporaryDirectory() as scratch:
        folder = (options.keep or Path(scratch)).absolute()
        folder.mkdir(parents=True, exist_ok=True)
        (folder / "csmith.h").write_text(RUNTIME)
        seeds = range(options.first, options.first + options.count)
        try:
            with ThreadPoolExecutor() as pool:
                list(pool.map(lambda seed: build(seed, folder), seeds))
        except (OSError, subprocess.CalledProcessError) as problem:
            parser.exit(2, f"{parser.prog}: error: {problem}\n")
        burnish = Path(__file__).with_name("burnish")
        programs = [folder / f"csmith{seed}.bc" for seed in seeds]
        return subprocess.run([burnish, "verify", *rest, *programs]).returncode


if __name__ == "__main__":
    sys.exit(main())
