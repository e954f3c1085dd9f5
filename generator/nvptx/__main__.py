"""Makes nvptx64/c.bc from the library's functions, linked with ptx-nvidiacl/folding/."""

import argparse
import subprocess
import tempfile
from pathlib import Path

from generator.cuda.lowering import run
from generator.nvptx import entries, tables, twins
from generator.nvptx.module import Module
from generator.table import read_table


def keeping(opt: Path, names: str, passes: str, module: str) -> str:
    """Runs passes on the module, of which only the names that match stay public."""
    public = f"-internalize-public-api-list={names}"
    return run(opt, "-S", public, f"-passes=internalize,globaldce,{passes}", source=module)


def finished(bitcode: Path, opt: Path, linker: Path) -> str:
    module = Module(run(opt, "-S", bitcode))
    plain, forms = twins.with_twins(module, read_table())
    tidy = "always-inline,function(sroa,instsimplify,simplifycfg,adce),globaldce"
    parts = keeping(opt, "twin_*", tidy, plain), entries.with_entries(module, forms)
    with tempfile.NamedTemporaryFile("w", suffix=".ll") as first:
        first.write(parts[0])
        first.flush()
        linked = run(linker, "-S", first.name, "-", source=parts[1])
    return tables.with_shared_tables(keeping(opt, "nm_*", "verify", linked))


def main() -> None:
    parser = argparse.ArgumentParser(prog="python3 -m generator.nvptx", description=__doc__)
    parser.add_argument("bitcode", type=Path)
    parser.add_argument("output", type=Path)
    parser.add_argument("--opt", type=Path, required=True)
    parser.add_argument("--link", type=Path, required=True, help="llvm-link")
    options = parser.parse_args()
    module = finished(options.bitcode, options.opt, options.link)
    subprocess.run([options.opt, "-o", options.output], input=module, text=True, check=True)


if __name__ == "__main__":
    main()
