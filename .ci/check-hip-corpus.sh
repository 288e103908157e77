#!/bin/bash
# Compiles the HIP and Triton kernels for an Instinct and a Radeon. It fails on a lost kernel, on a
# geomean above its limit in hip-geomean-GPU.txt, or unless every Triton kernel runs and matches.
# It needs micromamba.
set -euo pipefail
cd "$(dirname "$0")/.."
corpus=${BURNISH_BUILD_DIR:-build}/hip-corpus

for cpu in gfx942 gfx1100; do
  utils/burnish corpus --hip --cpu $cpu "$corpus"
  # This exits with 1 if Burnish crashes on a kernel or falls back.
  utils/burnish compare --cpu $cpu --no-listings --save "$corpus-$cpu.json" "$corpus/$cpu"
  PYTHONPATH=utils .ci/check_geomean.py "$corpus-$cpu.json" .ci/hip-geomean-$cpu.txt
  utils/burnish verify --cpu $cpu --quiet "$corpus/$cpu/triton"
done
