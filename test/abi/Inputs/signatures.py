"""Compares the functions that a bitcode file defines with those that a client expects.

signatures.py LIBRARY.bc LIST.txt...   every declaration in the lists must be defined
signatures.py LIBRARY.bc STOCK.bc      the names that both define must agree; prints PoCL's
                                       floating-point builtins that keep some overload of their own
"""

import re
import subprocess
import sys
from pathlib import Path

# All that decides how a value is passed.
PASSING = re.compile(
    r"<\d+ x \w+>|\b(?:void|i\d+|half|float|double|ptr|byval|sret|[a-z]+ext|[a-z]+cc)\b"
    r"|addrspace\(\d\)|,"
)


def signatures(text, keyword):
    heads = re.findall(rf"^{keyword} (?!internal)(.*?)@(\w+)\((.*)\)", text, re.MULTILINE)
    return {
        name: (PASSING.findall(result), PASSING.findall(re.sub(r"range\(.*?\)", "", parameters)))
        for result, name, parameters in heads
        for result in [re.sub(r"range\(.*?\)", "", result)]
    }


def definitions(path):
    return signatures(subprocess.check_output(["llvm-dis", path, "-o", "-"], text=True), "define")


def builtin(symbol):
    """The name and the mangled parameters."""
    match = re.match(r"_Z(\d+)(.*)", symbol)
    return (match[2][: int(match[1])], match[2][int(match[1]) :]) if match else (symbol, "")


def main(library, *others):
    ours = definitions(library)
    if others[0].endswith(".bc"):
        stock = definitions(others[0])
        expected = {name: stock[name] for name in stock.keys() & ours.keys()}
        replaced = {builtin(name)[0] for name in expected}
        kept = {
            name
            for name, parameters in map(builtin, stock.keys() - ours.keys())
            if name in replaced and re.match(r"(Dv\d+_)?(f|d|Dh)", parameters)
        }
        print("kept:", *sorted(kept))
    else:
        expected = signatures("".join(Path(path).read_text() for path in others), "declare")
    wrong = [name for name in expected if ours.get(name) != expected[name]]
    for name in wrong:
        print(f"{name}: expected {expected[name]}, found {ours.get(name)}")
    print(f"{len(expected) - len(wrong)} of {len(expected)} signatures match")
    return bool(wrong)


sys.exit(main(*sys.argv[1:]))
