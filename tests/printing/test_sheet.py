from pathlib import Path

import pytest
import shapely

import mazeframe as mf
from mazeframe.io.fonts import BLACK, font_file
from tests.printing.reading_back import pages, quarter, shows, strokes

NAMES = ["Łucja Nowak", "Σοφία", "Дмитрий", "<b>Zoë</b> & (O'Neil\\"]


def test_each_pupil_gets_a_page_and_a_matching_key(cli):
    Path("class.txt").write_text("\ufeffName\r\n\r\n" + "\r\n".join(NAMES), "utf-8")
    line = "sheet --names class.txt --difficulty easy..hard --seed 41 --save-mazes kept -o week.pdf"
    assert cli(line, "--title", "Week <3>").code == 0
    *puzzles, key = pages("week.pdf")
    mazes = [mf.load(f"kept/00{number}.json") for number in range(1, 5)]
    assert [mf.analyze(it).level for it in mazes] == pytest.approx([3, 4.33, 5.67, 7], abs=0.25)
    for index, (page, name, maze) in enumerate(zip(puzzles, NAMES, mazes, strict=True)):
        for words in (name, "Week <3>", "Date", "Start", "Finish", "seed 41"):
            assert words in page.extract_text()
        assert f"{index + 1}. {name}" in key.extract_text()
        assert shows(strokes(page, 0), maze)
        assert shows(quarter(strokes(key, 0.52), index), maze)
        assert not strokes(page, (0.88, 0.125, 0.125))
        assert (
            max(it["x1"] for it in page.curves) - min(it["x0"] for it in page.curves)
            > 0.8 * page.width
        )
    assert len(strokes(key, (0.88, 0.125, 0.125))) == 4


@pytest.mark.parametrize(
    ("options", "size", "count"),
    [
        ({}, (595, 842), 6 + 2),
        ({"paper": "letter", "landscape": True, "per_page": 2, "key": False}, (792, 612), 3),
        ({"per_page": 4, "keys_per_page": 6, "topology": "hex,polar"}, (595, 842), 2 + 1),
        ({"paper": "200x280mm", "per_page": 6, "key": "key.pdf"}, (567, 794), 1),
    ],
)
def test_layouts(options, size, count):
    mf.sheet("sheet.pdf", count=6, seed=1, jobs=1, **options)
    found = pages("sheet.pdf")
    assert [(round(page.width), round(page.height)) for page in found] == [size] * count
    assert Path("key.pdf").exists() == (options.get("key") == "key.pdf")


def test_the_seed_makes_a_lost_key_again_on_any_number_of_cores():
    seed = mf.sheet("a.pdf", count=5, jobs=1).seed
    mf.sheet("b.pdf", count=5, seed=seed, jobs=2)
    assert Path("a.pdf").read_bytes() == Path("b.pdf").read_bytes()


def test_no_two_are_alike():
    mf.sheet("sheet.pdf", count=4, size="2x2", seed=1, save_mazes="kept")
    assert len({mf.load(path) for path in Path("kept").iterdir()}) == 4
    with pytest.raises(mf.OptionError, match="only 4 different"):
        mf.sheet("sheet.pdf", count=5, size="2x2", seed=1)


def test_corridors_too_narrow_for_a_pencil():
    with pytest.raises(mf.OptionError, match=r"doors of 2.2 mm.*`per_page`"):
        mf.sheet("sheet.pdf", difficulty=10, per_page=6)


def test_a_word_gets_rooms_that_fit_the_page():
    mf.sheet("sheet.pdf", text="Omar", seed=1)
    assert len(pages("sheet.pdf")) == 2


@pytest.mark.sampled(1)
@pytest.mark.parametrize("topology", ["grid", "hex", "triangle", "voronoi"])
def test_labels_keep_off_the_walls(topology):
    mf.sheet(
        "sheet.pdf",
        count=9,
        shape="heart,cat,star",
        topology=topology,
        difficulty="5..7",
        paper="A5",
        key=False,
        seed=1,
    )
    for page in pages("sheet.pdf"):
        walls = shapely.MultiLineString([line["pts"] for line in strokes(page, 0)])
        for (word,) in map(page.search, ("Start", "Finish")):
            assert not walls.intersects(
                shapely.box(word["x0"], word["top"], word["x1"], word["bottom"])
            )


def test_a_letter_that_the_font_lacks():
    Path("class.txt").write_text("Ann\n\nᏣᎳᎩ\n", "utf-8")
    with pytest.raises(mf.FileError, match=r"line 3.*'Ꮳ'.*`font`"):
        mf.sheet("sheet.pdf", names="class.txt")
    assert not Path("sheet.pdf").exists()


def test_another_font():
    Path("heavy.ttf").write_bytes(font_file(BLACK).getvalue())
    mf.sheet("sheet.pdf", names=["Q"], font="heavy.ttf")
    (letter,) = (it for it in pages("sheet.pdf")[0].chars if it["text"] == "Q")
    assert "Black" in letter["fontname"]
