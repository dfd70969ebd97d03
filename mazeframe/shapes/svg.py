"""Rendering an SVG file as a picture. Nothing outside it is read, and its size is checked first."""

import io
import re
from functools import cache
from importlib.resources import files
from typing import TYPE_CHECKING
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from mazeframe import limits
from mazeframe.errors import FileError
from mazeframe.io import fonts
from mazeframe.remarks import remark

if TYPE_CHECKING:
    from PIL.Image import Image

XML_START = re.compile(rb"[\xef\xbb\xbf\xfe\xff\0\s]*<")
"""A tag, after any byte order mark and any spaces, in UTF-8 or UTF-16."""

FONT_FAMILY = "Source Sans Pro"
NAMESPACE = "http://www.w3.org/2000/svg"
EMBEDDED_PICTURE = re.compile(r"\s*data:image/(png|jpe?g|gif|webp)[;,]", re.IGNORECASE)
REFERENCE = re.compile(r"url\(\s*['\"]?#([^'\")\s]+)")
NUMBER = re.compile(r"\d*\.?\d+")


def render_svg(data: bytes, pixels: int) -> "Image":
    """The drawing in RGBA, with so many pixels along its longer side."""
    import resvg_py
    from PIL import Image

    root = _checked_svg(data)
    has_text = any(_tag_of(element) == "text" for element in root.iter())
    # The machine's own fonts are left out, so that every machine draws the same.
    our_font = str(files(str(fonts.BOLD.package)) / fonts.BOLD.file)
    try:
        png = resvg_py.svg_to_bytes(
            svg_string=ElementTree.tostring(root, "unicode"),
            width=pixels,
            height=pixels,
            dpi=96,
            skip_system_fonts=True,
            font_files=[our_font],
            serif_family=FONT_FAMILY,
            sans_serif_family=FONT_FAMILY,
            font_family=FONT_FAMILY,
        )
    except ValueError as error:
        raise FileError(f"the SVG cannot be drawn ({error})") from error
    if has_text:
        remark("the SVG's text is drawn in our own font", advice=["convert it to paths"])
    return Image.open(io.BytesIO(png)).convert("RGBA")


def _checked_svg(data: bytes) -> Element:
    """The document, with no link to another file, unless it is too large with its copies made."""
    limits.SVG_BYTES.check(len(data), "simplify the drawing", "save it as a PNG")
    try:
        root = ElementTree.fromstring(data.lstrip())
    except (ElementTree.ParseError, LookupError, ValueError) as error:  # Or a bad encoding.
        raise FileError(f"the SVG is damaged or cut short ({error})") from error
    if _tag_of(root) != "svg":
        raise FileError(f"it is not an SVG drawing, because it begins with <{_tag_of(root)[:40]}>")
    if root.tag == "svg":  # Browsers do without the namespace, and resvg does not.
        root.set("xmlns", NAMESPACE)
    _remove_other_files(root)
    try:
        elements, numbers = _expanded_size(root)
    except RecursionError as error:
        raise FileError("the SVG is nested too deeply, or a part of it uses itself") from error
    limits.SVG_ELEMENTS.check(elements, "simplify the drawing", "save it as a PNG")
    limits.SVG_POINTS.check(numbers / 2, "simplify the drawing", "save it as a PNG")
    return root


def _tag_of(element: Element) -> str:
    """An element's name, without its namespace."""
    return element.tag.rpartition("}")[2]


def _remove_other_files(root: Element) -> None:
    for element in root.iter():
        links = _targets(element) if _tag_of(element) != "a" else []
        if all(link.startswith("#") or EMBEDDED_PICTURE.match(link) for link in links):
            continue
        if _tag_of(element) == "use":
            raise FileError("the SVG uses a part of another file", advice=["embed that part"])
        element.attrib.clear()
        remark("a picture that the SVG links to is left out", advice=["embed it as a PNG"])


def _targets(element: Element) -> list[str]:
    links = (value for name, value in element.items() if name.rpartition("}")[2] == "href")
    return [link.strip() for link in links if link.strip()]


def _expanded_size(root: Element) -> tuple[int, int]:
    """How many elements and coordinates there are, once each reference is replaced by a copy."""
    by_id = {element.get("id"): element for element in root.iter()}

    @cache
    def size(element: Element) -> tuple[int, int]:
        ids = [target[1:] for target in _targets(element) if _tag_of(element) != "a"]
        ids += REFERENCE.findall(" ".join(element.attrib.values()) + (element.text or ""))
        used = [by_id[name] for name in ids if name in by_id]
        numbers = len(NUMBER.findall(element.get("d", "") + element.get("points", "")))
        elements = 1
        corners = max(numbers // 2, 1)
        for part in (*element, *used):
            if not _tag_of(part).endswith("Gradient"):  # These cost no more than a plain colour.
                copies = corners if _tag_of(part) == "marker" else 1
                elements += copies * size(part)[0]
                numbers += copies * size(part)[1]
        return elements, numbers

    return size(root)
