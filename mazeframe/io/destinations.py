"""Choosing where to write, so that no file is lost."""

import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike, explaining_failure
from mazeframe.io.streams import standard_input


def refuse_to_overwrite(inputs: Iterable[PathLike], outputs: Iterable[PathLike]) -> None:
    """Refuse an output that is one of the inputs, by any name or link."""
    input_ids = {_file_id(path) for path in inputs} - {None}
    if not input_ids:
        return
    for path in outputs:
        if path != "-" and _file_id(path) in input_ids:
            raise OptionError(
                f"{path} is an input, and writing there would destroy it",
                advice=["choose another name for the output"],
            )


def require_separate_key(path: PathLike, key: PathLike, option: str = "key") -> None:
    """Refuse an answer key, or the file of another `option`, that would replace its own puzzle."""
    if os.path.normcase(Path(key).resolve()) == os.path.normcase(Path(path).resolve()):
        raise OptionError(f"`{option}` names the puzzle's own file; give it another name")


def numbered(path: PathLike, number: int, last: int) -> PathLike:
    """`maze.svg` as `maze-007.svg`. Standard output stays as it is."""
    if path == "-":
        return path
    digits = max(3, len(str(last)))
    return Path(path).with_stem(f"{Path(path).stem}-{number:0{digits}}")


@contextmanager
def unused_name(folder: PathLike, suffix: str, series: range | None = None) -> Iterator[Path]:
    """`maze.svg`, or else `maze2.svg` and so on. For a series, no numbered form of it exists.

    An empty file holds the name against other processes, and is removed if the block fails.
    """

    for number in count(1):
        path = Path(folder, f"maze{number if number > 1 else ''}.{suffix}")
        placeholder = Path(numbered(path, series[0], series[-1])) if series else path
        with explaining_failure("write", path), suppress(FileExistsError):
            placeholder.touch(exist_ok=False)  # If several processes try, only one succeeds.
            numbered_files = path.parent.glob(f"{path.stem}-*{path.suffix}") if series else ()
            if all(file == placeholder for file in numbered_files):
                break
            placeholder.unlink()
    try:
        yield path
    except BaseException:
        with suppress(OSError):
            if not placeholder.stat().st_size:
                placeholder.unlink()
        raise


def _file_id(path: PathLike) -> tuple[int, int] | None:
    """What every name of one ordinary file has in common. None for anything else."""
    try:
        source = standard_input().fileno() if path == "-" else path
        status = os.stat(source)
    except (OSError, ValueError):
        return None
    return (status.st_dev, status.st_ino) if os.path.isfile(source) else None
