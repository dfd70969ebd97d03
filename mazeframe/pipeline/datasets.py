"""A series of mazes in one file."""

from collections.abc import Iterator

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.io.files import PathOrFile, name_of, read_bytes, reading
from mazeframe.model.maze import Maze
from mazeframe.pipeline.series import Series
from mazeframe.registry.discovery import registry
from mazeframe.registry.stage import Stage


def data_set_parts(exporter: Stage, series: Series) -> Iterator[bytes]:
    """The content of a data set's file, a part at a time."""
    with exporter.plugin.running():
        for part in exporter.run(series):
            yield part.encode() if isinstance(part, str) else part


def load_many(path: PathOrFile) -> list[Maze]:
    """The mazes of a data set, such as an .npz or a .jsonl, each with any stored `solution`."""
    data = read_bytes(path, limits.FILE_BYTES)
    readers = registry().with_trait("reader", "data_set")
    with reading(name_of(path)):
        if not data.strip():
            raise FileError("the file is empty")
        for reader in sorted(readers, key=lambda reader: reader.has("fallback")):
            if (mazes := Stage(reader).run(data)) is not None:
                return list(mazes)
        raise FileError(f"it is no data set; tried {', '.join(each.name for each in readers)}")
