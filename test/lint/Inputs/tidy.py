"""Runs clang-tidy on one shard of the C sources: tidy.py SHARD SCRATCH_FOLDER."""

import subprocess
import sys
from collections import defaultdict
from fnmatch import fnmatch
from pathlib import Path

from sources import ROOT, source_files

from generator.__main__ import header_files
from generator.output import write_changed
from generator.table import read_table

NVPTX = "--target=nvptx64-nvidia-cuda -march=sm_60 -nogpulib -ffreestanding"
AMDGCN = "--target=amdgcn-amd-amdhsa -nogpulib -ffreestanding"
HOST = "--target=x86_64-pc-linux-gnu -march=x86-64-v3"
NATIVE_HALF = "-Xclang -fnative-half-type -Xclang -fnative-half-arguments-and-returns"
PROGRAM = f"{HOST} -D_GNU_SOURCE -Itools"
TOOL = f"{PROGRAM} -std=gnu17"

# Pattern, shard and flags. A file takes the first row that it matches.
ROWS = [
    ("ptx-nvidiacl/abi/*", "targets", f"{NVPTX} {NATIVE_HALF} -Iptx-nvidiacl -Igeneric"),
    ("ptx-nvidiacl/*", "targets", f"{NVPTX} -Iptx-nvidiacl -Igeneric"),
    ("amdgcn/*", "targets", f"{AMDGCN} -Iamdgcn -Igeneric"),
    ("host/*", "targets", f"{HOST} -Ihost/x86_64 -Ihost -Igeneric"),
    ("generic/abi/*", "generic", f"{HOST} -ffreestanding {NATIVE_HALF} -Igeneric"),
    ("generic/*", "generic", f"{HOST} -ffreestanding -Igeneric"),
    ("tools/ulp/reference/*", "references", TOOL),
    ("tools/amd/instructions.c", "targets", f"{AMDGCN} -Itest/skewed -Igeneric"),
    ("tools/device/instructions.c", "tools", f"{NVPTX} -Itools -Iptx-nvidiacl -Igeneric"),
    ("tools/device/*", "tools", f"{NVPTX} -Itools"),
    ("tools/search/dither.c", "tools", f"{HOST} -Igeneric"),
    ("tools/*", "tools", f"{TOOL} -fopenmp"),
    ("test/amdgcn/Inputs/*", "tests", PROGRAM),
    ("test/amdgcn/*", "tests", f"{AMDGCN} -Iamdgcn -Igeneric"),
    ("test/ptx/*", "tests", NVPTX),
    ("test/folding/Inputs/unit.c", "tests", NVPTX),
    ("test/folding/powers.c", "tests", f"{HOST} -ffreestanding -Igeneric -Iptx-nvidiacl"),
    ("test/half/ptx.c", "tests", NVPTX),
    ("test/command/Inputs/marked.c", "tests", NVPTX),
    ("test/numerics/without-float16.c", "tests", f"{PROGRAM} -U__FLT16_MAX__"),
    ("test/headers/refused.c", "tests", f"{HOST} -DCALL=(halves,bfloats,*pointer=0)"),
    ("test/skewed/*", "tests", f"{HOST} -Itest/skewed -Igeneric"),
    ("test/*", "tests", PROGRAM),
    ("examples/*", "tests", PROGRAM),
]

# Its purpose is not to compile.
LEFT_OUT = {"test/numerics/misuse.c"}

# The library has no memory to manage, so the static analyser's time goes to the programs.
WITHOUT_ANALYSER = {"generic", "targets"}


def files_by_flags(shard):
    groups = defaultdict(list)
    for name in sorted({str(path) for path in source_files() if path.suffix == ".c"} - LEFT_OUT):
        row = next((row for row in ROWS if fnmatch(name, row[0])), None)
        if row is None:
            sys.exit(f"{name} matches no row in {__file__}")
        if row[1] == shard:
            is_double = name.endswith("_f64.c") and not name.endswith("_f32_f64.c")
            groups[row[2] + " -DREAL_BITS=64" * is_double].append(name)
    return groups


def main(shard, scratch):
    groups = files_by_flags(shard)
    if not groups:
        sys.exit(f"The shard {shard} has no files.")
    write_changed(scratch, header_files(read_table()))
    common = [
        "-std=gnu23",
        "-Iinclude",
        f"-isystem{scratch}/include",
        f"-isystem{scratch}/internal",
    ]
    tidy = ["clang-tidy-19", "--quiet"]
    if shard in WITHOUT_ANALYSER:
        tidy.append("--checks=-clang-analyzer-*")
    runs = [
        subprocess.run([*tidy, *names, "--", *common, *flags.split()], cwd=ROOT)
        for flags, names in groups.items()
    ]
    return any(run.returncode for run in runs)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1], Path(sys.argv[2]).resolve()))
