"""Draw the gallery and the README's pictures. It needs the `test` extra, and Chromium."""

import io
import re
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any

import pypdfium2
from PIL import Image, ImageOps

import mazeframe as mf
from mazeframe.printing.sheet.plan import SheetPlan
from mazeframe.registry.discovery import registry
from tests.support import chromium, running_studio

DOCS = Path(__file__).parent
LINKED = {
    "--weave 0.6": ("Passages cross over and under.", {"weave": 0.6, "size": "10x10"}),
    "--floors 2": ("Stairs join rooms with the same letter.", {"floors": 2, "size": "5x10"}),
    "--wrap cylinder": ("Left meets right.", {"wrap": "cylinder", "size": "9x9"}),
    "--wrap torus": ("And top meets bottom.", {"wrap": "torus", "size": "9x9"}),
    "--wrap mobius": ("Left meets right, upside down.", {"wrap": "mobius", "size": "9x9"}),
}


def picture(maze: mf.Maze, solver: str | None = "dijkstra", **style: Any) -> Image.Image:
    route = mf.solve(maze, solver) if solver else None
    return Image.open(io.BytesIO(mf.render(maze, "png", route=route, **style)))


def save(image: Image.Image, name: str) -> str:
    path = DOCS / "images" / f"{name}.png"
    path.parent.mkdir(exist_ok=True)
    image.convert("RGB").quantize(256, Image.Quantize.MAXCOVERAGE).save(path, optimize=True)
    return f"images/{name}.png"


def side_by_side(images: Sequence[Image.Image], gap: int) -> Image.Image:
    width = sum(image.width + gap for image in images) - gap
    row = Image.new("RGB", (width, images[0].height), "white")
    left = 0
    for image in images:
        row.paste(image, (left, 0))
        left += image.width + gap
    return row


