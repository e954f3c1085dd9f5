"""Triton and torch.compile, up to the PTX. The library is enabled late, after one plain kernel."""

import ctypes
import itertools
import math
import os
import subprocess
import sys

import nativemath
import pytest
import torch
from inductor_offline import generated_code, kernel_sources, ptx_of, tuner_of, unfused
from nativemath import frameworks, installed
from nativemath.frameworks import inductor_fusion
from torch._dynamo.package import CompilePackage
from torch._inductor.codecache import FxGraphCachePickler, FxGraphHashDetails

X = torch.ones(1024)


def sine_ptx():
    (source,) = kernel_sources(generated_code(lambda x: x.sin(), X))
    return ptx_of(source)


def cache_keys():
    graph = torch.fx.symbolic_trace(lambda x: x.sin())
    details = FxGraphHashDetails(graph, [], {}, [])
    return FxGraphCachePickler(graph).get_hash(details), CompilePackage.source_id_from_fn(sine_ptx)


@pytest.fixture(scope="module", autouse=True)
def stock():
    before = {"ptx": sine_ptx(), "keys": cache_keys()}
    before["digamma"] = unfused(generated_code(lambda x: x.digamma(), X))
    late = "too late: Triton and torch.compile already compiled"
    with pytest.warns(nativemath.NotInEffectWarning, match=late):
        nativemath.enable()
    return before


def test_each_variant_has_its_own_code_and_keys(stock):
    plain = sine_ptx(), *cache_keys()
    frameworks.activate(True)
    rounded = sine_ptx(), *cache_keys()
    frameworks.activate(False)
    for three in zip((stock["ptx"], *stock["keys"]), plain, rounded, strict=True):
        assert len(set(three)) == 3
    assert "nm_" not in stock["ptx"] and "__cuda" not in plain[0]
    assert "fma.rn.f64" in rounded[0] and "fma.rn.f64" not in plain[0]


def test_the_variant_stays_once_kernels_are_compiled():
    with pytest.warns(nativemath.NotInEffectWarning, match="the rounding stays as it was"):
        nativemath.enable(correctly_rounded=True)
    assert frameworks.correctly_rounded is False and os.environ["NATIVEMATH_VARIANT"] == "plain"


def test_a_worker_that_is_older_than_enable_links_the_library():
    (source,) = kernel_sources(generated_code(lambda x: x.digamma(), X))
    header = source[: source.index("triton_helpers.set_driver")]
    lines = [line for line in header.splitlines() if "torch" not in line]
    lines.append("print(triton.backends.nvidia.compiler.CUDAOptions().extern_libs)")
    older = os.environ | {"NATIVEMATH_VARIANT": ""}
    linked = subprocess.check_output([sys.executable, "-c", "\n".join(lines)], env=older, text=True)
    assert str(installed.library().bitcode("nvptx64", "libdevice", False)) in linked


def test_beta_with_its_gradient_is_fused(stock):
    def with_gradient(a, b, x):
        parameters = a.detach().requires_grad_(), b.detach().requires_grad_()
        density = torch.distributions.Beta(*parameters, validate_args=False).log_prob(x)
        return density.detach(), *torch.autograd.grad(density.sum(), parameters)

    assert stock["digamma"]
    code = generated_code(with_gradient, X, X.clone(), X.clone())
    assert not unfused(code) and 'call("digamma"' in code


def warps_offered(function, dtype):
    rows = torch.ones(4096, 256, dtype=dtype)
    (source,) = kernel_sources(generated_code(lambda x: function(x).sum(-1), rows))
    return [config.num_warps for config in tuner_of(source).configs]


def test_a_reduction_with_long_math_may_take_more_warps():
    assert warps_offered(torch.lgamma, torch.float64) == [1, 4]
    assert warps_offered(lambda x: x.lgamma() + x.digamma() + x.log(), torch.float32) == [1, 4]
    assert warps_offered(torch.exp, torch.float32) == [1]
    assert warps_offered(torch.neg, torch.float64) == [1]
    with torch._inductor.config.patch(deterministic=True):
        assert warps_offered(torch.lgamma, torch.float64) == [1]


def torch_function(name):
    return getattr(torch.special, name, None) or getattr(torch, name)


def count_arguments(name):
    return 2 if name in ("igamma", "igammac", "zeta") else 1


@pytest.mark.parametrize("name", inductor_fusion.fused())
def test_every_type_is_fused_and_linked(name):
    function = torch_function(name)

    def of_each(*tensors):
        if name == "polygamma":
            return [function(order, x) for order, x in enumerate(tensors)]
        return [function(*[x] * count_arguments(name)) for x in tensors]

    types = [torch.float32, torch.float64]
    types += [torch.bfloat16, torch.int32] if name == "digamma" else []
    code = generated_code(of_each, *(X.to(dtype) for dtype in types))
    assert not unfused(code) and f'call("{inductor_fusion.FUNCTIONS[name]}"' in code
    for source in kernel_sources(code):
        assert ".extern .func" not in ptx_of(source)


@pytest.mark.parametrize("name", inductor_fusion.fused())
@pytest.mark.parametrize("suffix", ["f32", "f64"])
def test_special_values_are_pytorchs(name, suffix):
    element, dtype = {
        "f32": (ctypes.c_float, torch.float32),
        "f64": (ctypes.c_double, torch.float64),
    }[suffix]
    library = ctypes.CDLL(str(installed.library().prefix / "lib/libnativemath.so"))
    ours = getattr(library, f"nm_{inductor_fusion.FUNCTIONS[name]}_{suffix}")
    ours.restype = element
    values = [sign * x for x in (0.0, 0.25, 1.0, 2.0, 2.75, math.inf) for sign in (1, -1)]
    calls = itertools.product([*values, math.nan], repeat=count_arguments(name))
    if name == "polygamma":
        # At a pole PyTorch's trigamma gives whatever the rounding of pi leaves.
        calls = itertools.product(range(4), [0.0, 0.25, -0.25, 2.75, -2.75, math.nan])
    for call in calls:
        tensors = [x if isinstance(x, int) else torch.tensor(x, dtype=dtype) for x in call]
        result = ours(*(x if isinstance(x, int) else element(x) for x in call))
        expected = torch_function(name)(*tensors).item()
        # PyTorch lets a limit hide a NaN, as in zeta(1, NaN). Here a NaN always comes through.
        if any(map(math.isnan, call)):
            expected = math.nan
        # Its zeta is NaN where the sum has a limit.
        elif name == "zeta" and math.inf in call and math.isnan(expected) and min(call) > 1:
            expected = 0
        assert result == pytest.approx(expected, rel=1e-4, nan_ok=True), call


def test_the_cpu_keeps_its_own_code():
    from torch._inductor import ir, lowering

    layout = ir.FixedLayout(torch.device("cpu"), torch.float32, [4])
    tensor = ir.TensorBox.create(ir.InputBuffer(name="x", layout=layout))
    assert not inductor_fusion.can_fuse(lowering, "digamma", (tensor,))
