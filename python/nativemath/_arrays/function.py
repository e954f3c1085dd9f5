"""A row of the function table, and the rules on types that every framework shares.

A type goes by the name that NumPy and PyTorch give it, such as "float32".
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

SUFFIXES = {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64"}
FLOAT_BITS = {"float16": 16, "bfloat16": 16, "float32": 32, "float64": 64}
NARROW = ("float16", "bfloat16")
# The results that are not of the type that a call computes in.
FIXED_RESULTS = {"int": "int32", "long": "int64", "bool": "bool"}
INTEGER_BITS = {f"{sign}int{bits}": bits for sign in ("", "u") for bits in (8, 16, 32, 64)}

# It takes the functions to compute with, and then the arguments.
Derivative = Callable[..., Any]


# Compared by identity, which makes it quick to hash.
@dataclass(frozen=True, eq=False)
class Function:
    name: str
    # The kinds of the table: T, int or bits for an input, and T, int, long or bool for an output.
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    # The types that it computes in, the widest last.
    types: tuple[str, ...]
    # The name of its host loop, without the type's bits.
    loop: str
    has_packed_form: bool
    # For each floating output, the derivative by each floating input.
    derivatives: tuple[tuple[Derivative | None, ...], ...] | None
    # Whether it is a complex function, such as cexp, with an input or an output for each part.
    is_complex: bool

    def symbol(self, computed: str) -> str:
        if self.is_complex:
            return f"nm_{self.name[1:]}_c{2 * FLOAT_BITS[computed]}"
        return f"nm_{self.name}_{SUFFIXES[computed]}"

    def refuse(self, problem: str, error: type[Exception] = TypeError) -> Exception:
        return error(f"nativemath's {self.name} {problem}")

    def output_types(self, computed: str) -> list[str]:
        return [FIXED_RESULTS.get(kind, computed) for kind in self.outputs]

    def check_type(self, position: int, given: str) -> None:
        kind = self.inputs[position]
        if kind == "T":
            allowed = given in SUFFIXES or given in INTEGER_BITS or given == "bool"
            wanted = "a real number of 64 bits or fewer"
        elif kind == "int":
            allowed = given in INTEGER_BITS and given != "uint64"
            wanted = "an integer that int64 holds"
        else:
            allowed = INTEGER_BITS.get(given, 0) >= 16
            wanted = "an integer of 16, 32 or 64 bits"
        if not allowed:
            raise self.refuse(f"takes {wanted} as argument {position + 1}, not {given}")

    def check_number(self, position: int, number: float) -> None:
        if self.inputs[position] != "T":
            self.check_type(position, "int64" if isinstance(number, int) else "float")

    def computed_type(self, given: Sequence[str | None], default: str) -> str:
        """The type of a call. `given` has None for an argument with no say, such as a number."""
        floats = set()
        for position, name in enumerate(given):
            if name is not None:
                self.check_type(position, name)
                if self.inputs[position] == "bits":
                    floats.add(f"float{INTEGER_BITS[name]}")
                elif name in SUFFIXES:
                    floats.add(name)
        if not floats:
            return default if default in self.types else self.types[-1]
        # Neither 16-bit type holds the other, and float32 holds both.
        common = "float64" if "float64" in floats else "float32" if len(floats) > 1 else min(floats)
        if common in self.types:
            return common
        if common in NARROW:
            return "float32"
        raise self.refuse(f"has no {common} form; it takes {', '.join(self.types)}")

    def outputs_in(self, out: Any) -> tuple[Any, ...]:
        """The arrays of an `out` argument, one for each result."""
        arrays = out if isinstance(out, tuple) else (out,)
        if len(arrays) != len(self.outputs):
            raise self.refuse(f"has {len(self.outputs)} result(s), but out has {len(arrays)}")
        return arrays

    def broadcast_shape(self, shapes: Sequence[Sequence[int]]) -> tuple[int, ...]:
        if len(shapes) == 1:
            return tuple(shapes[0])
        sizes = [1] * max(len(shape) for shape in shapes)
        for shape in shapes:
            for axis, size in enumerate(shape, len(sizes) - len(shape)):
                if sizes[axis] == 1:
                    sizes[axis] = size
                elif size != 1 and size != sizes[axis]:
                    listed = " and ".join(str(tuple(shape)) for shape in shapes)
                    raise self.refuse(f"cannot broadcast the shapes {listed}", ValueError)
        return tuple(sizes)

    def check_out_shape(self, given: Sequence[int], shape: tuple[int, ...]) -> None:
        if tuple(given) != shape:
            raise self.refuse(f"gives the shape {shape}, but out has {tuple(given)}", ValueError)


def one_or_tuple(results: Sequence[Any]) -> Any:
    return results[0] if len(results) == 1 else tuple(results)
