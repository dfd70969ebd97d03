"""Opening an SVG file with svgelements."""

import io
from typing import Any
from xml.etree import ElementTree

from mazeframe import FileError
from mazeframe.kit import checked_svg

NEVER_PAINTED = {"clipPath", "filter", "marker", "mask", "metadata", "pattern", "script"}
"""These elements only affect others, in ways that make little difference to an outline."""

NOT_OUTLINES = {"text", "image", "foreignObject"}


def open_svg(data: bytes) -> tuple[Any, bool]:
    """The document as svgelements reads it, and whether it has text or pictures that it omits."""
    from svgelements import SVG

    root = checked_svg(data)
    has_omissions = any(_tag(element) in NOT_OUTLINES for element in root.iter())
    _remove_unpainted(root)
    # The outline of a space in a font has no `d`. That is valid, but svgelements fails on it.
    for path in root.iterfind(".//{*}path[@id]"):
        path.attrib.setdefault("d", "")
    try:
        return SVG.parse(io.BytesIO(ElementTree.tostring(root)), on_error="raise"), has_omissions
    except Exception as error:  # svgelements raises errors of many kinds for a bad attribute.
        raise FileError("the SVG is damaged: a path or a measurement cannot be read") from error


def _tag(element: ElementTree.Element) -> str:
    return element.tag.rpartition("}")[2]


def _remove_unpainted(root: ElementTree.Element) -> None:
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if _tag(child) not in NEVER_PAINTED | NOT_OUTLINES]
        for child in parent:
            # A symbol is painted only where it is used, but svgelements would paint it here too.
            if _tag(child) == "symbol":
                namespace = child.tag.removesuffix("symbol")
                group = ElementTree.Element(namespace + "g", child.attrib)
                group[:] = child
                child.clear()
                child.tag, child[:] = namespace + "defs", [group]
