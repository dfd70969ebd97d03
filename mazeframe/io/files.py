"""Reading within a limit, and writing whole or not at all. The path `-` is a standard stream."""

import errno
import os
import secrets
import shutil
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Any, BinaryIO, TypeAlias

from mazeframe.errors import FileError, OptionError
from mazeframe.io.streams import standard_input, standard_output
from mazeframe.limits import Limit

PathLike: TypeAlias = str | os.PathLike[str]
PathOrFile: TypeAlias = PathLike | IO[Any]


class NoFile(str):
    """Text that is never taken for a file's name, as what comes from a web page must not be."""


def name_of(file: PathOrFile) -> PathLike:
    """A path as it is, or what to call an open file in a message."""
    if isinstance(file, str | os.PathLike):
        return file
    if not (hasattr(file, "read") or hasattr(file, "write")):
        raise OptionError(f"`path` takes a path or an open file, not {file!r:.40}")
    name = getattr(file, "name", None)
    return name if isinstance(name, str) else "the open file"


def read_bytes(path: PathOrFile, limit: Limit) -> bytes:
    """A file's content. That of a file which is open as text is put into UTF-8."""
    with explaining_failure("read", name_of(path)):
        if not isinstance(path, str | os.PathLike):
            data = _rest_of(path, limit)
        elif path == "-":
            data = standard_input().buffer.read(limit.most + 1)
        else:
            limit.check(Path(path).stat().st_size)
            with Path(path).open("rb") as file:
                data = file.read(limit.most + 1)
    limit.check(len(data))
    return data


def _rest_of(file: IO[Any], limit: Limit) -> bytes:
    try:
        content = file.read(limit.most + 1)
    except UnicodeDecodeError as error:
        raise FileError(f"{name_of(file)} is not text; open it with the mode 'rb'") from error
    return content.encode() if isinstance(content, str) else bytes(content)


def write_into(file: IO[Any], content: bytes) -> None:
    """Write to a file that the user opened, as text or as bytes. It is left open."""
    try:
        with explaining_failure("write", name_of(file)):
            file.write(content.decode() if hasattr(file, "encoding") else content)
    except UnicodeError as error:
        raise FileError(
            f"{name_of(file)} cannot take this as text; open it with the mode 'wb'"
        ) from error


def decode(data: bytes, encoding: str = "UTF-8", advice: Iterable[str] = ()) -> str:
    """A file's text, without any byte order mark. `advice` is for a file in another encoding."""
    try:
        return data.decode(encoding).removeprefix("\ufeff")
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise FileError(
            f"line {line} is not {encoding} text", advice=["save the file as UTF-8", *advice]
        ) from error
    except (LookupError, ValueError) as error:
        raise OptionError(
            f"unknown encoding {encoding!r:.80}",
            advice=["set `encoding` to a name such as cp1252, mac-roman or utf-16"],
        ) from error


@contextmanager
def reading(path: PathLike) -> Iterator[None]:
    """Put a file's name before any complaint about its content."""
    try:
        yield
    except FileError as error:
        error.within("standard input" if path == "-" else path)
        raise


class Transaction:
    """Writes files as hidden drafts, and renames them all if the `with` block succeeds."""

    def __init__(self) -> None:
        self._drafts: dict[Path, Path] = {}

    def __enter__(self) -> "Transaction":
        return self

    def __exit__(self, failure: type[BaseException] | None, *_: object) -> None:
        try:
            if failure is None:
                for target, draft in self._drafts.items():
                    with explaining_failure("write", target):
                        draft.replace(target)
        finally:
            for draft in self._drafts.values():
                with suppress(OSError):  # The draft is already renamed, or was never created.
                    draft.unlink()

    @contextmanager
    def open(self, path: PathLike) -> Iterator[BinaryIO]:
        """A stream to what will become `path`."""
        with explaining_failure("write", path):
            if path == "-":
                yield standard_output().buffer
                standard_output().buffer.flush()
            else:
                with self._open_draft(Path(path)) as file:
                    yield file

    def write(self, path: PathLike, content: bytes) -> None:
        """Make `content` the whole of `path`."""
        with self.open(path) as file:
            # An unbuffered stream may take only a part, and only its return value says so.
            rest = memoryview(content)
            while rest:
                rest = rest[file.write(rest) :]

    def _open_draft(self, path: Path) -> BinaryIO:
        if path.exists() and not path.is_file():
            return path.open("wb")  # A device or a pipe must not be replaced.
        target = path.resolve()
        if target.exists() and not os.access(target, os.W_OK):
            raise PermissionError(errno.EACCES, "the file is read-only")
        draft = self._drafts.get(target) or target.with_name(f".{secrets.token_hex(6)}.part")
        self._drafts[target] = draft  # First, so that an interruption cannot leave it behind.
        file = draft.open("wb")
        if target.exists():
            shutil.copymode(target, draft)
        return file


def write_files(files: Iterable[tuple[PathLike, bytes]]) -> None:
    """Write these files, and replace none until all are written. Streams cannot wait."""
    with Transaction() as transaction:
        for path, content in files:
            transaction.write(path, content)


def make_folder(path: PathLike) -> Path:
    """A folder that exists."""
    with explaining_failure("make the folder", path):
        Path(path).mkdir(parents=True, exist_ok=True)
    return Path(path)


@contextmanager
def explaining_failure(action: str, path: PathLike) -> Iterator[None]:
    """Turn an `OSError` into a message that says what could not be done to which file."""
    try:
        yield
    except BrokenPipeError:
        raise  # The reader of a pipe has seen enough. click ends the command quietly.
    except OSError as error:
        raise FileError(f"cannot {action} {path}: {error.strerror or error}") from error
