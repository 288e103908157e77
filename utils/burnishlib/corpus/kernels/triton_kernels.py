"""The Triton kernels of the corpus. Only `triton_to_ir.py` loads them."""

# mypy: ignore-errors

import triton
import triton.language as tl


@triton.jit
def matmul(a, b, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    across = tl.cdiv(N, BN)
    m = tl.program_id(0) // across * BM + tl.arange(0, BM)
    n = tl.program_id(0) % across * BN + tl.arange(0, BN)
    k = tl.arange(0, BK)
    a += (m % M)[:, None] * K + k[None, :]
    b += (n % N)[None, :] * K + k[:, None]
    total = tl.zeros((BM, BN), tl.int32 if c.dtype.element_ty == tl.int32 else tl.float32)
    for done in range(0, K, BK):
        x = tl.load(a, k[None, :] < K - done, 0.0)
        y = tl.load(b, k[:, None] < K - done, 0.0)
        total = tl.dot(x, y, total, out_dtype=total.dtype)
        a += BK
        b += BK
    tl.store(c + m[:, None] * N + n[None, :], total, (m < M)[:, None] & (n < N)[None, :])


@triton.jit
def matmul_int4(a, b, scales, c, M, N, K, BM: tl.constexpr, BN: tl.constexpr, BK: tl.constexpr):
    m = tl.program_id(0) * BM + tl.arange(0, BM)
    n = tl.program_id(1) * BN + tl.arange(0, BN)
    total = tl.zeros((BM, BN), tl.float32)
    for step in range(0, K // BK):
        k = step * BK + tl.arange(0, BK)
        x = tl.load(a + m[:, None] * K + k[None, :], (m < M)[:, None], 0.0)
        words = tl.load(b + (k // 8)[:, None] * N + n[None, :])
        nibbles = ((words >> (k % 8 * 4)[:, None]) & 15) - 8
        total += tl.dot(x, nibbles.to(tl.float16) * tl.load(scales + step * N + n)[None, :])
    tl.store(c + m[:, None] * N + n[None, :], total, (m < M)[:, None])


@triton.jit
def attention(
    q,
    k,
    v,
    out,
    length,
    scale,
    BM: tl.constexpr,
    BN: tl.constexpr,
    D: tl.constexpr,
    CAUSAL: tl.constexpr,
):
    rows = tl.program_id(0) * BM + tl.arange(0, BM)
    lanes = tl.program_id(1) * length * D + tl.arange(0, D)
    query = tl.load(q + rows[:, None] * D + lanes[None, :])
    peak = tl.full((BM,), float("-inf"), tl.float32)
    weight = tl.zeros((BM,), tl.float32)
    total = tl.zeros((BM, D), tl.float32)
    for first in range(0, (tl.program_id(0) + 1) * BM if CAUSAL else length, BN):
        columns = first + tl.arange(0, BN)
        scores = tl.dot(query, tl.load(k + columns[None, :] * D + lanes[:, None])) * scale
        if CAUSAL:
            scores = tl.where(rows[:, None] >= columns[None, :], scores, -1.0e6)
        higher = tl.maximum(peak, tl.max(scores, 1))
        odds, fade = tl.exp2(scores - higher[:, None]), tl.exp2(peak - higher)
        values = tl.load(v + columns[:, None] * D + lanes[None, :])
        total = tl.dot(odds.to(values.dtype), values, total * fade[:, None])
        weight, peak = weight * fade + tl.sum(odds, 1), higher
    tl.store(out + rows[:, None] * D + lanes[None, :], total / weight[:, None])


@triton.jit
def row(p, n, other, B: tl.constexpr):
    i = tl.arange(0, B)
    return tl.load(p + tl.program_id(0) * n + i, i < n, other).to(tl.float32)


@triton.jit
def set_row(p, n, x, B: tl.constexpr):
    i = tl.arange(0, B)
    tl.store(p + tl.program_id(0) * n + i, x, i < n)


@triton.jit
def softmax(p, out, n, B: tl.constexpr):
    x = row(p, n, float("-inf"), B)
    odds = tl.exp(x - tl.max(x, 0))
    set_row(out, n, odds / tl.sum(odds, 0), B)


@triton.jit
def layer_norm(p, gain, bias, out, n, B: tl.constexpr):
    x = row(p, n, 0.0, B)
    x = tl.where(tl.arange(0, B) < n, x - tl.sum(x, 0) / n, 0.0)
    x *= tl.rsqrt(tl.sum(x * x, 0) / n + 1e-5)
    set_row(out, n, x * row(gain, n, 0.0, B) + row(bias, n, 0.0, B), B)


@triton.jit
def cross_entropy(p, labels, loss, n, B: tl.constexpr):
    x = row(p, n, float("-inf"), B)
    peak = tl.max(x, 0)
    spread = peak + tl.log(tl.sum(tl.exp(x - peak), 0))
    hit = tl.arange(0, B) == tl.load(labels + tl.program_id(0))
    tl.atomic_add(loss, spread - tl.sum(tl.where(hit, x, 0.0), 0))
    set_row(p, n, tl.exp(x - spread) - hit.to(tl.float32), B)


@triton.jit
def swiglu_dropout(p, q, out, n, seed, B: tl.constexpr):
    gate = row(p, n, 0.0, B)
    kept = tl.rand(seed, tl.program_id(0) * n + tl.arange(0, B)) > 0.1
    set_row(out, n, tl.where(kept, gate * tl.sigmoid(gate) * row(q, n, 0.0, B) / 0.9, 0.0), B)


@triton.jit
def quantize(p, out, scales, n, B: tl.constexpr):
    x = row(p, n, 0.0, B)
    scale = tl.maximum(tl.max(tl.abs(x), 0), 1e-10) / 127
    tl.store(scales + tl.program_id(0), scale)
    set_row(out, n, tl.clamp(x / scale, -127.0, 127.0), B)


@triton.jit
def scatter_add(p, targets, out, n, B: tl.constexpr):
    i = tl.arange(0, B)
    out += tl.load(targets + tl.program_id(0)).to(tl.int64) * n
    tl.atomic_add(out + i, row(p, n, 0.0, B).to(tl.float16), i < n, sem="relaxed")


@triton.jit
def sorted_cumsum(p, out, B: tl.constexpr):
    set_row(out, B, tl.cumsum(tl.sort(row(p, B, 0.0, B), descending=True), 0), B)
