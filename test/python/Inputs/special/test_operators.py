"""The operators under PyTorch's own machinery."""

import pytest
import torch
from nativemath import special

special.register_torch_operators()


def grid(device, dtype=torch.float32):
    return torch.linspace(0.5, 9, 64 * 48, device=device).reshape(64, 48).to(dtype)


def test_opcheck(device):
    x, operators = grid(device).requires_grad_(), torch.ops.nativemath
    torch.library.opcheck(
        operators.hypot.default, (x.detach().T.requires_grad_(), x[:, 0].detach())
    )
    torch.library.opcheck(operators.frexp.default, (x,))


def test_result_lies_in_memory_as_the_input_does(device):
    x = torch.ones(2, 3, 4, 5, device=device).to(memory_format=torch.channels_last)
    assert special.sqrt(x).stride() == special.fmod(2.0, x).stride() == x.stride()
    assert special.sqrt(x.to("meta")).stride() == x.stride()


def test_tensor_of_no_dimensions_acts_as_a_number(device):
    x = grid(device, torch.float16)
    assert torch.equal(special.fmod(x, torch.tensor(2.0, dtype=torch.float64)), x.fmod(2))


def test_lazily_negated_tensor(device):
    x = torch.complex(grid(device), grid(device)).conj().imag
    assert x.is_neg() and torch.equal(special.floor(x), x.floor())


def test_vmap(device):
    x = grid(device)
    batched = torch.vmap(special.fmod, in_dims=(1, None))(x[:1], x[:, :2].T)
    assert torch.equal(batched, x[0, :, None, None].fmod(x[:, :2].T))
    assert torch.equal(torch.vmap(special.frexp)(x)[1], x.frexp()[1])


def test_refusals(device):
    x = grid(device)
    with pytest.raises(ValueError, match=f"pow got tensors on both {device}.* and meta"):
        special.pow(x, x.to("meta"))
    with pytest.raises(TypeError, match=r"only tensors and .* not ndarray"):
        special.pow(x, x.cpu().numpy())
    with pytest.raises(TypeError, match="not float8_e5m2"):
        special.exp(x.to(torch.float8_e5m2))
    with pytest.raises(TypeError, match="dense tensors"):
        special.exp(x.to_sparse())
    with pytest.raises(TypeError, match="operator needs float32 here, not float16"):
        torch.ops.nativemath.pow(x, x.half())
    with pytest.raises(RuntimeError, match="single memory location"):
        special.exp(x, out=x[0].clone().expand(x.shape))


def model(x, y):
    mantissa, exponent = special.frexp(special.gammaln(x))
    # A compiled square or cube would become a product, which may differ in the last bit.
    chosen = torch.where(special.isless(x, 4), special.fmod(y, 0.75), special.pown(x, 4))
    return special.fma(special.ldexp(mantissa, exponent), special.ndtr(y), chosen)


@pytest.mark.parametrize("dtype", [torch.bfloat16, torch.float32, torch.float64])
def test_compiled_whole_with_the_bits_of_eager_mode(device, dtype):
    x, y = grid(device, dtype).requires_grad_(), grid(device, dtype)[0].requires_grad_()
    backend = "inductor" if device == "cuda" else "aot_eager"
    compiled = torch.compile(model, fullgraph=True, backend=backend, dynamic=dtype == torch.float32)
    results = compiled(x, y), model(x, y)
    assert torch.equal(*results)
    gradients = (torch.autograd.grad(result.sum(), (x, y)) for result in results)
    tolerance = 16 * torch.finfo(dtype).eps
    torch.testing.assert_close(*gradients, rtol=tolerance, atol=tolerance)


def test_compiled_with_out(device):
    x, out = grid(device), torch.empty(64, 48, device=device)
    torch.compile(lambda: special.floor(x, out=out), fullgraph=True, backend="aot_eager")()
    assert torch.equal(out, x.floor())
