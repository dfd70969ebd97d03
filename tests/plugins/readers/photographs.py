"""Photographs simulated from our own mazes, and a judge of the routes that are traced on them."""

import numpy as np
import shapely
from PIL import Image, ImageFilter

import mazeframe as mf
from tests.support import picture, saved

PURE = {"start_color": "#00ff00", "finish_color": "#0000ff", "route_color": "#ff0000"}


def warped(image, size, seed):
    """A page on a table, seen from a little to one side."""
    rng = np.random.default_rng(seed)
    side = max(image.size) * 1.25
    turn = rng.uniform(-0.2, 0.2)
    rotation = np.array([[np.cos(turn), -np.sin(turn)], [np.sin(turn), np.cos(turn)]])
    corners = np.array([[-1, -1], [-1, 1], [1, 1], [1, -1]]) * np.divide(size, min(size)) * side / 2
    corners = (corners * rng.uniform(1, 1.12, (4, 2))) @ rotation + np.divide(image.size, 2)
    return image.transform(
        size, Image.QUAD, corners.ravel().tolist(), Image.BILINEAR, fillcolor=(235, 230, 220)
    )


def photograph(maze, seed, size=(1200, 900), **style):
    """A JPEG with uneven light, blur and noise."""
    rng = np.random.default_rng(seed)
    page = picture(mf.render(maze, "png", width=f"{min(size)}px", **style)).convert("RGB")
    seen = warped(page, size, seed).filter(ImageFilter.GaussianBlur(min(size) / 1100))
    light = Image.fromarray(rng.uniform(0.55, 0.95, (3, 3)).astype(np.float32))
    lit = np.asarray(light.resize(size, Image.BICUBIC))[..., None] * np.float32([1, 0.96, 0.86])
    pixels = (0.85 * np.asarray(seen, np.float32) + 30) * lit
    pixels += 4 * rng.standard_normal(pixels.shape, np.float32)
    return saved(Image.fromarray(pixels.clip(0, 255).astype(np.uint8)), "JPEG", quality=80)


def follows_the_key(maze, seed, trace, **style):
    """Whether the trace and the answer key, seen the same way, lie along each other."""
    size = trace.picture.size
    style |= PURE | {"width": f"{min(size)}px"}
    key = picture(mf.render(maze, "png", route=mf.solve(maze), **style)).convert("RGB")
    red, green, blue = np.asarray(warped(key, size, seed), int).transpose(2, 0, 1)
    on_key = shapely.multipoints(np.argwhere(red - np.maximum(green, blue) > 120)[::7, ::-1])
    on_trace = shapely.points(trace.points)
    off_key = shapely.distance(on_trace, on_key)
    left_out = shapely.distance(shapely.get_parts(on_key), shapely.linestrings(trace.points))
    return max(off_key.max(), left_out.max()) < 1.5 * trace.passage
