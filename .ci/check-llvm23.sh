#!/bin/bash
# Builds Burnish for LLVM 23 in a root of Debian unstable, and there runs the lit tests, the inputs
# of the rules that only 23 needs, a sample of the fuzzer, and the gate of the corpus that
# check-hip-corpus.sh has built. It needs root and debootstrap.
set -euo pipefail
cd "$(dirname "$0")/.."

if [[ ${1-} != --inside ]]; then
  mapfile -t packages < <(grep -h '^python3' utils/packages/{command,prove}.txt)
  root=$(.ci/unstable-root.sh llvm-23-dev llvm-23-tools clang-23 clang-tools-23 lld-23 cmake \
    ninja-build g++ "${packages[@]}")
  build=$(realpath "${BURNISH_BUILD_DIR:-build}")
  mkdir -p "$root"/{checkout,build}
  # shellcheck disable=SC2016
  exec unshare --mount sh -ec 'mount --bind . "$1/checkout"; mount --bind "$2" "$1/build"
    mount --rbind /dev "$1/dev"; mount -t proc proc "$1/proc"
    exec chroot "$1" env -i PATH=/usr/bin /checkout/.ci/check-llvm23.sh --inside' - "$root" "$build"
fi

export BURNISH_BUILD_DIR=/build/llvm23
# No build type and few translation units keep this second build short.
CC=clang-23 CXX=clang++-23 cmake -S . -B $BURNISH_BUILD_DIR -G Ninja --log-level=WARNING \
  -DLLVM_DIR=/usr/lib/llvm-23/lib/cmake/llvm -DCMAKE_BUILD_TYPE=None \
  -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=30
cmake --build $BURNISH_BUILD_DIR --parallel "$(nproc)"
python3 /usr/lib/llvm-23/bin/lit -sv test
mapfile -t rules < <(sed -n 's/^; NEEDS: \(\w*\).*/\1/p' test/Execution/llvm23*.ll)
utils/expired_rules.py "${rules[@]}"
utils/burnish fuzz --seed 1 --count 40 --cpu gfx942,gfx1100 --shrink 0 --output $BURNISH_BUILD_DIR/fuzz
saved=$BURNISH_BUILD_DIR/triton.json
utils/burnish compare --cpu gfx942 --no-listings --save $saved /build/hip-corpus/gfx942/triton
PYTHONPATH=utils .ci/check_geomean.py $saved .ci/triton-geomean-llvm23.txt