def section(title: str, remark: str, entries: Iterable[tuple[str, str, Image.Image]]) -> str:
    rows = []
    for name, note, image in entries:
        file_name = "-".join(re.findall(r"[a-z]+", f"{title} {name}".lower()))
        rows.append(f"| ![{name}]({save(image, file_name)}) | `{name}` | {note} |")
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
    def small(look: str = "walls", **options: Any) -> Image.Image:
        solver = None if options.get("generator") == "none" else "dijkstra"
        if options.get("generator") == "reveal":
            options["size"] = "30x30"
        if options.get("transform") == "halls":
            options["halls"] = "1,5,3x4 6,1,3x3"
        maze = mf.generate(seed=4, **options)
        return picture(maze, solver, look=look, width="260px", height="260px")

    def each(kind: str, **options: Any) -> Iterable[tuple[str, str, Image.Image]]:
        for plugin in registry().of_kind(kind):
            yield plugin.name, plugin.summary, small(**{kind: plugin.name}, **options)

    sections = [
        "# Gallery\n\n`python -m docs.draw` draws this page.",
        section(
            "Generators",
            "`--generator NAME`. Binary tree, division, Eller, fractal and sidewinder need a grid.",
            each("generator", size="16x16"),
        ),
        section(
            "Topologies",
            "`--topology NAME`.",
            each("topology", rooms=180),
        ),
        section(
            "Links",
            "See [bridges, floors and surfaces](links.md).",
            ((flag, note, small(**options)) for flag, (note, options) in LINKED.items()),
        ),
        section("Looks", "`--look NAME`, here on a weave.", each("look", size="9x9", weave=0.6)),
        section("Transforms", "`--transform NAME`.", each("transform", size="10x10")),
        section(
            "Solvers",
            "`--solver NAME`. The rooms that each visits are shaded.",
            (
                (solver.name, solver.summary, searched(solver.name))
                for solver in registry().of_kind("solver")
            ),
        ),
        section(
            "Shapes",
            "`--shape NAME`, here with `--topology voronoi`.",
            each("shape", topology="voronoi", rooms=220),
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


def names() -> None:
    made = [
        mf.generate(text="Oliver", age=5, seed=1),
        mf.generate(text="Happy 7th Birthday", age=7, topology="hex", seed=1),
        mf.generate(text="Zoë", age=10, seed=1),
    ]
    save(side_by_side([picture(maze, None, dpi=50) for maze in made], 10), "names")


def themes() -> None:
    """A page from each of four themes."""
    pages = []
    for theme, age, seed in ("animals", 5, 1), ("sea", 7, 2), ("space", 9, 1), ("classic", None, 1):
        options = {"theme": theme, "age": age, "seed": seed, "count": 2, "key": False}
        document = pypdfium2.PdfDocument(SheetPlan(options).build().pdf)
        pages.append(ImageOps.expand(document[1].render(0.7).to_pil(), 1, "#b4bcc8"))
    save(side_by_side(pages, 10), "themes")


def links() -> None:
    weave = mf.generate("backtracker", size="11x11", weave=0.7, seed=2)
    others = [
        mf.generate(size="5x9", floors=2, aspect=0.8, seed=3),
        mf.generate(topology="hex", size="8x8", wrap="torus", seed=2),
        mf.generate(topology="cube", size="4x4", seed=2),
    ]
    pictures = [picture(maze, height="420px") for maze in others]
    save(side_by_side([picture(weave, look="corridors", height="420px"), *pictures], 10), "links")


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


def rules() -> None:
    names = ["one-way", "keys", "collect", "colors", "no-left-turn", "jumps", "ice", "which-way"]
    made = [
        mf.generate(rule=name, size="6x6" if name != "which-way" else "14x14", seed=1)
        for name in names
    ]
    pictures = [
        picture(maze, "bfs" if index % 2 == index // 4 else None, width="400px", height="440px")
        for index, maze in enumerate(made)
    ]
    both = Image.new("RGB", (1630, 880), "white")
    for row in (0, 1):
        both.paste(side_by_side(pictures[4 * row : 4 * row + 4], 10), (0, 440 * row))
    save(both, "rules")


def flows() -> None:
    made = [
        mf.generate(flow=flow, topology="voronoi", rooms=1500, seed=1)
        for flow in ("spiral", "radial", "swirl")
    ]
    pictures = [picture(maze, None, look="flowing", height="560px") for maze in made]
    save(side_by_side(pictures, 10), "flows")


def sheet() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, names = Path(folder, "sheet.pdf"), ["Łucja", "Σοφία", "Omar", "Ada"]
        mf.sheet(
            path, names=names, difficulty="easy..hard", topology="grid,polar,voronoi,hex", seed=3
        )
        pages = [page.render(0.85).to_pil() for page in pypdfium2.PdfDocument(path.read_bytes())]
    save(side_by_side([ImageOps.expand(pages[at], 1, "#b4bcc8") for at in (0, 2, 4)], 20), "sheet")


def book() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path, cover = Path(folder, "book.pdf"), Path(folder, "cover.pdf")
        words = {"title": "Amazing Animal Mazes", "subtitle": "To solve and colour in"}
        mf.book(path, count=24, age="4..8", theme="animals", cover=cover, seed=1, **words)
        interior, wrap = (pypdfium2.PdfDocument(file.read_bytes()) for file in (path, cover))
    front = wrap[0].render(0.6, crop=(wrap[0].get_width() - 621, 9, 9, 9)).to_pil()
    spread = side_by_side([interior[at].render(0.6).to_pil() for at in (25, 26)], 0)
    save(side_by_side([front, ImageOps.expand(spread, 1, "#b4bcc8")], 20), "book")


def studio() -> None:
    with running_studio() as (_, address), chromium() as browser:
        page = browser.new_page(viewport={"width": 1360, "height": 860})
        page.goto(f"{address}?topology=voronoi&shape=butterfly&seed=7")
        page.wait_for_selector("main[aria-busy=false]")
        page.check("#distances")
        page.click("#solve")
        page.get_by_text("A route of").wait_for()
        page.wait_for_function("() => [...document.images].every((image) => image.naturalWidth)")
        page.screenshot(path=DOCS / "images" / "studio.png")


if __name__ == "__main__":
    gallery()
    mazes()
    names()
    links()
    transforms()
    rules()
    flows()
    sheet()
    book()
    themes()
    studio()
