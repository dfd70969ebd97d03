"""What the server answers: thin calls to the functions that the command line uses."""

from contextlib import suppress
from dataclasses import asdict
from typing import Any, NamedTuple

import numpy as np

from mazeframe import limits
from mazeframe.analysis.levels import NAMES
from mazeframe.analysis.measures import analyze
from mazeframe.arrays import Ints
from mazeframe.drawing.drawing import Drawing
from mazeframe.drawing.layers import ROUTE
from mazeframe.drawing.room_colors import palette
from mazeframe.errors import NoPathError, OptionError
from mazeframe.graphs import find, link
from mazeframe.graphs.bfs import steps_from
from mazeframe.kernels import kernel, kernel_mode
from mazeframe.model.maze import Maze, Route
from mazeframe.model.places import WORDS
from mazeframe.pipeline.export import exporter_for, files_for
from mazeframe.pipeline.solve import run_solver
from mazeframe.player.scene import layer_json, scene
from mazeframe.printing.book.plan import BOOK
from mazeframe.printing.layout.papers import PAPERS
from mazeframe.printing.sheet.plan import SHEET
from mazeframe.registry.discovery import registry
from mazeframe.remarks import collecting_remarks
from mazeframe.studio.archives import zipped
from mazeframe.studio.controls import document_controls, form_controls, in_page_words, menu_plugins
from mazeframe.studio.document_options import file_options
from mazeframe.studio.jobs import PRINTING
from mazeframe.studio.questions import questions
from mazeframe.studio.settings import Settings
from mazeframe.studio.uploads import require_outline, upload_bytes
from mazeframe.studio.worksheets import worksheet_pdf

SHRINK, MOST_TRIES = 0.85, 12

LARGE_MAZE_ROOMS = 20_000
"""From this size the kernels run compiled at once. A server, unlike a command, loads them once."""


class Download(NamedTuple):
    """A file for the browser to save. The `note` says how it falls short of what was asked for."""

    name: str
    content: bytes
    note: str = ""


def catalogue() -> dict[str, Any]:
    """All that the page builds its controls from."""
    return {
        "plugins": [plugin.describe() for plugin in menu_plugins()],
        "options": form_controls(),
        "documents": {"class-set": document_controls(SHEET), "book": document_controls(BOOK)},
        "questions": {
            question: [each.described() for each in answers]
            for question, answers in questions().items()
        },
        "art": {"class-set": file_options(SHEET), "book": file_options(BOOK)},
        "listBytes": limits.NAMES_BYTES.most,
        "places": WORDS,
        "shapes": registry().names("shape"),
        "levels": NAMES,
        "papers": list(PAPERS),
        "distanceColors": palette(),
        # Base 64 makes a picture a third larger, and the other settings need some room too.
        "uploadBytes": limits.REQUEST_BYTES.most * 5 // 8,
    }


def maze(settings: Settings) -> dict[str, Any]:
    """A maze to show, with its measures and the history of its sets."""
    with kernel_mode("compiled" if settings.room_count >= LARGE_MAZE_ROOMS else None):
        return _maze(settings)


def _maze(settings: Settings) -> dict[str, Any]:
    made = settings.maze()
    topology = made.topology
    parents, joined_at = _merges(topology.room_count, topology.wall_rooms[made.opened])
    drawing = Drawing(made, look=settings.look)
    return {
        "scene": scene(drawing),
        "analysis": asdict(analyze(made)),
        "distances": steps_from(made.passages, made.start).tolist(),
        "parents": parents.tolist(),
        "joinedAt": joined_at.tolist(),
        "besideBridges": _beside_bridges(drawing),
        "hasFixedEnds": settings.has_fixed_ends,
        "rockCount": int(drawing.is_rock.sum()),
        "remarks": [in_page_words(remark) for remark in settings.remarks()],
    }


def picture(settings: Settings) -> None:
    """Nothing, if the uploaded picture gives an outline. Otherwise it is refused."""
    upload = settings["upload"]
    require_outline(str(upload.get("name")), upload_bytes(upload.get("data", "")))


