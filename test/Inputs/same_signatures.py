"""Fails unless a library defines each function that a caller declares, with the same type.

usage: same_signatures.py CALLER.ll LIBRARY.ll
"""

import re
import sys
from pathlib import Path

TYPE = r"<\d+ x \w+>|\bptr(?: addrspace\(\d\))?|\b(?:void|half|bfloat|float|double|i\d+)\b"


def signatures(path, keyword):
    found = re.findall(rf"^{keyword} (.*)@(_Z\w+)(\(.*\))", Path(path).read_text(), re.MULTILINE)
    return {
        name: re.findall(TYPE, re.sub(r"range\(.*?\)", "", result + parameters))
        for result, name, parameters in found
    }


called, defined = signatures(sys.argv[1], "declare"), signatures(sys.argv[2], "define")
wrong = [name for name in called if called[name] != defined.get(name)]
for name in wrong[:20]:
    print(f"{name}: called as {called[name]}, defined as {defined.get(name)}")
print(f"{len(called)} called, {len(wrong)} wrong")
sys.exit(len(called) < 4000 or len(wrong) > 0)
