#!/bin/bash
# Installs Burnish, and its Python package into an environment with real Triton, as a user would.
# Then it takes kernels to code objects, without a GPU. It needs a built tree, and micromamba unless
# check-hip-corpus.sh has fetched Triton already.
set -euo pipefail
root=$(realpath "$(dirname "$0")/..")
build=$(realpath "${BURNISH_BUILD_DIR:-$root/build}")
unset BURNISH_BUILD_DIR
work=$(mktemp -d -t 'burnish triton.XXXXXX')
trap 'rm -rf "$work"' EXIT
cd "$work"

cmake --install "$build" --prefix prefix >/dev/null
prefix/bin/burnish corpus --hip --only triton --cpu gfx942 "$build/hip-corpus"
"$build/hip-corpus/.packages/conda-triton/bin/python" -m venv --system-site-packages --without-pip env
env/bin/python -m pip install --quiet --no-index --root-user-action=ignore \
  prefix/share/burnish/burnish-triton
BURNISH_TRITON=1 TRITON_CACHE_DIR=$work/cache env/bin/python -B "$root/test/Triton/real_triton.py" -v
