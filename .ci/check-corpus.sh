#!/bin/bash
# Compiles the corpus for one GPU. It fails on a lost kernel, or on a geomean of length or of
# modelled time above its limit in corpus-geomean.txt.
set -euo pipefail
cd "$(dirname "$0")/.."
build=${BURNISH_BUILD_DIR:-build}

utils/burnish corpus "$build/corpus"
# This exits with 1 if Burnish crashes on a kernel or falls back.
utils/burnish compare --cpu gfx1100 --no-listings --save "$build/corpus.json" "$build/corpus"
PYTHONPATH=utils .ci/check_geomean.py "$build/corpus.json" .ci/corpus-geomean.txt
