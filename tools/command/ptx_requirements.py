"""The least GPU and PTX version that an instruction needs, from NVIDIA's PTX ISA manual."""

import re
from collections.abc import Iterable
from functools import cache
from typing import NamedTuple


class Requirement(NamedTuple):
    sm: int
    ptx: tuple[int, int]


# Older GPUs and versions are not told apart.
BASELINE = Requirement(50, (4, 0))
# A file that names an sm needs the version that introduced it.
FIRST_VERSION = {
    **{53: (4, 2), 60: (5, 0), 61: (5, 0), 70: (6, 0), 72: (6, 1), 75: (6, 3)},
    **{80: (7, 0), 86: (7, 1), 89: (7, 8), 90: (7, 8), 100: (8, 6)},
}

# An opcode is known if every part of it is here, or in a rule that matches it.
BASELINE_PARTS = """
    abs add addc and atom bar bfe bfi bfind bra brev brkpt call clz cnot copysign cos cvt cvta div
    ex2 exit fma isspacep ld ldu lg2 mad mad24 madc max membar min mov mul mul24 neg not or popc
    prefetch prmt rcp red rem ret rsqrt sad selp set setp shf shfl shl shr sin slct sqrt st sub subc
    testp trap vote xor
    b8 b16 b32 b64 s8 s16 s32 s64 u8 u16 u32 u64 f16 f32 f64 pred v2 v4
    rn rz rm rp rni rzi rmi rpi ftz sat approx full lo hi wide cc shiftamt l r wrap clamp
    eq ne lt le gt ge ls hs equ neu ltu leu gtu geu num nan
    finite infinite number notanumber normal subnormal f4e b4e rc8 rc16 ecl ecr
    const global local param shared to volatile nc ca cg cs lu cv wb wt L1 L2 cta gl sys
    uni sync arrive cas exch inc dec up down bfly idx all any ballot
"""
# The opcode's name, the parts of which it must have one of each group, the sm and the version.
RULES = (
    ("add|sub|mul|fma|set|setp", "f16|f16x2", 53, (4, 2)),
    ("neg", "f16|f16x2", 53, (6, 0)),
    ("abs", "f16|f16x2", 53, (6, 5)),
    ("lop3", "", 50, (4, 3)),
    ("atom|red", "f64", 60, (5, 0)),
    ("atom|red", "cta|gpu|sys", 60, (5, 0)),
    ("dp2a|dp4a", "", 61, (5, 0)),
    ("shfl|vote", "sync", 50, (6, 0)),
    ("bar", "warp", 50, (6, 0)),
    ("barrier", "sync|arrive|red|aligned", 50, (6, 0)),
    ("brx|fns", "", 50, (6, 0)),
    ("activemask", "", 50, (6, 2)),
    ("bar|barrier", "cta", 50, (7, 8)),
    ("match", "", 70, (6, 0)),
    ("nanosleep", "", 70, (6, 3)),
    ("fence", "sc|acq_rel|cta|gpu|sys", 70, (6, 0)),
    ("ld|st|atom|red", "weak|relaxed|acquire|release|acq_rel|gpu", 70, (6, 0)),
    ("atom|red", "f16x2 noftz", 60, (6, 2)),
    ("atom|red", "f16 noftz", 70, (6, 3)),
    ("ld|st", "L1::evict_first|L1::evict_last|L1::evict_normal|L1::no_allocate", 70, (7, 4)),
    ("ld|st|atom|red|cp", "shared::cta", 50, (7, 8)),
    ("ld|st", "param::entry|param::func", 50, (8, 3)),
    ("alloca|stacksave|stackrestore", "", 52, (7, 3)),
    ("bmsk|szext", "", 70, (7, 6)),
    ("tanh", "", 75, (7, 0)),
    ("ex2|tanh", "f16|f16x2", 75, (7, 0)),
    ("ldmatrix", "aligned m8n8 x1|x2|x4|trans", 75, (6, 5)),
    ("min|max", "f16|f16x2|bf16|bf16x2|NaN", 80, (7, 0)),
    ("fma|neg|abs", "bf16|bf16x2", 80, (7, 0)),
    ("fma|cvt", "relu", 80, (7, 0)),
    ("cvt", "f32 bf16|bf16x2|f16x2", 80, (7, 0)),
    ("cvt", "satfinite", 80, (8, 1)),
    ("redux", "u32|s32|b32", 80, (7, 0)),
    ("cp", "async ca|cg|commit_group|wait_group|wait_all", 80, (7, 0)),
    ("mma", "aligned m16n8k16 row col f16|bf16", 80, (7, 0)),
    ("min|max", "xorsign", 86, (7, 2)),
    ("add|sub|mul|set|setp|ex2|tanh", "bf16|bf16x2", 90, (7, 8)),
    ("cvt", "bf16 f16|f64|s16|u16|s32|u32|s64|u64", 90, (7, 8)),
    ("atom|red", "bf16|bf16x2 noftz", 90, (7, 8)),
    ("add|min|max", "s16x2|u16x2", 90, (8, 0)),
    ("min|max", "relu", 90, (8, 0)),
    ("atom|red", "v2|v4", 90, (8, 1)),
    ("add|sub|mul|fma", "f32x2", 100, (8, 6)),
)
# Opcodes whose need depends on the order of their parts.
WHOLE_OPCODES = {
    "cvt.f32.bf16": Requirement(80, (7, 1)),
    "cvt.ftz.f32.bf16": Requirement(90, (7, 8)),
}


def combine(requirements: Iterable[Requirement]) -> Requirement:
    needs = [BASELINE, *requirements]
    sm = max(need.sm for need in needs)
    return Requirement(sm, max(FIRST_VERSION.get(sm, BASELINE.ptx), *(n.ptx for n in needs)))


@cache
def of_opcode(opcode: str) -> Requirement | None:
    """None if the opcode has a part that no rule explains."""
    if opcode in WHOLE_OPCODES:
        return WHOLE_OPCODES[opcode]
    name, *parts = opcode.split(".")
    unknown = {name, *parts} - set(BASELINE_PARTS.split())
    needs = []
    for names, groups, sm, ptx in RULES:
        choices = [set(group.split("|")) for group in groups.split()]
        if name in names.split("|") and all(choice.intersection(parts) for choice in choices):
            needs.append(Requirement(sm, ptx))
            unknown = unknown.difference([name], *choices)
    return None if unknown else combine(needs)


def of_special_register(name: str) -> Requirement:
    return Requirement(90, (7, 8)) if re.search("cluster", name) else BASELINE
