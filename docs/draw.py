"""Draw the gallery and the README's pictures. It needs the `test` extra, and Chromium."""

import io
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageOps

import mazeframe as mf
from mazeframe.registry.discovery import registry
from mazeframe.shapes.catalogue import SHAPES
from tests.support import chromium, running_studio

DOCS = Path(__file__).parent
SHAPE_NOTES = {
    "circle": "A round maze without rings.",
    "heart": "For a card.",
    "star": "Five arms to get lost in.",
    "diamond": "Simple enough for very few rooms.",
    "ring": "Two ways round, of which one fails.",
    "butterfly": "Wings that meet at the body.",
    "cat": "From ear to tail; best with many rooms.",
    "fish": "Suits paper on its side.",
    "flower": "Fills a square page well.",
    "house": "For the youngest: bold at any size.",
    "moon": "Narrow, so the way is easy to guess.",
    "rocket": "Suits an upright page.",
    "tree": "For winter.",
}


def picture(maze: mf.Maze, solver: str | None = "dijkstra", **style: Any) -> Image.Image:
    route = mf.solve(maze, solver) if solver else None
    return Image.open(io.BytesIO(mf.render(maze, "png", route=route, **style)))


def save(image: Image.Image, name: str) -> str:
    path = DOCS / "images" / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    image.convert("RGB").quantize(128, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)
    return f"images/{name}.png"


def side_by_side(images: Sequence[Image.Image], gap: int) -> Image.Image:
    row = Image.new("RGB", (sum(it.width + gap for it in images) - gap, images[0].height), "white")
    left = 0
    for image in images:
        row.paste(image, (left, 0))
        left += image.width + gap
    return row


def section(title: str, remark: str, entries: Iterable[tuple[str, str, Image.Image]]) -> str:
    rows = [
        f"| ![{name}]({save(image, f'{title.lower()}-{name}')}) | `{name}` | {note} |"
        for name, note, image in entries
    ]
    return "\n".join(
        [f"## {title}\n\n{remark}\n\n| | Name | When to choose it |\n|---|---|---|", *rows]
    )


def searched(solver: str) -> Image.Image:
    maze = mf.generate(size=(14, 14), braid=0.3, seed=11)
    gif = mf.render(maze, "gif", route=mf.solve(maze, solver), animate="search", width="260px")
    frames: Any = Image.open(io.BytesIO(gif))
    frames.seek(frames.n_frames - 1)
    return frames.convert("RGB")


def gallery() -> None:
    def small(**options: Any) -> Image.Image:
        solver = None if options.get("generator") == "none" else "dijkstra"
        return picture(mf.generate(seed=4, **options), solver, width="260px", height="260px")

    generators, topologies, solvers = map(registry().of_kind, ("generator", "topology", "solver"))
    sections = [
        "# Gallery\n\n`python -m docs.draw` draws this page.",
        section(
            "Generators",
            "`--generator NAME`. Binary tree, division, Eller and sidewinder need the grid.",
            ((it.name, it.summary, small(generator=it.name, size="16x16")) for it in generators),
        ),
        section(
            "Topologies",
            "`--topology NAME`.",
            ((it.name, it.summary, small(topology=it.name, rooms=180)) for it in topologies),
        ),
        section(
            "Solvers",
            "`--solver NAME`. The rooms that each visits are shaded.",
            ((it.name, it.summary, searched(it.name)) for it in solvers),
        ),
        section(
            "Shapes",
            "`--shape NAME`, here with `--topology voronoi`.",
            (
                (it, SHAPE_NOTES[it], small(shape=it, topology="voronoi", rooms=220))
                for it in SHAPES
            ),
        ),
    ]
    (DOCS / "gallery.md").write_text("\n\n".join(sections) + "\n", "utf-8")


def mazes() -> None:
    made = [
        mf.generate(size=(14, 14), seed=1),
        mf.generate("backtracker", topology="voronoi", shape="heart", rooms=200, seed=2),
        mf.generate("backtracker", topology="polar", rooms=230, seed=3),
        mf.generate("wilson", topology="hex", rooms=170, seed=5),
    ]
    save(side_by_side([picture(maze, height="420px") for maze in made], 10), "mazes")


def transforms() -> None:
    made = [
        mf.generate(size=(22, 22), transform="wind", seed=1),
        mf.generate(topology="hex", rooms=200, transform="braid", braid_share=1, seed=1),
        mf.generate(topology="voronoi", rooms=260, transform="wind,sparsify", seed=1),
    ]
    labyrinth = mf.generate(
        "backtracker", topology="polar", rooms=70, transform="unicursal", seed=1
    )
    pictures = [picture(maze, height="420px") for maze in made]
    save(side_by_side([*pictures, picture(labyrinth, None, height="420px")], 10), "transforms")


def sheet() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, names = Path(folder, "sheet.pdf"), ["Łucja", "Σοφία", "Omar", "Ada"]
        mf.sheet(
            path, names=names, difficulty="easy..hard", topology="grid,polar,voronoi,hex", seed=3
        )
        pages = [page.render(0.85).to_pil() for page in pypdfium2.PdfDocument(path.read_bytes())]
    save(side_by_side([ImageOps.expand(pages[at], 1, "#b4bcc8") for at in (0, 2, 4)], 20), "sheet")


def studio() -> None:
    with running_studio() as (_, address), chromium() as browser:
        page = browser.new_page(viewport={"width": 1360, "height": 860})
        page.goto(f"{address}?topology=voronoi&shape=butterfly&seed=7")
        page.check("#distances")
        page.click("#solve")
        page.get_by_text("A route of").wait_for()
        page.screenshot(path=DOCS / "images" / "studio.png")


if __name__ == "__main__":
    gallery()
    mazes()
    transforms()
    sheet()
    studio()
