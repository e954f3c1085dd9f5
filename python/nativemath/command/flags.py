"""The options that make clang, nvcc or NVRTC compile a kernel against the library."""

import argparse
import re
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from . import llvm
from .errors import CommandError
from .library import TARGETS, Library
from .options import Commands, add_rounding_option

# The oldest PTX that has the library's instructions, and the GPUs that need a later one. A suffix
# `a` asks for one GPU's own features, and `f` for its family's.
LEAST_PTX = 78
PTX_OF_GPUS = {
    80: "sm_90a",
    86: "sm_100 sm_100a sm_101 sm_101a",
    87: "sm_120 sm_120a",
    88: "sm_100f sm_101f sm_103 sm_103a sm_103f sm_120f sm_121 sm_121a sm_121f",
    90: "sm_88 sm_110 sm_110a sm_110f",
}
OLDEST_CUDA_GPU = 75

# Clang leaves these off for NVPTX.
OPENCL_EXTENSIONS = ("cl_khr_fp16", "cl_khr_int64_base_atomics", "cl_khr_int64_extended_atomics")

# The names that clang's <math.h> calls in a target region.
OPENMP_ABIS = {"nvptx64": "libdevice", "amdgcn": "ocml"}


def ptx_version(gpu: str) -> int:
    for version, gpus in PTX_OF_GPUS.items():
        if gpu in gpus.split():
            return version
    if not re.fullmatch(r"sm_([5-8]\d|90)", gpu):
        raise CommandError(f"unknown GPU {gpu!r}; name one from sm_50 to sm_121, such as sm_90a")
    return LEAST_PTX


class Choice(NamedTuple):
    """Which bitcode file to link."""

    target: str
    abi: str
    correctly_rounded: bool
    constant_bank: bool


def compiler_flags(
    library: Library, choice: Choice, offload: bool, gpus: Sequence[str]
) -> list[str]:
    target, abi, bitcode = choice.target, choice.abi, library.bitcode(*choice)
    # Clang 22 remarks on clang 19's data layout, and any clang on another spelling of the triple.
    driver = [f"-I{library.prefix / 'include'}", "-Wno-linker-warnings"]
    frontend = ["-mlink-builtin-bitcode", str(bitcode)]
    if target == "host":
        if offload:
            raise CommandError("--offload is for a GPU's side of a program; leave it out for host")
        driver += ["-march=x86-64-v3"] * (library.processor == "x86_64")
    if abi == "libdevice":
        # NVIDIA's file would be linked first, and win. On the host's side the option would also
        # drop OpenMP's device run-time library from the link.
        driver += [*["-Xarch_device"] * offload, "-nogpulib"]
        # With that, clang forgets the toolkit's version and would launch kernels as CUDA 9.0 did.
        frontend.append("-target-sdk-version=11.8")
    if target == "nvptx64":
        # Without a CUDA toolkit clang assumes a version that lacks tanh.approx. A later one wins.
        frontend += ["-target-feature", f"+ptx{max(map(ptx_version, gpus), default=LEAST_PTX)}"]
    elif gpus and target == "host":
        raise CommandError("--arch names a GPU; leave it out for host")
    if target == "nvptx64" and abi == "opencl":
        frontend += [f"-cl-ext=+{name}" for name in OPENCL_EXTENSIONS]
    if offload:
        # -Xarch_device cannot carry -Xclang, but -Wp reaches the same program.
        if "," in str(bitcode):
            raise CommandError(f"--offload cannot pass the comma in {bitcode}; move the prefix")
        return [*driver, "-Xarch_device", ",".join(["-Wp", *frontend])]
    return driver + [word for flag in frontend for word in ("-Xclang", flag)]


def openmp_flags(library: Library, choice: Choice, gpus: Sequence[str]) -> list[str]:
    """One set of options, both to compile and to link."""
    target, abi = choice.target, choice.abi
    if abi != OPENMP_ABIS[target]:
        raise CommandError(
            f"with --abi {abi}, OpenMP's <math.h> would still call the GPU maker's library; "
            f"leave --abi out, because {OPENMP_ABIS[target]} has the nm_ names too"
        )
    flags = compiler_flags(library, choice, True, gpus)
    if target == "amdgcn":
        # Without this folder's header, clang would expand float exp and log by itself.
        flags += ["-Xarch_device", "-nogpulib", f"-I{library.prefix / 'include/nativemath/hip'}"]
    # Link-time optimisation inlines the device run-time library into the kernels.
    return ["--start-no-unused-arguments", *flags, "-foffload-lto", "--end-no-unused-arguments"]


