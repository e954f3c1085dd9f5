"""What Triton, Inductor and NVRTC make of the functions for an H100. No GPU is needed."""

import re
import shutil
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import cupy_offline
import inductor_offline
import nativemath.triton as nm
import numpy
import pytest
import torch
import triton
import triton.language as tl
from cupy._core import core
from cupy.cuda import compiler
from nativemath import installed, special
from nativemath._arrays import cupy_arrays, dispatch, torch_kernel
from nativemath._arrays.function import NARROW
from nativemath._arrays.table import FUNCTIONS
from triton.backends.compiler import GPUTarget
from triton.language.extra import libdevice

H100 = GPUTarget("cuda", 90, 32)
# One function of each signature.
EXAMPLES = list({function.loop: name for name, function in reversed(FUNCTIONS.items())}.values())


@triton.jit
def unary(array, function: tl.constexpr, block: tl.constexpr):
    pointers = array + tl.arange(0, block)
    tl.store(pointers, function(tl.load(pointers)))


def compiled(function, element="fp32", block=512, target=H100, **options):
    signature = {"array": f"*{element}", "function": "constexpr", "block": "constexpr"}
    source = triton.compiler.ASTSource(unary, signature, {"function": function, "block": block})
    return triton.compile(source, target=target, options=options).asm


@pytest.mark.parametrize(("element", "suffix"), [("fp16", "f16"), ("bf16", "bf16")])
def test_16_bit_values_go_in_pairs_where_a_thread_has_two(element, suffix):
    for block, expected in ((512, [f"{suffix}x2"] * 2), (256, [f"{suffix}x2"]), (128, [suffix])):
        ptx = compiled(nm.native_tanh, element, block)["ptx"]
        assert re.findall(r"tanh\.approx\.(\w+)", ptx) == expected


@triton.jit
def mixed_types(x):
    mantissa, exponent = nm.frexp(x)
    tl.static_assert(mantissa.dtype == x.dtype and exponent.dtype == tl.int32)
    tl.static_assert(nm.isnan(x).dtype == tl.int1 and nm.llrint(x).dtype == tl.int64)
    tl.static_assert(nm.fmax(x, 0.5).dtype == tl.float16)
    tl.static_assert(nm.fmax(x, x.to(tl.bfloat16)).dtype == tl.float32)
    tl.static_assert(nm.cr_exp(x).dtype == tl.float32 and nm.exp(exponent).dtype == tl.float32)
    tl.static_assert(nm.fmax(x[:, None], x[None, :]).numel == x.numel * x.numel)
    return nm.ldexp(nm.expit(mantissa), exponent) + nm.sqrt(tl.sum(x))


def test_promotion_and_broadcasting():
    assert ".extern .func" not in compiled(mixed_types, "fp16", 32)["ptx"]


@triton.jit
def float_order(x):
    return nm.jn(x, x)


@pytest.mark.parametrize(
    ("function", "element", "message"),
    [
        (nm.cr_exp, "fp64", "cr_exp has no float64 form"),
        (nm.exp, "fp8e5", "exp takes a real number.* not fp8e5"),
        (float_order, "fp32", "jn takes an integer"),
    ],
)
def test_wrong_type(function, element, message):
    with pytest.raises(triton.CompilationError) as caught:
        compiled(function, element)
    error = caught.value
    while error.__cause__:
        error = error.__cause__
    assert re.search(message, str(error))


@triton.jit
def both_libraries(x):
    return libdevice.erf(x) + nm.native_tanh(x)


def test_other_calls_keep_the_library_that_they_had():
    """Only this library writes its fma as inline assembly, and native_tanh has none."""
    ours = str(installed.library().bitcode("nvptx64", "libdevice", False))
    for libraries, is_ours in (({}, False), ({"libdevice": ours}, True)):
        code = compiled(both_libraries, extern_libs=libraries)["ptx"]
        assert "tanh.approx" in code
        assert ("inline asm\n\tfma.rn.f32" in code) == is_ours


def test_amd():
    assert "v_exp_f32" in compiled(nm.exp2, "fp16", target=GPUTarget("hip", "gfx942", 64))["amdgcn"]


