"""in_torch.py PROGRAM: a program under torch.compile."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

import torch
from formulas import DENSITIES, ELEMENTS, INTERVALS, TYPES, black_scholes, haversine
from serve import Case, Framework, alone_on_gpu, serve
from torch._inductor.runtime.triton_heuristics import CachingAutotuner
from torch.nn.attention.flex_attention import flex_attention

DISTRIBUTIONS = {
    "Student-t": torch.distributions.StudentT,
    "Beta": torch.distributions.Beta,
    "Gamma": torch.distributions.Gamma,
}
FORMULAS = {
    "haversine": partial(haversine, torch),
    "Black-Scholes": partial(black_scholes, torch, torch.erf),
}
# Batch, heads, tokens, features.
ATTENTION_SHAPE = (4, 16, 4096, 64)
SOFT_CAP = 30.0


def uniform(program: str, element: str) -> list[Any]:
    torch.manual_seed(0)
    empty = partial(torch.empty, ELEMENTS, dtype=getattr(torch, element), device="cuda")
    return [empty().uniform_(low, high) for low, high in INTERVALS[program]]


def density_with_gradient(program: str) -> Callable[..., Any]:
    def log_density(parameters: list[Any], x: Any) -> Any:
        return DISTRIBUTIONS[program](*parameters, validate_args=False).log_prob(x).sum()

    compiled = torch.compile(log_density, fullgraph=True)

    def run(*arguments: Any) -> Any:
        parameters = [parameter.requires_grad_() for parameter in arguments[:-1]]
        total = compiled(parameters, arguments[-1])
        return total.detach(), *torch.autograd.grad(total, parameters)

    return run


def formula(program: str) -> Any:
    return torch.compile(lambda *arguments: [FORMULAS[program](*arguments)], fullgraph=True)


def attention_inputs() -> list[Any]:
    torch.manual_seed(0)
    return [torch.randn(ATTENTION_SHAPE, dtype=torch.bfloat16, device="cuda") for _ in "qkv"]


def soft_cap(score: Any, batch: Any, head: Any, row: Any, column: Any) -> Any:
    return SOFT_CAP * torch.tanh(score / SOFT_CAP)


def log_bias(score: Any, batch: Any, head: Any, row: Any, column: Any) -> Any:
    return score - torch.log(1 + 0.1 * torch.abs(row - column))


SCORES = {"FlexAttention": soft_cap, "FlexAttention with a log bias": log_bias}


def cases(program: str) -> list[Case]:
    if program in SCORES:
        attention = partial(flex_attention, score_mod=SCORES[program])
        compiled = torch.compile(lambda *arguments: [attention(*arguments)], fullgraph=True)
        return [Case(program, "bfloat16", attention_inputs, compiled)]
    run = density_with_gradient(program) if program in DENSITIES else formula(program)
    return [Case(program, element, partial(uniform, program, element), run) for element in TYPES]


TORCH = Framework(
    torch.__version__,
    wait=lambda results: torch.cuda.synchronize(),
    mean_magnitude=lambda result: result.abs().mean(dtype=torch.float64).item(),
    free_memory=torch.cuda.empty_cache,
)

if __name__ == "__main__":
    # Waking autograd's thread takes an unsteady time, which may be longer than the kernels'.
    torch.autograd.set_multithreading_enabled(False)
    CachingAutotuner.benchmark_all_configs = alone_on_gpu()(CachingAutotuner.benchmark_all_configs)
    serve(TORCH, cases(sys.argv[1]))
