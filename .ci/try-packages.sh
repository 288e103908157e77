#!/bin/bash
# Uses Burnish as an installed .deb and through FetchContent. It needs root, and a built tree.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
build=$(realpath "${BURNISH_BUILD_DIR:-$root/build}")
unset BURNISH_BUILD_DIR
if dpkg-query -s burnish &>/dev/null; then
  echo "The package burnish is installed already, and this script would remove it." >&2
  exit 2
fi
work=$(mktemp -d -t 'burnish packages.XXXXXX')
trap 'dpkg --purge burnish &>/dev/null; rm -rf "$work"' EXIT
chmod a+rx "$work"
cd "$work"

# The consumer's own tests look for Burnish's code in what it built.
try_consumer() {
  local folder=$1
  shift
  cmake -S "$root/test/Python/data/consumer" -B "$folder" -G Ninja --log-level=WARNING \
    -DCMAKE_C_COMPILER=clang-22 -DCMAKE_CXX_COMPILER=g++ "$@"
  cmake --build "$folder" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
  ctest --test-dir "$folder" --output-on-failure --no-tests=error
}

cpack --config "$build/CPackConfig.cmake" -B "$work"
apt-get install -qq -y --no-install-recommends ./burnish_*.deb
/usr/bin/burnish --version
/usr/bin/burnish compare --cpu gfx1100 /usr/share/doc/burnish/examples
/usr/bin/burnish verify --cpu gfx1100 /usr/share/doc/burnish/examples/bitpacked.cl
try_consumer installed
clang-22 --target=amdgcn-amd-amdhsa -mcpu=gfx1100 -nogpulib -O2 -c -emit-llvm -o kernel.bc \
  "$root/test/Python/data/consumer/kernel.cl"
/usr/bin/burnish run -- llc-22 kernel.bc -o run.s
grep -q v_bfe_u32 run.s
# Without CMake, the compiler and the dynamic linker must find the C library by themselves.
clang-22 /usr/share/doc/burnish/examples/host/compile.c -I/usr/lib/llvm-22/include \
  -lLLVM-22 -lBurnishHost -o compile
./compile kernel.bc gfx1100 >host.s
grep -q v_bfe_u32 host.s
dpkg --purge burnish
test ! -e /usr/share/burnish

# This also shows that g++ builds the plugin. It has no build type and few translation units, which
# keeps this second build short.
try_consumer fetched -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=30 \
  -DBURNISH_REPOSITORY="file://$root" \
  -DBURNISH_REVISION="$(git -C "$root" rev-parse HEAD)"