def cuda_flags(library: Library, correctly_rounded: bool) -> list[str]:
    """The options with which nvcc and NVRTC send CUDA's own math names to the library."""
    include = library.prefix / "include"
    if not (include / "nativemath/cuda/library.h").is_file():
        raise CommandError(
            f"{library.prefix} has no headers for CUDA; "
            "build all of nativemath, with nvptx64 in NATIVEMATH_TARGETS"
        )
    if "," in str(include):
        raise CommandError(f"nvcc would split {include} at its comma; move the prefix")
    # include/nativemath/cuda/names.h explains the guard.
    names = ["-DNM_CUDA_NAMES", "-D__CUDA_RUNTIME_H__", "--pre-include=nativemath/cuda/names.h"]
    return [f"-I{include}", *names, *["-DNM_CORRECTLY_ROUNDED"] * correctly_rounded]


def checked_choice(library: Library, options: argparse.Namespace, default_abi: str = "c") -> Choice:
    if options.compiler:
        library.require_reader(options.compiler, llvm.version_of(options.compiler))
    abi = options.abi or default_abi
    return Choice(options.target, abi, options.correctly_rounded, options.constant_bank)


def run_flags(library: Library, options: argparse.Namespace) -> str:
    if options.openmp:
        if options.target not in OPENMP_ABIS:
            raise CommandError("--openmp is for offload to a GPU; use --target nvptx64 or amdgcn")
        choice = checked_choice(library, options, OPENMP_ABIS[options.target])
        return shlex.join(openmp_flags(library, choice, options.arch))
    if (options.target, options.abi) != ("nvptx64", "cuda"):
        choice = checked_choice(library, options)
        return shlex.join(compiler_flags(library, choice, options.offload, options.arch))
    if options.offload or options.compiler:
        raise CommandError(
            "--offload and --compiler are for clang; --abi cuda is for nvcc and NVRTC"
        )
    for gpu in options.arch:
        ptx_version(gpu)
        if int(gpu.removeprefix("sm_").rstrip("af")) < OLDEST_CUDA_GPU:
            raise CommandError(
                f"--abi cuda needs sm_{OLDEST_CUDA_GPU} or later; for {gpu} use clang"
            )
    bank = [] if options.constant_bank else ["-DNM_CONSTANT_BANK=0"]
    return shlex.join(cuda_flags(library, options.correctly_rounded) + bank)


def run_path(library: Library, options: argparse.Namespace) -> str:
    if (options.target, options.abi) == ("nvptx64", "cuda"):
        raise CommandError("the ABI cuda is headers, not bitcode; use `nativemath flags`")
    return str(library.bitcode(*checked_choice(library, options)))


def add_bitcode_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--target", required=True, help=", ".join(TARGETS))
    parser.add_argument(
        "--abi",
        help="c (the default), opencl, libspirv, libdevice, pocl, acpp, or cuda for nvcc",
    )
    add_rounding_option(parser)
    parser.add_argument(
        "--no-constant-bank",
        dest="constant_bank",
        action="store_false",
        help="leave all of NVIDIA's constant memory to the program; double functions are slower",
    )
    parser.add_argument(
        "--compiler", metavar="CLANG", help="stop if this clang is too old to read the bitcode"
    )


def add_commands(commands: Commands) -> None:
    flags = commands.add_parser("flags", help="print a compiler's options, quoted for a shell")
    add_bitcode_options(flags)
    flags.add_argument(
        "--offload", action="store_true", help="link only the device side of a CUDA or HIP program"
    )
    flags.add_argument(
        "--openmp",
        action="store_true",
        help="compile and link OpenMP's target regions, with <math.h> served by this library",
    )
    flags.add_argument(
        "--arch",
        action="append",
        default=[],
        metavar="GPU",
        help="a GPU that you compile for: sm_90a and later need a later version of PTX",
    )
    flags.set_defaults(run=run_flags)

    path = commands.add_parser("path", help="print the bitcode file's path")
    add_bitcode_options(path)
    path.set_defaults(run=run_path)
