"""The sets of functions and types that the figures cover."""

from abi.bounds import parse_bound
from abi.table import Function

from .data import Data

# The headline's functions. The list is fixed, so that adding a function cannot move the means.
COMPARED = """
    exp exp2 exp10 expm1 log log2 log10 log1p sin cos tan sinpi cospi asin acos atan
    sinh cosh tanh asinh acosh atanh cbrt rsqrt erf erfc tgamma lgamma erfinv erfcinv erfcx
    normcdf normcdfinv j0 j1 y0 y1 cyl_bessel_i0 cyl_bessel_i1 pow atan2 hypot fmod remainder
""".split()  # noqa: SIM905
WIDE_TYPES = ("f32", "f64")
NATIVE_TYPES = ("f16", "bf16", "f32")
TYPE_NAMES = {"f16": "half", "bf16": "bfloat16", "f32": "float", "f64": "double"}


def family(data: Data, name: str) -> list[str]:
    return [function.name for function in data.functions.values() if function.family == name]


def ulp_bound(function: Function, element: str) -> float | None:
    """The largest error that the bound allows, or None if it is not in ULP everywhere."""
    clauses = parse_bound(function.bounds[element])
    if any(set(clause.limits) - {"ulp"} for clause in clauses):
        return None
    return max(clause.limits.get("ulp", 0.5) for clause in clauses)
