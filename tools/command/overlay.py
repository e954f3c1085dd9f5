"""Merges the library into a copy of a toolchain's own bitcode."""

import os
import shlex
import shutil
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from . import llvm
from .errors import CommandError
from .library import TARGETS, Library
from .staging import CACHE, MANIFEST, mirror, staged

SCRIPT, VENDORS = "environment.sh", "vendors"
DPCPP_TRIPLES = {"nvptx64": "nvptx64-nvidia-cuda", "amdgcn": "amdgcn-amd-amdhsa"}
ACPP_BACKENDS = {"nvptx64": "ptx", "amdgcn": "amdgpu-amdhsa", "host": "host"}


@dataclass(frozen=True)
class Merge:
    stock: Path
    target: str
    abi: str
    output: Path


@dataclass(frozen=True)
class Job:
    library: Library
    correctly_rounded: bool
    targets: list[str]
    toolchain: Path
    # The overlay is written in `stage`, and used from `output`.
    stage: Path
    output: Path

    def staged(self, stock: Path) -> Path:
        return self.stage / stock.relative_to(self.toolchain)

    def mirror_toolchain(self, copied: list[Path], merges: list[Merge]) -> None:
        own_names = [self.toolchain / name for name in (CACHE, VENDORS, SCRIPT)]
        mirror(self.toolchain, self.stage, copied, own_names + [merge.stock for merge in merges])

    def link(self, linker: Path, merges: list[Merge]) -> None:
        if not merges:
            raise CommandError(
                f"{self.toolchain} has no bitcode for {' or '.join(self.targets)}; "
                "choose another --target or --toolchain"
            )

        def link_one(merge: Merge) -> None:
            ours = self.library.bitcode(merge.target, merge.abi, self.correctly_rounded)
            # As a mere input the stock file would lose the link-once bodies that nothing calls.
            overrides = [f"--override={merge.stock}", f"--override={ours}"]
            llvm.run(linker, "--suppress-warnings", os.devnull, *overrides, "-o", merge.output)

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(link_one, merges))

    def find_tool(self, program: str, stock: Path) -> Path:
        version = llvm.producer_version(stock)
        self.library.require_reader(f"the toolchain in {self.toolchain}", version)
        return llvm.find(program, version, self.toolchain)

    def environment(self, *exports: str) -> list[str]:
        script = self.stage / SCRIPT
        script.write_text("".join(f"export {line}\n" for line in exports), encoding="utf-8")
        return [
            f"To use it, run:\n  . {self.quoted(script.name)}\nwhich does this:",
            *(f"  export {line}" for line in exports),
        ]

    def quoted(self, name: str) -> str:
        return shlex.quote(str(self.output / name))


def overlay_dpcpp(job: Job) -> list[str]:
    linkers = [job.toolchain / folder / "llvm-link" for folder in ("bin/compiler", "bin")]
    linker = next((path for path in linkers if path.is_file()), None)
    if not linker:
        raise CommandError(f"{linkers[0]} is missing; reinstall DPC++")
    job.library.require_reader(f"the DPC++ in {job.toolchain}", llvm.version_of(linker))
    merges = [
        Merge(stock, target, "libspirv", job.stage / f"libspirv-{target}.bc")
        for target, triple in DPCPP_TRIPLES.items()
        if target in job.targets
        for stock in job.toolchain.glob(f"lib/clc/remangled-l64-signed_char.libspirv-{triple}.bc")
    ]
    job.link(linker, merges)
    (job.stage / "cuda13").mkdir()
    shim = shutil.copyfile(Path(__file__).with_name("fatbinary.py"), job.stage / "cuda13/fatbinary")
    shim.chmod(0o755)
    return [
        "To use it, give icpx one of these, when it compiles and when it links:",
        *(
            f"  -fsycl-targets={DPCPP_TRIPLES[merge.target]} "
            f"-fsycl-libspirv-path={job.quoted(merge.output.name)}"
            for merge in merges
        ),
        f"With CUDA 13, whose fatbinary rejects DPC++'s options, add -B{job.quoted('cuda13')}",
        "Objects that exist, and those in a compiler cache, keep the old math: rebuild them.",
    ]


def pocl_abi(job: Job, stock: Path) -> str | None:
    """The ABI that fits one of PoCL's CPU files, by the features of a function in it."""
    extract = job.find_tool("llvm-extract", stock)
    function = llvm.run(extract, "--func=_Z8_cl_fabsf", "-S", stock, "-o", "-")
    if "+avx512f" in function:
        return "pocl_avx512"
    return "pocl" if "+avx2" in function else None


