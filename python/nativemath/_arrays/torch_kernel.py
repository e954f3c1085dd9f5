"""The Triton kernel that runs an operator on the GPU outside torch.compile."""

from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

import torch
import triton
import triton.language as tl

from .function import FLOAT_BITS, Function
from .triton_call import DIGEST, call

# One 16-byte load for each thread: more were no faster on an H200, and take longer to compile.
# In double two are faster, as more elements then share the loads of a function's constants.
BLOCK_BYTES = 4096
WARPS, WARPS_IN_DOUBLE = 8, 4
# The strides of an input that lies as the outputs do, and of a single element.
FLAT = {(1,), None}
# Triton's own search for the kernel that suits some arguments takes longer than the launch.
USUAL_KERNELS: dict[Hashable, Any] = {}


class Arguments(NamedTuple):
    """Those of the kernel `apply`."""

    inputs: tuple[torch.Tensor, ...]
    outputs: tuple[torch.Tensor, ...]
    elements: int
    sizes: tuple[tuple[int, ...], ...]
    strides: tuple[tuple[int, ...] | None, ...]
    name: str
    block: int
    # Whether indices need 64 bits.
    wide: bool


@triton.jit
def load(
    array: tl.tensor,
    sizes: tl.tuple,
    strides: tl.tuple,
    index: tl.tensor,
    is_inside: tl.tensor,
    is_full: tl.tensor,
) -> tl.tensor:
    """The elements that go with the outputs' `index`. The axes are listed innermost first."""
    if strides is None:
        values = tl.load(array)
    else:
        offset = tl.zeros_like(index)
        for axis in tl.static_range(len(sizes)):
            offset += index % sizes[axis] * strides[axis]
            index //= sizes[axis]
        pointers = array + (offset + index * strides[len(sizes)])
        if is_full:  # noqa: SIM108
            values = tl.load(pointers)
        else:
            values = tl.load(pointers, is_inside, 1)
    return values


@triton.jit(do_not_specialize=["count"])
def apply(
    inputs: tl.tuple,
    outputs: tl.tuple,
    count: tl.tensor,
    sizes: tl.tuple,
    strides: tl.tuple,
    name: tl.constexpr,
    block: tl.constexpr,
    wide: tl.constexpr,
) -> None:
    first = tl.program_id(0).to(tl.int64 if wide else tl.int32) * block
    index = first + tl.arange(0, block)
    is_inside = index < count
    # A mask would keep Triton from moving 16 bytes at a time, so only the last block has one.
    is_full = first + block <= count
    values: tl.tuple = ()
    for k in tl.static_range(len(inputs)):
        values += (load(inputs[k], sizes[k], strides[k], index, is_inside, is_full),)
    results = call(name, DIGEST, *values)
    if len(outputs) == 1:
        results = (results,)
    for k in tl.static_range(len(outputs)):
        if is_full:
            tl.store(outputs[k] + index, results[k])
        else:
            tl.store(outputs[k] + index, results[k], is_inside)


def walk(tensor: torch.Tensor, layout: torch.Tensor) -> tuple[tuple[int, ...], Any]:
    """The sizes and strides that visit `tensor` in the order in which `layout` lies in memory.

    Axes are merged where they can be, since each costs a division. The outermost needs no size.
    """
    if tensor.numel() == 1:
        return (), None
    if tensor.shape == layout.shape and tensor.stride() == layout.stride():
        return (), (1,)
    expanded = tensor.expand(layout.shape)
    sizes: list[int] = []
    strides: list[int] = []
    for axis in sorted(range(layout.ndim), key=layout.stride):
        size, stride = layout.size(axis), expanded.stride(axis)
        if sizes and stride == sizes[-1] * strides[-1]:
            sizes[-1] *= size
        elif size > 1:
            sizes.append(size)
            strides.append(stride)
    return tuple(sizes[:-1]), tuple(strides)


def reach(tensor: torch.Tensor) -> int:
    return int(tensor.untyped_storage().nbytes() // tensor.element_size())


def arguments(
    function: Function,
    computed: str,
    inputs: Sequence[torch.Tensor],
    outputs: Sequence[torch.Tensor],
) -> Arguments:
    count = outputs[0].numel()
    block = BLOCK_BYTES * 8 // FLOAT_BITS[computed]
    sizes, strides = zip(*[walk(tensor, outputs[0]) for tensor in inputs], strict=True)
    wide = max(count + block, *map(reach, inputs)) >= 2**31
    return Arguments(
        tuple(inputs), tuple(outputs), count, sizes, strides, function.name, block, wide
    )


def warps(values: Arguments) -> int:
    return WARPS_IN_DOUBLE if values.outputs[0].dtype == torch.float64 else WARPS


def usual_kind(values: Arguments) -> Hashable:
    """What tells kernels apart among calls on aligned arrays with no gaps. None for other calls."""
    if values.wide or not FLAT.issuperset(values.strides):
        return None
    if any(tensor.data_ptr() % 16 for tensor in values.inputs + values.outputs):
        return None
    types = [tensor.dtype for tensor in values.inputs]
    return values.name, values.strides, values.outputs[0].get_device(), *types


def launch(
    function: Function,
    computed: str,
    inputs: Sequence[torch.Tensor],
    outputs: Sequence[torch.Tensor],
) -> None:
    """Triton launches on the current device, in PyTorch's current stream there."""
    values = arguments(function, computed, inputs, outputs)
    grid = -(-values.elements // values.block), 1, 1
    kind = usual_kind(values)
    with torch.cuda.device(outputs[0].get_device()):
        if kind in USUAL_KERNELS:
            USUAL_KERNELS[kind][grid](*values)
        else:
            kernel = apply[grid](*values, num_warps=warps(values))
            if kind:
                USUAL_KERNELS[kind] = kernel
