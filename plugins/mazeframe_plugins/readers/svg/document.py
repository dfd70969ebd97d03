"""Opening an SVG file. Nothing outside it is ever fetched, and its size is checked first."""

import io
import re
from functools import cache
from typing import Any
from xml.etree import ElementTree

from mazeframe import limits
from mazeframe.errors import FileError

XLINK_HREF = "{http://www.w3.org/1999/xlink}href"

NEVER_PAINTED = {"clipPath", "filter", "marker", "mask", "metadata", "pattern", "script"}
"""These elements only affect others, in ways that make little difference to an outline."""

NOT_OUTLINES = {"text", "image", "foreignObject"}


def open_svg(
    data: bytes,
    byte_limit: limits.Limit = limits.SVG_BYTES,
    element_limit: limits.Limit = limits.SVG_ELEMENTS,
) -> tuple[Any, bool]:
    """The document as svgelements reads it, and whether it has text or pictures that it omits."""
    from svgelements import SVG

    byte_limit.check(len(data), "simplify the drawing", "save it as a PNG")
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # Or a bad encoding.
        raise FileError(f"the SVG is damaged or cut short ({error})") from error
    if _tag(root) != "svg":
        raise FileError(f"it is not an SVG drawing, because it begins with <{_tag(root)[:40]}>")

    has_omissions = any(_tag(element) in NOT_OUTLINES for element in root.iter())
    _remove_unpainted(root)
    # The outline of a space in a font has no `d`. That is valid, but svgelements fails on it.
    for path in root.iterfind(".//{*}path[@id]"):
        path.attrib.setdefault("d", "")
    try:
        element_limit.check(_count_with_copies(root), "simplify the drawing")
    except RecursionError as error:
        raise FileError("the SVG is nested too deeply, or a part of it uses itself") from error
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


def _count_with_copies(root: ElementTree.Element) -> int:
    """How many elements there are once each `use` is replaced by a copy of what it names."""
    by_id = {element.get("id"): element for element in root.iter()}

    @cache
    def count(element: ElementTree.Element) -> int:
        parts = list(element)
        if _tag(element) == "use":
            targets = [element.get(name, "") for name in ("href", XLINK_HREF)]
            if not all(re.fullmatch("(#.*)?", target) for target in targets):
                raise FileError("the SVG uses a part of another file", advice=["embed that part"])
            parts += [by_id[target[1:]] for target in set(targets) if target[1:] in by_id]
        return 1 + sum(map(count, parts))

    return count(root)
