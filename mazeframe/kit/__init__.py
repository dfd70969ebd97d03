"""What a plugin may need beyond `mazeframe` and `mazeframe.graphs`. Built-ins use nothing more."""

from mazeframe import limits
from mazeframe.analysis.braiding import open_dead_ends
from mazeframe.analysis.detours import RouteTree
from mazeframe.analysis.traps import with_traps
from mazeframe.analysis.winding import wind_route
from mazeframe.arrays import Bools, Floats, Ints
from mazeframe.drawing.doors import doors_of
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.gates import arrow_scale, rooms_with_gates
from mazeframe.drawing.layers import Layer
from mazeframe.drawing.look import Look
from mazeframe.drawing.pdf import pdf_of
from mazeframe.drawing.stretches import OUTLINE_STEP, STANDARDS, plain_stretches
from mazeframe.drawing.style import TRANSPARENT, Style, color, color_or_none, length, pale_tint
from mazeframe.geometry.bezier import bernstein_weights
from mazeframe.geometry.vectors import cross, distance_to_segments, dot, norms, unit
from mazeframe.io import fonts
from mazeframe.io.files import decode, read_bytes, reading
from mazeframe.io.images import open_image
from mazeframe.io.pdf_pages import page_picture, page_sizes
from mazeframe.io.typesetting import (
    letters_of,
    placed_glyphs,
    require_printable,
    shaped_runs,
    tidied,
    unbreakable_pieces,
)
from mazeframe.kernels import Kernel
from mazeframe.model.extent import Extent
from mazeframe.model.fields import Field, Tones, blurred, sampled
from mazeframe.model.lengths import millimetres
from mazeframe.model.link_rules import check_links
from mazeframe.model.links import SEAM, STAIRS, STAIRS_LENGTH, UNDER, Net
from mazeframe.model.maze import walls_along
from mazeframe.model.mesh import DECIMALS, OUTSIDE, Mesh, match_pairs
from mazeframe.model.pieces import sides_of
from mazeframe.model.places import COMPASS, locate
from mazeframe.model.polylines import Polylines
from mazeframe.model.print_spec import PrintSpec
from mazeframe.model.rules import Move, State
from mazeframe.model.tiles import Tiling
from mazeframe.model.topology import NARROWEST_DOOR, Place
from mazeframe.model.weights import wall_weights
from mazeframe.pipeline.context import Context, Sizing
from mazeframe.pipeline.export import Bundle
from mazeframe.pipeline.reading import Pixel, Reading, Sketch
from mazeframe.pipeline.rule_choice import stored_rule
from mazeframe.pipeline.series import Chunk, Series
from mazeframe.player.scene import scene
from mazeframe.player.script import player_script
from mazeframe.printing.dressing.theme import Layout, Pairing, Palette, Theme
from mazeframe.printing.layout.papers import Paper, paper_size
from mazeframe.registry.hookspecs import Register
from mazeframe.registry.options import Control
from mazeframe.registry.showcase import Showcase
from mazeframe.remarks import collecting_remarks, remark
from mazeframe.seeds import random_weights
from mazeframe.shapes.source import Invert, ShapeSource, shape_names
from mazeframe.shapes.svg import render_svg
from mazeframe.topologies.voronoi import cells_around, reading_order

__all__ = [
    "COMPASS",
    "DECIMALS",
    "NARROWEST_DOOR",
    "OUTLINE_STEP",
    "OUTSIDE",
    "SEAM",
    "STAIRS",
    "STAIRS_LENGTH",
    "STANDARDS",
    "TRANSPARENT",
    "UNDER",
    "Bools",
    "Bundle",
    "Chunk",
    "Context",
    "Control",
    "Drawing",
    "Extent",
    "Field",
    "Floats",
    "Ints",
    "Invert",
    "Kernel",
    "Layer",
    "Layout",
    "Look",
    "Mesh",
    "Move",
    "Net",
    "Pairing",
    "Palette",
    "Paper",
    "Pixel",
    "Place",
    "Polylines",
    "PrintSpec",
    "Reading",
    "Register",
    "RouteTree",
    "Series",
    "ShapeSource",
    "Showcase",
    "Sizing",
    "Sketch",
    "State",
    "Style",
    "Theme",
    "Tiling",
    "Tones",
    "arrow_scale",
    "bernstein_weights",
    "blurred",
    "cells_around",
    "check_links",
    "collecting_remarks",
    "color",
    "color_or_none",
    "cross",
    "decode",
    "distance_to_segments",
    "doors_of",
    "dot",
    "fonts",
    "length",
    "letters_of",
    "limits",
    "locate",
    "match_pairs",
    "millimetres",
    "norms",
    "open_dead_ends",
    "open_image",
    "page_picture",
    "page_sizes",
    "pale_tint",
    "paper_size",
    "pdf_of",
    "placed_glyphs",
    "plain_stretches",
    "player_script",
    "random_weights",
    "read_bytes",
    "read_rows",
    "reading",
    "reading_order",
    "remark",
    "render_svg",
    "require_printable",
    "rooms_with_gates",
    "sampled",
    "scene",
    "shape_names",
    "shaped_runs",
    "sides_of",
    "stored_rule",
    "tidied",
    "unbreakable_pieces",
    "unit",
    "wall_weights",
    "walls_along",
    "wind_route",
    "with_traps",
]


def read_rows(content: bytes) -> list[list[str]]:
    """The cells of a text, CSV or workbook file, read as a class list is."""
    from mazeframe.printing.class_lists import read_table

    rows, _, _ = read_table(content)
    return [row.cells for row in rows if not (row.is_hidden or row.is_comment)]
