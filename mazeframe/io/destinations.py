"""Choosing where to write, so that no file is lost."""

import os
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path

from mazeframe.errors import OptionError
from mazeframe.io.files import PathLike, explaining_failure
from mazeframe.io.streams import standard_input


def check_destinations(
    outputs: Iterable[PathLike], inputs: Iterable[PathLike] = (), new_folder: PathLike | None = None
) -> None:
    """Refuse, before any work, outputs that could not be written or would destroy something.

    `new_folder` is one that will be made if it is missing.
    """
    input_ids = {_file_id(path) for path in inputs} - {None}
    to_be_made = [Path(new_folder).resolve()] if new_folder is not None else []
    to_be_made += [parent for folder in to_be_made for parent in folder.parents]
    seen = set(map(os.path.normcase, to_be_made))
    for path in outputs:
        if path != "-" and _file_id(path) in input_ids:
            raise OptionError(
                f"{path} is an input, and writing there would destroy it",
                advice=["choose another name for the output"],
            )
        target = Path(path).resolve()
        if (identity := os.path.normcase(target)) in seen:
            raise OptionError(f"two outputs are called {path}", advice=["rename one of them"])
        seen.add(identity)
        if path != "-":
            with explaining_failure("write", path):
                _require_writable(target, to_be_made)


def require_suffix(paths: Iterable[PathLike], suffix: str) -> None:
    """Refuse a name that promises another format."""
    for path in paths:
        if Path(path).suffix.lower() not in ("", suffix):
            raise OptionError(
                f"{path} would hold a {suffix} file under the name of another format",
                advice=[f"call it {Path(path).with_suffix(suffix)}"],
            )


def refuse_leftovers(
    folder: PathLike, pattern: str, will_be_replaced: Callable[[str], bool]
) -> None:
    """Refuse to write a set of files among those of another set. `pattern` matches their names."""
    names = sorted(os.listdir(folder)) if os.path.isdir(folder) else []
    left = [name for name in names if re.fullmatch(pattern, name) and not will_be_replaced(name)]
    if left:
        others = f" and {len(left) - 1:,} more like it" if len(left) > 1 else ""
        raise OptionError(
            f"{Path(folder, left[0])}{others} would be left among the new files",
            advice=["remove the earlier set", "write the new one elsewhere"],
        )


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


def _require_writable(target: Path, to_be_made: list[Path]) -> None:
    folder = target.parent
    while folder in to_be_made and not folder.exists():
        folder = folder.parent
    if target.is_dir():
        raise OSError("it is a folder")
    if not folder.is_dir():
        raise OSError("its folder does not exist")
    if not os.access(target if target.exists() else folder, os.W_OK):
        raise OSError("it is read-only")
