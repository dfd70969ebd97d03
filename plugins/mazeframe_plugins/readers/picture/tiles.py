"""Pictures in which walls and corridors are equally wide: a pixel, or a square of them, a tile."""

import numpy as np

from mazeframe.kit import Bools, Ints, Reading, limits
from mazeframe_plugins.readers._assembly import from_tiles, tile_gaps
from mazeframe_plugins.readers.picture.inks import Ink, edges


def read_tiles(inks: list[Ink]) -> Reading | None:
    """The maze that one of these inks draws in tiles, if any does."""
    candidates = []
    for ink in inks:
        down, across = _boundaries(ink.pixels)
        rows, columns = (down[1:] + down[:-1]) // 2, (across[1:] + across[:-1]) // 2
        walls = ink.pixels[np.ix_(rows, columns)]
        if _is_mazelike(walls) and _draws_back(walls, down, across, ink.pixels):
            # A margin, taken for wall, also encloses something. The maze is the inner of the two.
            rank = len(tile_gaps(~walls)) > 2, ink.pixels.size
            candidates.append((rank, ~walls, ink.marks(rows, columns)))
    if not candidates:
        return None
    _, floor, marks = min(candidates, key=lambda candidate: candidate[0])
    limits.ROOMS.check(floor.size)
    return from_tiles(floor, marks)


def _boundaries(pixels: Bools) -> list[Ints]:
    """Where each row of tiles begins and the last ends, and the same for the columns."""
    found = []
    for lines in (pixels.T, pixels):
        changes = edges(lines, 1 + len(lines) // 50, both_ways=True)
        found.append(np.diff(np.union1d(changes, [0, lines.shape[1]])))
    spans = np.concatenate(found)
    tile = spans[spans <= spans.min() + (spans.min() > 1)].mean()
    counts = (int(np.rint(gaps / tile).sum()) for gaps in found)
    return [
        np.rint(np.linspace(0, size, count + 1)).astype(int)
        for size, count in zip(pixels.shape, counts, strict=True)
    ]


def _is_mazelike(walls: Bools) -> bool:
    """Walled round, with a fair share of floor, most of it in corridors one tile wide."""
    if min(walls.shape) < 3:
        return False
    floor = ~walls
    border = np.concatenate([walls[0], walls[-1], walls[:, 0], walls[:, -1]])
    halls = floor[1:, 1:] & floor[1:, :-1] & floor[:-1, 1:] & floor[:-1, :-1]
    return bool(border.mean() > 0.75 and floor.mean() > 0.2 and halls.sum() < 0.4 * floor.sum())


def _draws_back(walls: Bools, down: Ints, across: Ints, pixels: Bools) -> bool:
    """Whether the tiles, drawn at the picture's size, differ from it only at their edges."""
    drawn = walls.repeat(np.diff(down), axis=0).repeat(np.diff(across), axis=1)
    wrong = np.add.reduceat(drawn != pixels, down[:-1], axis=0, dtype=np.float32)
    share = np.add.reduceat(wrong, across[:-1], axis=1) / np.outer(np.diff(down), np.diff(across))
    return bool(share.max() < 0.45 and share.mean() < 0.1)
