"""ptxas must accept each instruction at the sm and version that inspect gives, and none lower."""

import json
import subprocess
import sys
from pathlib import Path

INSTRUCTIONS = """
tanh.approx.f32 r, r
tanh.approx.f16 h, h
tanh.approx.bf16x2 r, r
ex2.approx.f16x2 r, r
ex2.approx.ftz.bf16 h, h
abs.f16x2 r, r
abs.bf16 h, h
add.rn.bf16x2 r, r, r
fma.rn.bf16x2 r, r, r, r
fma.rn.relu.f16 h, h, h, h
setp.lt.bf16 p, h, h
min.f16x2 r, r, r
max.NaN.f32 r, r, r
min.xorsign.abs.f32 r, r, r
min.s16x2 r, r, r
max.relu.s32 r, r, r
cvt.rn.f16x2.f32 r, r, r
cvt.rn.bf16.f32 h, r
cvt.f32.bf16 r, h
cvt.rn.bf16.f64 h, d
cvt.rzi.s32.bf16 r, h
cvt.rn.satfinite.f16x2.f32 r, r, r
bmsk.clamp.b32 r, r, r
redux.sync.add.s32 r, r, r
cp.async.commit_group
ld.global.L1::evict_last.b32 r, [d]
mov.u32 r, %clusterid.x
fma.rn.f32x2 d, d, d, d
"""
# ptxas 13 has no sm below 75, which needs version 6.3.
SMS = [75, 80, 86, 89, 90, 100]
VERSIONS = "6.3 6.4 6.5 7.0 7.1 7.2 7.3 7.4 7.5 7.6 7.7 7.8 8.0 8.1 8.5 8.6"

nativemath, path = sys.argv[1], Path(sys.argv[2])
versions = VERSIONS.split()
instructions = INSTRUCTIONS.strip().splitlines()


def write(lines, sm, version):
    registers = ".reg .pred p; .reg .b16 h; .reg .b32 r; .reg .b64 d;"
    kernels = "".join(f".entry k{i}() {{ {registers} {x}; }}\n" for i, x in enumerate(lines))
    path.write_text(f".version {version}\n.target sm_{sm}\n.address_size 64\n{kernels}")


def assembles(instruction, sm, version):
    write([instruction], sm, version)
    command = ["ptxas", f"-arch=sm_{sm}", path, "-o", f"{path}.o"]
    return subprocess.run(command, capture_output=True).returncode == 0


write(instructions, 100, "8.6")
report = json.loads(subprocess.check_output([nativemath, "inspect", "--json", path]))
wrong = []
for instruction, kernel in zip(instructions, report["kernels"], strict=True):
    sm, version = max(kernel["least_sm"], SMS[0]), kernel["least_ptx"]
    lower = [(sm, versions[versions.index(version) - 1])]
    lower += [(SMS[SMS.index(sm) - 1], versions[-1])] * (sm > SMS[0])
    if not assembles(instruction, sm, version) or any(assembles(instruction, *x) for x in lower):
        wrong.append(f"{instruction}: not sm_{sm} and {version}")
sys.exit("\n".join(wrong) or 0)
