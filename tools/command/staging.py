"""Writes an overlay's folder whole or not at all, and mirrors a toolchain's prefix into it."""

import shutil
import tempfile
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from pathlib import Path

from .errors import CommandError

# Lists what the command wrote, so that replacing an overlay never deletes a user's file.
MANIFEST = ".nativemath-overlay"
CACHE = "cache"


def entries(folder: Path) -> set[str]:
    return {path.name for path in folder.iterdir()}


def check_replaceable(output: Path) -> None:
    if not output.exists():
        return
    if not output.is_dir():
        raise CommandError(f"{output} is a file; give --output a folder")
    manifest = output / MANIFEST
    ours = manifest.read_text(encoding="utf-8").splitlines() if manifest.is_file() else []
    if others := sorted(entries(output) - set(ours)):
        raise CommandError(
            f"{output} holds {others[0]!r}, which is no part of an overlay; "
            "give --output a new or empty folder"
        )


@contextmanager
def staged(output: Path) -> Iterator[Path]:
    """Gives a folder that takes the place of `output` if the block ends without an error."""
    check_replaceable(output)
    output.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(prefix=f".{output.name}.", dir=output.parent) as scratch:
        new = Path(scratch, "new")
        new.mkdir()
        yield new
        names = sorted(entries(new) | {MANIFEST, CACHE})
        (new / MANIFEST).write_text("\n".join(names) + "\n", encoding="utf-8")
        if output.exists():
            output.rename(Path(scratch, "old"))
        new.rename(output)


def mirror(source: Path, copy: Path, copied: Collection[Path], omitted: Collection[Path]) -> None:
    """Links each entry of `source` into `copy`, but for the files to be copied or omitted.

    The folders that lead to those files are real, so writing there never reaches the source.
    """
    copy.mkdir(exist_ok=True)
    real_folders = {folder for path in (*copied, *omitted) for folder in path.parents}
    for path in source.iterdir():
        if path in real_folders:
            mirror(path, copy / path.name, copied, omitted)
        elif path in copied:
            shutil.copy2(path, copy / path.name)
        elif path not in omitted:
            (copy / path.name).symlink_to(path)
