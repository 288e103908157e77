#!/bin/bash
# Tries `burnish run` on Mesa's OpenCL, which compiles for a GPU that is not there. Mesa links LLVM
# 22 only in Debian unstable. It needs root, debootstrap and a built tree.
set -euo pipefail
cd "$(dirname "$0")/.."
root=$(.ci/unstable-root.sh mesa-opencl-icd mesa-drm-shim clinfo python3)
work=$(mktemp -d "$root/tmp/burnish.XXXXXX")
trap 'rm -rf "$work"' EXIT
cmake --install "${BURNISH_BUILD_DIR:-build}" --prefix "$work" >/dev/null
burnish=${work#"$root"}/bin/burnish
shims=("$root"/usr/lib/*/libamdgpu_noop_drm_shim.so)

fail() {
  echo "check-mesa: $*" >&2
  exit 1
}

# clinfo builds a kernel to ask for its properties, and Mesa prints the code on the standard error.
clinfo_to() {
  local log=$work/$1
  shift
  unshare --mount --root="$root" --mount-proc env -i PATH=/usr/bin "$@" \
    env MESA_SHADER_CACHE_DISABLE=true AMDGPU_GPU_ID=navi31 RUSTICL_ENABLE=radeonsi \
    AMD_DEBUG=usellvm,cs,asm sh -c "LD_PRELOAD=${shims[0]#"$root"}:\$LD_PRELOAD clinfo" \
    >/dev/null 2>"$log" || fail "clinfo failed: $(tail "$log")"
}

code_in() {
  grep -E '^\s+(s|v|global|buffer)_' "$work/$1"
}

clinfo_to stock
clinfo_to ours "$burnish" run --
clinfo_to kept "$burnish" run '--burnish-flags=-burnish-selectiondag=*' --

grep -E '^burnish: compiled [0-9]+ functions?$' "$work/ours" ||
  fail "Burnish did not compile every kernel: $(grep '^burnish' "$work/ours")"
[[ $(code_in ours) == *s_endpgm* ]] || fail "Mesa printed no code"
[[ $(code_in ours) != "$(code_in stock)" ]] || fail "Burnish did not change Mesa's code"
[[ $(code_in kept) == "$(code_in stock)" ]] || fail "a kept kernel is not SelectionDAG's"
