"""The options that make clang link a kernel against the library."""

from .errors import CommandError
from .library import Library


def compiler_flags(
    library: Library, target: str, abi: str, correctly_rounded: bool, offload: bool
) -> list[str]:
    bitcode = library.bitcode(target, abi, correctly_rounded)
    # Clang 22 remarks on clang 19's data layout, and any clang on another spelling of the triple.
    driver = [f"-I{library.prefix / 'include'}", "-Wno-linker-warnings"]
    frontend = ["-mlink-builtin-bitcode", str(bitcode)]
    if target == "host":
        if offload:
            raise CommandError("--offload is for a GPU's side of a program; leave it out for host")
        driver.append("-march=x86-64-v3")
    if abi == "libdevice":
        # NVIDIA's file would be linked first, and win.
        driver.append("-nogpulib")
        # With that, clang forgets the toolkit's version and would launch kernels as CUDA 9.0 did.
        frontend.append("-target-sdk-version=11.8")
    if target == "nvptx64":
        # Without a CUDA toolkit clang assumes a version that lacks tanh.approx. A later one wins.
        frontend += ["-target-feature", "+ptx78"]
    if target == "nvptx64" and abi == "opencl":
        frontend.append("-cl-ext=+cl_khr_fp16")
    if offload:
        # -Xarch_device cannot carry -Xclang, but -Wp reaches the same program.
        if "," in str(bitcode):
            raise CommandError(f"--offload cannot pass the comma in {bitcode}; move the prefix")
        return [*driver, "-Xarch_device", ",".join(["-Wp", *frontend])]
    return driver + [word for flag in frontend for word in ("-Xclang", flag)]
