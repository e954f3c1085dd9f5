"""Reads the command line and runs a subcommand."""

import argparse
import os
import shlex
import signal
import sys
from pathlib import Path
from typing import NoReturn

from . import llvm, overlay, ptx, report
from .errors import CommandError
from .flags import compiler_flags
from .library import TARGETS, Library

TOOLS = {"ulp": "measure errors against MPFR", "bench": "measure speed on an NVIDIA GPU"}


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise CommandError(f"{message}; see {self.prog} --help")


def add_rounding_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--correctly-rounded",
        action="store_true",
        help="bind the ordinary float names to the cr_ functions, where there is one",
    )


def add_bitcode_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--target", required=True, help=", ".join(TARGETS))
    parser.add_argument(
        "--abi", default="c", help="c (the default), opencl, libspirv, libdevice, pocl or acpp"
    )
    add_rounding_option(parser)
    parser.add_argument(
        "--compiler", metavar="CLANG", help="stop if this clang is too old to read the bitcode"
    )


def make_parser(version: str) -> Parser:
    parser = Parser(prog="nativemath", description="An open GPU math library, as LLVM bitcode.")
    parser.add_argument("--version", action="version", version=f"nativemath {version}")
    commands = parser.add_subparsers(dest="command", required=True, metavar="COMMAND")

    flags = commands.add_parser("flags", help="print clang's options, quoted for a shell")
    add_bitcode_options(flags)
    flags.add_argument(
        "--offload", action="store_true", help="link only the device side of a CUDA or HIP program"
    )
    add_bitcode_options(commands.add_parser("path", help="print the bitcode file's path"))

    merge = commands.add_parser("overlay", help="merge the library into a copy of a toolchain")
    merge.add_argument("client", choices=overlay.CLIENTS)
    merge.add_argument(
        "-o", "--output", type=Path, metavar="FOLDER", help="default: ./nativemath-CLIENT"
    )
    merge.add_argument("--toolchain", type=Path, metavar="PREFIX", help="default: search for it")
    merge.add_argument("--target", action="append", choices=TARGETS, help="default: all")
    add_rounding_option(merge)

    inspect = commands.add_parser("inspect", help="report the math in each kernel of a PTX file")
    inspect.add_argument("file", type=Path)
    inspect.add_argument("--json", action="store_true", help="print JSON")

    for name, summary in TOOLS.items():
        commands.add_parser(name, help=summary)
    return parser


def run(library: Library, options: argparse.Namespace) -> str:
    if options.command == "inspect":
        return (report.as_json if options.json else report.as_text)(ptx.read(options.file))
    if options.command == "overlay":
        output = options.output or Path(f"nativemath-{options.client}")
        return overlay.write_overlay(
            library,
            options.client,
            options.toolchain,
            output,
            options.target,
            options.correctly_rounded,
        )
    if options.compiler:
        library.require_reader(options.compiler, llvm.version_of(options.compiler))
    choice = (options.target, options.abi, options.correctly_rounded)
    if options.command == "path":
        return str(library.bitcode(*choice))
    return shlex.join(compiler_flags(library, *choice, options.offload))


def main(library: Library, arguments: list[str]) -> int:
    signal.signal(signal.SIGPIPE, signal.SIG_DFL)
    # Unwind as for Ctrl-C, so that a half-written overlay is removed.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        if arguments and arguments[0] in TOOLS:
            tool = library.tool(arguments[0])
            os.execv(tool, [str(tool), *arguments[1:]])
        print(run(library, make_parser(library.version).parse_args(arguments)))
        return 0
    except KeyboardInterrupt:
        return 130
    except OSError as error:
        message = f"{error.filename}: {error.strerror}; check the path" if error.filename else error
    except CommandError as error:
        message = str(error)
    print(f"nativemath: {message}", file=sys.stderr)
    return 2
