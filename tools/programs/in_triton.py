"""in_triton.py: attention and a matrix product with a function inside. Registers limit both."""

from functools import partial
from typing import Any

import torch
import triton
import triton.language as tl
from serve import Case, Framework, serve
from triton.language.extra import libdevice

INNERS = ("tanh", "GELU", "softplus", "log", "sin", "pow")
SIZE, HEADS, FEATURES, TILE, DEPTH = 4096, 64, 64, 128, 64


@triton.jit
def modified(score: tl.tensor, distance: tl.tensor, inner: tl.constexpr) -> tl.tensor:
    if inner == "tanh":
        return 30 * libdevice.tanh(score / 30)
    if inner == "GELU":
        return 0.5 * score * (1 + libdevice.erf(score * 0.70710678))
    if inner == "softplus":
        return tl.where(score > 20, score, libdevice.log1p(libdevice.exp(score)))
    if inner == "log":
        return score - libdevice.log(1 + 0.1 * distance)
    if inner == "sin":
        return score + libdevice.sin(0.1 * distance)
    return score - libdevice.pow(1 + distance, 0.3)


@triton.jit
def attend(
    queries: tl.tensor,
    keys: tl.tensor,
    values: tl.tensor,
    out: tl.tensor,
    size: tl.constexpr,
    features: tl.constexpr,
    tile: tl.constexpr,
    inner: tl.constexpr,
) -> None:
    head = tl.program_id(1) * size * features + tl.arange(0, features)[None, :]
    rows = tl.program_id(0) * tile + tl.arange(0, tile)
    query = tl.load(queries + head + rows[:, None] * features)
    top, total = tl.full([tile], -1e30, tl.float32), tl.zeros([tile], tl.float32)
    sums = tl.zeros([tile, features], tl.float32)
    for first in range(0, size, tile):
        columns = first + tl.arange(0, tile)
        places = head + columns[:, None] * features
        scores = tl.dot(query, tl.trans(tl.load(keys + places))) * 0.125
        distance = tl.abs(rows[:, None] - columns[None, :]).to(tl.float32)
        scores = modified(scores, distance, inner)
        last_top, top = top, tl.maximum(top, tl.max(scores, 1))
        weights, shrink = tl.exp2(scores - top[:, None]), tl.exp2(last_top - top)
        total = total * shrink + tl.sum(weights, 1)
        sums = tl.dot(weights.to(tl.bfloat16), tl.load(values + places), sums * shrink[:, None])
    tl.store(out + head + rows[:, None] * features, (sums / total[:, None]).to(tl.bfloat16))


@triton.jit
def multiply(
    a: tl.tensor,
    b: tl.tensor,
    out: tl.tensor,
    size: tl.constexpr,
    depth: tl.constexpr,
    tile: tl.constexpr,
    inner: tl.constexpr,
) -> None:
    rows = (tl.program_id(0) * tile + tl.arange(0, tile))[:, None] * size
    columns = (tl.program_id(1) * tile + tl.arange(0, tile))[None, :]
    sums = tl.zeros([tile, tile], tl.float32)
    for first in range(0, size, depth):
        steps = first + tl.arange(0, depth)
        left, right = (
            tl.load(a + rows + steps[None, :]),
            tl.load(b + steps[:, None] * size + columns),
        )
        sums = tl.dot(left, right, sums)
    sums /= 64
    tl.store(out + rows + columns, modified(sums, sums * sums, inner).to(tl.bfloat16))


def normal(count: int, *shape: int) -> list[Any]:
    torch.manual_seed(0)
    return [torch.randn(shape, dtype=torch.bfloat16, device="cuda") for _ in range(count)]


def attention(inner: str, *arrays: Any) -> list[Any]:
    out = torch.empty_like(arrays[0])
    attend[SIZE // TILE, HEADS](*arrays, out, SIZE, FEATURES, TILE, inner, num_warps=8)
    return [out]


def matmul(inner: str, *arrays: Any) -> list[Any]:
    out = torch.empty_like(arrays[0])
    multiply[SIZE // TILE, SIZE // TILE](*arrays, out, SIZE, DEPTH, TILE, inner, num_warps=8)
    return [out]


CASES = [
    Case(f"{kernel.__name__} with {inner}", "bfloat16", inputs, partial(kernel, inner))
    for kernel, inputs in (
        (attention, partial(normal, 3, HEADS, SIZE, FEATURES)),
        (matmul, partial(normal, 2, SIZE, SIZE)),
    )
    for inner in INNERS
]
TRITON = Framework(
    triton.__version__,
    wait=lambda results: torch.cuda.synchronize(),
    mean_magnitude=lambda result: result.abs().mean(dtype=torch.float64).item(),
    free_memory=torch.cuda.empty_cache,
)

if __name__ == "__main__":
    serve(TRITON, CASES)
