"""Projects are edited as their owners would, and the PDF is read back."""

import shutil
from pathlib import Path

import pypdfium2
import pytest
import tomlkit

import mazeframe as mf
from mazeframe.printing import series
from tests.photo.judging import face
from tests.support import ROOT

FILE = Path("p/project.toml")
SHEET = {"count": 3, "theme": "sea", "age": 4, "seed": 1, "jobs": 1}


def texts(path):
    return [page.get_textpage().get_text_bounded() for page in pypdfium2.PdfDocument(path)]


def mazes_in(folder):
    return [mf.load(path) for path in sorted(Path(folder).glob("*.json"))]


def edit(change):
    document = tomlkit.parse(FILE.read_text("utf-8"))
    change(document["page"])
    FILE.write_text(document.as_string(), "utf-8")


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    folder = tmp_path_factory.mktemp("saved")
    mf.sheet(folder / "a.pdf", save_project=folder / "p", save_mazes=folder / "old", **SHEET)
    return folder


@pytest.fixture
def rebuild(saved, monkeypatch):
    """Build the project again. Return its pages' texts, its mazes, and how many were made."""
    shutil.copytree(saved, ".", dirs_exist_ok=True)
    made, find = [], series.find
    monkeypatch.setattr(series, "find", lambda *given: made.append(1) or find(*given))

    def build(**options):
        made.clear()
        shutil.rmtree("new", ignore_errors=True)
        mf.sheet("b.pdf", project="p", save_mazes="new", jobs=1, **options)
        return texts("b.pdf"), mazes_in("new"), len(made)

    return build


def test_it_builds_the_same_bytes_and_makes_nothing(rebuild):
    assert rebuild()[2] == 0
    assert Path("b.pdf").read_bytes() == Path("a.pdf").read_bytes()


@pytest.mark.parametrize("change", [{"seed": 5}, {"topology": "triangle", "age": 7}], ids=str)
def test_only_a_changed_page_is_made_again(rebuild, change):
    edit(lambda pages: pages[1].update(change))
    _, mazes, made = rebuild()
    assert [new == old for new, old in zip(mazes, mazes_in("old"), strict=True)] == [1, 0, 1]
    assert made == 1
    assert change.items() <= mazes[1].recipe.items()


def test_words_and_pictures_change_without_the_maze(rebuild):
    edit(lambda pages: pages[0].update(caption='Find "Nemo" & <co>', character="dog"))
    pages, mazes, made = rebuild()
    assert 'Find "Nemo" & <co>' in pages[0]
    assert (mazes, made) == (mazes_in("old"), 0)


def test_pages_move_and_go(rebuild):
    head, first, _, last = FILE.read_text("utf-8").split("[[page]]")
    FILE.write_text("[[page]]".join([head, last, first]), "utf-8")
    pages, mazes, made = rebuild()
    assert (mazes, made) == (mazes_in("old")[::-2], 0)
    assert "Maze 1" in pages[0]
    assert tomlkit.parse(last)["caption"] in pages[0]
    assert "Maze 3" not in pages[-1]


def test_a_maze_of_ones_own(rebuild):
    mine = mf.generate(topology="hex", size=(7, 7), seed=3)
    mf.export(mine, "p/mine.json")
    edit(lambda pages: pages[2].update(maze="mine.json"))
    assert rebuild(save_project="p")[1][2] == rebuild()[1][2] == mine


def test_an_option_wins_over_every_page(rebuild):
    pages, mazes, _ = rebuild(age=6, look="walls", language="es")
    assert {maze.recipe["age"] for maze in mazes} == {6}
    assert not any("Help" in page or "Maze" in page for page in pages)


def test_saving_keeps_comments_and_other_projects(rebuild):
    text = FILE.read_text("utf-8").replace("[[page]]", "# Ask Sam\n[[page]]")
    FILE.write_text(text.replace('theme = "sea"', 'theme = "sea"  # Fish'), "utf-8")
    edit(lambda pages: pages[0].update(seed=9))
    rebuild(save_project="p", title="Week 2")
    kept = FILE.read_text("utf-8")
    assert (kept.count("# Ask Sam"), kept.count("# Fish")) == (3, 1)
    pages, _, made = rebuild()
    assert ("Week 2" in pages[0], made) == (True, 0)
    with pytest.raises(mf.OptionError, match="another project"):
        mf.sheet("c.pdf", save_project="p")
    assert FILE.read_text("utf-8") == kept


@pytest.mark.parametrize(
    "line", ['topolgy = "hex"', 'shape = "hart"', "seed = -1", 'age = "x"', 'character = "xqj"']
)
def test_a_mistake_is_refused_with_its_line_and_page(rebuild, line):
    FILE.write_text(f'format = 1\ntheme = "sea"\n[[page]]\n[[page]]\n# Here\n{line}\n', "utf-8")
    with pytest.raises(mf.MazeframeError, match="line 6, page 2: "):
        rebuild()


