"""Every derivative against differences, and the ways of asking PyTorch for one."""

import numpy
import pytest
import torch
from nativemath import special
from samples import TABLE, as_tuple, usual_arguments

from generator.arrays.notes import read_derivatives

DERIVATIVES = read_derivatives(list(TABLE.values()))
FLOATING = [name for name, row in TABLE.items() if "T" in row.inputs and "T" in row.outputs]
# So many first arguments have no gradient.
SHAPES = dict.fromkeys(("gammainc", "gammaincc", "gammaincinv", "gammainccinv", "zeta"), 1)
SHAPES |= dict.fromkeys(("betainc", "betaincc", "betaincinv"), 2)


def inputs_of(name, element, count=12):
    arrays = usual_arguments(TABLE[name], element, count)
    return [
        torch.from_numpy(x).requires_grad_(x.dtype.kind == "f" and k >= SHAPES.get(name, 0))
        for k, x in enumerate(arrays)
    ]


def test_only_these_have_no_gradient():
    assert set(FLOATING) == set(DERIVATIVES)
    missing = {name: rows[0].count("None") for name, rows in DERIVATIVES.items()}
    assert {name: count for name, count in missing.items() if count} == SHAPES


@pytest.mark.parametrize("name", [name for name in DERIVATIVES if "f64" in TABLE[name].types])
def test_derivative_matches_differences(name):
    function, inputs = getattr(special, name), inputs_of(name, "f64")
    for output in (k for k, kind in enumerate(TABLE[name].outputs) if kind == "T"):
        for position, x in ((k, x) for k, x in enumerate(inputs) if x.requires_grad):

            def along(value, output=output, position=position):
                moved = [*inputs[:position], value, *inputs[position + 1 :]]
                return as_tuple(function(*moved))[output]

            with torch.no_grad():
                expected = (along(x + 1e-6) - along(x - 1e-6)) / 2e-6
                # What the rounding of the two results adds to their difference.
                noise = 1e-8 * (along(x).abs() + x.abs() + 1e-2)
            (reverse,) = torch.autograd.grad(along(x).sum(), x)
            assert ((reverse - expected).abs() <= 1e-6 * expected.abs() + noise).all()
            forward = torch.func.jvp(along, (x,), (torch.ones_like(x),))[1]
            assert torch.equal(forward, reverse)


@pytest.mark.parametrize("name", [name for name in DERIVATIVES if "f64" not in TABLE[name].types])
def test_float_only_function_has_the_gradient_of_its_plain_form(name):
    plain_name = name.split("_", 1)[1].removesuffix("_fma").removesuffix("_mixed")
    plain = torch.divide if plain_name == "divide" else getattr(special, plain_name)
    inputs = inputs_of(name, "f32")
    actual = torch.autograd.grad(getattr(special, name)(*inputs).sum(), inputs)
    torch.testing.assert_close(actual, torch.autograd.grad(plain(*inputs).sum(), inputs))


def slope(function, *values):
    x = torch.tensor(values[0], dtype=torch.float64, requires_grad=True)
    return torch.autograd.grad(function(x, *values[1:]), x)[0].item()


def test_where_the_usual_formula_fails():
    assert slope(special.tanh, 30.0) == pytest.approx(4 * numpy.exp(-60), rel=1e-14, abs=0)
    assert slope(special.sinc, 1e-9) == pytest.approx(-(numpy.pi**2) / 3e9, rel=1e-14, abs=0)
    series, closed = (slope(special.sinc, (0.25 + side) / numpy.pi) for side in (-1e-15, 1e-15))
    assert series == pytest.approx(closed, rel=1e-13)
    assert slope(special.sinc, 0.0) == 0
    changes = {"exprel": 1 / 16, "ellipk": 1 / 256, "ellipe": 1 / 256, "dawsn": 16}
    for name, x in changes.items():
        below, above = (slope(getattr(special, name), x * (1 + side)) for side in (-1e-15, 1e-15))
        assert below == pytest.approx(above, rel=1e-10)
    assert slope(special.i1, 0.0) == slope(special.j1, 0.0) == 0.5
    assert slope(special.pow, 0.0, 0.0) == slope(special.pown, 0.0, 0) == 0
    assert slope(lambda y: special.pow(0.0, y), 2.0) == 0
    assert slope(lambda y: special.fmod(1.0, y), 0.1) == -9
    assert slope(lambda x: special.sqrt(special.floor(x)), 0.5) == 0
    assert slope(lambda x: special.jn(torch.tensor(0, dtype=torch.uint8), x), 1.0) == -special.j1(1)


def test_broadcasting_and_second_derivatives():
    x = torch.tensor([[0.5], [1.5]], dtype=torch.float64, requires_grad=True)
    y = torch.tensor([1.0, 2.0, 2.5], dtype=torch.float64, requires_grad=True)
    assert torch.autograd.gradcheck(special.pow, (x, y), check_forward_ad=True)
    assert torch.autograd.gradgradcheck(special.pow, (x, y))
    assert torch.autograd.gradcheck(special.sincos, (x,), check_batched_grad=True)
    hessians = (torch.func.hessian(lambda y, f=f: f(y).sum())(y) for f in (special.erf, torch.erf))
    torch.testing.assert_close(*hessians)


@pytest.mark.parametrize("dtype", [torch.float16, torch.bfloat16])
def test_16_bit_gradient_is_rounded_once(dtype):
    narrow = torch.linspace(-4, 4, 101, dtype=dtype, requires_grad=True)
    wide = narrow.detach().float().requires_grad_()
    for x in (narrow, wide):
        special.gelu(x).sum().backward()
    assert torch.equal(narrow.grad, wide.grad.to(dtype))


def test_missing_gradient_is_an_error():
    x = torch.tensor([1.5], requires_grad=True)
    result = special.gammainc(x, 2.0)
    for call in (result.backward, lambda: torch.func.jvp(special.zeta, (x, x), (x, x))):
        with pytest.raises(NotImplementedError, match="has no gradient in argument 1"):
            call()
    with pytest.raises(RuntimeError, match="exp has no gradient with out="):
        special.exp(x, out=torch.empty(1))


def test_out_tells_autograd_that_a_saved_tensor_changed():
    x, weight = torch.ones(3), torch.ones(3, requires_grad=True)
    product = (x * weight).sum()
    special.exp(x, out=x)
    with pytest.raises(RuntimeError, match="modified by an inplace operation"):
        product.backward()
