"""Fails if a bitcode file's tests for NaN and infinity lean on a caller's promise of neither.

Each toolchain's names get the parameter marks that fast math gives a caller, and are optimised.
None may then return a constant, or have become a floating-point test, which a back end may drop.
"""

import re
import subprocess
import sys
from pathlib import Path

NAMES = re.compile(r"isinf|isnan|finite|isnormal|ordered", re.IGNORECASE)
FLOATING = re.compile(r"(?<=[(,])( ?(?:<\d+ x )?(?:half|bfloat|float|double)>?) ")
LEANS = re.compile(r"fcmp|is\.fpclass|ret (i\d+|<.*>) (?!%)")


def run(*command, text=None):
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout


def faults_of(path, compilers):
    symbols = run("llvm-nm", "--defined-only", "--extern-only", "-j", path).split()
    # Wider vectors repeat the code of the pairs.
    names = [name for name in symbols if NAMES.search(name) and not re.search(r"Dv(?!2_)", name)]
    module = run("llvm-extract", "-S", "--recursive", *(f"--func={name}" for name in names), path)
    marked = re.sub(
        r"(?m)^define .*", lambda line: FLOATING.sub(r"\1 nofpclass(nan inf) ", line[0]), module
    )
    if marked == module:
        yield f"{path}: no parameter was marked"
    triple = re.search(r'target triple = "(.*)"', module)[1]
    for compiler in compilers:
        flags = ("-cc1", "-triple", triple, "-O2", "-w", "-emit-llvm", "-x", "ir", "-", "-o", "-")
        for function in run(compiler, *flags, text=marked).split("\ndefine ")[1:]:
            if found := LEANS.search(function.partition("\n}")[0]):
                yield f"{path}, {compiler}: {re.search(r'@([^(]*)', function)[1]} has {found[0]}"


files = sorted(Path(sys.argv[1]).glob("*/*.bc"))
faults = [fault for path in files for fault in faults_of(path, sys.argv[2:])]
print(f"{len(files)} files", *faults, sep="\n")
sys.exit(not files or bool(faults))
