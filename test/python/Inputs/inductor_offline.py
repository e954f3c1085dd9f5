"""Runs Inductor's lowering and code generation for an H100, and Triton's compiler, with no GPU."""

import contextlib
import re
from types import SimpleNamespace
from unittest import mock

import torch
import triton
from torch._inductor import config
from torch._inductor.codecache import PyCodeCache
from torch._inductor.debug import DebugContext
from torch._inductor.decomposition import select_decomp_table
from torch._inductor.graph import GraphLowering
from torch._inductor.virtualized import V
from torch._subclasses import FakeTensorMode
from torch.fx.experimental.proxy_tensor import make_fx
from torch.fx.experimental.symbolic_shapes import ShapeEnv
from torch.fx.passes.fake_tensor_prop import FakeTensorProp
from triton.backends.compiler import GPUTarget

H100 = SimpleNamespace(
    name="H100",
    major=9,
    minor=0,
    multi_processor_count=132,
    regs_per_multiprocessor=65536,
    max_threads_per_multi_processor=2048,
    warp_size=32,
    total_memory=80 << 30,
)


@contextlib.contextmanager
def absent_h100():
    interface = "torch._dynamo.device_interface.CudaInterface"
    with (
        mock.patch("torch.cuda.get_device_properties", return_value=H100),
        mock.patch(f"{interface}.get_device_properties", return_value=H100),
        mock.patch(f"{interface}.Worker.get_device_properties", return_value=H100),
        mock.patch("torch._inductor.scheduler.has_triton", return_value=True),
        mock.patch("torch.utils._triton.triton_hash_with_backend", return_value="none"),
        config.patch(compile_threads=1),
    ):
        yield


def generated_code(function, *examples):
    """Inductor's Python for the function of CUDA tensors like these."""
    graph = make_fx(function, select_decomp_table(), tracing_mode="fake")(*examples)
    for node in graph.graph.nodes:
        if "device" in node.kwargs:
            node.update_kwarg("device", torch.device("cuda:0"))
    graph.graph.eliminate_dead_code()
    graph.recompile()
    mode = FakeTensorMode(shape_env=ShapeEnv())
    with mode:
        inputs = [torch.empty(x.shape, dtype=x.dtype, device="cuda:0") for x in examples]
    FakeTensorProp(graph, mode).propagate_dont_convert_inputs(*inputs)
    with absent_h100(), V.set_fake_mode(mode), V.set_debug_handler(DebugContext()):
        lowering = GraphLowering(graph, inputs, mode.shape_env)
        with V.set_graph_handler(lowering), V.set_extern_kernel_nodes([]):
            lowering.run(*inputs)
            return lowering.codegen()[0].value


def unfused(code):
    return re.findall(r"= (torch\.ops\.(?:aten|prims)\.\w+)", code)


def kernel_sources(code):
    return re.findall(r"async_compile\.triton\('\w+', '''(.*?)'''", code, re.DOTALL)


def tuner_of(source):
    """Loads a kernel's source as Inductor's workers do."""
    with (
        mock.patch("torch._inductor.runtime.triton_helpers.set_driver_to_gpu"),
        mock.patch("torch.cuda.is_available", return_value=True),
    ):
        module = PyCodeCache.load(source)
    return getattr(module, re.search(r"^def (\w+)", source, re.MULTILINE)[1])


def ptx_of(source):
    tuner = tuner_of(source)
    blocks = {name: 128 for name in tuner.fn.arg_names if name.endswith("BLOCK")}
    kernel = triton.compiler.ASTSource(tuner.fn, tuner.triton_meta["signature"], blocks)
    return triton.compile(kernel, target=GPUTarget("cuda", 90, 32)).asm["ptx"]
