"""torch.compile gets the library through Triton. These hooks mend its caches and kernels."""

import sys
from collections.abc import Callable
from functools import partial
from typing import Any

from .. import frameworks
from . import inductor_fusion, inductor_tiles, variant


def separate_graph_caches(codecache: Any) -> None:
    """Every attribute of the details is hashed, for Inductor's cache and for AOTAutograd's.

    TORCH_COMPILE_CACHE_KEY_TAG would do, but a program may set that for its own ends.
    """
    gather = codecache.FxGraphHashDetails.__init__

    def gather_with_key(details: Any, *arguments: Any, **keywords: Any) -> None:
        gather(details, *arguments, **keywords)
        details.nativemath = variant.cache_key()

    codecache.FxGraphHashDetails.__init__ = gather_with_key


def separate_precompile_cache(package: Any) -> None:
    """TORCH_CACHING_PRECOMPILE stores whole compiled functions by their name alone."""
    source_id = package.CompilePackage.source_id_from_fn
    package.CompilePackage.source_id_from_fn = staticmethod(
        lambda function: f"{source_id(function)}-{variant.cache_key()}"
    )


def try_to(aim: str, hook: Callable[[Any], None], module: Any) -> None:
    """The rest works without these hooks, which lean hardest on Inductor's insides."""
    try:
        hook(module)
    except Exception as error:
        frameworks.warn(f"cannot {aim} in this version of PyTorch: {error!r}")


try_to_fuse = partial(try_to, "fuse digamma and its kin")


def name_library_in_kernels(codegen: Any) -> None:
    """Each kernel's source turns the library on, in whichever worker process compiles it.

    A worker may be older than enable(). The key in the source also separates the tuning results.
    """
    imports = codegen.TritonKernel.gen_common_triton_imports
    try_to_fuse(inductor_fusion.add_triton_code, codegen)
    codegen.TritonKernel.gen_common_triton_imports = staticmethod(
        lambda: (
            f"{imports()}"
            "from nativemath.frameworks import inductor_kernels as nativemath_kernels\n"
            f"nativemath_kernels.use({variant.is_correctly_rounded()})  # {variant.cache_key()}\n"
        )
    )


def has_compiled() -> bool:
    codecache = sys.modules.get("torch._inductor.codecache")
    return codecache is not None and bool(codecache.PyCodeCache.modules)


HOOKS = {
    "torch._inductor.codecache": separate_graph_caches,
    "torch._dynamo.package": separate_precompile_cache,
    "torch._inductor.codegen.triton": name_library_in_kernels,
    "torch._inductor.lowering": partial(try_to_fuse, inductor_fusion.add_lowerings),
    "torch._inductor.runtime.triton_heuristics": partial(
        try_to, "tune reductions", inductor_tiles.offer_more_warps
    ),
}
