"""Writes every generated file into a folder: python3 -m abi FOLDER."""

import argparse
from pathlib import Path

from abi import benchmark, checker, correctly_rounded, defaults, headers, opencl_header, toolchains
from abi.c_types import prototypes, typedefs
from abi.table import Function, read_table


def toolchain_files(functions: list[Function]) -> dict[str, str]:
    files = {}
    for abi, toolchain in toolchains.modules().items():
        for target in toolchain.TARGETS:
            for name, text in toolchain.sources(functions, target).items():
                files[f"abi/{target}/{abi}/{name}"] = text
    return files


def header_files(functions: list[Function]) -> dict[str, str]:
    internal = {"internal/prototypes.h": "#pragma once\n" + typedefs() + prototypes(functions)}
    return internal | headers.files(functions) | opencl_header.files(functions)


def all_files(functions: list[Function]) -> dict[str, str]:
    files = header_files(functions) | toolchain_files(functions)
    for part in (benchmark, checker, correctly_rounded, defaults):
        files |= part.files(functions)
    return files


def write_changed(folder: Path, files: dict[str, str]) -> None:
    """Leaves unchanged files alone, so that the build does not compile them again."""
    listing = folder / "files.txt"
    if listing.exists():
        for stale in set(listing.read_text(encoding="utf-8").split()) - set(files):
            (folder / stale).unlink(missing_ok=True)
    for name, text in (files | {listing.name: "\n".join(files)}).items():
        path = folder / name
        if not path.exists() or path.read_text(encoding="utf-8") != text:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m abi", description=__doc__)
    parser.add_argument("folder", type=Path)
    write_changed(parser.parse_args().folder, all_files(read_table()))


if __name__ == "__main__":
    main()
