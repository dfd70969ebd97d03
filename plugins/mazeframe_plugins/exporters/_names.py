"""Names for the layers of a file. A look may call its layers anything, but formats are strict."""

import re
from collections.abc import Sequence

from mazeframe.kit import Layer


def safe_names(layers: Sequence[Layer]) -> list[str]:
    """A different name for each layer, which is valid both as an XML id and as a DXF layer."""
    names: list[str] = []
    taken = {"defpoints"}  # Every DXF file has this layer already.
    for layer in layers:
        stem = re.sub(r"[^A-Za-z0-9_-]+", "-", str(layer.name)[:200])
        if not stem[:1].isalpha():
            stem = f"{layer.role}-{stem}"
        name, copies = stem, 1
        while name.lower() in taken:
            copies += 1
            name = f"{stem}-{copies}"
        taken.add(name.lower())
        names.append(name)
    return names