@pytest.fixture
def absent_gpu(monkeypatch):
    driver = SimpleNamespace(
        get_current_device=lambda: 0,
        get_current_stream=lambda _: 0,
        get_current_target=lambda: H100,
    )
    monkeypatch.setattr(triton.runtime.driver, "_active", driver)


def eager_ptx(name, *inputs):
    outputs = dispatch.apply_real(FUNCTIONS[name], inputs, None)
    outputs = outputs if isinstance(outputs, tuple) else (outputs,)
    values = torch_kernel.arguments(FUNCTIONS[name], "float16", inputs, outputs)
    return torch_kernel.apply.warmup(*values, grid=(1,), num_warps=torch_kernel.warps(values)).asm[
        "ptx"
    ]


@pytest.mark.parametrize("name", EXAMPLES)
def test_eager_kernel_of_each_signature(absent_gpu, name):
    kinds = FUNCTIONS[name].inputs
    inputs = [torch.ones(5, dtype=torch.float16 if kind == "T" else torch.int16) for kind in kinds]
    assert ".extern .func" not in eager_ptx(name, *inputs)


def test_eager_kernel_moves_16_bytes_at_a_time(absent_gpu):
    x = torch.ones(7, 64, dtype=torch.float16)
    for inputs in ((x.view(-1)[:101], x[0, 0]), (x[:, :32], x[0, :32]), (x.T, x[:, 0])):
        ptx = eager_ptx("fmax", *inputs)
        assert "ld.global.v4.b32" in ptx and "st.global.v4.b32" in ptx


def model(x, order):
    mantissa, exponent = special.frexp(special.native_tanh(2 * x))
    value = special.ldexp(special.fmax(mantissa, 0.25), exponent + order)
    return torch.where(special.isnan(x), x, value).sum(1)


def gradient(x):
    return torch.func.grad(lambda x: special.gelu(x).sum())(x)


def test_inductor_fuses_calls_and_gradients():
    x = torch.ones(64, 256, dtype=torch.bfloat16)
    order = torch.ones(256, dtype=torch.int64)
    for function, examples in ((model, (x, order)), (gradient, (x,))):
        code = inductor_offline.generated_code(function, *examples)
        (kernel,) = inductor_offline.kernel_sources(code)
        assert not re.search(r"buf\d+ = torch\.ops", code)
        assert ("tanh.approx.bf16x2" in inductor_offline.ptx_of(kernel)) == (function is model)
    assert "nativemath" not in inductor_offline.generated_code(lambda x: x.sin() + 1, x)


@pytest.mark.parametrize("name", EXAMPLES)
def test_cupy_kernel_of_each_signature(name):
    function = FUNCTIONS[name]
    computed = function.types[EXAMPLES.index(name) % len(function.types)]

    def c_type(name):
        return "unsigned short" if name in NARROW else cupy_offline.C_TYPES[name]

    inputs = [computed if kind == "T" else "int64" for kind in function.inputs]
    types = tuple(numpy.dtype(cupy_arrays.carrier(name)) for name in inputs)
    kernel = cupy_arrays.kernel(name, computed, types)
    parameters = [f"{c_type(name)} a{k}" for k, name in enumerate(inputs)]
    parameters += [
        f"{c_type(name)} &r{k}" for k, name in enumerate(function.output_types(computed))
    ]
    source = f"""{cupy_offline.HEADERS}{kernel.preamble}
      __global__ void kernel({", ".join(parameters)}) {{ {kernel.operation} }}"""
    options = core.assemble_cupy_compiler_options((*kernel.kwargs["options"], "-ftz=true"))
    ptx, _ = compiler._NVRTCProgram(source, method="ptx").compile((*options, "-arch=compute_90"))
    assert b"st.global" in ptx and b".extern .func" not in ptx


def test_an_upgrade_changes_every_cache_key(tmp_path):
    for folder in ("share/nativemath", "include"):
        shutil.copytree(installed.library().prefix / folder, tmp_path / folder)
    script = Path(__file__).with_name("cache_keys.py")
    output = subprocess.check_output([sys.executable, script, tmp_path, "old", "new", "old"])
    old, new, old_again = map(bytes.split, output.splitlines())
    assert len(old) == 4 and not set(old) & set(new)
    assert old_again == old
