"""What a plugin may need beyond `mazeframe` and `mazeframe.graphs`. Built-ins use nothing more."""

from mazeframe import limits
from mazeframe.analysis.winding import wind_route
from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.layers import Layer
from mazeframe.drawing.look import Look
from mazeframe.drawing.pdf import single_page
from mazeframe.drawing.style import TRANSPARENT, Style, color_or_none, length, pale_tint
from mazeframe.geometry.vectors import norms
from mazeframe.io.files import decode
from mazeframe.io.images import open_image
from mazeframe.kernels import Kernel
from mazeframe.model.extent import Extent
from mazeframe.model.lengths import millimetres
from mazeframe.model.link_rules import check_links
from mazeframe.model.links import Net
from mazeframe.model.polylines import Polylines
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.tiles import Tiling
from mazeframe.pipeline.braid import open_dead_ends
from mazeframe.pipeline.export import Bundle
from mazeframe.pipeline.load import Reading
from mazeframe.player.scene import scene
from mazeframe.player.script import player_script
from mazeframe.printing.layout.papers import paper_size
from mazeframe.printing.themes.theme import Pairing, Palette, Theme
from mazeframe.registry.hookspecs import Register
from mazeframe.remarks import remark
from mazeframe.seeds import random_weights
from mazeframe.shapes.svg_document import open_svg

__all__ = [
    "TRANSPARENT",
    "Bools",
    "Bundle",
    "Drawing",
    "Extent",
    "Floats",
    "Ints",
    "Kernel",
    "Layer",
    "Look",
    "Net",
    "Pairing",
    "Palette",
    "Polylines",
    "PrintSpec",
    "Reading",
    "Register",
    "Style",
    "Theme",
    "Tiling",
    "check_links",
    "color_or_none",
    "decode",
    "length",
    "limits",
    "millimetres",
    "norms",
    "open_dead_ends",
    "open_image",
    "open_svg",
    "pale_tint",
    "paper_size",
    "player_script",
    "random_weights",
    "remark",
    "scene",
    "single_page",
    "wind_route",
]