@pytest.mark.parametrize(
    "line",
    [
        'words = "../secret.txt"',
        'words = "secret.txt"',
        'names = "link.txt"',
        'labels = "words:../secret.txt"',
        'shape = "heart,../secret.txt"',
        'sheet_words = "../secret.txt"',
        'key = "answers.pdf"',
        'save_mazes = "."',
        '[[page]]\nmaze = "../old/001.json"',
        '[[page]]\nphoto = "../secret.txt"',
    ],
)
def test_it_names_no_file_outside_its_folder(rebuild, line):
    Path("secret.txt").write_text("name = Secret")
    Path("p/link.txt").symlink_to("../secret.txt")
    FILE.write_text(f"format = 1\n{line}\n", "utf-8")
    with pytest.raises(mf.FileError, match=r"is outside|is not in|cannot set"):
        rebuild()


@pytest.mark.slow
def test_the_next_volume_repeats_nothing(rebuild):
    mf.sheet("2.pdf", after="p", seed=1, save_project="p2", save_mazes="second", jobs=1)
    mf.sheet("3.pdf", after="p2", seed=1, save_project="p3", save_mazes="third", jobs=1)
    assert len({*mazes_in("old"), *mazes_in("second"), *mazes_in("third")}) == 9
    projects = [tomlkit.parse(Path(it, FILE.name).read_text("utf-8")) for it in ("p", "p2", "p3")]
    assert len({page["caption"] for each in projects for page in each["page"]}) == 9


@pytest.mark.filterwarnings("ignore::mazeframe.MazeframeWarning")
@pytest.mark.sampled(2)
@pytest.mark.parametrize(
    "options",
    [
        {"names": "class.csv"},
        {"names": "class.csv", "name_shapes": True},
        {"count": 3, "shape": "none,heart", "topology": "grid,hex", "difficulty": "4..5"},
        {"count": 2, "labels": "words:art/list.txt", "key": False},
        {"photo": "art/face.png", "paper": "A5"},
        {"character": "art/face.png", "goal": "bone", "ink": "color"},
        {"theme": "art", "count": 2},
        {"theme": "classic", "count": 2, "large_print": True, "language": "de"},
    ],
    ids=str,
)
def test_it_needs_nothing_but_its_folder(options):
    Path("art").mkdir()
    face().save("art/face.png")
    Path("art/list.txt").write_text("because\nfriend\n")
    Path("art/theme.toml").write_text(
        '[[pairing]]\ncharacter="face.png"\ngoal="bone"\ncaption="Go"'
    )
    Path("class.csv").write_text(
        "Name,Age,Address\nAda Byron,6,Secret Street\nBo Li,9,Other Road\n"
    )
    mf.sheet("a.pdf", save_project="first", seed=1, jobs=1, **options)
    shutil.rmtree("art")
    Path("class.csv").unlink()
    Path("first").rename("p")
    mf.sheet("b.pdf", project="p", jobs=1)
    assert Path("b.pdf").read_bytes() == Path("a.pdf").read_bytes()
    assert not any(b"Secret" in path.read_bytes() for path in Path("p").rglob("*.*"))


@pytest.mark.slow
def test_a_books_chapters_answers_and_spine_follow():
    book = mf.book("a.pdf", count=22, difficulty="1..3", chapters=True, save_project="p", seed=1)
    edit(lambda pages: [pages.pop(0) for _ in range(4)])
    shorter = mf.book("b.pdf", project="p", cover="cover.pdf")
    pages = texts("b.pdf")
    assert shorter.spine_inches < book.spine_inches
    assert len(pages) == shorter.pages == book.pages - 4
    first_answers = next(n for n, text in enumerate(pages, 1) if text.startswith("Answers"))
    assert f"begin on page {first_answers}." in "".join(pages)
    assert "Maze 18" in "".join(pages[first_answers:])
    assert "Maze 19" not in "".join(pages)


def test_a_stored_project_prints_its_own_mazes(monkeypatch):
    stored = ROOT / "tests" / "golden" / "projects" / "format-1"
    monkeypatch.delattr(series, "find")
    mf.sheet("a.pdf", project=stored, save_mazes="new", jobs=1)
    assert set(mazes_in("new")) == set(mazes_in(stored / "mazes"))


def test_a_file_in_a_folder_within_the_project_is_kept_by_that_path():
    Path("p/art").mkdir(parents=True)
    Path("p/art/mask.txt").write_text("......\n" * 5 + "...XXX\n" * 3)
    FILE.write_text('format = 1\nshape = "art/mask.txt"\nseed = 1\n', "utf-8")
    mf.sheet("a.pdf", project="p", save_project="p", jobs=1)
    mf.sheet("b.pdf", project="p", jobs=1)
    assert Path("b.pdf").read_bytes() == Path("a.pdf").read_bytes()
