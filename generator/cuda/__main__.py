"""Writes the library's PTX as C++ headers: python3 -m generator.cuda BITCODE FOLDER."""

import argparse
from pathlib import Path

from generator.cuda import library, lowering
from generator.cuda.ptx import UnsupportedError
from generator.table import read_complex_table, read_table


def headers(bitcode: Path, opt: Path, llc: Path) -> dict[str, str]:
    functions = [*read_table(), *read_complex_table()]
    module = lowering.prepare(opt, bitcode, functions)
    generations = lowering.generations(module)
    files = {
        f"sm_{sm}.h": library.header(lowering.compile_for(opt, llc, module, sm), functions, sm)
        for sm in generations
    }
    # The build watches this one, so it is written last.
    return files | {"library.h": library.selector(generations)}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m generator.cuda", description=__doc__)
    parser.add_argument("bitcode", type=Path, help="objects/nvptx64/run-time.bc")
    parser.add_argument("folder", type=Path, help="include/nativemath/cuda")
    parser.add_argument("--opt", type=Path, required=True)
    parser.add_argument("--llc", type=Path, required=True)
    options = parser.parse_args()
    try:
        files = headers(options.bitcode, options.opt, options.llc)
    except UnsupportedError as error:
        raise SystemExit(f"{options.bitcode}: the CUDA header cannot carry {error}") from error
    options.folder.mkdir(parents=True, exist_ok=True)
    for stale in options.folder.glob("sm_*.h"):
        stale.unlink()
    for name, text in files.items():
        (options.folder / name).write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
