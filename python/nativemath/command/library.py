"""The files of an installed prefix or a build folder."""

from dataclasses import dataclass
from pathlib import Path

from .errors import CommandError

TARGETS = ("nvptx64", "amdgcn", "host")
BANKLESS_ABIS = ("c", "libdevice", "opencl")


@dataclass(frozen=True)
class Library:
    prefix: Path
    version: str
    # The major version of the LLVM that wrote the bitcode.
    llvm: int
    # What the host's files are for: x86_64 or aarch64. It is empty if the build has none.
    processor: str

    def has_target(self, target: str) -> bool:
        return (self.prefix / "lib/nativemath" / target / "c.bc").is_file()

    def bitcode(
        self, target: str, abi: str, correctly_rounded: bool, constant_bank: bool = True
    ) -> Path:
        if target not in TARGETS:
            raise CommandError(f"unknown target {target!r}; the targets are {', '.join(TARGETS)}")
        if not self.has_target(target):
            raise CommandError(
                f"{self.prefix} has no bitcode for {target}; "
                f"build nativemath with {target} in NATIVEMATH_TARGETS"
            )
        folder = self.prefix / "lib/nativemath" / target
        abis = sorted(path.stem for path in folder.glob("*.bc"))
        if abi not in abis:
            raise CommandError(f"{target} has no ABI {abi!r}; its ABIs are {', '.join(abis)}")
        if not constant_bank:
            if target != "nvptx64" or abi not in BANKLESS_ABIS:
                raise CommandError(
                    f"--no-constant-bank is for nvptx64, with the ABI {', '.join(BANKLESS_ABIS)} "
                    "or cuda"
                )
            folder /= "no-constant-bank"
        path = folder / ("correctly-rounded" if correctly_rounded else "") / f"{abi}.bc"
        if not path.is_file():
            raise CommandError(f"{path} is missing; build or install nativemath again")
        return path

    def tool(self, name: str) -> Path:
        path = self.prefix / "libexec/nativemath" / f"nativemath-{name}"
        if not path.is_file():
            raise CommandError(f"{path} is missing; build with -DNATIVEMATH_BUILD_TOOLS=ON")
        return path

    def require_reader(self, reader: str, llvm: int) -> None:
        """Stops if a program of that LLVM version could not read the bitcode."""
        if llvm < self.llvm:
            rebuild = ", or build nativemath with -DNATIVEMATH_LLVM_VERSION=19" * (llvm >= 19)
            raise CommandError(
                f"{reader} has LLVM {llvm}, too old for bitcode from LLVM {self.llvm}; "
                f"use one with LLVM {self.llvm} or later{rebuild}"
            )
