"""What the benchmark runs beside each function: an expression in x, y, z and w for each peer."""

from generator.c_types import parameter_names
from generator.table import Function

# The headline's functions. The list is fixed, so that adding a function cannot move the means.
HEADLINE = """
    exp exp2 exp10 expm1 log log2 log10 log1p sin cos tan sinpi cospi asin acos atan
    sinh cosh tanh asinh acosh atanh cbrt rsqrt erf erfc tgamma lgamma erfinv erfcinv erfcx
    normcdf normcdfinv j0 j1 y0 y1 cyl_bessel_i0 cyl_bessel_i1 pow atan2 hypot fmod remainder
""".split()  # noqa: SIM905
# CUDA has these as NAME and NAMEf, with the same arguments.
IN_CUDA = """
    acos acosh asin asinh atan atan2 atanh cbrt ceil copysign cos cosh cospi cyl_bessel_i0
    cyl_bessel_i1 erf erfc erfcinv erfcx erfinv exp exp10 exp2 expm1 fabs fdim floor fma fmax fmin
    fmod frexp hypot ilogb j0 j1 jn ldexp lgamma llrint llround log log10 log1p log2 logb modf
    nearbyint nextafter norm3d norm4d normcdf normcdfinv pow rcbrt remainder remquo rhypot rint
    rnorm3d rnorm4d round rsqrt scalbn sin sinh sinpi sqrt tan tanh tgamma trunc y0 y1 yn
""".split()  # noqa: SIM905
IN_CUDA_PAIRS = ("exp", "exp2", "exp10", "log", "log2", "log10", "sin", "cos", "tanh", "rsqrt")
# As __NAMEf, on the special-function unit.
IN_CUDA_FAST = ("cos", "exp", "exp10", "log", "log10", "log2", "sin", "tan", "tanh")

FORMULAS = {
    "sigmoid": "1.0f / (1.0f + expf(-x))",
    "silu": "x / (1.0f + expf(-x))",
    "gelu": "0.5f * x * (1.0f + erff(x * 0.70710678f))",
    "gelu_tanh": "0.5f * x * (1.0f + tanhf(0.79788456f * (x + 0.044715f * x * x * x)))",
    "softplus": "x > 20.0f ? x : log1pf(expf(x))",
    "mish": "x * tanhf(log1pf(expf(x)))",
    # The derivatives, as PyTorch's backward kernels compute them.
    "sigmoid_grad": "({ float s = 1.0f / (1.0f + expf(-x)); s * (1.0f - s); })",
    "silu_grad": "({ float s = 1.0f / (1.0f + expf(-x)); s * (1.0f + x * (1.0f - s)); })",
    "gelu_grad": "0.5f * (1.0f + erff(x * 0.70710678f)) + x * (expf(-0.5f * x * x) * 0.39894228f)",
    "gelu_tanh_grad": (
        "({ float t = tanhf(0.79788456f * (x + 0.044715f * x * x * x)); 0.5f * (1.0f + t)"
        " + 0.5f * x * (1.0f - t * t) * 0.79788456f * (1.0f + 0.134145f * x * x); })"
    ),
    "mish_grad": (
        "({ float s = 1.0f / (1.0f + expf(-x)), t = tanhf(log1pf(expf(x)));"
        " t + x * s * (1.0f - t * t); })"
    ),
}
OTHER_FLOAT = {"native_powr": "__powf(x, y)", "native_divide": "__fdividef(x, y)"}


def instruction(function: Function, form: str) -> str | None:
    if function.name.startswith("native_exp2"):
        return f"BARE({form}, ex2.approx{'' if form == 'f16x2' else '.ftz'}.{form}, x)"
    return f"BARE({form}, tanh.approx.{form}, x)" if function.name == "native_tanh" else None


def call(name: str, function: Function) -> str:
    return f"{name}({', '.join(parameter_names(function))})"


def libdevice(function: Function, form: str) -> str | None:
    name = function.name.removeprefix("cr_")
    plain = name.removeprefix("native_")
    if plain in FORMULAS and form != "f64":
        return f"in_float(x, [](float x) {{ return {FORMULAS[plain]}; }})"
    if form.endswith("x2"):
        return f"h2{name}(x)" if name in IN_CUDA_PAIRS else None
    suffix = "f" * (form == "f32")
    if name in ("sincos", "sincospi"):
        return f"({{ {form} sine; {name}{suffix}(x, &sine, out); sine; }})"
    if function.is_native:
        return f"__{plain}f(x)" if plain in IN_CUDA_FAST else OTHER_FLOAT.get(name)
    return call(name + suffix, function) if name in IN_CUDA else None


def libdevice_double(function: Function, _form: str) -> str | None:
    name = function.name.removeprefix("cr_")
    return f"(float){name}((double)x)" if name != function.name else None


def nvcc(function: Function, form: str) -> str | None:
    """libdevice's source, unchanged, which the build compiles with the options of the cuda ABI."""
    is_cuda_name = function.name in (*IN_CUDA, "sincos", "sincospi")
    return libdevice(function, form) if is_cuda_name else None


def libclc(function: Function, form: str) -> str | None:
    """libclc has no 16-bit math on NVPTX, and some of its native functions do not compile."""
    offered = function.origin == "opencl" and not form.endswith("x2")
    return call(function.name, function) if offered and function.name in IN_CUDA else None


PEERS = {
    "instruction": instruction,
    "libdevice": libdevice,
    "libdevice_double": libdevice_double,
    "libclc": libclc,
    "nvcc": nvcc,
}