def conflicts(settings: Settings) -> dict[str, dict[str, str]]:
    """For each question, the answers that cannot go with the other settings, and why not."""
    found: dict[str, dict[str, str]] = {}
    for question, answers in questions().items():
        for answer in answers:
            if conflict := settings.conflict_with(answer, answers):
                found.setdefault(question, {})[answer.name] = in_page_words(conflict)
    return found


def solution(settings: Settings) -> dict[str, Any]:
    """The route, or why there is none, and the rooms that the solver visited."""
    made = settings.maze()
    try:
        route = _route(made, settings)
    except NoPathError as failure:
        return {"route": None, "failure": in_page_words(failure), "visited": list(failure.visited)}
    drawing = Drawing(made, route, look=settings.look)
    line = next(layer for layer in drawing.overlays if layer.role == ROUTE)
    return {"route": layer_json(line), "moves": route.moves, "visited": route.visited.tolist()}


def command(settings: Settings) -> str:
    """The command line that writes what `export` gives."""
    return settings.command()


def export(settings: Settings) -> Download:
    """The maze in any format. A format that has several files comes as one zip file."""
    made = settings.maze()
    exporter = exporter_for(str(settings["format"]), None)
    route, notes = None, []
    try:
        route = _route(made, settings) if settings["solution"] else None
    except NoPathError as failure:
        notes.append(f"the file has no solution, because {in_page_words(failure)}")
    stem = f"maze-{settings['seed']}"
    with PRINTING, collecting_remarks() as remarks:
        path = f"{stem}.{exporter.suffix}"
        files = files_for(made, path, exporter, route, settings.export_options)
    note = "; ".join([*notes, *map(in_page_words, remarks)])
    if len(files) == 1:
        name, content = files[0]
        return Download(str(name), content, note)
    return Download(f"{stem}.zip", zipped({str(name): content for name, content in files}), note)


def worksheet(settings: Settings) -> Download:
    """The maze on one page, and its answer on the next."""
    options = {name: str(settings[name]) for name in ("title", "paper") if settings[name]}
    pdf, note = worksheet_pdf(settings.maze(), settings.look, seed=settings["seed"], **options)
    return Download(f"worksheet-{settings['seed']}.pdf", pdf, note)


def printable_rooms(settings: Settings) -> int | None:
    """A smaller number of rooms at which a pencil fits the worksheet, if one can be found."""
    rooms = settings.maze().topology.room_count // int(settings["floors"] or 1)
    for _ in range(MOST_TRIES):
        rooms = int(SHRINK * rooms)
        with suppress(OptionError):
            worksheet(Settings({**settings.values, "rooms": rooms}))
            return rooms
    return None


def _beside_bridges(drawing: Drawing) -> list[int]:
    """A flat list of the pairs of rooms that touch at a bridge. Some have no wall between them."""
    if not drawing.bridges:
        return []
    pairs = drawing.maze.topology.mesh.rooms
    is_wanted = np.isin(pairs, drawing.bridges.rooms).any(axis=1) & (pairs >= 0).all(axis=1)
    return [int(room) for room in pairs[is_wanted].ravel()]


def _route(made: Maze, settings: Settings) -> Route:
    return run_solver(settings.solver, made)


@kernel
def _merges(room_count: int, pairs: Ints) -> tuple[Ints, Ints]:
    """A union-find forest that is never flattened, and the step at which each link was made.

    Following only the links made before some step gives the sets as they then were.
    """
    forest = np.full(room_count, -1, np.int32)
    joined_at = np.full(room_count, len(pairs), np.int32)
    for step in range(len(pairs)):
        root_a = find(forest, pairs[step, 0], compress=False)
        root_b = find(forest, pairs[step, 1], compress=False)
        if root_a != root_b:
            link(forest, root_a, root_b, by_size=True, by_rank=False)
            child = root_a if forest[root_a] == root_b else root_b
            joined_at[child] = step
    return forest, joined_at
