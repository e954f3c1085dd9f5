"""The operators' derivatives, in reverse and in forward mode.

They are made of the same operators, so they can be differentiated again, and Inductor fuses them.
"""

import functools
from collections.abc import Callable, Sequence
from typing import Any

import torch
from torch._functorch.utils import enable_single_level_autograd_function
from torch.autograd import forward_ad

from .complex_numbers import parts_of
from .function import Derivative, Function, one_or_tuple
from .table import FUNCTIONS

DEVICE_KEYS = {
    torch.DispatchKeySet(key).raw_repr() for key in (torch.DispatchKey.CPU, torch.DispatchKey.CUDA)
}
NO_FORMULA = "the derivative is not made of the library's functions"


class ComplexFormulas:
    """The functions that a complex derivative calls."""

    def __getattr__(self, name: str) -> Callable[..., Any]:
        operator = getattr(torch.ops.nativemath, f"c{name}").default
        return lambda *values: torch.complex(*operator(*(p for z in values for p in parts_of(z))))


class Formulas:
    """The functions that a derivative calls. They take numbers as well as tensors."""

    def __init__(self, dtype: torch.dtype, device: torch.device) -> None:
        self.dtype = dtype
        self.device = device

    def tensor(self, value: Any, kind: str = "T") -> torch.Tensor:
        if isinstance(value, torch.Tensor):
            return value
        dtype = self.dtype if kind == "T" else torch.int64
        return torch.full((), value, dtype=dtype, device=self.device)

    def where(self, condition: torch.Tensor, a: Any, b: Any) -> torch.Tensor:
        return torch.where(condition, self.tensor(a), self.tensor(b))

    def part_of_slope(self, slope: Derivative, output: int, part: int, *parts: Any) -> Any:
        """The derivative of one part of an analytic function by one part of an argument."""
        value = slope(ComplexFormulas(), *map(torch.complex, parts[::2], parts[1::2]))
        return value.real if output == part else value.imag if output else -value.imag

    def __getattr__(self, name: str) -> Callable[..., Any]:
        operator = getattr(torch.ops.nativemath, name).default
        return lambda *values: operator(*map(self.tensor, values, FUNCTIONS[name].inputs))


def floating(kinds: Sequence[str]) -> list[int]:
    return [position for position, kind in enumerate(kinds) if kind == "T"]


class Jacobian:
    """A function's derivatives at some inputs. 16-bit inputs are widened, to round only once."""

    def __init__(self, function: Function, inputs: Sequence[torch.Tensor]) -> None:
        if function.derivatives is None:
            raise function.refuse(f"has no gradient: {NO_FORMULA}", NotImplementedError)
        self.function = function
        self.derivatives = {
            (output, position): derivative
            for output, row in zip(floating(function.outputs), function.derivatives, strict=True)
            for position, derivative in zip(floating(function.inputs), row, strict=True)
        }
        self.dtype = inputs[function.inputs.index("T")].dtype
        wide = torch.promote_types(self.dtype, torch.float32)
        self.formulas = Formulas(wide, inputs[0].device)
        self.inputs = [x.to(wide if x.is_floating_point() else torch.int64) for x in inputs]

    def times(self, output: int, position: int, change: torch.Tensor) -> torch.Tensor:
        derivative = self.derivatives[output, position]
        if derivative is None:
            problem = f"has no gradient in argument {position + 1}: {NO_FORMULA}"
            raise self.function.refuse(problem, NotImplementedError)
        slope = derivative(self.formulas, *self.inputs)
        change = change.to(self.formulas.dtype)
        # A step passes nothing on, not even the NaN of 0 times infinity.
        is_flat = not isinstance(slope, torch.Tensor) and slope == 0
        return torch.zeros_like(change) if is_flat else change * slope


def total(terms: list[torch.Tensor]) -> torch.Tensor:
    return sum(terms[1:], terms[0])


def backward(function: Function, context: Any, *gradients: Any) -> tuple[Any, ...]:
    inputs = context.saved_tensors
    jacobian = Jacobian(function, inputs)
    outputs = [output for output in floating(function.outputs) if gradients[output] is not None]
    return tuple(
        total([jacobian.times(output, position, gradients[output]) for output in outputs])
        .sum_to_size(tensor.shape)
        .to(tensor.dtype)
        if outputs and context.needs_input_grad[position]
        else None
        for position, tensor in enumerate(inputs)
    )


def jvp(function: Function, context: Any, *tangents: Any) -> Any:
    inputs = context.saved_tensors
    jacobian = Jacobian(function, inputs)
    moved = [position for position, tangent in enumerate(tangents) if tangent is not None]
    shape = function.broadcast_shape([tensor.shape for tensor in inputs])
    results = [
        total([jacobian.times(output, position, tangents[position]) for position in moved])
        .expand(shape)
        .to(jacobian.dtype, copy=True)
        if kind == "T"
        else None
        for output, kind in enumerate(function.outputs)
    ]
    return one_or_tuple(results)


def forward(operator: Any, *inputs: torch.Tensor) -> Any:
    # PyTorch has turned both modes off, but an outer transform of torch.func may still need them.
    modes = torch.enable_grad(), forward_ad._set_fwd_grad_enabled(True)
    with modes[0], modes[1], torch._C._AutoDispatchBelowAutograd():
        return operator(*inputs)


def setup_context(context: Any, inputs: Sequence[torch.Tensor], _: Any) -> None:
    context.set_materialize_grads(False)
    context.save_for_backward(*inputs)
    context.save_for_forward(*inputs)


def is_transformed() -> bool:
    """Whether forward mode, or a transform of torch.func, may be following the tensors."""
    return bool(forward_ad._current_level >= 0 or torch._C._are_functorch_transforms_active())


def kernel(function: Function, operator: Any, evaluate: Callable[..., Any]) -> Callable[..., Any]:
    """The operator's Autograd kernel.

    torch.library.register_autograd has no forward mode and does not work under torch.func, which
    calls this kernel once for each of its levels.
    """

    @functools.cache
    def node() -> Any:
        methods: dict[str, Callable[..., Any]] = {
            "forward": lambda *inputs: forward(operator, *inputs),
            "setup_context": setup_context,
            "backward": lambda context, *gradients: backward(function, context, *gradients),
            "jvp": lambda context, *tangents: jvp(function, context, *tangents),
        }
        bases = (torch.autograd.function._SingleLevelFunction,)
        members = {name: staticmethod(method) for name, method in methods.items()}
        return type(f"nativemath_{function.name}", bases, members)

    def differentiate(keys: Any, *inputs: torch.Tensor) -> Any:
        recorded = torch.is_grad_enabled() and any(tensor.requires_grad for tensor in inputs)
        if "T" in function.outputs and (recorded or forward_ad._current_level >= 0):
            with enable_single_level_autograd_function():
                return node().apply(*inputs)
        below = keys & torch._C._after_autograd_keyset
        with torch._C._AutoDispatchBelowAutograd():
            # Where nothing but the device's code is left, a second dispatch would only take time.
            if below.raw_repr() in DEVICE_KEYS:
                return evaluate(*inputs)
            return operator.redispatch(below, *inputs)

    return differentiate
