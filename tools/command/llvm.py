"""Runs LLVM's programs, and finds out which LLVM wrote a bitcode file."""

import re
import shutil
import string
import subprocess
from pathlib import Path

from .errors import CommandError

CHAR6 = string.ascii_lowercase + string.ascii_uppercase + string.digits + "._"


def run(*command: str | Path) -> str:
    done = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if done.returncode != 0:
        cause = next(iter(done.stderr.strip().splitlines()), f"status {done.returncode}")
        raise CommandError(f"{command[0]} failed ({cause}); check that the toolchain is whole")
    return done.stdout


def version_of(program: str | Path) -> int:
    if not shutil.which(program):
        raise CommandError(f"{program} was not found; install it, or give its full path")
    match = re.search(r"(?:clang|LLVM) version (\d+)\.", run(program, "--version"))
    if not match:
        raise CommandError(f"{program} does not report an LLVM version; name a clang")
    return int(match[1])


def find(program: str, version: int, prefix: Path) -> Path:
    """The program from exactly that LLVM: a newer one writes bitcode that the client rejects."""
    names = (
        prefix / "bin" / program,
        f"{program}-{version}",
        f"/usr/lib/llvm-{version}/bin/{program}",
        program,
    )
    for name in names:
        if (path := shutil.which(name)) and version_of(path) == version:
            return Path(path)
    raise CommandError(
        f"{program} of LLVM {version}, which the toolchain uses, was not found; "
        f"install the package llvm-{version}"
    )


class BitReader:
    def __init__(self, data: bytes) -> None:
        self.bits = int.from_bytes(data, "little")

    def fixed(self, width: int) -> int:
        self.bits, value = divmod(self.bits, 1 << width)
        return value

    def variable(self, width: int) -> int:
        more, value = divmod(self.fixed(width), 1 << (width - 1))
        return value | (self.variable(width) << (width - 1) if more else 0)


def producer_version(path: Path) -> int:
    """Reads the identification block, which follows 12 bytes of magic number and block header."""
    with path.open("rb") as file:
        start = file.read(256)
    reader = BitReader(start[12:])
    # The definition of the abbreviation "code 1, array of char6" takes 27 bits.
    reader.fixed(27)
    is_abbreviated = reader.fixed(5) == 4
    if not is_abbreviated:
        reader.variable(6)
    length = min(reader.variable(6), 32)
    name = "".join(
        CHAR6[reader.fixed(6)] if is_abbreviated else chr(reader.variable(6) & 0x7F)
        for _ in range(length)
    )
    match = re.match(r"LLVM(\d+)\.", name)
    if not start.startswith(b"BC\xc0\xde") or not match:
        raise CommandError(f"{path} is not bitcode from an LLVM release; reinstall the toolchain")
    return int(match[1])
