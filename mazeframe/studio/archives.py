"""Several files as one zip file, and back."""

import io
import zipfile
import zlib
from collections.abc import Mapping

from mazeframe import limits
from mazeframe.errors import FileError


def zipped(files: Mapping[str, bytes]) -> bytes:
    """The same files always give the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def unzipped(content: bytes) -> dict[str, bytes]:
    """Each file by its name, unless they are too large together."""
    try:
        with zipfile.ZipFile(io.BytesIO(content)) as archive:
            members = [each for each in archive.infolist() if not each.is_dir()]
            limits.FILE_BYTES.check(sum(each.file_size for each in members))
            return {each.filename: archive.read(each) for each in members}
    except (zipfile.BadZipFile, zlib.error, RuntimeError, NotImplementedError) as error:
        raise FileError("it is not a whole zip file") from error
