"""The little that is needed of a module in LLVM's text: its functions, and what they call."""

import re
from collections.abc import Iterator

DEFINITION = re.compile(r"^define ([^@\n]*)@([\w.]+)(\(.*?)\n(.*?)^}\n", re.MULTILINE | re.DOTALL)


class Module:
    def __init__(self, text: str) -> None:
        self.text = text
        self.definitions = {found[2]: found for found in DEFINITION.finditer(text)}
        self.out_of_line_groups = set(re.findall(r"(?m)^attributes (#\d+) = .* noinline ", text))

    def is_out_of_line(self, name: str) -> bool:
        return not self.out_of_line_groups.isdisjoint(self.definitions[name][3].split())

    def inlined_bodies(self, name: str) -> Iterator[str]:
        """Its own body, and those of the functions that are inlined into it."""
        body = self.definitions[name][4]
        yield body
        for callee in set(re.findall(r"@([\w.]+)\(", body)) & self.definitions.keys():
            if not self.is_out_of_line(callee):
                yield from self.inlined_bodies(callee)

    def uses(self, name: str, pattern: str) -> bool:
        return any(re.search(pattern, body) for body in self.inlined_bodies(name))
