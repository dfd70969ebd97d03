"""Judges that see only the rendered pixels."""

import io

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from scipy import ndimage

import mazeframe as mf
from mazeframe.drawing.drawing import Drawing

NO_COLORS = {"start_color": "white", "finish_color": "white"}


def face():
    """A portrait of sorts: a head with hair, eyes and a mouth, before a shaded wall."""
    image = Image.linear_gradient("L").resize((400, 560)).point(lambda grey: 130 + grey // 3)
    pen = ImageDraw.Draw(image)
    pen.ellipse((40, 40, 360, 440), 35)
    pen.ellipse((75, 130, 325, 500), 235)
    for left in (115, 225):
        pen.ellipse((left, 250, left + 60, 290), 20)
    pen.arc((130, 340, 270, 440), 20, 160, 40, 18)
    return image.filter(ImageFilter.GaussianBlur(3))


def inked(maze, look=None, dpi=400):
    """Which pixels have ink, the pixels to a millimetre, and where a point of the maze lies."""
    png = mf.render(maze, "png", dpi=dpi, look=look, **NO_COLORS)
    page, per_mm = Drawing(maze).page, dpi / 25.4
    ink = np.asarray(Image.open(io.BytesIO(png)).convert("L")) < 128
    return ink, per_mm, lambda points: ((points * page.scale + page.origin) * per_mm).astype(int)


def likeness(maze, photograph):
    """The correlation of darkness over 32x32 blocks."""
    ink, _, to_pixels = inked(maze, dpi=200)
    (left, top), (right, bottom) = to_pixels(np.array(maze.topology.mesh.bounding_box()))
    ours = Image.fromarray(ink[top:bottom, left:right]).convert("F").resize((32, 32), Image.BOX)
    theirs = photograph.convert("L").convert("F").resize((32, 32), Image.BOX)
    return -np.corrcoef(np.ravel(ours), np.ravel(theirs))[0, 1]


def rooms_out_of_reach(maze, pencil_mm, look=None):
    """How many rooms a disc of this width cannot get to from outside."""
    ink, per_mm, to_pixels = inked(maze, look)
    has_space = ndimage.distance_transform_edt(~ink) + 0.5 >= pencil_mm * per_mm / 2
    pieces, _ = ndimage.label(has_space, np.ones((3, 3)))
    x, y = to_pixels(maze.topology.centers).T
    return int(np.count_nonzero(pieces[y, x] != pieces[0, 0]))


def pieces_of_ink_and_paper(maze, look=None):
    """How many separate pieces of ink there are, and how many pieces of paper.

    A perfect maze with two gates has two pieces of wall, and no closed cell. A false gap in any
    wall would make a third, and a blocked door a second piece of paper.
    """
    ink, _, _ = inked(maze, look)
    speck = 30

    def count(mask, structure):
        return int((np.bincount(ndimage.label(mask, structure)[0].ravel())[1:] > speck).sum())

    return count(ink, np.ones((3, 3))), count(~ink, None)
