"""The bytes of a PNG file.

Pillow tries several filters on each row, which takes longer than the compression does. Most
rows of a maze are like the row above, so here every row has the Up filter.
"""

import struct
import zlib
from collections.abc import Iterator
from typing import TYPE_CHECKING

import numpy as np

if TYPE_CHECKING:
    from PIL.Image import Image

SIGNATURE = b"\x89PNG\r\n\x1a\n"
COLOR_TYPES = {"RGB": 2, "RGBA": 6}
BITS_PER_SAMPLE = 8
UP_FILTER = 2
UNIT_IS_METRE = 1
METRES_PER_INCH = 0.0254

FAST_COMPRESSION = 3
"""On zlib's scale from 1, the fastest, to 9, the smallest."""

ROWS_PER_STRIP = 16
"""A strip this low stays in the processor's cache."""


def png_file(image: "Image", dpi: float) -> bytes:
    """Encode an RGB or RGBA image."""
    # The three bytes of padding are zeros: standard compression and filters, and no interlacing.
    header = struct.pack(">IIBB3x", *image.size, BITS_PER_SAMPLE, COLOR_TYPES[image.mode])
    per_metre = round(dpi / METRES_PER_INCH)
    resolution = struct.pack(">IIB", per_metre, per_metre, UNIT_IS_METRE)
    compressor = zlib.compressobj(FAST_COMPRESSION)
    pixels = b"".join(map(compressor.compress, _filtered_strips(image))) + compressor.flush()
    chunks = {b"IHDR": header, b"pHYs": resolution, b"IDAT": pixels, b"IEND": b""}
    return SIGNATURE + b"".join(_chunk(kind, content) for kind, content in chunks.items())


def _filtered_strips(image: "Image") -> Iterator[bytes]:
    """Each row as its filter's number, and then each byte's difference from the one above it."""
    for top in range(0, image.height, ROWS_PER_STRIP):
        bottom = min(top + ROWS_PER_STRIP, image.height)
        # Above the first row, `crop` gives zeros, which is what the filter expects.
        strip = image.crop((0, top - 1, image.width, bottom))
        rows = np.asarray(strip).reshape(strip.height, -1)
        yield np.insert(np.diff(rows, axis=0), 0, UP_FILTER, axis=1).tobytes()


def _chunk(kind: bytes, content: bytes) -> bytes:
    checksum = zlib.crc32(kind + content)
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", checksum)
