"""Lets the units of a program share one copy of each table in the constant bank."""

import hashlib
import re

TABLE = re.compile(
    r"^@([\w.]+) = internal (?:unnamed_addr )?addrspace\(4\) constant (.*)\n", re.MULTILINE
)


def with_shared_tables(text: str) -> str:
    """A table is named by its content, and becomes one that a linker may merge with its like.

    Clang makes all that it takes from the library internal again, but for what is marked as
    initialised from outside.
    """
    contents = dict(TABLE.findall(text))
    names = {
        name: f"nativemath_table_{hashlib.sha256(content.encode()).hexdigest()[:12]}"
        for name, content in contents.items()
    }
    shared = {
        f"@{names[name]} = linkonce_odr addrspace(4) externally_initialized constant {content}\n"
        for name, content in contents.items()
    }
    text = re.sub(r"@([\w.]+)", lambda use: f"@{names.get(use[1], use[1])}", TABLE.sub("", text))
    return text + "".join(sorted(shared))