def overlay_pocl(job: Job) -> list[str]:
    stocks = sorted(job.toolchain.glob("share/pocl/kernel-*.bc"))
    runtimes = sorted(job.toolchain.glob("lib*/libpocl.so*"))
    runtimes += sorted(job.toolchain.glob("lib/*-linux-gnu/libpocl.so*"))
    if not runtimes:
        raise CommandError(f"{job.toolchain} has no libpocl.so; reinstall PoCL")
    linker = job.find_tool("llvm-link", stocks[0])
    merges = []
    for stock in stocks:
        if stock.name.startswith("kernel-nvptx64") and "nvptx64" in job.targets:
            merges.append(Merge(stock, "nvptx64", "pocl", job.staged(stock)))
        elif stock.name.startswith("kernel-x86_64") and "host" in job.targets:
            abi = pocl_abi(job, stock)
            merges += [Merge(stock, "host", abi, job.staged(stock))] if abi else []
    # PoCL finds its bitcode from the real place of libpocl.so.
    job.mirror_toolchain(runtimes, merges)
    job.link(linker, merges)

    vendors = job.stage / VENDORS
    vendors.mkdir()
    runtime = job.output / runtimes[-1].relative_to(job.toolchain)
    (vendors / "pocl.icd").write_bytes(bytes(runtime) + b"\n")
    return [
        f"Merged: {', '.join(merge.stock.name for merge in merges)}.",
        "A CPU without AVX2 keeps PoCL's own math.",
        *job.environment(
            f"OCL_ICD_VENDORS={job.quoted(vendors.name)}", f"POCL_CACHE_DIR={job.quoted(CACHE)}"
        ),
        "Keep POCL_CACHE_DIR: PoCL's usual cache would serve kernels built with the old math.",
    ]


def overlay_acpp(job: Job) -> list[str]:
    merges = [
        Merge(stock, target, "acpp", job.staged(stock))
        for target in job.targets
        for stock in job.toolchain.glob(ACPP.marker.replace("*", ACPP_BACKENDS[target]))
    ]
    linker = job.find_tool("llvm-link", next(job.toolchain.glob(ACPP.marker)))
    # The driver and the runtime find the bitcode from their own real places.
    patterns = ("bin/acpp", "lib/libacpp*", "lib/hipSYCL/**/*.so*")
    programs = [path for pattern in patterns for path in job.toolchain.glob(pattern)]
    job.mirror_toolchain(programs, merges)
    job.link(linker, merges)
    return [
        f"Merged: {', '.join(merge.stock.name for merge in merges)}.",
        *job.environment(
            f'PATH={job.quoted("bin")}:"$PATH"',
            f'LD_LIBRARY_PATH={job.quoted("lib")}"${{LD_LIBRARY_PATH:+:$LD_LIBRARY_PATH}}"',
            f"ACPP_APPDB_DIR={job.quoted(CACHE)}",
        ),
        "Then link your program again with acpp --acpp-targets=generic.",
        "Keep ACPP_APPDB_DIR: the usual JIT cache would serve kernels built with the old math.",
    ]


@dataclass(frozen=True)
class Client:
    title: str
    program: str
    # A pattern that only this toolchain's prefix matches.
    marker: str
    write: Callable[[Job], list[str]]


ACPP = Client("AdaptiveCpp", "acpp", "lib/hipSYCL/bitcode/libkernel-sscp-*-full.bc", overlay_acpp)
CLIENTS = {
    "dpcpp": Client("DPC++", "icpx", "lib/clc/remangled-*.libspirv-*.bc", overlay_dpcpp),
    "pocl": Client("PoCL", "poclcc", "share/pocl/kernel-*.bc", overlay_pocl),
    "acpp": ACPP,
}


def likely_prefixes(name: str) -> Iterator[Path]:
    if program := shutil.which(CLIENTS[name].program):
        yield Path(program).resolve().parent.parent
    yield from (Path(os.environ[v]) for v in ("CMPLR_ROOT", "CONDA_PREFIX") if v in os.environ)
    yield Path.home() / ".cache/nativemath" / name
    yield from map(Path, ("/opt/intel/oneapi/compiler/latest", "/usr/local", "/usr"))


def find_toolchain(name: str, given: Path | None) -> Path:
    client = CLIENTS[name]
    for prefix in [given] if given else likely_prefixes(name):
        # An overlay that is in use comes first in PATH.
        if any(prefix.glob(client.marker)) and not (prefix / MANIFEST).exists():
            return prefix.resolve()
    if given:
        raise CommandError(
            f"{given} is an overlay or has no {client.marker}; "
            f"give --toolchain the prefix of {client.title}"
        )
    raise CommandError(
        f"{client.title} was not found; put {client.program} in PATH, or give --toolchain PREFIX"
    )


def write_overlay(
    library: Library,
    name: str,
    toolchain: Path | None,
    output: Path,
    targets: list[str] | None,
    correctly_rounded: bool,
) -> str:
    """Returns what to tell the user."""
    toolchain, output = find_toolchain(name, toolchain), output.resolve()
    if output.is_relative_to(toolchain) or toolchain.is_relative_to(output):
        raise CommandError(
            f"{output} overlaps the toolchain in {toolchain}; give --output a folder elsewhere"
        )
    chosen = [t for t in TARGETS if (t in targets if targets else library.has_target(t))]
    client = CLIENTS[name]
    with staged(output) as stage:
        usage = client.write(Job(library, correctly_rounded, chosen, toolchain, stage, output))
    return "\n".join([f"Wrote {output}, from the {client.title} in {toolchain}.", *usage])
